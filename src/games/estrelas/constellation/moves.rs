//! What a player types in a constellation.

use std::fmt::{self, Display};

use super::clues::Constellation;
use crate::games::estrelas::number_set::{NumberSet, members, only, size};
use crate::kit::rules::{NUMBERS, Prompt};
use crate::kit::text::{Phrase, Refusal, all_of, joined, refusal, t, typed};

pub const LISTEN: Phrase = Phrase::new("ouvir", "hear");
const AND: Phrase = Phrase::new("e", "and");

pub enum Move {
    /// All the hidden numbers at once.
    Answer(NumberSet),
    /// Sounds the stars of this clue, from 1. It is no attempt.
    Listen(usize),
}

impl Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Answer(numbers) if f.alternate() => f.write_str(&all_of(members(numbers))),
            Self::Answer(numbers) => f.write_str(&joined(members(numbers), " ")),
            Self::Listen(clue) => write!(f, "{LISTEN} {clue}"),
        }
    }
}

pub fn prompt(constellation: &Constellation) -> Prompt {
    let hidden = NUMBERS.spelt(constellation.hidden);
    let (first, last) = constellation.sky.range.clone().into_inner();
    let wanted = t!(
        "{hidden} diferentes, de {first} a {last}, com espaço entre eles",
        "{hidden} from {first} to {last}, all different, with spaces between"
    );
    Prompt::new(
        t!(
            "Os {hidden}, com espaço entre eles",
            "The {hidden}, with a space between"
        ),
        wanted,
    )
}

pub fn read(constellation: &Constellation, text: &str) -> Result<Move, Refusal> {
    let (verb, rest) = typed::verb_and_rest(text);
    if LISTEN.matches(verb) {
        // A clue that does not exist is refused in play, where a refusal is a whole sentence.
        return Ok(Move::Listen(
            typed::number(rest, 0..=usize::MAX).unwrap_or(0),
        ));
    }
    let mut pieces = typed::pieces(text);
    pieces.retain(|piece| !AND.matches(piece));
    let mut numbers = 0;
    for piece in &pieces {
        numbers |= only(constellation.sky.read(piece)?);
    }
    if size(numbers) < pieces.len() {
        Err(refusal!("Há um número repetido", "A number is repeated"))
    } else if pieces.len() < constellation.hidden {
        Err(refusal!("São números de menos", "That is too few numbers"))
    } else if pieces.len() > constellation.hidden {
        Err(refusal!("São números demais", "That is too many numbers"))
    } else {
        Ok(Move::Answer(numbers))
    }
}
