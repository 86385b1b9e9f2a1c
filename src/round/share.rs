//! A daily puzzle's result, to pass on. It holds nothing of the moves, which would give the secret away.

use jiff::civil::Date;

use super::Round;
use super::log::Action;
use crate::text::{Noun, spoken_date, t};

impl Round {
    pub(super) fn share(&self, date: Date, won: bool) -> Share {
        let game = self.title();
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
    pub fn lines(&self, for_the_ear: bool) -> Vec<String> {
        let game = &self.game;
        let date = self.date;
        let count = self.unit.count(self.count);
        let result = if self.won {
            t!("venci, com {count}", "I won, with {count}")
        } else {
            t!("não venci desta vez", "no win this time")
        };
        let mut help = if self.had_help {
            t!(", com dica", ", with a hint")
        } else {
            String::new()
        };
        if self.is_repeat {
            help += &t!(", repetindo o desafio", ", on a repeat of the puzzle");
        }
        if for_the_ear {
            let date = spoken_date(date);
            return vec![t!(
                "Para compartilhar: {game}, desafio de {date}; {result}{help}.",
                "To share: {game}, puzzle of {date}; {result}{help}."
            )];
        }
        let squares = "■ ".repeat(self.count.min(20));
        vec![
            t!("Para compartilhar:", "To share:"),
            format!("  jogos · {game} · {date}"),
            format!("  {squares}{result}{help}"),
        ]
    }
}
