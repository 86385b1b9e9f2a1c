//! A round's life in the store: saved after each move, and counted once when it ends.

use crate::round::log::{Action, Origin};
use crate::round::{Round, today};
use crate::rules::Entry;
use crate::store::Store;
use crate::store::results::{Apart, Record};

/// The game's unfinished round. One that was saved as it ended, just before a kill, is counted now.
pub fn load(store: &mut Store, game: &'static Entry) -> Option<Round> {
    let round = store.load_round(game, &Round::replay)?;
    if round.outcome().is_none() {
        return Some(round);
    }
    settle(store, &round);
    None
}

/// Stores the round as it now stands, and tells whether it could. A round that has ended is saved
/// before it is counted, so that a kill at any moment leaves it either whole or counted.
pub fn keep(store: &mut Store, round: &Round) -> bool {
    if !round.save.log.is_empty() {
        is_first_try(store, round);
    }
    let is_saved = store.save_round(&round.save);
    settle(store, round);
    is_saved
}

/// A daily puzzle's first try is the first round of it in which something was done.
fn is_first_try(store: &mut Store, round: &Round) -> bool {
    let Origin::Daily(date) = round.save.deal.origin else { return true };
    store.claim_daily(&round.save.deal, date, round.save.id)
}

fn settle(store: &mut Store, round: &Round) {
    let Some(outcome) = round.outcome() else { return };
    let reasons = [
        (Apart::Hint, round.has(&Action::Hint)),
        (Apart::Undo, round.has(&Action::Undo) || round.has(&Action::Restart)),
        (Apart::GivenSecret, round.save.deal.origin == Origin::Given),
        (Apart::RepeatedDaily, !is_first_try(store, round)),
    ];
    let record = Record {
        date: today(),
        game: &round.game().id(),
        options: &round.save.deal.options.to_string(),
        won: outcome.won,
        count: round.position().count() as u32,
        apart: reasons.into_iter().filter_map(|(reason, applies)| applies.then_some(reason)).collect(),
        id: round.save.id,
    };
    if store.add_result(&record) {
        store.forget_round(&round.save);
    }
}
