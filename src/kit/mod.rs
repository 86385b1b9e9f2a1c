//! What a game is made with: its traits, options, pictures, pencil marks, sounds, text and dice.
//! Nothing here knows a game, a round or a terminal.

pub mod cue;
pub mod dice;
pub mod options;
pub mod pencil;
pub mod picture;
pub mod rules;
pub mod text;
