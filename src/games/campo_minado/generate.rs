//! Lays the mines around a first cell that is to be a zero.
//!
//! A board that would need a guess is thrown away whole, never mended. So every board that needs
//! none is equally likely, and mines do not pile up where they are easy. Seeds and daily puzzles
//! depend on exactly which boards are kept: a new rule in `logic` would change them.

use std::collections::BTreeMap;
use std::iter;

use parking_lot::Mutex;

use super::depth::{Depth, hardest_step};
use super::field::{Cell, Layout, Size};
use super::logic::Logic;
use crate::kit::dice::{Dice, Seed};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fairness {
    NoGuess,
    /// No guess, and a hardest step of just this depth.
    Exactly(Depth),
    Classic,
}

/// Boards without end, with `None` for each that is thrown away.
fn trials(
    size: Size,
    start: Cell,
    fairness: Fairness,
    dice: &mut Dice,
) -> impl Iterator<Item = Option<Layout>> {
    let mut allowed: Vec<Cell> = size.cells().filter(|cell| !cell.touches(start)).collect();
    let untouched = Logic::new(size);
    iter::repeat_with(move || {
        let layout = Layout::new(size, dice.choose(&mut allowed, size.mines), Some(start));
        is_fair(&layout, start, fairness, &untouched).then_some(layout)
    })
}

/// `untouched` is made once and copied, which is quicker than making it for each board.
fn is_fair(layout: &Layout, start: Cell, fairness: Fairness, untouched: &Logic) -> bool {
    match fairness {
        Fairness::Classic => true,
        Fairness::NoGuess => needs_no_guess(layout, start, untouched.clone()),
        Fairness::Exactly(depth) => hardest_step(layout, start, untouched.clone(), depth.allows())
            .is_some_and(|hardest| hardest.pattern.depth() == depth),
    }
}

/// Whether fair boards turn up in so many trials. The dice are fixed, so the answer is too.
fn turn_up(size: Size, start: Cell, fairness: Fairness, tries: usize) -> bool {
    const ENOUGH: usize = 3;
    let mut dice = Seed(0).dice();
    let boards = trials(size, start, fairness, &mut dice)
        .take(tries)
        .flatten();
    boards.take(ENOUGH).count() == ENOUGH
}

/// The size must have passed `too_many`, or this may never end.
pub fn lay(size: Size, start: Cell, fairness: Fairness, dice: &mut Dice) -> Layout {
    trials(size, start, fairness, dice)
        .flatten()
        .next()
        .expect("the trials have no end")
}

/// The most mines that work, if the field has more.
pub fn too_many(size: Size, fairness: Fairness) -> Option<usize> {
    let cells = size.rows * size.columns;
    // The first cell and its neighbours hold none.
    let room = cells - 9;
    let surely_fair = if size.rows.min(size.columns) < 9 {
        1
    } else {
        (cells * 21 / 100).min(99)
    };
    let most = match fairness {
        Fairness::Classic => room,
        _ if size.mines <= surely_fair => return None,
        _ => most_fair(size, surely_fair, room.min(cells / 2)),
    };
    (size.mines > most).then_some(most)
}

/// Whether boards of this depth turn up, wherever the player starts. A large field is tried from
/// its corner alone, which is its hardest start.
pub fn has_boards(size: Size, depth: Depth) -> bool {
    static KNOWN: Mutex<BTreeMap<(Size, Depth), bool>> = Mutex::new(BTreeMap::new());
    // By symmetry, one quarter of the field stands for all of it.
    let mut starts: Vec<Cell> = size
        .cells()
        .filter(|cell| 2 * cell.row() <= size.rows + 1 && 2 * cell.column() <= size.columns + 1)
        .collect();
    if size.rows * size.columns > 64 {
        starts.truncate(1);
    }
    let works = |start| turn_up(size, start, Fairness::Exactly(depth), 2000);
    let mut known = KNOWN.lock();
    *known
        .entry((size, depth))
        .or_insert_with(|| starts.into_iter().all(works))
}

/// A search by halves for the most mines that work, between a count that does and the `most` to try.
/// It stops once the field's own count is within reach, since the counts near the limit are the slow ones.
fn most_fair(size: Size, mut works: usize, mut most: usize) -> usize {
    static KNOWN: Mutex<BTreeMap<Size, bool>> = Mutex::new(BTreeMap::new());
    // A corner opens the least, so it is the hardest start.
    let corner = Cell::new(1, 1);
    while works < most && works < size.mines {
        let tried = Size {
            mines: (works + most).div_ceil(2),
            ..size
        };
        let is_fair = || turn_up(tried, corner, Fairness::NoGuess, 3000);
        if *KNOWN.lock().entry(tried).or_insert_with(is_fair) {
            works = tried.mines;
        } else {
            most = tried.mines - 1;
        }
    }
    works
}

fn needs_no_guess(layout: &Layout, start: Cell, mut logic: Logic) -> bool {
    logic.open(start, 0);
    logic.follow(layout);
    logic.mines_left == 0 || logic.mines_left == logic.undecided
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_most_mines_that_are_allowed_give_a_fair_board_from_every_cell() {
        for (rows, columns) in [(4, 4), (4, 5), (5, 5), (4, 12), (7, 6), (9, 9)] {
            let mines = too_many(
                Size {
                    rows,
                    columns,
                    mines: 700,
                },
                Fairness::NoGuess,
            )
            .unwrap();
            let size = Size {
                rows,
                columns,
                mines,
            };
            assert_eq!(too_many(size, Fairness::NoGuess), None);
            for start in size.cells() {
                let mut dice = Seed(1).dice();
                assert!(
                    trials(size, start, Fairness::NoGuess, &mut dice)
                        .take(30_000)
                        .any(|board| board.is_some()),
                    "{size:?} {start}"
                );
            }
        }
    }
}
