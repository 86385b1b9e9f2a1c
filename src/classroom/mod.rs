//! What a teacher uses: simulations, the arena for students' bots, and worksheets.

pub mod arena;
pub mod bot;
pub mod report;
pub mod simulation;
pub mod worksheet;
pub mod worksheet_page;
