//! Every fact in every step of a hint, checked by brute force from what programs are told.

mod chance;
mod open_games;
mod secrets;
mod shortlist;
mod wording;

pub use secrets::score;

use serde_json::Value;

use crate::engine::deal::Deal;
use crate::engine::round::Round;
use crate::engine::round::log::Action;
use crate::games;
use crate::kit::dice::Seed;
use crate::kit::picture::Mark;
use crate::kit::rules::difficulty::Difficulty;
use crate::kit::rules::goal::Goal;
use crate::kit::rules::{Hint, HintStep, Reasoning, Telling};

const STAGES: usize = 200;
const SEEDS_OF_A_LEVEL: u64 = 10;

/// One position, with the coach's steps and move.
struct Lesson {
    facts: Value,
    steps: Vec<HintStep>,
    mv: String,
    asks_for_the_fewest: bool,
}

pub fn number(value: &Value) -> usize {
    value.as_u64().unwrap() as usize
}

pub fn numbers(list: &Value) -> Vec<usize> {
    list.as_array().unwrap().iter().map(number).collect()
}

impl Lesson {
    fn number(&self, field: &str) -> usize {
        number(&self.facts[field])
    }

    fn list(&self, field: &str) -> &[Value] {
        self.facts[field].as_array().unwrap()
    }

    /// `holds` tells whether a spot is true in each of the cases that are possible.
    #[track_caller]
    fn confirm_findings<Case>(&self, cases: &[Case], holds: impl Fn(&Case, &[usize]) -> bool) {
        assert!(!cases.is_empty(), "{}", self.facts);
        for step in &self.steps {
            for (spot, mark) in &step.findings {
                let is_true = cases
                    .iter()
                    .all(|case| holds(case, &spot.0) == (*mark == Mark::Sure));
                assert!(
                    is_true,
                    "{spot:?} {mark:?} in {:?} at {}",
                    step.words, self.facts
                );
            }
        }
    }

    fn says(&self, words: &str) -> bool {
        self.steps.iter().any(|step| step.whole().contains(words))
    }

    /// What the steps write in a row of the game's table, by column.
    fn entries(&self, row: usize) -> Vec<(usize, usize)> {
        let entries = self.steps.iter().flat_map(|step| &step.entries);
        entries
            .filter(|(cell, _)| cell.row == row)
            .map(|&(cell, entry)| (cell.column, entry))
            .collect()
    }

    #[track_caller]
    fn confirm_words(&self, words: &str) {
        assert!(
            self.says(words),
            "{words:?} is not in {:#?} at {}",
            Vec::from_iter(self.steps.iter().map(HintStep::whole)),
            self.facts
        );
    }
}

/// Each position that the coach meets in a puzzle.
fn lessons(deal: Deal) -> Vec<Lesson> {
    let mut round = Round::new(deal).unwrap();
    let mut lessons = Vec::new();
    while round.outcome().is_none() {
        let position = round.position();
        let Hint::Play { mv, .. } = position.hint() else {
            panic!("{}", position.facts())
        };
        lessons.push(Lesson {
            facts: position.facts(),
            steps: position.steps(),
            mv: mv.clone(),
            asks_for_the_fewest: matches!(round.puzzle.as_ref().unwrap().goal, Goal::Within(_)),
        });
        round.act(&Action::Move(mv)).unwrap();
        round.let_computer_move();
    }
    lessons
}

fn for_every_lesson(game: &str, mut confirm: impl FnMut(&Lesson)) {
    let game = games::named(game).unwrap();
    let mut deals: Vec<Deal> = (1..=STAGES).map(|stage| Deal::stage(game, stage)).collect();
    for level in 1..=10 {
        let graded = |seed| Deal::graded(game, Difficulty::nearest_to(level), Seed(seed));
        deals.extend((0..SEEDS_OF_A_LEVEL).map(graded));
    }
    deals
        .into_iter()
        .flat_map(lessons)
        // `conformance/forms` checks those that have a form of their own.
        .filter(|lesson| lesson.facts["forma"].is_null())
        .for_each(|lesson| confirm(&lesson));
}

#[test]
fn no_riddle_takes_a_search() {
    for game in ["senha", "estrelas", "primos"] {
        let mut riddles = 0;
        let mut solved = 0;
        for number in 1..=STAGES {
            let stage = Round::new(Deal::stage(games::named(game).unwrap(), number))
                .unwrap()
                .puzzle
                .unwrap();
            let rule = stage.rule.sentences(Telling::ByEar).concat();
            if rule.contains("Só um") || rule.contains("Só há uma solução") {
                let mut steps = lessons(Deal::stage(games::named(game).unwrap(), number))
                    .into_iter()
                    .flat_map(|lesson| lesson.steps);
                riddles += 1;
                solved += usize::from(
                    steps.all(|step| step.technique.reasoning <= Reasoning::Supposition),
                );
            }
        }
        assert!(
            riddles > 20 && solved == riddles,
            "{game}: {solved} of {riddles}"
        );
    }
}
