//! A daily puzzle's result, to pass on. It holds nothing of the moves, which would give the secret away.

use jiff::civil::Date;

use crate::kit::text::{Noun, spoken_date, t};

pub struct Share {
    pub(super) game: String,
    pub(super) date: Date,
    pub(super) won: bool,
    pub(super) count: usize,
    pub(super) unit: Noun,
    pub(super) had_help: bool,
    pub(super) is_repeat: bool,
}

impl Share {
    /// For the ear.
    pub fn sentence(&self) -> String {
        t!(
            "Para compartilhar: {}, diário de {}; {}.",
            "To share: {}, puzzle of {}; {}.",
            self.game,
            spoken_date(self.date),
            self.result()
        )
    }

    /// To be copied and pasted.
    pub fn lines(&self) -> Vec<String> {
        let squares = "■ ".repeat(self.count.min(20));
        vec![
            t!("Para compartilhar:", "To share:"),
            format!("  jogos · {} · {}", self.game, self.date),
            format!("  {squares}{}", self.result()),
        ]
    }

    fn result(&self) -> String {
        let count = self.unit.count(self.count);
        let mut result = if self.won {
            t!("venci, com {count}", "I won, with {count}")
        } else {
            t!("não venci desta vez", "no win this time")
        };
        if self.had_help {
            result += &t!(", com dica", ", with a hint");
        }
        if self.is_repeat {
            result += &t!(", repetindo o enigma", ", on a repeat of the puzzle");
        }
        result
    }
}
