//! A puzzle that is ready to play: its first position, its rule and its goal.

use std::rc::Rc;

use super::goal::Goal;
use super::{Position, Rule};
use crate::kit::dice::Dice;
use crate::kit::text::{Noun, t};

/// What a stage asks on a worksheet, where nobody answers a move.
#[derive(Clone, Copy)]
pub enum WorksheetTask {
    /// All its moves.
    Solution,
    /// The moves that are right from its start.
    NextMove,
}

#[derive(Clone)]
pub struct WorksheetQuestion {
    pub task: WorksheetTask,
    pub words: String,
    /// No technique answers it, so a sheet of stages passes over it.
    pub takes_a_search: bool,
}

#[derive(Clone)]
pub struct Puzzle {
    /// A stage that needs someone to answer its moves has none.
    pub paper: Option<WorksheetQuestion>,
    pub start: Rc<dyn Position>,
    pub rule: Rule,
    pub goal: Goal,
    /// Completes "for a gold medal: …".
    pub aim: String,
    /// Of a win after the best decision, where luck has the last word.
    pub best_chance: Option<f64>,
    /// The same start, with what it leaves to luck drawn again.
    pub with_other_luck: Option<Redraw>,
}

pub type Redraw = Rc<dyn Fn(&mut Dice) -> Rc<dyn Position>>;

impl Puzzle {
    pub fn new(start: impl Position + 'static, rule: Rule, goal: Goal, aim: String) -> Self {
        Self {
            paper: None,
            best_chance: None,
            with_other_luck: None,
            start: Rc::new(start),
            rule,
            goal,
            aim,
        }
    }

    pub fn on_paper(self, task: WorksheetTask, words: String) -> Self {
        Self {
            paper: Some(WorksheetQuestion {
                task,
                words,
                takes_a_search: false,
            }),
            ..self
        }
    }

    /// For a goal that is a count, given with its unit.
    pub fn within(start: impl Position + 'static, rule: Rule, most: usize, unit: Noun) -> Self {
        Self::new(
            start,
            rule,
            Goal::Within(most),
            t!("vencer em até {}", "win in {} or fewer", unit.count(most)),
        )
    }
}
