//! Stages: numbered puzzles with a rule and a goal of their own, and the medals for them.
//!
//! A stage is the same for everyone in every release, so what a game's generator draws, and in
//! which order, must never change. tests/pinned/stages.txt pins them.

use std::rc::Rc;

use serde::Serialize;

use super::{Position, Technique};
use crate::cue::{Cue, Timbre};
use crate::dice::{Dice, Seed};
use crate::picture::Role;
use crate::text::{Lang, Noun, Phrase, t};

/// So many stages teach the ideas in turn, and the later ones mix them.
pub const COURSE: usize = 30;
pub const LAST_STAGE: usize = 1_000_000_000;

/// A game's kinds of stage. Each changes the rules in one way, and teaches one idea.
pub trait StageVariant: Copy + 'static {
    /// In the order in which the course teaches them, the plainest first.
    const IN_ORDER: &'static [Self];

    /// How many stages of the course it has. They add up to [`COURSE`].
    fn stages_in_course(self) -> usize {
        COURSE / Self::IN_ORDER.len()
    }
}

/// What one stage is to be.
#[derive(Clone, Copy)]
pub struct Plan<Variant> {
    pub variant: Variant,
    /// How hard it is among the stages of its variant, from 0.
    pub step: usize,
}

/// What a game needs to make one stage.
pub struct StageRequest {
    pub number: usize,
    pub dice: Dice,
    /// Of its words, which stay the same if the round is resumed in the other language.
    pub lang: Lang,
    /// A twin takes its plan from the stage's own dice, and all else from these.
    twin_seed: Option<Seed>,
}

impl StageRequest {
    pub fn new(number: usize, seed: Seed, lang: Lang) -> Self {
        Self {
            number,
            dice: seed.dice(),
            lang,
            twin_seed: None,
        }
    }

    /// For another puzzle of the same idea and size.
    pub fn twin(self, seed: Seed) -> Self {
        Self {
            twin_seed: Some(seed),
            ..self
        }
    }

    pub fn plan<V: StageVariant>(&mut self) -> Plan<V> {
        let plan = self.draw_plan();
        if let Some(seed) = self.twin_seed {
            self.dice = seed.dice();
        }
        plan
    }

    /// The course takes each variant in turn. A later stage draws a variant and a step.
    fn draw_plan<V: StageVariant>(&mut self) -> Plan<V> {
        let mut step = self.number - 1;
        for &variant in V::IN_ORDER {
            if step < variant.stages_in_course() {
                return Plan { variant, step };
            }
            step -= variant.stages_in_course();
        }
        // The plainest variant has one ticket in this draw, and every other has four.
        let tickets = 1 + 4 * (V::IN_ORDER.len() - 1);
        let variant = V::IN_ORDER[self.dice.below(tickets).div_ceil(4)];
        let step = 1 + self.dice.below(variant.stages_in_course() - 1);
        Plan { variant, step }
    }

    /// The course, and as many later stages.
    #[cfg(test)]
    pub fn samples() -> impl Iterator<Item = Self> {
        (1..=2 * COURSE).map(|number| Self::new(number, Seed(number as u64), Lang::Pt))
    }

    pub fn is_in_course(&self) -> bool {
        self.number <= COURSE
    }

    /// Whether it keeps to what the course has set, where any other stage draws.
    pub fn is_as_set(&self) -> bool {
        self.is_in_course() && self.twin_seed.is_none()
    }

    pub fn between(&mut self, low: usize, high: usize) -> usize {
        low + self.dice.below(high - low + 1)
    }

    /// Where a stage's range of numbers starts: at 1 in the first steps of the course, and later
    /// anywhere up to `highest`, so that a range cannot be learnt by heart.
    pub fn first_number(&mut self, step: usize, highest: usize) -> usize {
        if self.is_as_set() && step < 3 {
            1
        } else {
            self.between(2, highest)
        }
    }

    /// Tries until something turns up.
    pub fn find<T>(&mut self, mut attempt: impl FnMut(&mut Self) -> Option<T>) -> T {
        loop {
            if let Some(found) = attempt(self) {
                return found;
            }
        }
    }
}

/// What earns the gold. The solver has proved that it can be reached.
#[derive(Clone, Copy, Debug)]
pub enum Goal {
    /// A win with a count no higher.
    Within(usize),
    /// The same, where luck or knowledge may do better still.
    Allowing(usize),
    /// A win with no move that cost anything.
    Flawless,
    /// The best decision, however it turns out.
    RightDecision,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub enum Medal {
    #[serde(rename = "bronze")]
    Bronze,
    #[serde(rename = "prata")]
    Silver,
    #[serde(rename = "ouro")]
    Gold,
}

impl Medal {
    pub const ALL: [Self; 3] = [Self::Gold, Self::Silver, Self::Bronze];

