//! Kinds of secret that games share.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::Reveal;
use crate::kit::text::{Refusal, fold, refusal, t, typed};

/// In a secret's text, what follows this mark is a clue that the player is shown.
pub const CLUE_MARK: char = ';';

/// A secret's text without its clue, and the clue, which may be empty.
pub fn split_clue(secret: &str) -> (&str, &str) {
    secret.split_once(CLUE_MARK).unwrap_or((secret, ""))
}

/// A whole number within a game's range.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Between<const LOW: usize, const HIGH: usize>(usize);

impl<const LOW: usize, const HIGH: usize> Between<LOW, HIGH> {
    pub const RANGE: RangeInclusive<usize> = LOW..=HIGH;

    pub fn new(number: usize) -> Option<Self> {
        Self::RANGE.contains(&number).then_some(Self(number))
    }

    pub fn all() -> Vec<Self> {
        Self::RANGE.map(Self).collect()
    }

    pub fn get(self) -> usize {
        self.0
    }
}

pub fn range_rule(range: &RangeInclusive<usize>) -> String {
    let (first, last) = range.clone().into_inner();
    t!(
        "O número vai de {first} a {last}.",
        "The number is from {first} to {last}."
    )
}

/// For a player who gives up or loses.
pub fn reveal_number(secret: usize) -> Reveal {
    Reveal::secret(
        secret,
        t!("O número era {secret}.", "The number was {secret}."),
    )
}

impl<const LOW: usize, const HIGH: usize> FromStr for Between<LOW, HIGH> {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        typed::number(text, Self::RANGE).map(Self)
    }
}

impl<const LOW: usize, const HIGH: usize> Display for Between<LOW, HIGH> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The secret of a game that hides nothing: there is no such value.
pub enum NoSecret {}

impl FromStr for NoSecret {
    type Err = Refusal;

    fn from_str(_: &str) -> Result<Self, Refusal> {
        Err(refusal!(
            "Este jogo não tem segredo",
            "This game has no secret"
        ))
    }
}

impl Display for NoSecret {
    fn fmt(&self, _: &mut fmt::Formatter) -> fmt::Result {
        match *self {}
    }
}

/// For a game that cannot start without its secret.
pub fn required<Secret>(secret: Option<Secret>) -> Result<Secret, Refusal> {
    secret.ok_or_else(|| refusal!("Falta o segredo", "The secret is missing"))
}

/// A clue with a gap wherever it holds its own word, or a longer word that starts with it.
pub fn clue_without(word: &str, clue: &str) -> String {
    let plain = |text: &str| -> Vec<char> {
        text.chars()
            .map(|c| fold(&c.to_string()).chars().next().unwrap_or(c))
            .collect()
    };
    let (word, plain, letters) = (plain(word), plain(clue), Vec::from_iter(clue.chars()));
    let is_edge = |at: Option<usize>| {
        at.and_then(|at| plain.get(at))
            .is_none_or(|c| !c.is_alphanumeric())
    };
    let mut masked = String::new();
    let mut at = 0;
    while at < letters.len() {
        // A short word starts many others by chance.
        let is_the_word = !word.is_empty()
            && plain[at..].starts_with(&word)
            && is_edge(at.checked_sub(1))
            && (word.len() > 3 || is_edge(Some(at + word.len())));
        if is_the_word {
            masked += &t!("(lacuna)", "(blank)");
            at += word.len();
        } else {
            masked.push(letters[at]);
            at += 1;
        }
    }
    masked
}
