//! A daily puzzle's result, to pass on. It holds nothing of the moves, which would give the secret away.

use jiff::civil::Date;

use super::Round;
use super::log::Action;
use crate::text::{Noun, spoken_date, t};

impl Round {
    pub(super) fn share(&self, date: Date, won: bool) -> Share {
        let game = self.save.deal.title();
        Share {
            game,
            date,
            won,
            count: self.position.count(),
            unit: self.game().info.unit,
            had_help: self.has(&Action::Hint),
            is_repeat: self.is_repeat,
        }
    }
}

pub struct Share {
    game: String,
    date: Date,
    won: bool,
    count: usize,
    unit: Noun,
    had_help: bool,
    is_repeat: bool,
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
