//! A row of stones and frogs, and the shortest way across.

use std::ops::RangeInclusive;

use rustc_hash::FxHashMap;
use serde::Serialize;

use crate::kit::rules::MOVES;
use crate::kit::text::{Noun, one_of, t};

pub const EMPTY_STONES: Noun = Noun::feminine(
    ["Pedra vazia:", "Pedras vazias:"],
    ["Empty stone:", "Empty stones:"],
);

pub const STONES: Noun = Noun::feminine(["pedra", "pedras"], ["stone", "stones"]);

/// What is on a stone.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum Stone {
    #[serde(rename = "vazia")]
    Empty,
    #[serde(rename = "direita")]
    GoingRight,
    #[serde(rename = "esquerda")]
    GoingLeft,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Hop {
    /// To the next stone.
    Step,
    /// Over one frog.
    Jump,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aim {
    FewestMoves,
    /// Any way across will do.
    Crossing,
}

/// Stones are numbered from 1. Each family is a set of them, with one bit for each stone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pond {
    stones: usize,
    going_right: u32,
    going_left: u32,
}

impl Pond {
    /// The usual start: two families of this size, with one empty stone between them.
    pub fn new(family: usize) -> Self {
        Self::of(
            &[
                vec![Stone::GoingRight; family],
                vec![Stone::Empty],
                vec![Stone::GoingLeft; family],
            ]
            .concat(),
        )
    }

    pub fn of(row: &[Stone]) -> Self {
        let mut pond = Self {
            stones: row.len(),
            going_right: 0,
            going_left: 0,
        };
        for (place, stone) in (1..).zip(row) {
            match stone {
                Stone::Empty => {}
                Stone::GoingRight => pond.going_right |= 1 << place,
                Stone::GoingLeft => pond.going_left |= 1 << place,
            }
        }
        pond
    }

    pub fn places(self) -> RangeInclusive<usize> {
        1..=self.stones
    }

    pub fn faces_right(self, place: usize) -> bool {
        self.going_right >> place & 1 == 1
    }

    pub fn is_empty(self, place: usize) -> bool {
        (self.going_right | self.going_left) >> place & 1 == 0
    }

    pub fn stone(self, place: usize) -> Stone {
        if self.is_empty(place) {
            Stone::Empty
        } else if self.faces_right(place) {
            Stone::GoingRight
        } else {
            Stone::GoingLeft
        }
    }

    pub fn name_gaps(self, noun: Noun) -> String {
        noun.naming(&self.gaps().collect::<Vec<_>>())
    }

    pub fn gaps(self) -> impl Iterator<Item = usize> {
        self.places().filter(move |&place| self.is_empty(place))
    }

    /// Whether each family is packed at the end that it faces.
    pub fn is_solved(self) -> bool {
        let packed = |family: u32| (1 << family.count_ones()) - 1;
        let first_on_the_right = self.stones as u32 + 1 - self.going_right.count_ones();
        self.going_left == packed(self.going_left) << 1
            && self.going_right == packed(self.going_right) << first_on_the_right
    }

    /// What a stone holds once the pond is solved.
    pub fn goal(self, place: usize) -> Stone {
        if place <= self.going_left.count_ones() as usize {
            Stone::GoingLeft
        } else if place + self.going_right.count_ones() as usize > self.stones {
            Stone::GoingRight
        } else {
            Stone::Empty
        }
    }

    /// Where the frog on this stone would land.
    pub fn landing(self, place: usize) -> Option<usize> {
        let ahead = match self.stone(place) {
            Stone::Empty => return None,
            Stone::GoingRight => [place + 1, place + 2],
            Stone::GoingLeft => [place - 1, place.saturating_sub(2)],
        };
        ahead
            .into_iter()
            .find(|to| self.places().contains(to) && self.is_empty(*to))
    }

    /// How the frog on this stone would move.
    pub fn hop(self, place: usize) -> Option<Hop> {
        let distance = self.landing(place)?.abs_diff(place);
        Some(if distance == 1 { Hop::Step } else { Hop::Jump })
    }

    pub fn can_move(self, place: usize) -> bool {
        self.landing(place).is_some()
    }

    pub fn movable(self) -> impl Iterator<Item = usize> {
        self.places().filter(move |&place| self.can_move(place))
    }

    pub fn after(mut self, place: usize) -> Self {
        let Some(to) = self.landing(place) else {
            return self;
        };
        let both_stones = 1 << place | 1 << to;
        if self.faces_right(place) {
            self.going_right ^= both_stones;
        } else {
            self.going_left ^= both_stones;
        }
        self
    }

    /// The first of four stones on which two frogs face two others. No frog ever gets past them.
    pub fn wall(self) -> Option<usize> {
        let right_pairs = self.going_right & self.going_right >> 1;
        let left_pairs = self.going_left & self.going_left >> 1;
        let walls = right_pairs & left_pairs >> 2;
        (walls != 0).then(|| walls.trailing_zeros() as usize)
    }

    /// The frogs that can never move again, as bits.
    fn frozen(self) -> u32 {
        let outside = !(((1u32 << self.stones) - 1) << 1);
        let mut frozen = self.going_right | self.going_left;
        loop {
            let blocked: u32 = frozen | outside;
            let still = self.going_right & blocked >> 1 & blocked >> 2
                | self.going_left & blocked << 1 & (blocked << 2 | 0b10);
            if still & frozen == frozen {
                return frozen;
            }
            frozen &= still;
        }
    }

