//! With few layouts left, finds the cell that wins in the most of them, by trying every play.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::field::Cell;
use super::layouts::{Layouts, Set};
use super::logic::Logic;
use super::odds::Budget;

pub struct BestCell {
    pub cell: Cell,
    pub chance_of_winning: f64,
}

/// Opening a cell, and in how many layouts that wins.
#[derive(Clone, Copy)]
struct Play {
    /// The cell's bit in a [`Set`].
    cell: usize,
    wins: usize,
}

/// What an earlier search found about some layouts.
#[derive(Clone, Copy)]
enum Wins {
    Exactly(usize),
    AtMost(usize),
}

struct Search<'a> {
    /// Each cell's neighbours.
    near: Vec<Set>,
    known: FxHashMap<Vec<Set>, Wins>,
    budget: &'a mut Budget,
}

/// For all that is left of the field.
pub fn best_cell(logic: &Logic, budget: &mut Budget) -> Option<BestCell> {
    let layouts = Layouts::of_field(logic, budget)?;
    best_among(logic, &layouts, budget)
}

pub fn best_among(logic: &Logic, layouts: &Layouts, budget: &mut Budget) -> Option<BestCell> {
    let neighbours = |&cell| layouts.set_of(logic.undecided_around(cell));
    let mut search = Search {
        near: layouts.cells.iter().map(neighbours).collect(),
        known: FxHashMap::default(),
        budget,
    };
    let best = search.best_play(&layouts.mines, 0)?;
    Some(BestCell {
        cell: layouts.cells[best.cell],
        chance_of_winning: best.wins as f64 / layouts.mines.len() as f64,
    })
}

impl Search<'_> {
    /// In how many of the layouts the best play wins. A count that cannot pass `to_beat` is of no
    /// use to the caller, so the search may stop early and give `to_beat` itself.
    fn wins(&mut self, layouts: &[Set], to_beat: usize) -> Option<usize> {
        if layouts.len() == 1 {
            return Some(1);
        }
        match self.known.get(layouts) {
            Some(&Wins::Exactly(wins)) => return Some(wins),
            Some(&Wins::AtMost(wins)) if wins <= to_beat => return Some(to_beat),
            _ => {}
        }
        let wins = self.best_play(layouts, to_beat)?.wins;
        let found = if wins > to_beat {
            Wins::Exactly(wins)
        } else {
            Wins::AtMost(to_beat)
        };
        self.known.insert(layouts.to_vec(), found);
        Some(wins)
    }

    fn best_play(&mut self, layouts: &[Set], to_beat: usize) -> Option<Play> {
        self.budget.spend(200 + 20 * layouts.len())?;
        let upper_bounds = self.safest_first(layouts);
        // Betting on one layout wins in that one, and nothing does better if no cell tells more.
        let mut best = Play {
            cell: upper_bounds[0].cell,
            wins: to_beat.max(1),
        };
        for bound in upper_bounds {
            if bound.wins <= best.wins {
                break;
            }
            if !self.tells_something(layouts, bound.cell) {
                continue;
            }
            let wins = self.wins_after(layouts, bound, best.wins)?;
            if wins > best.wins {
                best = Play { wins, ..bound };
            }
            // A safe cell that tells something is never a mistake.
            if bound.wins == layouts.len() {
                break;
            }
        }
        Some(best)
    }

    /// Each cell with the layouts in which it is safe, since it can win in no others.
    fn safest_first(&self, layouts: &[Set]) -> Vec<Play> {
        let safe_in_all = |cell| Play {
            cell,
            wins: layouts.len(),
        };
        let mut plays: Vec<Play> = (0..self.near.len()).map(safe_in_all).collect();
        for &layout in layouts {
            let mut mines = layout;
            while mines != 0 {
                plays[mines.trailing_zeros() as usize].wins -= 1;
                mines &= mines - 1;
            }
        }
        plays.sort_by_key(|play| Reverse(play.wins));
        plays
    }

    /// Whether the cell can show more than one number. One that cannot can always wait.
    fn tells_something(&self, layouts: &[Set], cell: usize) -> bool {
        let mut numbers = safe_at(layouts, cell).map(|layout| self.number(layout, cell));
        let first = numbers.next();
        numbers.any(|number| Some(number) != first)
    }

    /// Takes from the bound what each number that the cell may show goes on to lose.
    fn wins_after(&mut self, layouts: &[Set], bound: Play, to_beat: usize) -> Option<usize> {
        self.budget.spend(100 + 10 * layouts.len())?;
        let mut by_number: [Vec<Set>; 9] = Default::default();
        for layout in safe_at(layouts, bound.cell) {
            by_number[self.number(layout, bound.cell)].push(layout);
        }
        // Small outcomes are quick to settle, and what they lose cuts the search of the large.
        by_number.sort_by_key(Vec::len);
        let mut wins = bound.wins;
        for outcome in by_number.iter().filter(|outcome| !outcome.is_empty()) {
            let others = wins - outcome.len();
            wins = others + self.wins(outcome, to_beat.saturating_sub(others))?;
            if wins <= to_beat {
                break;
            }
        }
        Some(wins)
    }

    fn number(&self, layout: Set, cell: usize) -> usize {
        (layout & self.near[cell]).count_ones() as usize
    }
}

fn safe_at(layouts: &[Set], cell: usize) -> impl Iterator<Item = Set> {
    layouts
        .iter()
        .copied()
        .filter(move |layout| layout >> cell & 1 == 0)
}
