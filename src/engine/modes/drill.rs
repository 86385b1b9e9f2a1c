//! A drill: a teacher's list, word after word, with no repeats.

use std::collections::{BTreeMap, hash_map};

use rustc_hash::FxHashMap;

use crate::engine::deal::Deal;
use crate::engine::deal::id::Fingerprint;
use crate::engine::deal::occasion::Occasion;
use crate::engine::journal::Journal;
use crate::engine::journal::series::Drill;
use crate::kit::dice::Seed;
use crate::kit::options::Options;
use crate::kit::rules::GameEntry;
use crate::kit::rules::secret::split_clue;
use crate::kit::text::{fold, joined};

pub struct DrillList {
    game: &'static GameEntry,
    options: Options,
    /// In the list's order. Of a word that is listed twice, the first counts.
    pub words: Vec<Fingerprint>,
    secrets: FxHashMap<Fingerprint, String>,
}

impl DrillList {
    pub fn new(game: &'static GameEntry, options: Options) -> Self {
        let mut words = Vec::new();
        let mut secrets = FxHashMap::default();
        for secret in game.secrets(&options) {
            let word = Fingerprint::of(&fold(split_clue(&secret).0));
            if let hash_map::Entry::Vacant(slot) = secrets.entry(word) {
                slot.insert(secret);
                words.push(word);
            }
        }
        Self {
            game,
            options,
            words,
            secrets,
        }
    }

    /// It does not depend on the order of the words, or on their clues.
    pub fn name(&self) -> Fingerprint {
        let mut sorted = self.words.clone();
        sorted.sort();
        Fingerprint::of(&joined(sorted, ""))
    }

    pub fn spelling(&self, word: Fingerprint) -> &str {
        self.secrets
            .get(&word)
            .map_or("", |secret| split_clue(secret).0)
    }

    /// The place of the drill's first word that has no result, if any.
    pub fn next(&self, journal: &Journal, drill: &Drill) -> Option<usize> {
        let results = results(journal, drill);
        (0..drill.words.len()).find(|index| {
            !results.contains_key(index) && self.secrets.contains_key(&drill.words[*index])
        })
    }

    /// For a place that `next` gave.
    pub fn deal(&self, drill: &Drill, index: usize, seed: Seed) -> Deal {
        let secret = self.secrets[&drill.words[index]].clone();
        Deal::with_secret(self.game, self.options.clone(), secret, seed).on(Occasion::Drill {
            id: drill.id,
            index,
        })
    }
}

/// Whether each word that was played was won, by its place in the drill.
fn results(journal: &Journal, drill: &Drill) -> BTreeMap<usize, bool> {
    let mut results = BTreeMap::new();
    for entry in journal.entries() {
        if let Occasion::Drill { id, index } = entry.occasion
            && id == drill.id
        {
            results.insert(index, entry.won);
        }
    }
    results
}

/// The latest drill of the list with any of these names, if it has words left.
pub fn left(journal: &Journal, names: &[Fingerprint]) -> Option<Drill> {
    let latest = journal
        .drills()
        .iter()
        .rfind(|drill| names.contains(&drill.list))?;
    (results(journal, latest).len() < latest.words.len()).then(|| latest.clone())
}

pub fn missed(journal: &Journal, drill: &Drill) -> Vec<Fingerprint> {
    let lost = results(journal, drill).into_iter().filter(|&(_, won)| !won);
    lost.filter_map(|(index, _)| drill.words.get(index).copied())
        .collect()
}
