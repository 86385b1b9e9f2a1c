//! What a key would cost, which is said once before the key is obeyed. A typed line is never asked about.

use super::rematch::Rematch;
use super::{Keyword, Round, Stake, Terms};
use crate::kit::rules::Turn;
use crate::kit::rules::goal::Goal;
use crate::kit::text::t;

/// With more moves than this to choose from, not all of them end a round.
const MOST_LAST_MOVES: usize = 12;

/// Those that a player has been given in a round.
#[derive(Default)]
pub struct Warnings {
    of_a_step: bool,
    of_undoing: bool,
    /// It holds only for the next key.
    pub of_a_rematch: Option<Rematch>,
}

impl Warnings {
    pub fn before_a_step(&mut self, round: &Round) -> Option<String> {
        let is_due = round.has_a_medal_at_stake() && !self.of_a_step;
        self.of_a_step = true;
        is_due.then(|| {
            t!(
                "Tab explica o enigma, um passo de cada vez. Com essa ajuda, ele não vale mais medalha. Se quiser mesmo, aperte Tab de novo.",
                "Tab explains the puzzle, one step at a time. With that help it can no longer earn a medal. If you want it, press Tab again."
            )
        })
    }

    pub fn before_undoing(&mut self, round: &Round) -> Option<String> {
        let costs = round.word_to_undo() == Some(Keyword::Undo) && round.has_a_medal_at_stake();
        let is_due = costs && !self.of_undoing;
        self.of_undoing |= costs;
        is_due.then(|| {
            t!(
                "Se você desfizer uma jogada, este enigma não vale mais medalha. Se quiser mesmo, aperte F4 de novo.",
                "If you undo a move, this puzzle can no longer earn a medal. If you want to, press F4 again."
            )
        })
    }

    pub fn before_a_rematch(&mut self, round: &Round, rematch: Rematch) -> Option<String> {
        let is_due = self.of_a_rematch.replace(rematch) != Some(rematch) && !round.is_untouched();
        let key = rematch.key();
        is_due.then(|| {
            t!(
                "F{key} larga esta partida, que conta como derrota. Se quiser mesmo, aperte F{key} de novo.",
                "F{key} drops this round, which counts as a loss. If you want to, press F{key} again."
            )
        })
    }
}

impl Round {
    fn has_a_medal_at_stake(&self) -> bool {
        let is_second_try = matches!(self.terms, Terms::SecondTry { .. });
        matches!(self.stake(), Some(Stake::Gold | Stake::Medal)) && !is_second_try
    }

    /// Whether the next move settles the round or its gold, whichever move it is. So asking
    /// to confirm it tells nothing of the secret.
    pub fn is_the_next_move_final(&self) -> bool {
        let position = self.position();
        let is_the_last_for_gold = match self.puzzle.as_ref().map(|puzzle| puzzle.goal) {
            Some(Goal::Within(most)) => {
                self.game().hides_something() && position.count() + 1 == most
            }
            Some(Goal::RightDecision) => true,
            _ => false,
        };
        let ends_it = |mv: &String| {
            position
                .play(mv)
                .is_ok_and(|played| matches!(played.position.turn(), Turn::Over(_)))
        };
        is_the_last_for_gold
            || position.moves().is_some_and(|moves| {
                (2..=MOST_LAST_MOVES).contains(&moves.len()) && moves.iter().all(ends_it)
            })
    }
}
