//! The pupils of a class, and what their rounds add up to.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use rustc_hash::FxHashMap;

use super::results_file::PupilsRound;
use crate::games;
use crate::round::id::Id;
use crate::round::occasion::Occasion;
use crate::rules::stage::Medal;
use crate::text::fold;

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
            _ => {}
        }
        if !round.word.is_empty() {
            *self.words.entry(round.word.to_lowercase()).or_default() |= !round.won;
        }
    }

    pub fn stages_with(&self, medal: Medal) -> usize {
        self.stages
            .values()
            .filter(|&&best| best == Some(medal))
            .count()
    }

    /// The most points in a run of Desafio.
    pub fn record(&self) -> Option<usize> {
        let counted = self.runs.values().filter(|run| !run.is_practice);
        counted.map(|run| run.points.values().sum()).max()
    }
}

/// A stage or a word, with how many pupils tried it and how many of those missed it.
pub struct Missed<What> {
    pub what: What,
    pub tried: usize,
    pub missed: usize,
}

fn most_missed<What: Ord>(tries: impl Iterator<Item = (What, bool)>) -> Vec<Missed<What>> {
    let mut counts: BTreeMap<What, (usize, usize)> = BTreeMap::new();
    for (what, is_missed) in tries {
        let (tried, missed) = counts.entry(what).or_default();
        *tried += 1;
        *missed += usize::from(is_missed);
    }
    let all = counts.into_iter().map(|(what, (tried, missed))| Missed {
        what,
        tried,
        missed,
    });
    let mut missed: Vec<_> = all.filter(|one| one.missed > 0).collect();
    missed.sort_by_key(|one| (std::cmp::Reverse(one.missed), one.tried));
    missed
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

    /// Each round counts once. Gives the name of another pupil who has handed in some of these already.
    pub fn add(&mut self, owner: Owner, rounds: Vec<PupilsRound>) -> Option<&str> {
        let place = self.place_of(owner, &rounds);
        let mut other = None;
        for round in rounds {
            match self.by_round.get(&round.id) {
                Some(&first) if first != place => other = Some(first),
                Some(_) => {}
                None => {
                    self.by_round.insert(round.id, place);
                    self.pupils[place].add(round);
                }
            }
        }
        Some(&self.pupils[other?].name)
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

    /// A stage is missed by a pupil who tried it and has no medal for it.
    pub fn stages_missed(&self) -> Vec<Missed<StageName>> {
        let tries = self.pupils.iter().flat_map(|pupil| &pupil.stages);
        most_missed(tries.map(|(&stage, medal)| (stage, medal.is_none())))
    }

    pub fn words_missed(&self) -> Vec<Missed<&String>> {
        let tries = self.pupils.iter().flat_map(|pupil| &pupil.words);
        most_missed(tries.map(|(word, &was_lost)| (word, was_lost)))
    }
}
