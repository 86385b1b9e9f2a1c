//! Whose each hand-in is. What is not plain is left for the teacher to say, or else listed apart.

use std::path::PathBuf;

use rustc_hash::FxHashMap;

use super::Lesson;
use super::hand_in::HandIn;
use super::kinship::{self, Kinship};
use super::names::{Likeness, Name};
use super::roll::Roll;
use crate::kit::text::{fold, is_same_name};
use crate::teaching::inbox;

/// The copies of one pupil's file, merged.
pub struct Pile {
    pub hand_in: HandIn,
    /// Of the first copy.
    pub path: PathBuf,
    pub kinship: Kinship,
    pub seat: Seat,
}

#[derive(Clone, PartialEq)]
pub enum Seat {
    /// It is that of the pupil at this place of the roll.
    Taken(usize),
    /// It may be that of one of these, the likeliest first, or of nobody on the roll.
    InDoubt(Vec<usize>),
}

pub fn piles(lesson: &Lesson, files: Vec<(PathBuf, HandIn)>) -> Vec<Pile> {
    let mut by_name: FxHashMap<String, Vec<Pile>> = FxHashMap::default();
    for (path, mut hand_in) in files {
        let kinship = kinship::of(&hand_in, lesson);
        kinship::align(&mut hand_in, lesson);
        let namesakes = by_name.entry(hand_in.pupil.to_lowercase()).or_default();
        let mut pile = Pile {
            hand_in,
            path,
            kinship,
            seat: Seat::InDoubt(Vec::new()),
        };
        // A file that merged two others joins their piles.
        while let Some(at) = namesakes.iter().position(|other| {
            other.hand_in.is_a_copy_of(&pile.hand_in) || other.hand_in.slots.is_empty()
        }) {
            let mut earlier = namesakes.remove(at);
            earlier.hand_in.merge(pile.hand_in);
            earlier.kinship = earlier.kinship.min(pile.kinship);
            pile = earlier;
        }
        namesakes.push(pile);
    }
    let mut piles = Vec::new();
    for mut namesakes in by_name.into_values() {
        // Whoever has begun the lesson as it is now has left any other behind.
        let has_begun_it = namesakes
            .iter()
            .any(|pile| pile.kinship == Kinship::Same && !pile.hand_in.rounds.is_empty());
        for pile in namesakes
            .iter_mut()
            .filter(|pile| has_begun_it && pile.kinship != Kinship::Same)
        {
            pile.kinship = Kinship::Other;
        }
        piles.append(&mut namesakes);
    }
    piles.sort_by_cached_key(|pile| {
        (
            fold(&pile.hand_in.pupil),
            pile.hand_in.pupil.clone(),
            pile.path.with_extension(""),
        )
    });
    piles
}

impl Pile {
    /// A site's name for whoever sent it is surer than a short one that they typed.
    pub fn name(&self) -> Name {
        let typed = Name::new(&self.hand_in.pupil);
        let sender = inbox::sender(&self.path).map(|sender| Name::new(&sender));
        sender
            .filter(|sender| typed.likeness_to(sender) <= Likeness::Shorter)
            .unwrap_or(typed)
    }
}

/// With no roll, each name is a pupil. A second pile of one name may be a namesake's.
pub fn seat_by_name(piles: &mut [Pile]) -> Roll {
    let mut names: Vec<String> = Vec::new();
    for pile in piles
        .iter_mut()
        .filter(|pile| pile.kinship < Kinship::Doubtful)
    {
        pile.seat = match names
            .iter()
            .position(|name| is_same_name(name, &pile.hand_in.pupil))
        {
            Some(place) => Seat::InDoubt(vec![place]),
            None => {
                names.push(pile.hand_in.pupil.clone());
                Seat::Taken(names.len() - 1)
            }
        };
    }
    Roll::of_names(&names)
}

/// A pile is plainly a pupil's if it has their whole name and nobody else's, or if it has a part of
/// it that fits nobody else, and no other pile could be theirs.
pub fn seat_by_the_roll(piles: &mut [Pile], roll: &Roll) {
    let listed: Vec<Name> = roll
        .pupils
        .iter()
        .map(|pupil| Name::new(&pupil.name))
        .collect();
    let mut claims = Vec::new();
    let mut claimants = vec![0; listed.len()];
    for pile in piles
        .iter_mut()
        .filter(|pile| pile.kinship < Kinship::Doubtful)
    {
        let alike = alike(&pile.name(), &listed);
        pile.seat = Seat::InDoubt(alike.iter().map(|found| found.place).collect());
        if let Some(claim) = only_fit(&alike) {
            claimants[claim.place] += 1;
            claims.push((pile, claim));
        }
    }
    for (pile, claim) in claims {
        if claim.likeness == Likeness::Same || claimants[claim.place] == 1 {
            pile.seat = Seat::Taken(claim.place);
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Found {
    likeness: Likeness,
    place: usize,
}

/// The likeliest first.
fn alike(name: &Name, listed: &[Name]) -> Vec<Found> {
    let found = |(place, other): (usize, &Name)| Found {
        likeness: name.likeness_to(other),
        place,
    };
    let mut alike: Vec<Found> = listed
        .iter()
        .enumerate()
        .map(found)
        .filter(|found| found.likeness < Likeness::Unlike)
        .collect();
    alike.sort();
    alike
}

fn only_fit(alike: &[Found]) -> Option<Found> {
    let best = *alike.first()?;
    let has_a_rival = alike
        .get(1)
        .is_some_and(|next| next.likeness == best.likeness);
    (best.likeness <= Likeness::Shorter && !has_a_rival).then_some(best)
}
