//! What games count.

use crate::kit::text::{Noun, t};

pub const ATTEMPTS: Noun = Noun::feminine(["tentativa", "tentativas"], ["attempt", "attempts"]);

pub const ERRORS: Noun = Noun::masculine(["erro", "erros"], ["error", "errors"]);
pub const MOVES: Noun = Noun::feminine(["jogada", "jogadas"], ["move", "moves"]);

pub const NUMBERS: Noun = Noun::masculine(["número", "números"], ["number", "numbers"]);

/// A picture's status, in a game that counts moves.
pub fn moves_made(count: usize) -> String {
    t!("Jogadas feitas: {count}", "Moves made: {count}")
}
