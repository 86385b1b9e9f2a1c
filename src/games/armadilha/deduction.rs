//! What can be proved about a road before its traps are laid out. None of these ever spoils a
//! road that could be covered.

use super::road::{Placed, Road};
use super::techniques::{BAIT, COUNT, SCRAPS};
use crate::kit::rules::Technique;

/// The last three traps have no more room than this.
const SMALL: usize = 2;

pub enum Deduction {
    /// Groups that are out of reach of all other numbers, each in a trap that it fills.
    Lonely(Vec<Placed>),
    /// Every trap has to be full, so the small ones take the numbers that no full large one reaches.
    NoRoomToSpare { small: Vec<Placed> },
    /// The one fullest trap leaves a road that cannot be covered, so every trap catches fewer.
    Bait { bait: Placed, flaw: Flaw },
}

/// Why a road cannot be covered.
pub enum Flaw {
    /// No two of these share a trap, and they outnumber the traps.
    TooFarApart(Vec<usize>),
    /// Its usable rooms add up to fewer than its numbers.
    TooLittleRoom,
}

impl Deduction {
    pub fn technique(&self) -> &'static Technique {
        match self {
            Self::Lonely(_) => &SCRAPS,
            Self::NoRoomToSpare { .. } => &COUNT,
            Self::Bait { .. } => &BAIT,
        }
    }

    pub fn placed(&self) -> &[Placed] {
        match self {
            Self::Lonely(placed) | Self::NoRoomToSpare { small: placed } => placed,
            Self::Bait { .. } => &[],
        }
    }
}

/// The plainest that applies, with the road that it leaves.
pub fn next(road: &Road) -> Option<(Deduction, Road)> {
    lonely(road)
        .or_else(|| no_room_to_spare(road))
        .or_else(|| bait(road))
}

fn lonely(road: &Road) -> Option<(Deduction, Road)> {
    let mut rest = road.clone();
    let mut placed = Vec::new();
    let mut at = 0;
    for group in road.numbers.chunk_by(|&a, &b| road.are_close(a, b)) {
        let count = group.len();
        if rest.rooms.contains(&count) && rest.spanned_from(at) == count {
            placed.push(rest.place(at..at + count, count));
        } else {
            at += count;
        }
    }
    (!placed.is_empty()).then_some((Deduction::Lonely(placed), rest))
}

fn no_room_to_spare(road: &Road) -> Option<(Deduction, Road)> {
    let rooms = road.usable_rooms();
    let (large, small): (Vec<usize>, Vec<usize>) = rooms.iter().partition(|&&room| room > SMALL);
    if rooms.iter().sum::<usize>() != road.numbers.len() || large.first()? != large.last()? {
        return None;
    }
    let fullest = road.fullest();
    let is_left_over = |at: &usize| !fullest.iter().any(|places| places.contains(at));
    let left_over = (0..road.numbers.len()).filter(is_left_over);
    let mut left_over = Vec::from_iter(left_over.map(|at| road.numbers[at]));
    if small.is_empty() || left_over.len() != small.iter().sum::<usize>() {
        return None;
    }
    let mut rest = road.clone();
    let mut placed = Vec::new();
    for room in small {
        let fits = |group: &[usize]| {
            group.iter().all(|number| left_over.contains(number))
                && road.are_close(group[0], group[room - 1])
        };
        let at = rest.numbers.windows(room).position(fits)?;
        placed.push(rest.place(at..at + room, room));
        left_over.retain(|number| rest.numbers.contains(number));
    }
    Some((Deduction::NoRoomToSpare { small: placed }, rest))
}

fn bait(road: &Road) -> Option<(Deduction, Road)> {
    let [places] = &road.fullest()[..] else {
        return None;
    };
    let count = places.len();
    if count <= SMALL {
        return None;
    }
    let mut rest = road.clone();
    let bait = rest.place(places.clone(), road.smallest_room_for(count)?);
    let flaw = flaw(&rest)?;
    let narrowed = Road {
        rooms: road.rooms.iter().map(|&room| room.min(count - 1)).collect(),
        ..road.clone()
    };
    Some((Deduction::Bait { bait, flaw }, narrowed))
}

/// One that shows at a glance. A road with none may still be impossible.
pub fn flaw(road: &Road) -> Option<Flaw> {
    let mut apart = road.numbers.clone();
    apart.dedup_by(|later, kept| road.are_close(*kept, *later));
    if apart.len() > road.rooms.len() {
        return Some(Flaw::TooFarApart(apart));
    }
    (road.usable_rooms().iter().sum::<usize>() < road.numbers.len()).then_some(Flaw::TooLittleRoom)
}
