//! Finds a constellation's numbers one at a time, each for a reason that a person can follow.

use super::clues::{Constellation, Demand, choices, unmet};
use crate::games::estrelas::number_set::{NumberSet, members, only, set_of, size, sole_member};
use crate::games::estrelas::techniques::{LAST_NUMBER, SHARING, THREE_APART, TOO_NEAR};
use crate::kit::rules::Technique;

#[derive(Clone, Debug)]
pub enum Reason {
    /// No other number fits this clue.
    Alone(Demand),
    /// One number is left to find, and no other fits all these clues.
    Last(Vec<Demand>),
    /// The host and the others have no number in common, so they take all that are left to find.
    /// The guests have none in common with the others, so they share the host's.
    Shared {
        host: Demand,
        others: Vec<Demand>,
        guests: Vec<Demand>,
    },
}

#[derive(Clone, Debug)]
pub struct Deduction {
    /// It is one of the hidden numbers.
    pub number: usize,
    pub reason: Reason,
}

impl Deduction {
    pub fn technique(&self) -> &'static Technique {
        match &self.reason {
            Reason::Alone(_) => &TOO_NEAR,
            Reason::Last(_) => &LAST_NUMBER,
            Reason::Shared { others, .. } if others.len() == 1 => &SHARING,
            Reason::Shared { .. } => &THREE_APART,
        }
    }
}

/// Every group of so many of the demands.
fn groups(demands: &[Demand], count: usize) -> impl Iterator<Item = Vec<Demand>> {
    let places = choices(set_of(0..demands.len()), count).into_iter();
    places.map(|places| members(places).map(|at| demands[at]).collect())
}

pub fn fitting_any(demands: &[Demand]) -> NumberSet {
    demands.iter().fold(0, |any, demand| any | demand.fits)
}

pub fn fitting_all(demands: &[Demand], among: NumberSet) -> NumberSet {
    demands.iter().fold(among, |all, demand| all & demand.fits)
}

/// The fewest of the demands that leave just one of these numbers, and that number.
fn settling(demands: &[Demand], among: NumberSet) -> Option<(usize, Vec<Demand>)> {
    let number = sole_member(fitting_all(demands, among))?;
    let mut by_size = (1..=demands.len()).flat_map(|count| groups(demands, count));
    Some((
        number,
        by_size.find(|group| fitting_all(group, among) == only(number))?,
    ))
}

fn alone(demands: &[Demand]) -> Option<Deduction> {
    demands.iter().find_map(|&demand| {
        Some(Deduction {
            number: sole_member(demand.fits)?,
            reason: Reason::Alone(demand),
        })
    })
}

fn last(demands: &[Demand]) -> Option<Deduction> {
    let (number, needed) = settling(demands, NumberSet::MAX)?;
    Some(Deduction {
        number,
        reason: Reason::Last(needed),
    })
}

fn are_apart(demands: &[Demand]) -> bool {
    let sizes = demands.iter().map(|demand| size(demand.fits));
    size(fitting_any(demands)) == sizes.sum::<usize>()
}

/// Of the ways to share a number, one that takes the fewest clues.
fn shared(demands: &[Demand], left_to_find: usize) -> Option<Deduction> {
    let mut found = Vec::new();
    for apart in groups(demands, left_to_find).filter(|group| are_apart(group)) {
        for at in 0..apart.len() {
            let mut others = apart.clone();
            let host = others.remove(at);
            let mut forced = unmet(demands, fitting_any(&others));
            forced.retain(|demand| demand.clue != host.clue);
            if let Some((number, guests)) = settling(&forced, host.fits) {
                found.push((number, host, others, guests));
            }
        }
    }
    let shortest = found.into_iter().min_by_key(|(.., guests)| guests.len());
    shortest.map(|(number, host, others, guests)| Deduction {
        number,
        reason: Reason::Shared {
            host,
            others,
            guests,
        },
    })
}

/// A deduction for each hidden number, if the techniques find them all. Where the clues have a
/// solution, that proves it the only one.
pub fn proof(constellation: &Constellation) -> Option<Vec<Deduction>> {
    let mut demands = constellation.demands();
    let mut proof = Vec::new();
    for left_to_find in (1..=constellation.hidden).rev() {
        let deduction = alone(&demands).or_else(|| match left_to_find {
            1 => last(&demands),
            _ => shared(&demands, left_to_find),
        })?;
        demands = unmet(&demands, only(deduction.number));
        proof.push(deduction);
    }
    Some(proof)
}
