//! The best that can be done on a field that was given, which may need a guess.

use super::board::Board;
use super::endgame;
use super::field::Layout;
use super::logic::Logic;
use super::odds::{self, Budget};
use crate::kit::rules::BestPlay;

/// Opens all that can be proved safe. What is left then decides.
pub fn of(layout: &Layout) -> BestPlay {
    let mut board = Board::new(layout.size);
    board.flood(layout, layout.start.into_iter().collect());
    let mut logic = Logic::of(&board);
    loop {
        logic.follow(layout);
        if logic.undecided == logic.mines_left {
            return BestPlay::Wins(1.0);
        }
        let Some(odds) = odds::count(&logic, &mut Budget(odds::STEPS_FOR_A_HINT)) else {
            return BestPlay::Luck;
        };
        let safe = odds.safe_cells();
        if safe.is_empty() {
            break;
        }
        for cell in safe {
            logic.open(cell, layout.number(cell));
        }
    }
    match endgame::best_cell(&logic, &mut Budget(odds::STEPS_FOR_A_HINT)) {
        Some(best) => BestPlay::Wins(best.chance_of_winning),
        None => BestPlay::Luck,
    }
}
