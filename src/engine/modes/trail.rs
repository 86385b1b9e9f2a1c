//! The trail: a game's chapters, and the player's medals in their stages.

use std::collections::{BTreeMap, BTreeSet};

use crate::engine::deal::Deal;
use crate::engine::deal::occasion::Occasion;
use crate::engine::journal::ideas::{Ideas, MissedIdea};
use crate::engine::journal::{Entry, Journal};
use crate::kit::dice::Seed;
use crate::kit::rules::GameEntry;
use crate::kit::rules::course::Place;
use crate::kit::rules::goal::Medal;
use crate::kit::rules::stage::COURSE;
use crate::kit::text::{all_of, t};

#[derive(Default)]
pub struct Trail {
    /// The best of each stage of the course that has one.
    pub medals: BTreeMap<usize, Medal>,
    /// The stages that were played to their end, with a medal or without.
    played: BTreeSet<usize>,
    latest: Option<usize>,
    ideas: Ideas,
}

/// What a chapter offers.
#[derive(Clone, Copy, PartialEq)]
pub enum Activity {
    Example,
    Stage(usize),
    /// A fresh puzzle like its last stage.
    Practice,
}

impl Activity {
    pub fn all_of(place: Place) -> Vec<Self> {
        let stages = place.stages().map(Self::Stage);
        [Self::Example]
            .into_iter()
            .chain(stages)
            .chain([Self::Practice])
            .collect()
    }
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
            trail.ideas.add(entry);
            let Some(number) = stage_of(entry) else {
                continue;
            };
            trail.latest = Some(number);
            trail.played.insert(number);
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

    /// A chapter's first stage with no medal, or else more practice.
    pub fn next_puzzle_in(&self, place: Place) -> Activity {
        let stage = place
            .stages()
            .find(|number| !self.medals.contains_key(number));
        stage.map_or(Activity::Practice, Activity::Stage)
    }

    /// The stage that a chapter's practice deals puzzles like: its first with no medal, or else its last.
    pub fn stage_practised_in(&self, place: Place) -> usize {
        match self.next_puzzle_in(place) {
            Activity::Stage(number) => number,
            Activity::Example | Activity::Practice => place.last_stage(),
        }
    }

    /// A chapter that is new to the player opens with its example, and any other with its next puzzle.
    pub fn next_in(&self, place: Place) -> Activity {
        if self.played.range(place.stages()).next().is_none() {
            Activity::Example
        } else {
            self.next_puzzle_in(place)
        }
    }

    pub fn most_missed(&self, game: &GameEntry) -> Option<MissedIdea> {
        self.ideas.most_missed(game)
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

/// The puzzle of an activity. An example leads to the chapter's next.
pub fn deal_for(
    journal: &Journal,
    game: &'static GameEntry,
    place: Place,
    activity: Activity,
    seed: Seed,
) -> Deal {
    let trail = Trail::of(journal, game);
    let activity = match activity {
        Activity::Example => trail.next_puzzle_in(place),
        other => other,
    };
    match activity {
        Activity::Stage(number) => deal(journal, game, number, seed),
        Activity::Example | Activity::Practice => {
            Deal::twin(game, trail.stage_practised_in(place), seed)
        }
    }
}
