//! A row of stones and frogs, and the shortest way across.

use std::ops::RangeInclusive;

use rustc_hash::FxHashMap;

use crate::rules::MOVES;
use crate::text::{Noun, Phrase, one_of, t};

pub const GAPS: Noun = Noun::new(
    Phrase::new("Vazia a", "Gap at"),
    Phrase::new("Vazias a", "Gaps at"),
);
pub const EMPTY_STONES: Noun = Noun::new(
    Phrase::new("Pedra vazia:", "Empty stone:"),
    Phrase::new("Pedras vazias:", "Empty stones:"),
);

/// Places are numbered from 1, and each is one bit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pond {
    stones: usize,
    going_right: u32,
    going_left: u32,
}

impl Pond {
    pub fn new(side: usize) -> Self {
        Self::of(&format!("{}_{}", ">".repeat(side), "<".repeat(side)))
    }

    /// From `>` and `<` for the frogs, and any other mark for an empty stone.
    pub fn of(row: &str) -> Self {
        let going = |way| row.match_indices(way).map(|(at, _)| 2 << at).sum();
        Self {
            stones: row.len(),
            going_right: going('>'),
            going_left: going('<'),
        }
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

    pub fn name_gaps(self, noun: Noun) -> String {
        noun.naming(&self.gaps().collect::<Vec<_>>())
    }

    pub fn gaps(self) -> impl Iterator<Item = usize> {
        self.places().filter(move |&place| self.is_empty(place))
    }

    pub fn is_solved(self) -> bool {
        let block = |frogs: u32| (1 << frogs.count_ones()) - 1;
        self.going_left == block(self.going_left) << 1
            && self.going_right
                == block(self.going_right)
                    << (self.stones as u32 + 1 - self.going_right.count_ones())
    }

    /// Where the frog on this stone would land.
    pub fn landing(self, place: usize) -> Option<usize> {
        let ahead = |by| {
            if self.faces_right(place) {
                place + by
            } else {
                place.saturating_sub(by)
            }
        };
        [1, 2]
            .map(ahead)
            .into_iter()
            .find(|to| !self.is_empty(place) && self.places().contains(to) && self.is_empty(*to))
    }

    pub fn can_move(self, place: usize) -> bool {
        self.landing(place).is_some()
    }

    pub fn movable(self) -> impl Iterator<Item = usize> {
        self.places().filter(move |&place| self.can_move(place))
    }

    pub fn after(mut self, place: usize) -> Self {
        let moved = self.landing(place).map_or(0, |to| 1 << place | 1 << to);
        if self.faces_right(place) {
            self.going_right ^= moved
        } else {
            self.going_left ^= moved
        }
        self
    }

    /// Where two frogs face two others, which is for ever.
    fn wall(self) -> Option<usize> {
        let walls =
            self.going_right & self.going_right >> 1 & self.going_left >> 2 & self.going_left >> 3;
        (walls != 0).then(|| walls.trailing_zeros() as usize)
    }

    fn distance(self, known: &mut FxHashMap<Self, Option<usize>>) -> Option<usize> {
        if self.is_solved() || self.wall().is_some() {
            return self.is_solved().then_some(0);
        }
        if let Some(&distance) = known.get(&self) {
            return distance;
        }
        let distance = self
            .movable()
            .filter_map(|place| self.after(place).distance(known))
            .min()
            .map(|rest| rest + 1);
        known.insert(self, distance);
        distance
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

    /// Why there is no solution, in what can be seen or tried.
    pub fn why_lost(self) -> String {
        match (self.wall(), self.longest(&mut FxHashMap::default())) {
            (_, 0) => t!(
                "Nenhum sapo alcança a pedra {}: nenhum salta dois, nem anda para trás.",
                "No frog can reach stone {}: none jumps two, or goes back.",
                one_of(self.gaps())
            ),
            (Some(place), most) => t!(
                "Os sapos das pedras {place} e {} dão de cara com os das pedras {} e {}, e ninguém salta dois: tudo trava em até {}.",
                "The frogs on {place} and {} face those on {} and {}, and none jumps two: all is stuck within {}.",
                place + 1,
                place + 2,
                place + 3,
                MOVES.count(most)
            ),
            (None, most) => t!(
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
