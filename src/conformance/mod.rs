//! What every game must do. A game joins this suite by being in the list of games.

mod by_ear;
mod coach;
mod course;
mod descriptions;
mod forms;
mod graded;
mod json_play;
mod pictures;
mod random_play;
mod replay;
mod stages;
mod steps;
