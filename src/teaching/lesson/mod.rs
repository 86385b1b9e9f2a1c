//! Lessons: the file that sets one, the file that a pupil hands in, and the marks.

mod file;
pub mod hand_in;
mod item;
pub mod marks;
pub mod report;
pub mod roll;

pub use file::{Lesson, LessonLine};
