//! Whether a lesson's puzzle was tried outside it, which a line with a seed allows.

use crate::engine::deal::Deal;
use crate::engine::deal::setup::Setup;
use crate::engine::journal::{Entry, Journal};
use crate::engine::round::log::Save;
use crate::kit::dice::Seed;
use crate::kit::rules::goal::Medal;
use crate::system::store::Store;
use crate::system::store::profiles::Profile;
use crate::teaching::lesson::handed_round::Familiarity;

fn is_the_same(deal: &Deal, setup: &Setup, seed: Option<Seed>) -> bool {
    deal.setup() == *setup && (matches!(setup, Setup::Given(_)) || seed == Some(deal.seed))
}

/// Whoever did that has been told nothing that they had not found.
fn was_solved_unaided(entry: &Entry) -> bool {
    entry.medal == Some(Medal::Gold)
        || entry.setup.is_classic() && entry.won && entry.apart.is_empty()
}

fn may_know_the_answer(journal: &Journal, deal: &Deal) -> bool {
    let mut tries = journal.entries_of(deal.game).filter(|entry| {
        entry.occasion != deal.occasion && is_the_same(deal, &entry.setup, entry.seed)
    });
    let is_another_try = |other: &Deal| {
        other.game == deal.game
            && other.occasion != deal.occasion
            && is_the_same(deal, &other.setup(), Some(other.seed))
    };
    match tries.next() {
        Some(first) => !was_solved_unaided(first),
        None => journal.unfinished().any(|save| is_another_try(&save.deal)),
    }
}

pub fn familiarity(store: &mut Store, save: &Save) -> Familiarity {
    if may_know_the_answer(store.journal(), &save.deal) {
        Familiarity::TriedByThePupil
    } else if may_know_the_answer(Store::open(Profile::Default).journal(), &save.deal) {
        Familiarity::TriedOnThisComputer
    } else {
        Familiarity::New
    }
}
