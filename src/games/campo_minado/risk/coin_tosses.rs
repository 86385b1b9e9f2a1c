//! The 50/50s that no later move can settle.
//!
//! Such a guess has to be made some time. Made first, its number may spare a guess elsewhere.

use crate::games::campo_minado::field::Cell;
use crate::games::campo_minado::logic::{Logic, State};

/// Two sides, of which one at most holds mines.
#[derive(Default)]
struct Sides([Vec<Cell>; 2]);

/// The cells of the first such 50/50.
pub fn find(logic: &Logic) -> Option<Vec<Cell>> {
    let mut ones = logic.clues().filter(|&clue| logic.lacks(clue) == 1);
    let sides = ones.find_map(|clue| {
        let mut tried = pairs_around(logic, clue);
        tried.extend(chain_through(logic, clue));
        tried.into_iter().find(|sides| sides.look_alike(logic))
    })?;
    Some(sides.0.concat())
}

/// The number lacks one mine, so of any two of its cells, either both are safe or one is.
fn pairs_around(logic: &Logic, clue: Cell) -> Vec<Sides> {
    let mut pairs = Vec::new();
    for first in logic.undecided_around(clue) {
        for second in logic.undecided_around(clue).filter(|&cell| cell > first) {
            pairs.push(Sides([vec![first], vec![second]]));
        }
    }
    pairs
}

/// Follows the numbers that lack one mine between two cells: along them, mine and safe alternate.
fn chain_through(logic: &Logic, clue: Cell) -> Option<Sides> {
    let is_link = |clue| logic.lacks(clue) == 1 && logic.undecided_around(clue).count() == 2;
    if !is_link(clue) {
        return None;
    }
    let mut sides = Sides::default();
    let mut waiting = vec![(logic.undecided_around(clue).next()?, 0)];
    while let Some((cell, side)) = waiting.pop() {
        if sides.contain(cell) {
            continue;
        }
        sides.0[side].push(cell);
        for link in logic.clues_around(cell) {
            if is_link(link) {
                waiting.extend(logic.undecided_around(link).map(|other| (other, 1 - side)));
            }
        }
    }
    Some(sides)
}

impl Sides {
    fn contain(&self, cell: Cell) -> bool {
        self.0.iter().any(|side| side.contains(&cell))
    }

    /// Whether the count of mines, and every number that is or may be opened, is the same
    /// whichever side holds the mines.
    fn look_alike(&self, logic: &Logic) -> bool {
        let [one, other] = &self.0;
        let touched =
            |side: &[Cell], from: Cell| side.iter().filter(|cell| cell.touches(from)).count();
        let mut onlookers = one
            .iter()
            .chain(other)
            .flat_map(|&cell| logic.size.neighbours(cell))
            .filter(|&cell| logic.states[cell] != State::Mine && !self.contain(cell));
        one.len() == other.len() && onlookers.all(|from| touched(one, from) == touched(other, from))
    }
}
