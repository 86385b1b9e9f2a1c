//! What is said once a round is over: how it compares with the best play, and lines to share.

use jiff::civil::Date;

use super::{Round, Step};
use crate::round::log::Action;
use crate::rules::Turn;
use crate::text::{Noun, spoken_date, t};

impl Round {
    fn count(&self) -> String {
        self.game().info.unit.count(self.position.count())
    }

    pub fn review(&self) -> Vec<String> {
        let (game, count) = (self.game(), self.count());
        let best = (game.par)(&self.save.deal.options, self.save.deal.secret.as_deref()).sentence();
        let slip = match self.first_slip() {
            Some((number, slip)) => {
                Some(t!("Primeiro deslize: jogada {number}. {slip}", "First slip: move {number}. {slip}"))
            }
            None => {
                (!self.path.is_empty()).then(|| t!("Não vi deslize em nenhuma jogada.", "I saw no slip in any move."))
            }
        };
        [t!("Revisão: {count}. {best}", "Review: {count}. {best}")].into_iter().chain(slip).collect()
    }

    /// Moves are numbered as in the history, where one that got no answer has no number.
    fn first_slip(&self) -> Option<(usize, String)> {
        let mut answered = 0;
        let mut awaits_answer = false;
        for step in &self.steps {
            let Step::Move { before, mv, event } = step else { continue };
            match before.turn() {
                // The computer's reply may be what answers the player's move.
                Turn::Computer => {}
                Turn::Player(prompt) if prompt.hidden => awaits_answer = false,
                _ => {
                    if let Some(slip) = before.slip(mv) {
                        return Some((answered + 1, slip));
                    }
                    awaits_answer = true;
                }
            }
            if awaits_answer && !event.words.is_empty() {
                answered += 1;
                awaits_answer = false;
            }
        }
        None
    }

    pub(super) fn share(&self, date: Date, won: bool) -> Share {
        let game = self.game().title(&self.save.deal.options);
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

/// A daily puzzle's result. It holds nothing of the moves, which would give the secret away.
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
        let (game, date, count) = (&self.game, self.date, self.unit.count(self.count));
        let result = if self.won {
            t!("venci, com {count}", "I won, with {count}")
        } else {
            t!("não venci desta vez", "no win this time")
        };
        let mut help = if self.had_help { t!(", com dica", ", with a hint") } else { String::new() };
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
