//! A crossing as a person would find it: with no wall, and the fewest pairs first.

use rustc_hash::FxHashMap;

use super::pond::{Aim, Pond};
use super::wall::Wall;

/// Whether another move with no wall leaves fewer pairs, so that a person would try that first.
fn is_a_second_try(pond: Pond, chosen: usize) -> bool {
    let pairs = |place: usize| pond.after(place).pairs();
    without_a_wall(pond)
        .into_iter()
        .any(|place| pairs(place) < pairs(chosen))
}

pub fn without_a_wall(pond: Pond) -> Vec<usize> {
    Vec::from_iter(
        pond.movable()
            .filter(|&place| Wall::of(pond.after(place)).is_none()),
    )
}

/// The fields are in the order in which they are compared.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Way {
    second_tries: usize,
    moves: usize,
    first: Option<usize>,
}

struct Finder {
    aim: Aim,
    distances: FxHashMap<Pond, Option<usize>>,
    ways: FxHashMap<Pond, Way>,
}

impl Finder {
    /// Of the moves that meet the aim, those that leave the fewest pairs.
    fn candidates(&mut self, pond: Pond) -> Vec<usize> {
        let mut ranked = Vec::new();
        for place in pond.movable() {
            let after = pond.after(place);
            if let Some(distance) = after.distance(&mut self.distances) {
                let delay = if self.aim == Aim::FewestMoves {
                    distance
                } else {
                    0
                };
                ranked.push(((delay, after.pairs()), place));
            }
        }
        let best = ranked.iter().map(|&(rank, _)| rank).min();
        ranked.retain(|&(rank, _)| Some(rank) == best);
        ranked.into_iter().map(|(_, place)| place).collect()
    }

    /// Ties go to the way that is easiest to tell.
    fn way_from(&mut self, pond: Pond) -> Way {
        if pond.have_all_passed() {
            return Way::default();
        }
        if let Some(&way) = self.ways.get(&pond) {
            return way;
        }
        let ways = self.candidates(pond).into_iter().map(|place| {
            let onward = self.way_from(pond.after(place));
            Way {
                second_tries: onward.second_tries + usize::from(is_a_second_try(pond, place)),
                moves: onward.moves + 1,
                first: Some(place),
            }
        });
        let way = ways.min().unwrap_or_default();
        self.ways.insert(pond, way);
        way
    }
}

/// From the `first`, until no two frogs have yet to pass each other.
pub fn moves_until_all_have_passed(pond: Pond, aim: Aim, first: usize) -> Vec<usize> {
    let mut finder = Finder {
        aim,
        distances: FxHashMap::default(),
        ways: FxHashMap::default(),
    };
    let mut moves = vec![first];
    let mut now = pond.after(first);
    while let Some(place) = finder.way_from(now).first {
        moves.push(place);
        now = now.after(place);
    }
    moves
}
