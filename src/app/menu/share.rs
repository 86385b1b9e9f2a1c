//! The results of a day or of a run, to pass on. They tell the medals and the times, and nothing of the puzzles.

use std::time::Duration;

use crate::app::session::Session;
use crate::engine::journal::Journal;
use crate::engine::journal::series::Run;
use crate::engine::journal::streak::Streak;
use crate::engine::modes::challenge::{self, POINTS, Score};
use crate::engine::modes::today::{Day, DaysPuzzle, name_of};
use crate::kit::picture::{Line, Passage};
use crate::kit::rules::goal::Medal;
use crate::kit::text::{clock_time, joined, t};
use crate::system::date::today;
use crate::system::stop::Result;
use crate::system::terminal::{self, Keepsake};

fn square(medal: Option<Medal>) -> char {
    match medal {
        Some(Medal::Gold) => '🟨',
        Some(Medal::Silver) => '⬜',
        Some(Medal::Bronze) => '🟫',
        None => '⬛',
    }
}

pub struct Shared {
    lines: Vec<String>,
    /// The same, for the ear.
    sentence: String,
}

impl Shared {
    pub fn of_a_day(journal: &Journal, day: &Day) -> Self {
        let name = name_of(day.date);
        let mut lines = vec![t!("jogos · Hoje {name}", "jogos · Today {name}")];
        let mut results = Vec::new();
        for DaysPuzzle {
            deal, state, time, ..
        } in &day.puzzles
        {
            let (game, medal) = (deal.game.info.name, state.words());
            let time = time
                .map(|time| format!(", {}", clock_time(time)))
                .unwrap_or_default();
            lines.push(format!("{} {game}: {medal}{time}", square(state.medal())));
            results.push(format!("{game}, {medal}"));
        }
        let streak = Streak::of(journal, today())
            .in_words()
            .filter(|_| day.date == today());
        lines.extend(streak.clone());
        let results = joined(results.into_iter().chain(streak), "; ");
        Self {
            lines,
            sentence: t!("Hoje, {name}. {results}.", "Today, {name}. {results}."),
        }
    }

    pub fn of_a_run(journal: &Journal, run: &Run) -> Self {
        let results = challenge::results(journal, run.id);
        let points = POINTS.count(Score::of(journal, run.id).points);
        let name = match run.game {
            Some(game) => t!("Desafio de {}", "{} Challenge", game.info.name),
            None => t!("Desafio", "Challenge"),
        };
        let time: Option<Duration> = results.iter().map(|entry| entry.time).sum();
        let time = time
            .map(|time| t!(", em {}", ", in {}", clock_time(time)))
            .unwrap_or_default();
        let squares = results
            .iter()
            .map(|entry| square(entry.medal.or(entry.practice_medal)));
        Self {
            lines: vec![
                format!("jogos · {name}"),
                squares.collect(),
                format!("{points}{time}"),
            ],
            sentence: format!("{name}, {points}."),
        }
    }

    /// To be pasted in a message.
    pub fn text(&self) -> String {
        self.lines.join("\n")
    }

    pub fn passage(&self) -> Passage {
        let heading = t!("Para compartilhar:", "To share:");
        Passage::Drawing {
            lines: [&heading]
                .into_iter()
                .chain(&self.lines)
                .map(Line::plain)
                .collect(),
            words: vec![format!("{heading} {}", self.sentence)],
        }
    }

    pub fn leave_behind(&self, session: &mut Session) {
        session
            .ui
            .leave_behind(Keepsake::LinesToShare, vec![self.passage()]);
    }

    pub fn copy(&self, session: &mut Session) -> Result {
        terminal::copy_to_the_clipboard(&self.text())?;
        session.say(&t!(
            "Copiado, se o terminal deixar. Senão, selecione as linhas, segurando Shift.",
            "Copied, if the terminal allows it. If not, hold Shift and select the lines."
        ))
    }
}
