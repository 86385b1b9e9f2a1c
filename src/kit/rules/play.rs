//! A game's rules.

use std::fmt::{Debug, Display};

use super::timing::Figures;
use super::{Event, Turn};
use crate::kit::dice::Dice;
use crate::kit::text::Refusal;

/// A position that moves turn into other positions.
///
/// Nothing here does I/O, and `play` uses no randomness: what the computer or chance does is a
/// move like any other. So a deal and its moves always replay to the same position.
pub trait Play: Debug + Sized + 'static {
    /// Written as it can be typed. Its alternate form, `{:#}`, is the one for a sentence.
    type Move: Display;

    fn turn(&self) -> Turn;

    /// Reads a move of whoever's turn it is. The error says what is wrong with the text; the
    /// prompt's `wanted` completes the sentence.
    fn read(&self, text: &str) -> Result<Self::Move, Refusal>;

    /// The next position, or a whole sentence on why the move is against the rules.
    fn play(&self, mv: &Self::Move) -> Result<(Self, Event), Refusal>;

    /// The player's legal moves, or `None` where there are thousands.
    fn moves(&self) -> Option<Vec<Self::Move>>;

    /// The player's count so far, in `Info::unit`. Fewer is better.
    fn count(&self) -> usize;

    /// Of a line's pieces, those that are moves. A game may let the others repeat what is in place already.
    fn moves_among<'a>(&self, pieces: Vec<&'a str>) -> Vec<&'a str> {
        pieces
    }

    /// The move of the computer or of chance, when it is their turn.
    fn computer(&self, _dice: &mut Dice) -> Option<Self::Move> {
        None
    }

    /// What is told only once the round is over.
    fn reveal(&self) -> Reveal {
        Reveal::default()
    }

    /// What a timed game stores with a win.
    fn figures(&self, _moves_made: usize) -> Figures {
        Figures::new()
    }
}

#[derive(Default)]
pub struct Reveal {
    /// For a player who gives up.
    pub sentence: String,
    /// In the form that `--segredo` takes.
    pub secret: Option<String>,
}

impl Reveal {
    pub fn secret(secret: impl Display, sentence: String) -> Self {
        Self {
            sentence,
            secret: Some(secret.to_string()),
        }
    }

    pub fn solution(sentence: String) -> Self {
        Self {
            sentence,
            secret: None,
        }
    }
}
