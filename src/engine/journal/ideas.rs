//! Which of a game's ideas the player misses most.

use std::collections::BTreeMap;

use super::Entry;
use crate::kit::rules::GameEntry;
use crate::kit::rules::course::Place;
use crate::kit::rules::goal::Medal;
use crate::kit::text::t;

/// Only so many of an idea's puzzles count, so that one which was learnt is soon let go.
const LATEST: usize = 6;
/// One miss may be a slip of the hand.
const FEWEST_MISSES: usize = 2;

/// Whether each first try earned the gold, by the id of its idea.
#[derive(Default)]
pub struct Ideas(BTreeMap<String, Vec<bool>>);

#[derive(Clone, Copy)]
pub struct MissedIdea {
    pub place: Place,
    pub misses: usize,
    tries: usize,
}

impl Ideas {
    pub fn add(&mut self, entry: &Entry) {
        if let Some(idea) = entry.idea.as_ref().filter(|_| !entry.is_repeat()) {
            let is_gold = entry.medal == Some(Medal::Gold);
            self.0.entry(idea.clone()).or_default().push(is_gold);
        }
    }

    /// In a tie it is the plainest, which the others build on.
    pub fn most_missed(&self, game: &GameEntry) -> Option<MissedIdea> {
        let lately = |place: Place| {
            let golds = self.0.get(&place.chapter.name.id())?;
            let latest = &golds[golds.len().saturating_sub(LATEST)..];
            Some(MissedIdea {
                place,
                misses: latest.iter().filter(|&&is_gold| !is_gold).count(),
                tries: latest.len(),
            })
        };
        let ideas = game.chapters().into_iter().rev().filter_map(lately);
        ideas
            .filter(|idea| idea.misses >= FEWEST_MISSES && 2 * idea.misses >= idea.tries)
            .max_by_key(|idea| idea.misses)
    }
}

impl MissedIdea {
    pub fn sentence(self) -> String {
        let Self { misses, tries, .. } = self;
        t!(
            "Vale rever o capítulo {}, {}: faltou o ouro em {misses} dos últimos {tries} enigmas dessa ideia.",
            "Worth another look: chapter {}, {}. You missed gold in {misses} of your last {tries} puzzles with that idea.",
            self.place.number,
            self.place.chapter.name
        )
    }
}
