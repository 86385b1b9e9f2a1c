//! A plan for a narrow trap: one trap for each attempt, which together catch every number.

use super::deduction::{self, Deduction};
use super::road::{ENDS, End, Placed, Road};
use super::techniques::{SCRAPS, SWEEP};
use super::trap::Trap;
use crate::kit::rules::{SEARCH, Technique};

/// How each trap is chosen, going along the road from an end.
#[derive(Clone, Copy, PartialEq)]
pub enum Method {
    LargestFirst,
    /// The smallest that catches as many there as the largest would.
    SmallestThatFits,
    /// Each size in turn, going back when a number is left over.
    Trial,
}

pub struct Layout {
    pub method: Method,
    pub from: End,
    pub placed: Vec<Placed>,
    pub missed: Vec<usize>,
}

pub struct Cover {
    pub deductions: Vec<Deduction>,
    pub layout: Layout,
}

impl Layout {
    /// It makes one pass, so a trial has only its first try.
    pub fn along(road: &Road, method: Method, from: End) -> Self {
        let mut rest = road.clone();
        let mut placed = Vec::new();
        while !rest.numbers.is_empty() && !rest.rooms.is_empty() {
            let largest = rest.rooms[0];
            let places = rest.at_the_end(from, largest);
            let smallest = rest.smallest_room_for(places.len());
            let room = smallest.filter(|_| method == Method::SmallestThatFits);
            placed.push(rest.place(places, room.unwrap_or(largest)));
        }
        Self {
            method,
            from,
            placed,
            missed: rest.numbers,
        }
    }

    fn from_either_end(road: &Road, method: Method) -> Option<Self> {
        let mut layouts = ENDS.into_iter().map(|end| Self::along(road, method, end));
        layouts.find(|layout| layout.missed.is_empty())
    }

    fn by_trial(road: &Road) -> Option<Self> {
        Some(Self {
            method: Method::Trial,
            from: End::Lowest,
            placed: try_each_size(road)?,
            missed: Vec::new(),
        })
    }

    pub fn technique(&self) -> &'static Technique {
        match self.method {
            Method::LargestFirst => &SWEEP,
            Method::SmallestThatFits => &SCRAPS,
            Method::Trial => &SEARCH,
        }
    }
}

fn try_each_size(road: &Road) -> Option<Vec<Placed>> {
    if road.numbers.is_empty() {
        return Some(Vec::new());
    }
    if deduction::flaw(road).is_some() {
        return None;
    }
    let mut sizes = road.rooms.clone();
    sizes.dedup();
    sizes.into_iter().find_map(|room| {
        let mut rest = road.clone();
        let first = rest.place(road.at_the_end(End::Lowest, room), room);
        Some([vec![first], try_each_size(&rest)?].concat())
    })
}

impl Cover {
    /// By deductions, until the traps that are left can simply be laid out in order.
    pub fn proved(road: &Road) -> Option<Self> {
        Self::with_last_resort(road, |_| None)
    }

    /// No dealt puzzle needs more than a proof, but the stages after the course may.
    pub fn any(road: &Road) -> Option<Self> {
        Self::with_last_resort(road, |rest| {
            Layout::from_either_end(rest, Method::SmallestThatFits)
                .or_else(|| Layout::by_trial(rest))
        })
    }

    fn with_last_resort(road: &Road, last_resort: fn(&Road) -> Option<Layout>) -> Option<Self> {
        let mut rest = road.clone();
        let mut deductions = Vec::new();
        let layout = loop {
            if let Some(layout) = Layout::from_either_end(&rest, Method::LargestFirst) {
                break layout;
            }
            let Some((deduction, next)) = deduction::next(&rest) else {
                break last_resort(&rest)?;
            };
            rest = next;
            deductions.push(deduction);
        };
        Some(Self { deductions, layout })
    }

    /// The deepest that it takes.
    pub fn technique(&self) -> &'static Technique {
        let deduced = self.deductions.iter().map(Deduction::technique);
        let deepest = deduced
            .chain([self.layout.technique()])
            .max_by_key(|technique| technique.depth);
        deepest.unwrap_or(&SWEEP)
    }

    /// The trap that catches the most, since it needs the most attempts after it.
    pub fn first_trap(&self) -> Option<Trap> {
        let deduced = self.deductions.iter().flat_map(Deduction::placed);
        let placed = deduced.chain(&self.layout.placed);
        let fullest = placed.rev().max_by_key(|placed| placed.caught.len());
        fullest.map(Placed::trap)
    }
}
