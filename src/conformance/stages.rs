//! Stages can be won, and do not repeat.

use std::collections::HashSet;

use super::by_ear::assert_fit_for_the_ear;
use crate::engine::deal::Deal;
use crate::engine::round::Round;
use crate::engine::round::log::Action;
use crate::games;
use crate::kit::dice::Seed;
use crate::kit::rules::goal::Medal;
use crate::kit::rules::stage::{COURSE, LAST_STAGE};
use crate::kit::rules::{GameEntry, Hint, Telling};
use crate::kit::text::Lang;

fn stage_round(game: &'static GameEntry, number: usize) -> Round {
    Round::new(Deal::stage(game, number)).unwrap()
}

fn assert_the_coach_earns_gold(later: usize) {
    let mut dice = Seed(1).dice();
    let later: Vec<usize> = (0..later)
        .map(|_| COURSE + 1 + dice.below(LAST_STAGE - COURSE))
        .collect();
    for game in games::ALL.iter().filter(|game| game.has_puzzles()) {
        for number in (1..=COURSE).chain(later.iter().copied()) {
            [Lang::Pt, Lang::En][number % 2].set();
            let mut round = stage_round(game, number);
            round
                .rule()
                .sentences(Telling::ByEar)
                .iter()
                .for_each(|line| assert_fit_for_the_ear(line));
            while round.outcome().is_none() {
                let Hint::Play { mv, .. } = round.position().hint() else {
                    panic!("{} {number}", game.id())
                };
                round.act(&Action::Move(mv)).unwrap();
                round.let_computer_move();
            }
            assert_eq!(round.medal(), Some(Medal::Gold), "{} {number}", game.id());
        }
    }
}

#[test]
fn the_coach_earns_gold_in_the_course_and_beyond() {
    assert_the_coach_earns_gold(30);
}

#[test]
#[ignore = "slow; .ci/run has it"]
fn the_coach_earns_gold_in_a_thousand_later_stages() {
    assert_the_coach_earns_gold(1000);
}

#[test]
fn of_sixty_later_stages_in_a_row_at_least_45_differ() {
    for game in games::ALL.iter().filter(|game| game.has_puzzles()) {
        let mut shown = Vec::new();
        for number in (31..=130)
            .chain(70_001..=70_070)
            .chain(LAST_STAGE - 69..=LAST_STAGE)
        {
            let round = stage_round(game, number);
            shown.push(format!(
                "{:?}{:?}",
                round.puzzle.as_ref().unwrap().rule,
                round.view()
            ));
        }
        for run in shown.windows(60) {
            let different = run.iter().collect::<HashSet<_>>().len();
            assert!(different >= 45, "{}: {different}", game.id());
        }
    }
}