    /// Whether every frog has got past all those that come the other way.
    pub fn have_all_passed(self) -> bool {
        self.going_left
            .checked_shr(self.going_right.trailing_zeros())
            .unwrap_or(0)
            == 0
    }

    /// Three like frogs in a row are two pairs.
    pub fn pairs(self) -> usize {
        let pairs_of = |family: u32| (family & family >> 1).count_ones() as usize;
        pairs_of(self.going_right) + pairs_of(self.going_left)
    }

    pub fn is_its_own_mirror_image(self) -> bool {
        self.places().all(|place| {
            let opposite = self.stones + 1 - place;
            self.faces_right(place) == (self.stone(opposite) == Stone::GoingLeft)
        })
    }

    /// The frogs that can never move again, and are not where they must end. It finds every wall
    /// that a player can see, such as one against the bank.
    pub fn trapped(self) -> Vec<usize> {
        let frozen = self.frozen();
        self.places()
            .filter(|&place| frozen >> place & 1 == 1 && self.goal(place) != self.stone(place))
            .collect()
    }

    /// How many moves finish the puzzle, if any do.
    pub fn distance(self, known: &mut FxHashMap<Self, Option<usize>>) -> Option<usize> {
        if self.is_solved() {
            return Some(0);
        }
        if self.wall().is_some() {
            return None;
        }
        if let Some(&distance) = known.get(&self) {
            return distance;
        }
        let onward = self
            .movable()
            .filter_map(|place| self.after(place).distance(known));
        let distance = onward.min().map(|rest| rest + 1);
        known.insert(self, distance);
        distance
    }

    pub fn after_all(self, moves: &[usize]) -> Self {
        moves.iter().fold(self, |now, &place| now.after(place))
    }

    /// The fewest moves that finish the puzzle.
    pub fn solution(mut self) -> Option<Vec<usize>> {
        let mut known = FxHashMap::default();
        let mut moves = Vec::new();
        for rest in (0..self.distance(&mut known)?).rev() {
            let place = self
                .movable()
                .find(|&place| self.after(place).distance(&mut known) == Some(rest))?;
            moves.push(place);
            self = self.after(place);
        }
        Some(moves)
    }

    /// How many wrong moves lie in wait along the shortest way, if there is one.
    pub fn traps(mut self) -> Option<usize> {
        let mut known = FxHashMap::default();
        let mut traps = 0;
        for rest in (0..self.distance(&mut known)?).rev() {
            let (right, wrong): (Vec<usize>, Vec<usize>) = self
                .movable()
                .partition(|&place| self.after(place).distance(&mut known) == Some(rest));
            traps += wrong.len();
            self = self.after(right[0]);
        }
        Some(traps)
    }

    /// The most moves that can still be made.
    fn longest(self, known: &mut FxHashMap<Self, usize>) -> usize {
        if let Some(&longest) = known.get(&self) {
            return longest;
        }
        let longest = self
            .movable()
            .map(|place| 1 + self.after(place).longest(known))
            .max()
            .unwrap_or(0);
        known.insert(self, longest);
        longest
    }

    /// Why there is no solution, in terms that the player can check.
    pub fn why_lost(self) -> String {
        let most = self.longest(&mut FxHashMap::default());
        if most == 0 {
            return t!(
                "Nenhum sapo alcança a pedra {}: nenhum salta dois, nem anda para trás.",
                "No frog can reach stone {}: none jumps two, or goes back.",
                one_of(self.gaps())
            );
        }
        match self.wall() {
            Some(place) => t!(
                "Os sapos das pedras {place} e {} dão de cara com os das pedras {} e {}, e ninguém salta dois: tudo trava em até {}.",
                "The frogs on {place} and {} face those on {} and {}, and none jumps two: all is stuck within {}.",
                place + 1,
                place + 2,
                place + 3,
                MOVES.count(most)
            ),
            None => t!(
                "{}. Faça o que fizer, os sapos travam em até {}.",
                "{}. Whatever is done, the frogs are stuck within {}.",
                self.name_gaps(EMPTY_STONES),
                MOVES.count(most)
            ),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Counts the solutions, and checks the coach in every position on the way.
    fn solutions(
        pond: Pond,
        played: usize,
        least: usize,
        known: &mut FxHashMap<Pond, usize>,
    ) -> usize {
        if let Some(&count) = known.get(&pond) {
            return count;
        }
        let onward = pond
            .movable()
            .map(|place| solutions(pond.after(place), played + 1, least, known))
            .sum::<usize>();
        let count = onward + usize::from(pond.is_solved());
        assert_eq!(
            pond.solution().map(|moves| moves.len()),
            (count > 0).then(|| least - played),
            "{pond:?}"
        );
        known.insert(pond, count);
        count
    }

    #[test]
    fn every_size_has_two_solutions_and_the_coach_finds_one_wherever_one_is_left() {
        for side in 2..=7 {
            assert_eq!(
                solutions(
                    Pond::new(side),
                    0,
                    side * (side + 2),
                    &mut FxHashMap::default()
                ),
                2
            );
        }
    }
}
