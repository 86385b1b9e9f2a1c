//! What games count.

use crate::kit::text::Noun;

pub const ATTEMPTS: Noun = Noun::new(["tentativa", "tentativas"], ["attempt", "attempts"]);

pub const ERRORS: Noun = Noun::new(["erro", "erros"], ["error", "errors"]);
pub const MOVES: Noun = Noun::new(["jogada", "jogadas"], ["move", "moves"]);

pub const NUMBERS: Noun = Noun::new(["número", "números"], ["number", "numbers"]);
