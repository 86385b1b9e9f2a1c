//! A round of any game, all that a player has done, and the modes that deal the next round from it.
//! Nothing here does I/O.

pub mod clock;
pub mod deal;
pub mod journal;
pub mod manual;
pub mod modes;
pub mod round;
