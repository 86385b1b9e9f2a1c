//! What a teacher uses: simulations, the arena for students' bots, and worksheets.

pub mod bot;
