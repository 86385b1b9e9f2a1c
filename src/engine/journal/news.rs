//! What a finished round has changed in the player's standing.

use std::cmp::Ordering;
use std::time::Duration;

use super::levels::Levels;
use super::{Entry, Journal};
use crate::engine::deal::id::Id;
use crate::engine::deal::setup::Setup;
use crate::kit::rules::difficulty::Difficulty;
use crate::kit::text::{decimal, t};

pub fn of(journal: &Journal, round: Id) -> Option<String> {
    let entry = journal.entry(round)?;
    match entry.setup {
        Setup::Graded(_) if !entry.is_repeat() => {
            of_the_difficulty(&Levels::of(journal, entry.game))
        }
        Setup::Classic(_) if entry.apart.is_empty() && entry.won => {
            Some(of_the_record(journal, entry))
        }
        _ => None,
    }
}

fn of_the_difficulty(levels: &Levels) -> Option<String> {
    let now = levels.now();
    let before = levels
        .history
        .iter()
        .nth_back(1)
        .copied()
        .unwrap_or(Difficulty::EASIEST);
    match now.cmp(&before) {
        Ordering::Greater => Some(t!(
            "Muito bem: já dá para tentar a dificuldade {now}.",
            "Well done: you are ready for difficulty {now}."
        )),
        Ordering::Less => Some(t!(
            "Para pegar o jeito, tente agora a dificuldade {now}.",
            "To get the knack, try difficulty {now} next."
        )),
        Ordering::Equal => None,
    }
}

/// Lower is better. A game played for speed goes by its time alone.
fn score_of(entry: &Entry) -> (Option<Duration>, usize) {
    (
        entry
            .game
            .info
            .timing
            .as_ref()
            .map(|_| entry.time.unwrap_or(Duration::MAX)),
        entry.count,
    )
}

fn of_the_record(journal: &Journal, win: &Entry) -> String {
    let is_a_rival = |other: &&Entry| {
        other.id != win.id && other.won && other.apart.is_empty() && other.setup == win.setup
    };
    let in_words = |entry: &Entry| match score_of(entry) {
        (Some(time), _) => t!("{} segundos", "{} seconds", decimal(time.as_secs_f64(), 1)),
        (None, count) => entry.game.info.unit.count(count),
    };
    match journal
        .entries_of(win.game)
        .filter(is_a_rival)
        .min_by_key(|other| score_of(other))
    {
        None => t!(
            "É a sua primeira vitória aqui.",
            "It is your first win here."
        ),
        Some(best) if score_of(win) < score_of(best) => {
            t!("Novo recorde: {}!", "A new record: {}!", in_words(win))
        }
        Some(best) => t!("Seu recorde: {}.", "Your record: {}.", in_words(best)),
    }
}
