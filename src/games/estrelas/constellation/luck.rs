//! How often a constellation yields to a rule of thumb.

use super::clues::{Demand, unmet};
use super::logic::fitting_any;
use crate::games::estrelas::number_set::{NumberSet, members, only, set_of, size};

/// Which of some equally good numbers a player may take.
type TieBreak = fn(NumberSet) -> NumberSet;

const LOWEST: TieBreak = |numbers| set_of(members(numbers).next());
const HIGHEST: TieBreak = |numbers| set_of(members(numbers).last());
const ANY: TieBreak = |numbers| numbers;

/// The numbers that fit the most of the demands.
fn favourites(demands: &[Demand], among: NumberSet) -> NumberSet {
    let votes = |number| {
        let is_met = |demand: &&Demand| demand.fits & only(number) != 0;
        demands.iter().filter(is_met).count()
    };
    let most = members(among).map(votes).max();
    set_of(members(among).filter(|&number| Some(votes(number)) == most))
}

/// Even a lazy player takes a number that is alone in fitting a clue.
fn forced_or_favourites(demands: &[Demand]) -> NumberSet {
    match demands.iter().find(|demand| size(demand.fits) == 1) {
        Some(demand) => demand.fits,
        None => favourites(demands, fitting_any(demands)),
    }
}

/// The chance of finding all that is `hidden`, with one of the `picks` first and favourites after it.
fn chance(picks: NumberSet, demands: &[Demand], hidden: NumberSet, tie_break: TieBreak) -> f64 {
    if hidden == 0 {
        return 1.0;
    }
    let after = |pick| {
        let rest = unmet(demands, only(pick));
        chance(
            forced_or_favourites(&rest),
            &rest,
            hidden ^ only(pick),
            tie_break,
        )
    };
    let picks = tie_break(picks);
    members(picks & hidden).map(after).sum::<f64>() / size(picks).max(1) as f64
}

/// The most that a way of picking may earn, in percent, by how it breaks ties.
#[derive(Clone, Copy)]
pub struct Limit {
    /// A puzzle is as likely as its mirror image, so this is the mean of the two ends.
    pub from_an_end: usize,
    pub at_random: usize,
}

impl Limit {
    fn allows(self, picks: NumberSet, demands: &[Demand], hidden: NumberSet) -> bool {
        let percent = |tie_break| 100.0 * chance(picks, demands, hidden, tie_break);
        (percent(LOWEST) + percent(HIGHEST)) / 2.0 <= self.from_an_end as f64
            && percent(ANY) <= self.at_random as f64
    }
}

#[derive(Clone, Copy)]
pub struct MostLuck {
    /// For a player who starts with a number that the most clues point at.
    pub favourite_first: Limit,
    /// For one who has learnt to distrust those, and starts with the next best.
    pub runner_up_first: Limit,
}

impl MostLuck {
    pub fn allows(self, demands: &[Demand], hidden: NumberSet) -> bool {
        let all = fitting_any(demands);
        let runners_up = || favourites(demands, all & !favourites(demands, all));
        let firsts = [forced_or_favourites(demands), favourites(demands, all)];
        firsts
            .iter()
            .all(|&picks| self.favourite_first.allows(picks, demands, hidden))
            && self.runner_up_first.allows(runners_up(), demands, hidden)
    }
}

/// Whether it is solved by giving the first number to every clue in turn that can share it, and
/// then the next number to the rest.
pub fn yields_to_trust(demands: &[Demand], hidden: NumberSet) -> bool {
    let narrowed = |left: NumberSet, demand: &Demand| match left & demand.fits {
        0 => left,
        shared => shared,
    };
    let found = demands.iter().fold(NumberSet::MAX, narrowed) & hidden;
    demands.is_empty() || found != 0 && yields_to_trust(&unmet(demands, found), hidden)
}
