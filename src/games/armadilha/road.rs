//! What is left to plan with a narrow trap: the numbers to catch, and the traps to catch them with.
//!
//! A trap may catch only as many numbers as the attempts after it can settle. That is its room.

use std::ops::Range;

use super::trap::Trap;
use crate::kit::text::Noun;

pub const TRAPS: Noun = Noun::feminine(["armadilha", "armadilhas"], ["trap", "traps"]);

#[derive(Clone)]
pub struct Road {
    /// In ascending order.
    pub numbers: Vec<usize>,
    /// One for each trap, the largest first.
    pub rooms: Vec<usize>,
    /// How many numbers a trap may span.
    pub widest: usize,
}

/// A trap that has its place in a plan.
#[derive(Clone)]
pub struct Placed {
    /// In ascending order.
    pub caught: Vec<usize>,
    pub room: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub enum End {
    Lowest,
    Highest,
}

pub const ENDS: [End; 2] = [End::Lowest, End::Highest];

impl Placed {
    pub fn trap(&self) -> Trap {
        Trap::new(self.caught[0], self.caught[self.caught.len() - 1])
    }
}

/// The last two traps have room for 1, and each earlier one for twice as many, as far as it spans.
pub fn rooms(attempts: usize, widest: usize) -> Vec<usize> {
    let room = |after: usize| widest.min(1 << after.saturating_sub(1).min(20));
    (0..attempts).rev().map(room).collect()
}

impl Road {
    pub fn new(numbers: Vec<usize>, attempts: usize, widest: usize) -> Self {
        Self {
            numbers,
            rooms: rooms(attempts, widest),
            widest,
        }
    }

    /// Whether one trap can span both.
    pub fn are_close(&self, one: usize, other: usize) -> bool {
        one.abs_diff(other) < self.widest
    }

    /// How many numbers a trap spans if it starts on the one at this place.
    pub fn spanned_from(&self, at: usize) -> usize {
        let rest = &self.numbers[at..];
        rest.partition_point(|&number| self.are_close(rest[0], number))
    }

    /// The most numbers that any trap spans.
    pub fn most_spanned(&self) -> usize {
        let counts = (0..self.numbers.len()).map(|at| self.spanned_from(at));
        counts.max().unwrap_or(0)
    }

    /// The places of the numbers in each trap that catches as many as any can.
    pub fn fullest(&self) -> Vec<Range<usize>> {
        let most = self.usable_rooms().first().copied().unwrap_or(0);
        let starts = (0..self.numbers.len()).filter(|&at| self.spanned_from(at) >= most);
        starts.map(|at| at..at + most).collect()
    }

    /// The rooms, cut down to what a trap can find on this road.
    pub fn usable_rooms(&self) -> Vec<usize> {
        let most = self.most_spanned();
        self.rooms.iter().map(|&room| room.min(most)).collect()
    }

    /// The places of the numbers that a trap with this room catches, starting from an end.
    pub fn at_the_end(&self, end: End, room: usize) -> Range<usize> {
        let count = self.numbers.len();
        match end {
            End::Lowest => 0..self.spanned_from(0).min(room),
            End::Highest => {
                let is_far = |&number: &usize| !self.are_close(number, self.numbers[count - 1]);
                let first = self.numbers.partition_point(is_far);
                first.max(count.saturating_sub(room))..count
            }
        }
    }

    pub fn smallest_room_for(&self, count: usize) -> Option<usize> {
        self.rooms.iter().copied().rfind(|&room| room >= count)
    }

    /// Spends a trap with this room on the numbers at these places.
    pub fn place(&mut self, places: Range<usize>, room: usize) -> Placed {
        self.give_up(room);
        Placed {
            caught: self.numbers.drain(places).collect(),
            room,
        }
    }

    /// Takes away a trap that has its place already, and what it catches.
    pub fn spend(&mut self, trap: &Placed) {
        self.give_up(trap.room);
        self.numbers.retain(|number| !trap.caught.contains(number));
    }

    fn give_up(&mut self, room: usize) {
        if let Some(at) = self.rooms.iter().position(|&own| own == room) {
            self.rooms.remove(at);
        }
    }

    pub fn after(&self, places: Range<usize>, room: usize) -> Self {
        let mut rest = self.clone();
        rest.place(places, room);
        rest
    }
}
