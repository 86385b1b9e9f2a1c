//! A game's ways to come by a puzzle.

use super::course::Course;
use super::description::AnyDescription;
use super::difficulty::Difficulty;
use super::stage::StageRequest;
use crate::kit::dice::Dice;
use crate::kit::text::Refusal;

/// Where a game's puzzles come from. A generator takes its words from the current language.
#[derive(Clone, Copy, Debug)]
pub struct PuzzleMaker {
    /// `read_line`, for the game's own type.
    pub read: fn(&str) -> Result<AnyDescription, Refusal>,
    pub course: Course,
    /// For the stages after the course.
    pub stage: fn(&mut StageRequest) -> AnyDescription,
    /// What to think about in a stage, in a sentence.
    pub stage_idea: fn(&mut StageRequest) -> String,
    pub graded: fn(&mut Dice, Difficulty) -> AnyDescription,
}
