//! The pupils of a class, and what their rounds add up to.

pub mod report;
pub mod results_file;

use std::collections::{BTreeMap, BTreeSet, hash_map};

use jiff::civil::Date;
use rustc_hash::FxHashMap;

use crate::engine::deal::id::Id;
use crate::engine::deal::occasion::Occasion;
use crate::games;
use crate::kit::rules::goal::Medal;
use crate::kit::text::fold;
use crate::teaching::class::results_file::PupilsRound;

/// A game, by its place in the menu, and a stage of it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct StageName {
    pub game: usize,
    pub number: usize,
}

#[derive(Default)]
struct Run {
    /// The points of each puzzle, which are none for a miss.
    points: BTreeMap<usize, usize>,
    is_practice: bool,
}

#[derive(Default)]
pub struct Pupil {
    pub name: String,
    pub rounds: usize,
    pub wins: usize,
    /// The best medal of each stage that was tried.
    pub stages: BTreeMap<StageName, Option<Medal>>,
    /// Those of the graded puzzles and the items of lessons.
    other_medals: Vec<Medal>,
    /// For each puzzle of Hoje, by its date and game.
    pub todays: BTreeMap<(Date, usize), Option<Medal>>,
    runs: FxHashMap<Id, Run>,
    /// Whether each word was ever lost.
    pub words: BTreeMap<String, bool>,
}

impl Pupil {
    fn add(&mut self, round: PupilsRound) {
        self.rounds += 1;
        self.wins += usize::from(round.won);
        let game = games::place_of(round.game);
        match (round.occasion, round.stage) {
            (Occasion::Today(date), _) => {
                let best = self.todays.entry((date, game)).or_default();
                *best = round.medal.max(*best);
            }
            (Occasion::Run { id, index }, _) => {
                let run = self.runs.entry(id).or_default();
                let points = round
                    .difficulty
                    .filter(|_| round.medal == Some(Medal::Gold));
                run.points.entry(index).or_insert(points.unwrap_or(0));
                run.is_practice |= round.is_repeat;
            }
            (Occasion::Casual, Some(number)) => {
                let best = self.stages.entry(StageName { game, number }).or_default();
                *best = round.medal.max(*best);
            }
            (Occasion::Casual | Occasion::Lesson(_), _) => self.other_medals.extend(round.medal),
            _ => {}
        }
        if !round.word.is_empty() {
            *self.words.entry(round.word.to_lowercase()).or_default() |= !round.won;
        }
    }

    /// Outside Hoje and Desafio. A stage counts once.
    pub fn medals(&self, medal: Medal) -> usize {
        self.stages
            .values()
            .flatten()
            .chain(&self.other_medals)
            .filter(|&&own| own == medal)
            .count()
    }

    /// The most points in a run of Desafio.
    pub fn record(&self) -> Option<usize> {
        let counted = self.runs.values().filter(|run| !run.is_practice);
        counted.map(|run| run.points.values().sum()).max()
    }
}

/// Whose rounds some are.
pub enum Owner {
    /// The same name in another file is the same pupil.
    Profile(String),
    /// It has only a file's name, which another pupil's file may have too.
    File { name: String, path: String },
}

#[derive(Default)]
pub struct Class {
    pupils: Vec<Pupil>,
    by_profile: FxHashMap<String, usize>,
    by_round: FxHashMap<Id, usize>,
}

impl Class {
    fn enrol(&mut self, name: String) -> usize {
        self.pupils.push(Pupil {
            name,
            ..Pupil::default()
        });
        self.pupils.len() - 1
    }

    fn place_of(&mut self, owner: Owner, rounds: &[PupilsRound]) -> usize {
        match owner {
            Owner::Profile(name) => {
                // An accent tells two people apart.
                let key = name.to_lowercase();
                let place = self
                    .by_profile
                    .get(&key)
                    .copied()
                    .unwrap_or_else(|| self.enrol(name));
                *self.by_profile.entry(key).or_insert(place)
            }
            Owner::File { name, path } => {
                let earlier = rounds
                    .iter()
                    .find_map(|round| self.by_round.get(&round.id).copied());
                let is_taken = self.pupils.iter().any(|pupil| pupil.name == name);
                earlier.unwrap_or_else(|| self.enrol(if is_taken { path } else { name }))
            }
        }
    }

    /// Each round counts once. It gives what the teacher should check, if anything.
    pub fn add(&mut self, owner: Owner, rounds: Vec<PupilsRound>) -> Option<Doubt> {
        let name = match &owner {
            Owner::Profile(name) | Owner::File { name, .. } => name.to_lowercase(),
        };
        let place = self.place_of(owner, &rounds);
        let had_rounds = self.pupils[place].rounds > 0;
        let first_owner = rounds
            .iter()
            .find_map(|round| self.by_round.get(&round.id).copied());
        let is_a_namesake = had_rounds && first_owner.is_none() && !rounds.is_empty();
        for round in rounds {
            if let hash_map::Entry::Vacant(slot) = self.by_round.entry(round.id) {
                slot.insert(place);
                self.pupils[place].add(round);
            }
        }
        // `ana (1)` is Ana's own file again.
        let is_another = |&first: &usize| {
            first != place || !name.starts_with(&self.pupils[first].name.to_lowercase())
        };
        match first_owner.filter(is_another) {
            Some(first) => Some(Doubt::SameRoundsAs(self.pupils[first].name.clone())),
            None => is_a_namesake.then(|| Doubt::SameNameAs(self.pupils[place].name.clone())),
        }
    }

    /// By name.
    pub fn pupils(&self) -> Vec<&Pupil> {
        let mut pupils: Vec<&Pupil> = self.pupils.iter().collect();
        pupils.sort_by_cached_key(|pupil| fold(&pupil.name));
        pupils
    }

    /// Those that anyone tried.
    pub fn stages(&self) -> BTreeSet<StageName> {
        self.pupils
            .iter()
            .flat_map(|pupil| pupil.stages.keys().copied())
            .collect()
    }

    /// Each pupil's stages, with whether they have no medal for it.
    pub fn stages_tried(&self) -> impl Iterator<Item = (StageName, bool)> {
        let tries = self.pupils.iter().flat_map(|pupil| &pupil.stages);
        tries.map(|(&stage, medal)| (stage, medal.is_none()))
    }

    /// Each pupil's words, with whether they ever lost it.
    pub fn words_tried(&self) -> impl Iterator<Item = (&String, bool)> {
        let tries = self.pupils.iter().flat_map(|pupil| &pupil.words);
        tries.map(|(word, &was_lost)| (word, was_lost))
    }
}

pub enum Doubt {
    /// They were counted for this pupil alone.
    SameRoundsAs(String),
    /// They were added to this pupil's, with whom they share no round.
    SameNameAs(String),
}
