//! Sapos' graded puzzles. The goal is to cross, so each error is a jam, and they are graded by how
//! far ahead it shows.

use std::ops::RangeInclusive;

use rustc_hash::FxHashMap;

use super::description::PondPuzzle;
use super::jam::Jam;
use super::pond::{Aim, Hop, Pond};
use super::stages;
use crate::kit::dice::Dice;
use crate::kit::rules::difficulty::Difficulty;

/// How hard a jam is to see. The fields are in the order in which they are compared.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Sight {
    forks: usize,
    moves_ahead: usize,
}

pub const fn sight(forks: usize, moves_ahead: usize) -> Sight {
    Sight { forks, moves_ahead }
}

pub struct Level {
    pub frogs: RangeInclusive<usize>,
    pub gaps: RangeInclusive<usize>,
    /// How hard the hardest jam is to see.
    pub hardest_jam: RangeInclusive<Sight>,
    /// The highest chances of a crossing that are allowed. See [`Crossing`].
    pub by_luck: f64,
    pub by_habit: f64,
}

#[rustfmt::skip]
const LEVELS: [Level; 10] = [
    Level { frogs: 4..=5,  gaps: 1..=1, hardest_jam: sight(0, 0)..=sight(0, 0),  by_luck: 0.6, by_habit: 1.0 },
    Level { frogs: 5..=6,  gaps: 1..=1, hardest_jam: sight(0, 0)..=sight(0, 0),  by_luck: 0.3, by_habit: 1.0 },
    Level { frogs: 6..=7,  gaps: 1..=1, hardest_jam: sight(0, 1)..=sight(0, 1),  by_luck: 0.2, by_habit: 1.0 },
    Level { frogs: 8..=8,  gaps: 1..=2, hardest_jam: sight(0, 1)..=sight(0, 1),  by_luck: 0.1, by_habit: 1.0 },
    Level { frogs: 9..=9,  gaps: 1..=1, hardest_jam: sight(0, 1)..=sight(0, 1),  by_luck: 0.1, by_habit: 1.0 },
    Level { frogs: 9..=11, gaps: 2..=2, hardest_jam: sight(0, 2)..=sight(0, 8),  by_luck: 0.1, by_habit: 0.5 },
    Level { frogs: 9..=11, gaps: 2..=2, hardest_jam: sight(1, 0)..=sight(1, 5),  by_luck: 0.1, by_habit: 0.5 },
    Level { frogs: 9..=11, gaps: 2..=2, hardest_jam: sight(1, 4)..=sight(1, 12), by_luck: 0.1, by_habit: 0.5 },
    Level { frogs: 9..=11, gaps: 2..=2, hardest_jam: sight(2, 0)..=sight(2, 12), by_luck: 0.1, by_habit: 0.5 },
    Level { frogs: 9..=11, gaps: 2..=2, hardest_jam: sight(2, 5)..=sight(3, 12), by_luck: 0.1, by_habit: 0.5 },
];

/// What lies between a pond and the far side.
#[derive(Clone, Copy, Default)]
struct Crossing {
    /// The hardest jam along the coach's way.
    on_the_way: Sight,
    /// The chance that it is crossed by random moves, and by avoiding walls and jumping first.
    by_luck: f64,
    by_habit: f64,
}

struct Surveyor {
    hardest_allowed: Sight,
    known: FxHashMap<Pond, Option<Crossing>>,
}

impl Surveyor {
    /// There is none if the pond cannot be crossed, or if any way leads past too hard a jam.
    fn crossing(&mut self, pond: Pond) -> Option<Crossing> {
        if pond.is_solved() {
            return Some(Crossing {
                by_luck: 1.0,
                by_habit: 1.0,
                ..Crossing::default()
            });
        }
        if let Some(&known) = self.known.get(&pond) {
            return known;
        }
        let crossing = self.survey(pond);
        self.known.insert(pond, crossing);
        crossing
    }

    fn survey(&mut self, pond: Pond) -> Option<Crossing> {
        let movable: Vec<usize> = pond.movable().collect();
        let mut habitual: Vec<usize> = movable
            .iter()
            .copied()
            .filter(|&place| pond.after(place).trapped().is_empty())
            .collect();
        let is_a_jump = |&place: &usize| pond.hop(place) == Some(Hop::Jump);
        if habitual.iter().any(is_a_jump) {
            habitual.retain(is_a_jump);
        }

        let mut crossing = Crossing::default();
        let mut along_the_coachs_way = None;
        for place in &movable {
            let after = pond.after(*place);
            if let Some(jam) = Jam::of(after) {
                let sight = Sight {
                    forks: jam.forks(),
                    moves_ahead: jam.moves_ahead(),
                };
                if sight > self.hardest_allowed {
                    return None;
                }
                crossing.on_the_way = crossing.on_the_way.max(sight);
                continue;
            }
            let onward = self.crossing(after)?;
            along_the_coachs_way.get_or_insert(onward.on_the_way);
            crossing.by_luck += onward.by_luck / movable.len() as f64;
            if habitual.contains(place) {
                crossing.by_habit += onward.by_habit / habitual.len() as f64;
            }
        }
        crossing.on_the_way = crossing.on_the_way.max(along_the_coachs_way?);
        Some(crossing)
    }
}

fn draw_pond(dice: &mut Dice, level: &Level) -> Pond {
    let frogs = dice.within(&level.frogs);
    // A fixed count takes no draw, which is how the seeds are pinned.
    let gaps = match level.gaps.clone().count() {
        1 => *level.gaps.start(),
        _ => dice.within(&level.gaps),
    };
    let going_right = dice.between(2, frogs - 2);
    let mut row = stages::row(going_right, gaps, frogs - going_right);
    dice.shuffle(&mut row);
    Pond::of(&row)
}

pub fn puzzle(dice: &mut Dice, difficulty: Difficulty) -> PondPuzzle {
    of_level(dice, difficulty.level(&LEVELS))
}

pub fn of_level(dice: &mut Dice, level: &Level) -> PondPuzzle {
    let mut surveyor = Surveyor {
        hardest_allowed: *level.hardest_jam.end(),
        known: FxHashMap::default(),
    };
    let pond = dice.find(|dice| {
        let pond = draw_pond(dice, level);
        let crossing = surveyor.crossing(pond)?;
        let is_worthy = crossing.on_the_way >= *level.hardest_jam.start()
            && crossing.by_luck <= level.by_luck
            && crossing.by_habit <= level.by_habit;
        is_worthy.then_some(pond)
    });
    PondPuzzle {
        pond,
        aim: Aim::Crossing,
    }
}
