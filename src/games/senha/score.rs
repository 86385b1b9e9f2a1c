//! The answer to a guess: in words, in pegs and in sound.

use std::fmt::{self, Display};

use serde::Serialize;

use crate::kit::cue::Cue;
use crate::kit::picture::{Ink, Line, Role};
use crate::kit::rules::{Event, NamedPart};
use crate::kit::text::{Noun, all_of, capitalised, t};

pub const DIGITS: Noun = Noun::masculine(["algarismo", "algarismos"], ["digit", "digits"]);

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Score {
    #[serde(rename = "certos")]
    pub right_place: usize,
    #[serde(rename = "trocados")]
    pub wrong_place: usize,
}

impl Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.right_place, self.wrong_place)
    }
}

impl Score {
    /// With no full stop.
    pub fn words(self) -> String {
        let Self {
            right_place,
            wrong_place,
        } = self;
        t!(
            "Lugar certo: {right_place}. Lugar errado: {wrong_place}",
            "Right place: {right_place}. Wrong place: {wrong_place}"
        )
    }

    /// Short, for the ear. What there is none of is left out.
    pub fn briefly(self) -> String {
        let [right, wrong] = [self.right_place, self.wrong_place].map(|count| DIGITS.number(count));
        match (self.right_place, self.wrong_place) {
            (0, 0) => t!("nenhum na senha", "none in the code"),
            (_, 0) => t!("{right} no lugar certo", "{right} in the right place"),
            (0, _) => t!("{wrong} no lugar errado", "{wrong} in the wrong place"),
            _ => t!(
                "{right} no lugar certo, {wrong} no errado",
                "{right} in the right place, {wrong} in the wrong place"
            ),
        }
    }

    pub fn as_a_clue(self, guess: &impl Display) -> String {
        t!(
            "o palpite {guess:#} teve {}",
            "the guess {guess:#} had {}",
            self.in_full()
        )
    }

    /// To a new player, "two in the wrong place" suggests that the rest are in the right one.
    fn in_full(self) -> String {
        let brief = self.briefly();
        match (self.right_place, self.wrong_place) {
            (0, 1..) => t!(
                "{brief}, e nenhum no certo",
                "{brief}, and none in the right place"
            ),
            (1.., 0) => t!(
                "{brief}, e nenhum no errado",
                "{brief}, and none in the wrong place"
            ),
            _ => brief,
        }
    }

    pub fn cue(self) -> Cue {
        let pegs = [
            vec![Cue::hit(); self.right_place],
            vec![Cue::miss(); self.wrong_place],
        ]
        .concat();
        let none_right = || Cue::tune(&[52, 50, 48], 130, 3);
        pegs.into_iter()
            .reduce(Cue::then)
            .unwrap_or_else(none_right)
    }

    pub fn event(self) -> Event {
        let cue = Cue {
            is_count: true,
            tells_all: true,
            ..self.cue()
        };
        Event {
            art: pegs(self),
            brief: Some(capitalised(&self.briefly()) + "."),
            ..Event::new(self.words() + ".", cue).with_facts(self)
        }
    }
}

pub fn pegs(score: Score) -> Line {
    if score.right_place + score.wrong_place == 0 {
        return Line::new(Ink::Quiet, t!("nada", "none"));
    }
    Line::new(Ink::Text(RIGHT_PLACE), "● ".repeat(score.right_place))
        .with(Ink::Text(WRONG_PLACE), "○ ".repeat(score.wrong_place))
}

pub const RIGHT_PLACE: Role = Role::Good;

pub const WRONG_PLACE: Role = Role::Clue;

/// A column of the picture: what each clue has in one position.
pub fn columns(guesses: &[String]) -> Vec<NamedPart> {
    const POSITIONS: Noun = Noun::feminine(["posição", "posições"], ["position", "positions"]);
    let column = |place: usize| {
        let digits = all_of(guesses.iter().map(|guess| &guess[place - 1..place]));
        NamedPart::new(
            POSITIONS,
            place,
            t!(
                "Na posição {place}, as pistas têm {digits}.",
                "In position {place}, the clues have {digits}."
            ),
        )
    };
    (1..=guesses.first().map_or(0, String::len))
        .map(column)
        .collect()
}
