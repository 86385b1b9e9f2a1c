//! Lessons: the file that sets one, the file that a pupil hands in, and the marks.
//!
//! Nothing here depends on a lesson's title, on the order of its words or on dealing a puzzle again,
//! since a teacher changes the first two, and a release may change the third.

pub mod desk;
pub mod draft;
mod earlier;
mod file;
pub mod hand_in;
mod handed_round;
mod item;
pub mod kinship;
pub mod marks;
pub mod names;
pub mod register;
pub mod report;
pub mod roll;

pub use file::{Lesson, LessonLine};
