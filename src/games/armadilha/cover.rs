//! Planning with a narrow trap, as a puzzle of covering the road.
//!
//! A trap may hold only what the attempts after it can settle, so the plan is a trap for each
//! attempt, which together hold every number. The largest is set first.

use std::cmp::Reverse;

use super::techniques::{FIRST_TRAP, SCRAPS, SWEEP};
use super::trap::Trap;
use crate::kit::rules::{ATTEMPTS, HintStep, Technique};
use crate::kit::text::{all_of, joined, runs, t};

pub struct Road<'a> {
    /// In ascending order.
    pub numbers: &'a [usize],
    pub widest: usize,
    pub attempts: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Method {
    LargestFirst,
    Sparing,
    /// Sparing, after a first trap with room for so many.
    Supposing(usize),
}

/// One try at covering the road from an end.
pub struct Cover {
    method: Method,
    is_from_the_left: bool,
    /// Each with how many numbers it has room for.
    traps: Vec<(Trap, usize)>,
    missed: Vec<usize>,
}

impl Road<'_> {
    /// For each attempt, the largest first.
    fn rooms(&self) -> Vec<usize> {
        (0..self.attempts)
            .rev()
            .map(|after| self.widest.min(1 << after.saturating_sub(1).min(20)))
            .collect()
    }

    /// How many of these numbers a trap can span, from the first.
    fn within_reach(&self, numbers: &[usize]) -> usize {
        numbers
            .iter()
            .take_while(|number| number.abs_diff(numbers[0]) < self.widest)
            .count()
    }

    /// The place among `rooms` of the trap that wastes the least on the next numbers.
    fn sparing(&self, numbers: &[usize], rooms: &[usize]) -> usize {
        let held = |numbers| self.within_reach(numbers).min(rooms[0]);
        if held(&numbers[1..]) > held(numbers) && rooms.ends_with(&[1]) {
            return rooms.len() - 1;
        }
        rooms
            .iter()
            .rposition(|&room| room >= held(numbers))
            .unwrap_or(0)
    }

    fn cover(&self, method: Method, is_from_the_left: bool) -> Cover {
        let mut missed = self.numbers.to_vec();
        if !is_from_the_left {
            missed.reverse();
        }
        let mut rooms = self.rooms();
        let mut traps = Vec::new();
        while !missed.is_empty() && !rooms.is_empty() {
            let room = rooms.remove(match method {
                Method::LargestFirst => 0,
                Method::Supposing(first) if traps.is_empty() => {
                    rooms.iter().position(|&room| room == first).unwrap_or(0)
                }
                _ => self.sparing(&missed, &rooms),
            });
            let held = self.within_reach(&missed).min(room);
            traps.push((Trap::new(missed[0], missed[held - 1]), room));
            missed.drain(..held);
        }
        missed.sort_unstable();
        Cover {
            method,
            is_from_the_left,
            traps,
            missed,
        }
    }

    /// The plainest cover that misses nothing.
    pub fn plan(&self) -> Option<Cover> {
        let mut sizes = self.rooms();
        sizes.dedup();
        let methods = [Method::LargestFirst, Method::Sparing]
            .into_iter()
            .chain(sizes.into_iter().map(Method::Supposing));
        methods
            .flat_map(|method| [true, false].map(|side| (method, side)))
            .map(|(method, side)| self.cover(method, side))
            .find(|cover| cover.missed.is_empty())
    }

    pub fn steps(&self, plan: &Cover) -> Vec<HintStep> {
        let rooms = t!(
            "O ouro dá mais {}. Cada armadilha só pode pegar o que as seguintes resolvem: no máximo {} números.",
            "Gold allows {} more. Each trap may hold only what the later ones can settle: at most {} numbers.",
            ATTEMPTS.count(self.attempts),
            all_of(self.rooms())
        );
        let mut steps = vec![HintStep::by(&SWEEP, rooms)];
        let plainer = match plan.method {
            Method::LargestFirst => &[][..],
            Method::Sparing => &[Method::LargestFirst],
            Method::Supposing(_) => &[Method::LargestFirst, Method::Sparing],
        };
        for &method in plainer {
            let failed = self.cover(method, plan.is_from_the_left);
            steps.push(HintStep::by(
                failed.technique(),
                t!(
                    "{} Assim fica de fora: {}.",
                    "{} That misses: {}.",
                    failed.how(),
                    runs(&failed.missed)
                ),
            ));
        }
        let traps = joined(plan.traps.iter().map(|(trap, _)| trap.words()), "; ");
        let words = t!(
            "Todos ficam cobertos. A de mais espaço vai primeiro: {}.",
            "All are covered. The one with the most room goes first: {}.",
            plan.first_trap().words()
        );
        steps.push(
            HintStep::by(plan.technique(), words)
                .after_saying(vec![
                    plan.how(),
                    t!("As armadilhas: {traps}.", "The traps: {traps}."),
                ])
                .leading_to(plan.first_trap()),
        );
        steps
    }
}

impl Cover {
    pub fn first_trap(&self) -> Trap {
        let largest = self.traps.iter().min_by_key(|(_, room)| Reverse(*room));
        largest.map_or(Trap::new(0, 0), |&(trap, _)| trap)
    }

    pub fn technique(&self) -> &'static Technique {
        match self.method {
            Method::LargestFirst => &SWEEP,
            Method::Sparing => &SCRAPS,
            Method::Supposing(_) => &FIRST_TRAP,
        }
    }

    fn how(&self) -> String {
        let end = if self.is_from_the_left {
            t!("o menor", "the lowest")
        } else {
            t!("o maior", "the highest")
        };
        match self.method {
            Method::LargestFirst => t!(
                "Varra desde {end} número, com as armadilhas maiores primeiro.",
                "Sweep from {end} number, with the largest traps first."
            ),
            Method::Sparing => t!(
                "Varra desde {end}, dando às pequenas os números que estragariam uma grande.",
                "Sweep from {end}, giving the small traps the numbers that would spoil a large one."
            ),
            Method::Supposing(room) => t!(
                "Suponha {end} número numa armadilha de até {room}, e varra o resto poupando as grandes.",
                "Suppose {end} number in a trap of up to {room}, and sweep the rest, sparing the large ones."
            ),
        }
    }
}
