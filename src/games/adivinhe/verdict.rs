//! The game's messages, which `jogos juiz` shares.

use std::cmp::Ordering;
use std::fmt::{self, Display};

use crate::kit::cue::Cue;
use crate::kit::text::{Lang, Medium, capitalised, t};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    TooBig,
    TooSmall,
    Bingo,
    LuckyYou,
    GoodGuess,
    GameOver,
}

impl Verdict {
    /// `guess` is how the guess compares with the secret.
    pub fn of(guess: Ordering, attempt: u64) -> Self {
        match (guess, attempt) {
            (Ordering::Greater, _) => Self::TooBig,
            (Ordering::Less, _) => Self::TooSmall,
            (Ordering::Equal, 1) => Self::Bingo,
            (Ordering::Equal, 2 | 3) => Self::LuckyYou,
            (Ordering::Equal, _) => Self::GoodGuess,
        }
    }

    pub fn is_miss(self) -> bool {
        matches!(self, Self::TooBig | Self::TooSmall)
    }

    /// It is in English in either language.
    pub fn message(self) -> &'static str {
        match self {
            Self::TooBig => "Too big",
            Self::TooSmall => "Too small",
            Self::Bingo => "Bingo!",
            Self::LuckyYou => "Lucky You!",
            Self::GoodGuess => "Good Guess!",
            Self::GameOver => "Game Over",
        }
    }

    fn meaning_in_portuguese(self) -> &'static str {
        match self {
            Self::TooBig => "muito alto",
            Self::TooSmall => "muito baixo",
            Self::Bingo => "de primeira",
            Self::LuckyYou => "que sorte",
            Self::GoodGuess => "bom palpite",
            Self::GameOver => "fim de jogo",
        }
    }

    /// The message, with its meaning. A Portuguese voice cannot say the English, and gets the meaning alone.
    pub fn words(self) -> String {
        let message = self.message();
        let meaning = self.meaning_in_portuguese();
        match Medium::current() {
            Medium::Read => t!("{message} ({meaning})", "{message}"),
            Medium::Heard if Lang::current() == Lang::Pt => capitalised(meaning),
            Medium::Heard => message.to_owned(),
        }
    }

    /// The same, as a sentence.
    pub fn sentence(self) -> String {
        let has_its_own_stop =
            !self.is_miss() && self != Self::GameOver && Lang::current() == Lang::En;
        self.words() + if has_its_own_stop { "" } else { "." }
    }

    pub fn cue(self) -> Cue {
        match self {
            Self::TooBig => Cue::tune(&[84, 79, 72], 110, 1),
            _ => Cue::tune(&[60, 67, 72], 110, 2),
        }
    }
}

/// As saves and JSON hold it.
impl Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::TooBig => "alto",
            Self::TooSmall => "baixo",
            _ => "certo",
        })
    }
}
