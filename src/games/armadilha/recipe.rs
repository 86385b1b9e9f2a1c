//! Draws roads with holes. One for a narrow trap is built from the groups that its traps will
//! catch, since hardly any random road both turns on an idea and defeats the rules of thumb.

use std::ops::RangeInclusive;

use super::cover::Cover;
use super::deduction::flaw;
use super::description::TrapPuzzle;
use super::possible::PossibleNumbers;
use super::road::{ENDS, Road, rooms};
use crate::games::guessing::{Guessing, always_wins};
use crate::kit::dice::Dice;
use crate::kit::rules::Technique;

/// What the large traps catch.
#[derive(Clone, Copy, PartialEq)]
pub enum Crowds {
    /// Any groups. The fullest trap is often right.
    Plain,
    /// Two traps share one crowd, and the fuller trap across its middle is wrong.
    Shared,
    /// A shared crowd, and a group that does need the fullest trap. So shunning that fails too.
    SharedAndFull,
}

/// Drawing never ends if some width allows no such road.
pub struct Recipe {
    pub needs: &'static Technique,
    pub crowds: Crowds,
    pub attempts: usize,
    pub width: RangeInclusive<usize>,
    /// With its holes.
    pub longest: usize,
}

/// The road from 1 to the last of these numbers.
fn puzzle_of(numbers: &[usize], widest: usize) -> TrapPuzzle {
    let range = 1..=numbers[numbers.len() - 1];
    TrapPuzzle {
        holes: Vec::from_iter(range.clone().filter(|number| !numbers.contains(number))),
        widest: widest.min(*range.end()),
        range,
        clues: Vec::new(),
    }
}

/// So many numbers from 1 to `span`, with both of those among them.
fn group(dice: &mut Dice, count: usize, span: usize) -> Vec<usize> {
    let mut inner = Vec::from_iter(2..span);
    let mut numbers = [&[1, span], dice.choose(&mut inner, count.saturating_sub(2))].concat();
    numbers.sort_unstable();
    numbers.dedup();
    numbers
}

fn append(numbers: &mut Vec<usize>, gap: usize, group: &[usize]) {
    let before = numbers.last().map_or(0, |last| last + gap);
    numbers.extend(group.iter().map(|number| before + number));
}

fn mirrored(numbers: &[usize]) -> Vec<usize> {
    let beyond = numbers[numbers.len() - 1] + 1;
    numbers.iter().rev().map(|number| beyond - number).collect()
}

/// For a trap of any width.
pub fn to_halve(dice: &mut Dice, count: usize, holes: &RangeInclusive<usize>) -> TrapPuzzle {
    let span = count + dice.within(holes);
    puzzle_of(&group(dice, count, span), usize::MAX)
}

/// Whether the road can be covered by always setting one of the traps that `liked` offers, with
/// the luckiest choice among them.
fn yields_to(road: &Road, liked: fn(&Road) -> Vec<std::ops::Range<usize>>) -> bool {
    if road.numbers.is_empty() {
        return true;
    }
    let goes_on = |places| yields_to(&road.after(places, road.rooms[0]), liked);
    flaw(road).is_none() && liked(road).into_iter().any(goes_on)
}

fn yields_to_a_rule_of_thumb(road: &Road) -> bool {
    let at_the_ends = |road: &Road| ENDS.map(|end| road.at_the_end(end, road.rooms[0])).to_vec();
    yields_to(road, Road::fullest) || yields_to(road, at_the_ends)
}

impl Recipe {
    pub fn draw(&self, dice: &mut Dice) -> TrapPuzzle {
        // Each width is kept until it gives a road, or the easiest to draw would crowd out the rest.
        let widest = dice.within(&self.width);
        let images = dice.find(|dice| {
            let numbers = self.numbers(dice, widest);
            let images = [mirrored(&numbers), numbers];
            let is_good = images.iter().all(|image| self.accepts(image, widest));
            is_good.then_some(images)
        });
        puzzle_of(&dice.pick(&images), widest)
    }

    fn groups(&self, dice: &mut Dice, widest: usize) -> Vec<Vec<usize>> {
        let is_shared = self.crowds != Crowds::Plain;
        // A shared crowd leaves a trap room to be fuller.
        let most = dice.between(3, (widest - usize::from(is_shared)).clamp(3, 4));
        let mut counts = rooms(self.attempts, widest.min(most));
        let mut groups = Vec::new();
        if self.crowds == Crowds::SharedAndFull {
            counts[2] += 1;
        }
        if is_shared {
            let mut crowd = Vec::new();
            for count in counts.drain(..2) {
                append(&mut crowd, 0, &group(dice, count, widest));
            }
            groups.push(crowd);
        }
        for count in counts {
            let span = dice.between(count, if count == 1 { 1 } else { widest });
            groups.push(group(dice, count, span));
        }
        groups
    }

    fn numbers(&self, dice: &mut Dice, widest: usize) -> Vec<usize> {
        let mut groups = self.groups(dice, widest);
        dice.shuffle(&mut groups);
        let mut numbers = Vec::new();
        for group in groups {
            append(&mut numbers, dice.between(0, widest), &group);
        }
        numbers
    }

    fn accepts(&self, numbers: &[usize], widest: usize) -> bool {
        if !(widest + 1..=self.longest).contains(&numbers[numbers.len() - 1]) {
            return false;
        }
        let road = Road::new(numbers.to_vec(), self.attempts, widest);
        if Cover::proved(&road).is_none_or(|cover| cover.technique() != self.needs)
            || (self.crowds != Crowds::Plain && yields_to_a_rule_of_thumb(&road))
        {
            return false;
        }
        let no_deeper = |later: &PossibleNumbers| {
            later.half().or_else(|| {
                Cover::proved(&later.road())
                    .filter(|cover| cover.technique().depth <= self.needs.depth)?
                    .first_trap()
            })
        };
        let possible = puzzle_of(numbers, widest).possible();
        possible.attempts_needed() == self.attempts && always_wins(&possible, &no_deeper)
    }
}
