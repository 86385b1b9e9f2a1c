//! The best that can be done on a field that was given, which may need a guess.

use super::board::Board;
use super::coach::COUNTING_STEPS;
use super::endgame;
use super::field::{Cell, Layout};
use super::logic::Logic;
use super::odds::{self, Budget};
use crate::rules::BestPlay;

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
        let Some(odds) = odds::count(&logic, &mut Budget(COUNTING_STEPS)) else {
            return BestPlay::Luck;
        };
        let safe: Vec<Cell> = odds
            .risks
            .iter()
            .filter(|(_, risk)| *risk == 0.0)
            .map(|&(cell, _)| cell)
            .collect();
        if safe.is_empty() {
            return endgame::best_play(&logic, &mut Budget(COUNTING_STEPS))
                .map_or(BestPlay::Luck, |(_, chance)| BestPlay::Wins(chance));
        }
        safe.into_iter()
            .for_each(|cell| logic.open(cell, layout.number(cell)));
    }
}
