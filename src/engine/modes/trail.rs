//! The trail: a game's stages, one after another.

use std::collections::BTreeMap;

use crate::engine::deal::Deal;
use crate::engine::deal::occasion::Occasion;
use crate::engine::journal::{Entry, Journal};
use crate::kit::dice::Seed;
use crate::kit::rules::GameEntry;
use crate::kit::rules::goal::Medal;
use crate::kit::rules::stage::COURSE;
use crate::kit::text::{all_of, t};

#[derive(Default)]
pub struct Trail {
    /// The best of each stage of the course that has one.
    pub medals: BTreeMap<usize, Medal>,
    latest: Option<usize>,
}

fn stage_of(entry: &Entry) -> Option<usize> {
    entry
        .setup
        .stage()
        .filter(|&number| number <= COURSE && entry.occasion == Occasion::Casual)
}

impl Trail {
    pub fn of(journal: &Journal, game: &GameEntry) -> Self {
        let mut trail = Self::default();
        for entry in journal.entries_of(game) {
            let Some(number) = stage_of(entry) else {
                continue;
            };
            trail.latest = Some(number);
            if let Some(medal) = entry.medal {
                let best = trail.medals.entry(number).or_insert(medal);
                *best = medal.max(*best);
            }
        }
        trail
    }

    /// The first stage with no medal, from the last that was played. There is none once all have one.
    pub fn next(&self) -> Option<usize> {
        let latest = self.latest.unwrap_or(1);
        (latest..=COURSE)
            .chain(1..latest)
            .find(|number| !self.medals.contains_key(number))
    }

    pub fn place(&self) -> String {
        match self.next() {
            Some(next) => t!("fase {next} de {COURSE}", "stage {next} of {COURSE}"),
            None => t!("completa; siga em Enigma", "complete; go on with Puzzle"),
        }
    }

    pub fn stages_with(&self, medal: Medal) -> Vec<usize> {
        let stages = self.medals.iter().filter(|(_, best)| **best == medal);
        stages.map(|(&number, _)| number).collect()
    }

    pub fn summary(&self) -> String {
        let mut counts = Vec::new();
        for medal in Medal::ALL {
            let count = self.stages_with(medal).len();
            let name = medal.name();
            if count > 0 {
                counts.push(t!("{count} de {name}", "{count} {name}"));
            }
        }
        let next = self.place();
        if counts.is_empty() {
            next
        } else {
            format!("{next}; {}", all_of(counts))
        }
    }
}

/// The game of the last stage that was played.
pub fn latest_game(journal: &Journal) -> Option<&'static GameEntry> {
    let latest = journal
        .entries()
        .iter()
        .rfind(|entry| stage_of(entry).is_some());
    latest.map(|entry| entry.game)
}

/// A stage that was left goes on, and one that was tried gives a twin, drawn from `seed`.
pub fn deal(journal: &Journal, game: &'static GameEntry, number: usize, seed: Seed) -> Deal {
    let mut left = journal.unfinished().map(|save| &save.deal);
    if let Some(deal) = left.find(|deal| deal.game == game && deal.trail_stage() == Some(number)) {
        return deal.clone();
    }
    let stage = Deal::stage(game, number);
    if journal.was_tried(&stage) {
        Deal::twin(game, number, seed)
    } else {
        stage
    }
}
