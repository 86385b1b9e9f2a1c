//! Lays the mines around a first cell that is to be a zero.
//!
//! A board that would need a guess is thrown away whole, never mended. So every board that needs
//! none is equally likely, and mines do not pile up where they are easy. Seeds and daily puzzles
//! depend on exactly which boards are kept: a new rule in `logic` would change them.

use super::field::{Cell, Layout, Size};
use super::logic::Logic;
use crate::dice::Dice;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fairness {
    NoGuess,
    Classic,
}

pub fn lay(size: Size, start: Cell, fairness: Fairness, dice: &mut Dice) -> Layout {
    let mut allowed: Vec<Cell> = size.cells().filter(|cell| !cell.touches(start)).collect();
    let untouched = Logic::new(size);
    loop {
        let layout = Layout::new(size, dice.choose(&mut allowed, size.mines), Some(start));
        if fairness == Fairness::Classic || needs_no_guess(&layout, start, untouched.clone()) {
            return layout;
        }
    }
}

fn needs_no_guess(layout: &Layout, start: Cell, mut logic: Logic) -> bool {
    logic.open(start, 0);
    logic.follow(layout);
    logic.mines_left == 0 || logic.mines_left == logic.undecided
}
