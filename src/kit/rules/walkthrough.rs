//! A puzzle solved by its coach, with the steps at each move.

use std::rc::Rc;

use super::{HintStep, Position, RULE, SEARCH, Technique, Turn};
use crate::kit::dice::Seed;

pub struct Lesson {
    #[cfg(test)]
    pub position: Rc<dyn Position>,
    pub steps: Vec<HintStep>,
}

/// The computer's replies are the same each time.
pub fn lessons(start: &Rc<dyn Position>) -> Vec<Lesson> {
    let mut dice = Seed(0).dice();
    let mut position = start.clone();
    let mut lessons = Vec::new();
    loop {
        let mv = match position.turn() {
            Turn::Computer => position.computer(&mut dice),
            Turn::Player(_) => position.hint().into_move(),
            Turn::Stuck(_) | Turn::Over(_) => None,
        };
        let Some(played) = mv.and_then(|mv| position.play(&mv).ok()) else {
            return lessons;
        };
        if position.turn().prompt().is_some() {
            lessons.push(Lesson {
                steps: position.steps(),
                #[cfg(test)]
                position,
            });
        }
        position = played.position;
    }
}

/// The idea that a puzzle turns on, unless it takes a search or only the rules.
pub fn deepest_technique(lessons: &[Lesson]) -> Option<&'static Technique> {
    let steps = lessons.iter().flat_map(|lesson| &lesson.steps);
    let deepest = steps
        .map(|step| step.technique)
        .max_by_key(|technique| technique.depth)?;
    (deepest != &RULE && deepest != &SEARCH).then_some(deepest)
}
