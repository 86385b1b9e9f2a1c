//! Seeded random rounds of every game, for the other tests to look at.

use crate::dice::{Dice, Seed};
use crate::games;
use crate::options::{DIFFICULTY, OptionKind, Options, STAGE};
use crate::round::Round;
use crate::round::deal::Deal;
use crate::round::log::Action;
use crate::rules::{Event, GameEntry, Hint};
use crate::text::{Lang, Refusal};

pub const ROUNDS: u64 = 24;
pub const LONGEST_ROUND: usize = 60;

/// The words of an answer, or why the action was refused.
pub type Said = Result<Vec<String>, Refusal>;

/// Half of the rounds have the default options, a quarter random ones, and a quarter are stages.
pub fn new_round(game: &'static GameEntry, seed: Seed) -> Option<Round> {
    if seed.0 % 4 == 3 && game.has_stages() {
        return Round::new(Deal::stage(game, seed.0 as usize * 5 / 4)).ok();
    }
    let options = if seed.0 % 2 == 1 {
        random_options(game, seed)
    } else {
        game.default_options()
    };
    Round::new(Deal::drawn(game, options, seed)).ok()
}

fn random_options(game: &GameEntry, seed: Seed) -> Options {
    let mut options = game.default_options();
    let mut dice = seed.branch("options", 0).dice();
    // Options with no default often clash, so few rounds have them.
    let has_every_option = seed.0 % 8 == 5;
    for option in game.info.options {
        if [STAGE.spec.name, DIFFICULTY.spec.name].contains(&option.name)
            || (option.default.is_none() && !has_every_option)
        {
            continue;
        }
        let value = match &option.kind {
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
                if let Some(round) = new_round(game, seed) {
                    moves += play_at_random(round, seed, &mut check);
                }
            }
            assert!(moves >= ROUNDS as usize, "{} was hardly played", game.id());
        }
    }
}