    pub fn name(self) -> Phrase {
        match self {
            Self::Bronze => Phrase::new("bronze", "bronze"),
            Self::Silver => Phrase::new("prata", "silver"),
            Self::Gold => Phrase::new("ouro", "gold"),
        }
    }

    pub fn cue(self) -> Cue {
        let pitches: &[u8] = match self {
            Self::Bronze => &[67, 72],
            Self::Silver => &[72, 76, 79],
            Self::Gold => &[79, 84, 88, 91],
        };
        Cue::tune(pitches, 140, 0).in_timbre(Timbre::Bell)
    }

    /// By its name in either language.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|medal| medal.name().matches(name))
    }

    /// For a win that missed its goal by so much.
    fn for_missing_by(missed_by: usize, most_for_silver: usize) -> Self {
        if missed_by == 0 {
            Self::Gold
        } else if missed_by <= most_for_silver {
            Self::Silver
        } else {
            Self::Bronze
        }
    }

    /// Each has a shape of its own, so that it shows without colour.
    pub fn sign(self) -> char {
        match self {
            Self::Gold => '♦',
            Self::Silver => '●',
            Self::Bronze => '▲',
        }
    }

    pub fn role(self) -> Role {
        match self {
            Self::Gold => Role::Clue,
            Self::Silver => Role::SideOne,
            Self::Bronze => Role::Bad,
        }
    }
}

impl Goal {
    /// For a round that was played to its end. `slips` are the moves that cost something.
    pub fn medal(self, won: bool, count: usize, slips: usize) -> Option<Medal> {
        match self {
            Self::RightDecision if slips == 0 => Some(Medal::Gold),
            _ if !won => None,
            Self::RightDecision => Some(Medal::Bronze),
            Self::Within(goal) | Self::Allowing(goal) => Some(Medal::for_missing_by(
                count.saturating_sub(goal),
                goal.div_ceil(5).max(1),
            )),
            Self::Flawless => Some(Medal::for_missing_by(slips, 1)),
        }
    }
}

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
}

#[derive(Clone)]
pub struct Stage {
    /// A stage that needs someone to answer its moves has none.
    pub paper: Option<WorksheetQuestion>,
    pub start: Rc<dyn Position>,
    pub rule: String,
    /// The rule without what `estado` tells, for the ear.
    pub brief: Option<String>,
    /// The rule without what the picture shows, where that is much.
    pub beside_its_picture: Option<String>,
    /// What to think about, in a sentence.
    pub idea: String,
    pub goal: Goal,
    /// Completes "gold is for …".
    pub aim: String,
    /// Of a win after the best decision, where luck has the last word.
    pub best_chance: Option<f64>,
    /// The rule without the talk of a host, who is not there on paper.
    pub rule_on_paper: Option<String>,
    /// The same start, with what it leaves to luck drawn again.
    pub with_other_luck: Option<Redraw>,
}

pub type Redraw = Rc<dyn Fn(&mut Dice) -> Rc<dyn Position>>;

impl Stage {
    pub fn new(
        start: impl Position + 'static,
        rule: String,
        idea: String,
        goal: Goal,
        aim: String,
    ) -> Self {
        Self {
            paper: None,
            brief: None,
            beside_its_picture: None,
            best_chance: None,
            rule_on_paper: None,
            with_other_luck: None,
            start: Rc::new(start),
            rule,
            idea,
            goal,
            aim,
        }
    }

    pub fn by_ear(self, rule: String) -> Self {
        Self {
            brief: Some(rule),
            ..self
        }
    }

    /// For a graded puzzle, whose idea is the technique that it turns on.
    pub fn turning_on(self, technique: &Technique) -> Self {
        Self {
            idea: technique.lesson.to_string(),
            ..self
        }
    }

    pub fn on_paper(self, task: WorksheetTask, words: String) -> Self {
        Self {
            paper: Some(WorksheetQuestion { task, words }),
            ..self
        }
    }

    /// For a goal that is a count, given with its unit.
    pub fn within(
        start: impl Position + 'static,
        rule: String,
        idea: String,
        most: usize,
        unit: Noun,
    ) -> Self {
        Self::new(
            start,
            rule,
            idea,
            Goal::Within(most),
            t!(
                "vencer com até {}",
                "a win with at most {}",
                unit.count(most)
            ),
        )
    }
}
