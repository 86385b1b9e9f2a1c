//! Stages: numbered puzzles, which are the same for everyone. tests/pinned/puzzles.txt pins them.

use crate::kit::dice::{Dice, Seed};

/// So many stages teach the ideas in turn, and the later ones mix them.
pub const COURSE: usize = 30;
pub const LAST_STAGE: usize = 1_000_000_000;

/// A game's kinds of stage. Each changes the rules in one way, and teaches one idea.
pub trait StageVariant: Copy + 'static {
    /// In the order in which the course teaches them, the plainest first.
    const IN_ORDER: &'static [Self];

    /// What to think about, in a sentence.
    fn idea(self) -> String;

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
    /// A twin takes its plan from the stage's own dice, and all else from these.
    twin_seed: Option<Seed>,
}

impl StageRequest {
    pub fn new(number: usize, seed: Seed) -> Self {
        Self {
            number,
            dice: seed.dice(),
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
        (1..=2 * COURSE).map(|number| Self::new(number, Seed(number as u64)))
    }

    pub fn is_in_course(&self) -> bool {
        self.number <= COURSE
    }

    /// Whether it keeps to what the course has set, where any other stage draws.
    pub fn is_as_set(&self) -> bool {
        self.is_in_course() && self.twin_seed.is_none()
    }

    pub fn between(&mut self, low: usize, high: usize) -> usize {
        self.dice.between(low, high)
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

pub fn idea_of_stage<V: StageVariant>(request: &mut StageRequest) -> String {
    request.plan::<V>().variant.idea()
}
