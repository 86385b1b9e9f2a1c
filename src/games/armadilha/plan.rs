//! A plan as a player is told it: the traps have letters, in the order in which they are played.

use super::road::{Placed, Road};
use super::trap::Trap;
use crate::kit::picture::sketch::Sketch;
use crate::kit::picture::{Ink, Line, Role};
use crate::kit::rules::NUMBERS;
use crate::kit::text::{all_of, by_count, joined, t};

const LIT: Ink = Ink::On(Role::Clue);

#[derive(Clone)]
pub struct LetteredTrap {
    pub letter: char,
    room: usize,
    /// The most that the steps so far have said that it can catch.
    pub told: Option<usize>,
    /// Empty until it has a place.
    pub caught: Vec<usize>,
}

#[derive(Clone)]
pub struct Plan {
    numbers: Vec<usize>,
    pub traps: Vec<LetteredTrap>,
    /// What has no place yet.
    pub rest: Road,
    /// It gets the earliest letter that it can.
    first_move: Option<Trap>,
}

impl Plan {
    pub fn new(road: &Road, first_move: Option<Trap>) -> Self {
        let lettered = |(letter, &room)| LetteredTrap {
            letter,
            room,
            told: Some(room),
            caught: Vec::new(),
        };
        Self {
            numbers: road.numbers.clone(),
            traps: ('A'..).zip(&road.rooms).map(lettered).collect(),
            rest: road.clone(),
            first_move,
        }
    }

    /// A copy that gives the letters out in order.
    pub fn just_for_a_try(&self) -> Self {
        Self {
            first_move: None,
            ..self.clone()
        }
    }

    fn free_traps(&mut self) -> impl Iterator<Item = &mut LetteredTrap> {
        self.traps.iter_mut().filter(|trap| trap.caught.is_empty())
    }

    pub fn free_letters(&self) -> Vec<char> {
        let free = self.traps.iter().filter(|trap| trap.caught.is_empty());
        free.map(|trap| trap.letter).collect()
    }

    pub fn letter_on(&self, number: usize) -> Option<char> {
        let trap = self.traps.iter().find(|trap| trap.caught.contains(&number));
        trap.map(|trap| trap.letter)
    }

    /// Gives the letter that it gets.
    pub fn place(&mut self, placed: &Placed) -> char {
        self.rest.spend(placed);
        let first_is_to_come = self
            .first_move
            .is_some_and(|first| self.rest.numbers.contains(&first.low));
        let mut free = Vec::from_iter(self.free_traps());
        free.retain(|trap| trap.room == placed.room);
        let leaves_the_a = first_is_to_come && free.len() > 1 && free[0].letter == 'A';
        let trap = &mut free[usize::from(leaves_the_a)];
        trap.caught.clone_from(&placed.caught);
        trap.letter
    }

    /// Tells of each free trap that it catches no more than this, and gives the letters that that is news for.
    pub fn tell_at_most(&mut self, most: usize) -> Vec<char> {
        let too_large = self.free_traps().filter(|trap| trap.told > Some(most));
        let tell = |trap: &mut LetteredTrap| {
            trap.told = Some(most);
            trap.letter
        };
        too_large.map(tell).collect()
    }

    /// The same, where the rest of the cover is worked out with the smaller rooms too.
    pub fn narrow_to(&mut self, most: usize) -> Vec<char> {
        self.rest
            .rooms
            .iter_mut()
            .for_each(|room| *room = most.min(*room));
        self.free_traps()
            .for_each(|trap| trap.room = most.min(trap.room));
        self.tell_at_most(most)
    }

    /// Whether the trap with this letter has all that it was said to catch.
    pub fn is_full(&self, letter: char) -> bool {
        let is_it =
            |trap: &LetteredTrap| trap.letter == letter && trap.told == Some(trap.caught.len());
        self.traps.iter().any(is_it)
    }

    /// `A e B podem pegar três números cada; C pode pegar dois`, of the free traps with these rooms.
    pub fn rooms_in_words(&self, rooms: &[usize]) -> String {
        let traps = Vec::from_iter(self.free_letters().into_iter().zip(rooms));
        let clause = |(at, alike): (usize, &[(char, &usize)])| {
            let letters = all_of(alike.iter().map(|(letter, _)| letter));
            let room = *alike[0].1;
            let most = match at {
                0 => NUMBERS.spelt(room),
                _ => NUMBERS.number(room),
            };
            by_count!(
                alike.len(),
                [
                    "{letters} pode pegar {most}",
                    "{letters} podem pegar {most} cada"
                ],
                [
                    "{letters} can catch {most}",
                    "{letters} can catch {most} each"
                ]
            )
        };
        let groups = traps.chunk_by(|one, next| one.1 == next.1);
        joined(groups.enumerate().map(clause), "; ")
    }

    /// The road, with a bracket under each trap, over what each trap may catch.
    pub fn sketch(&self, lit_numbers: &[usize], lit_letters: &[char]) -> Sketch {
        let ink = |trap: &LetteredTrap| match trap.caught[..] {
            _ if lit_letters.contains(&trap.letter) => LIT,
            [] => Ink::Strong,
            _ => Ink::GOOD,
        };
        let room = |trap: &LetteredTrap| {
            let room = trap.told.map_or("?".to_owned(), |room| room.to_string());
            vec![Line::plain("  ").with(ink(trap), format!("{}: {room}", trap.letter))]
        };
        let name = vec![Line::new(
            Ink::Quiet,
            t!("cada uma pode pegar", "each can catch"),
        )];
        let rooms = [name].into_iter().chain(self.traps.iter().map(room));
        let table = Sketch::side_by_side(rooms.collect());
        self.road(lit_numbers).over(table).with_the_board()
    }

    fn road(&self, lit: &[usize]) -> Sketch {
        let is_possible = |number: usize| self.numbers.contains(&number);
        let cell = |number: usize| {
            let ink = if lit.contains(&number) {
                LIT
            } else {
                Ink::Strong
            };
            match (is_possible(number), is_possible(number + 1)) {
                (true, _) => Line::new(ink, number.to_string()).with(Ink::Plain, " "),
                (false, true) => Line::new(Ink::Quiet, "· "),
                (false, false) => Line::new(Ink::Quiet, "·"),
            }
        };
        let mut drawings = Vec::new();
        let mut next = self.numbers[0];
        while next <= self.numbers[self.numbers.len() - 1] {
            let trap = self
                .traps
                .iter()
                .find(|trap| trap.caught.first() == Some(&next));
            let last = trap.map_or(next, |trap| trap.caught[trap.caught.len() - 1]);
            let stretch = (next..=last).map(cell).fold(Line::default(), Line::then);
            let under = trap.map(|trap| bracket(trap.letter, stretch.width() - 1));
            drawings.push(vec![
                stretch,
                Line::new(Ink::GOOD, under.unwrap_or_default()),
            ]);
            next = last + 1;
        }
        Sketch::side_by_side(drawings)
    }
}

/// `└──A──┘`, or the letter alone under one number.
fn bracket(letter: char, width: usize) -> String {
    match width {
        0..3 => format!("{letter:>width$}"),
        _ => format!("└{letter:─^0$}┘", width - 2),
    }
}
