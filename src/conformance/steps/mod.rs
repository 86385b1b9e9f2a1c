//! Every fact in every step of a hint, checked by brute force from what programs are told.

mod chance;
mod open_games;
mod secrets;

use serde_json::Value;

use crate::games;
use crate::picture::Mark;
use crate::round::Round;
use crate::round::deal::Deal;
use crate::round::log::Action;
use crate::rules::{Hint, HintStep, Reasoning};

const STAGES: usize = 200;

/// One position, with the coach's steps and move.
struct Lesson {
    facts: Value,
    steps: Vec<HintStep>,
    mv: String,
}

fn number(value: &Value) -> usize {
    value.as_u64().unwrap() as usize
}

fn numbers(list: &Value) -> Vec<usize> {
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
        self.steps.iter().any(|step| step.words.contains(words))
    }

    #[track_caller]
    fn confirm_words(&self, words: &str) {
        assert!(
            self.says(words),
            "{words:?} is not in {:#?} at {}",
            self.steps,
            self.facts
        );
    }
}

/// Each position that the coach meets in a stage.
fn lessons(game: &str, stage: usize) -> Vec<Lesson> {
    let mut round = Round::new(Deal::stage(games::named(game).unwrap(), stage)).unwrap();
    let mut lessons = Vec::new();
    while round.outcome().is_none() {
        let position = round.position();
        let Hint::Play { mv, .. } = position.hint() else {
            panic!("{game} {stage}")
        };
        lessons.push(Lesson {
            facts: position.facts(),
            steps: position.steps(),
            mv: mv.clone(),
        });
        round.act(&Action::Move(mv)).unwrap();
        round.let_computer_move();
    }
    lessons
}

fn for_every_lesson(game: &str, mut confirm: impl FnMut(&Lesson)) {
    for stage in 1..=STAGES {
        lessons(game, stage).iter().for_each(&mut confirm);
    }
}

#[test]
fn no_riddle_takes_a_search() {
    for game in ["senha", "estrelas", "primos"] {
        let mut riddles = 0;
        let mut solved = 0;
        for number in 1..=STAGES {
            let stage = Round::new(Deal::stage(games::named(game).unwrap(), number))
                .unwrap()
                .stage
                .unwrap();
            if stage.rule.contains("charada") || stage.rule.contains("Só há uma solução") {
                let mut steps = lessons(game, number)
                    .into_iter()
                    .flat_map(|lesson| lesson.steps);
                riddles += 1;
                solved += usize::from(steps.all(|step| step.reasoning <= Reasoning::Supposition));
            }
        }
        assert!(
            riddles > 20 && solved == riddles,
            "{game}: {solved} of {riddles}"
        );
    }
}
