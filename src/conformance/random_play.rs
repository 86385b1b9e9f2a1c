//! Seeded random rounds of every game, for the other tests to look at.

use crate::engine::deal::Deal;
use crate::engine::deal::setup::Setup;
use crate::engine::round::Round;
use crate::engine::round::log::Action;
use crate::games;
use crate::kit::dice::{Dice, Seed};
use crate::kit::options::{OptionKind, Options};
use crate::kit::rules::difficulty::Difficulty;
use crate::kit::rules::{Event, GameEntry, Hint};
use crate::kit::text::{Lang, Refusal};

pub const ROUNDS: u64 = 24;
pub const LONGEST_ROUND: usize = 60;

/// The words of an answer, or why the action was refused.
pub type Said = Result<Vec<String>, Refusal>;

/// Of every six rounds, three have the default options, one has random ones, one is a stage and
/// one a graded puzzle.
pub fn new_round(game: &'static GameEntry, seed: Seed) -> Round {
    let nth = seed.0 as usize / 6;
    let setup = match seed.0 % 6 {
        1 => Setup::Classic(random_options(game, seed)),
        3 if game.has_puzzles() => Setup::Stage(3 + 8 * nth),
        5 if game.has_puzzles() => Setup::Graded(Difficulty::nearest_to(1 + 3 * nth)),
        _ => Setup::Classic(game.default_options()),
    };
    let title = setup.title(game);
    Round::new(Deal::drawn(game, setup, seed))
        .unwrap_or_else(|refusal| panic!("{title} does not start: {refusal}"))
}

/// They are drawn again until the game accepts them.
fn random_options(game: &GameEntry, seed: Seed) -> Options {
    let mut dice = seed.branch("options", 0).dice();
    let mut draws = (0..100).map(|_| draw_options(game, &mut dice));
    draws
        .find(|options| (game.info.check)(options).is_ok())
        .unwrap()
}

fn draw_options(game: &GameEntry, dice: &mut Dice) -> Options {
    let mut options = game.default_options();
    for option in game.info.options {
        let value = match &option.kind {
            _ if option.default().is_none() && dice.below(2) == 0 => continue,
            OptionKind::Number(range) => range.start() + dice.below(range.clone().count()),
            OptionKind::Choice(_) | OptionKind::Switch => dice.below(option.choices().len()),
            OptionKind::List(_) => continue,
        };
        options.set(option, value);
    }
    options
}

/// The coach's move, a plausible one, or nonsense.
fn random_action(round: &Round, dice: &mut Dice) -> Action {
    let letter = char::from(b'a' + dice.below(26) as u8);
    let small = dice.below(11);
    let other = dice.below(11);
    Action::Move(match (dice.below(16), round.position().hint()) {
        (0..=4, Hint::Play { mv, .. }) => mv,
        (0..=4, Hint::Lost(_)) | (5, _) => {
            return dice.pick(&[
                Action::Undo,
                Action::Undo,
                Action::Undo,
                Action::Restart,
                Action::Hint,
            ]);
        }
        (6 | 7, _) => (small % 4).to_string(),
        (8, _) => small.to_string(),
        (9, _) => dice.below(140).to_string(),
        (10, _) => format!("{small} {other}"),
        (11, _) => format!("{} {small} {other}", dice.pick(&["m", "redor"])),
        (12, _) => format!("{:04}", dice.below(10_000)),
        (13, _) => letter.to_string(),
        (14, _) => dice
            .pick(&["a", "b", "c", "d", "manter", "chute mesa"])
            .to_owned(),
        _ => dice
            .pick(&[
                "",
                "-",
                "1.5",
                "🙂",
                "9999999999999999999999999999999999999999",
                "x y z",
                "-3",
            ])
            .to_owned(),
    })
}

fn words_of(events: Vec<Event>) -> Vec<String> {
    events.into_iter().map(|event| event.words).collect()
}

/// All that an action could change.
fn state_of(round: &Round) -> String {
    format!(
        "{:?} after {} actions",
        round.position(),
        round.save.log.len()
    )
}

/// Gives how many moves were accepted.
fn play_at_random(mut round: Round, seed: Seed, check: &mut impl FnMut(&Round, Said)) -> usize {
    let mut dice = seed.branch("player", 0).dice();
    let mut moves = 0;
    let opening = round.let_computer_move();
    check(&round, Ok(words_of(opening)));
    for step in 1..=LONGEST_ROUND {
        if round.outcome().is_some() {
            break;
        }
        let action = if step == LONGEST_ROUND {
            Action::GiveUp
        } else {
            random_action(&round, &mut dice)
        };
        let before = state_of(&round);
        match round.act(&action) {
            Ok(event) => {
                let events = [vec![event], round.let_computer_move()].concat();
                moves += usize::from(matches!(action, Action::Move(_)));
                check(&round, Ok(words_of(events)));
            }
            Err(refusal) => {
                assert_eq!(state_of(&round), before, "{action:?} was refused");
                check(&round, Err(refusal));
            }
        }
    }
    assert!(round.outcome().is_some());
    moves
}

/// Plays every game in both languages. `check` sees each round as it starts and after every action.
pub fn for_every_step(mut check: impl FnMut(&Round, Said)) {
    for lang in [Lang::Pt, Lang::En] {
        lang.set();
        for game in games::ALL {
            let mut moves = 0;
            for seed in (0..ROUNDS).map(Seed) {
                moves += play_at_random(new_round(game, seed), seed, &mut check);
            }
            assert!(moves >= ROUNDS as usize, "{} was hardly played", game.id());
        }
    }
}
