//! What a coach must do.

use super::by_ear::assert_fit_for_the_ear;
use super::random_play::{for_every_step, new_round};
use crate::engine::round::log::Action;
use crate::engine::round::{Keyword, Round};
use crate::games;
use crate::kit::dice::Seed;
use crate::kit::rules::price::Grade;
use crate::kit::rules::{Hint, Turn};

fn assert_going_back_helps(round: &Round) {
    let mut back = Round::replay(&round.save).unwrap();
    while matches!(back.position().hint(), Hint::Lost(_)) {
        back.act(&Action::Undo)
            .expect("a round starts in a position that can be won");
    }
}

#[test]
fn every_position_has_a_hint_that_can_be_played_and_never_changes() {
    for_every_step(|round, answer| {
        if answer.is_err() || round.turn().prompt().is_none_or(|prompt| prompt.hidden) {
            return;
        }
        let position = round.position();
        match position.hint() {
            Hint::Play { mv, why, .. } => {
                let again = position.hint();
                assert!(
                    matches!(again, Hint::Play { mv: same_move, why: same_reason, .. } if same_move == mv && same_reason == why)
                );
                assert!(position.play(&mv).is_ok(), "{mv} is refused");
                let price = position.price(&mv).unwrap();
                assert!(
                    price.grade == Grade::Best && price.cost.value() < 1e-9,
                    "the coach's own {mv}: {price:?}"
                );
                assert_fit_for_the_ear(&why);
                let steps = position.steps();
                assert!(!steps.is_empty(), "{position:?}");
                for step in steps {
                    assert_fit_for_the_ear(&step.words);
                }
            }
            Hint::Lost(why) => {
                assert_going_back_helps(round);
                assert_fit_for_the_ear(&why);
            }
        }
    });
}

#[test]
fn the_better_move_in_a_review_is_the_hint() {
    for_every_step(|round, _| {
        // Forca's hint uses a list of words that its review may not hold against the player.
        if round.outcome().is_none() || round.game().id() == "forca" {
            return;
        }
        for reviewed in &round.review().moves {
            let Some(better) = &reviewed.price.better else {
                continue;
            };
            let hint = match reviewed.before.hint() {
                Hint::Play { mv, .. } => mv,
                Hint::Lost(_) => Keyword::Undo.spelt(),
            };
            assert_eq!(*better, hint, "{}", reviewed.sentence());
        }
    });
}

#[test]
fn following_the_hints_ends_every_game() {
    for (game, seed) in games::ALL
        .iter()
        .flat_map(|game| (0..6).map(move |seed| (game, Seed(2 * seed))))
    {
        let mut round = new_round(game, seed);
        for _ in 0..500 {
            round.let_computer_move();
            if let Turn::Player(_) = round.turn()
                && let Hint::Play { mv, .. } = round.position().hint()
            {
                round.act(&Action::Move(mv)).unwrap();
            }
        }
        assert!(round.outcome().is_some(), "{}", game.id());
    }
}
