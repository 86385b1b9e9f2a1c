//! A day's results, to pass on. They tell the medals and the times, and nothing of the puzzles.

use crate::app::session::Session;
use crate::engine::journal::Journal;
use crate::engine::journal::streak::Streak;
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

fn heading(day: &Day) -> String {
    t!("jogos · Hoje {}", "jogos · Today {}", name_of(day.date))
}

fn streak(journal: &Journal, day: &Day) -> Option<String> {
    Streak::of(journal, today())
        .in_words()
        .filter(|_| day.date == today())
}

/// To be pasted in a message.
pub fn text(journal: &Journal, day: &Day) -> String {
    let mut lines = vec![heading(day)];
    for DaysPuzzle { deal, state, time } in &day.puzzles {
        let time = time
            .map(|time| format!(", {}", clock_time(time)))
            .unwrap_or_default();
        lines.push(format!(
            "{} {}: {}{time}",
            square(state.medal()),
            deal.game.info.name,
            state.words()
        ));
    }
    lines.extend(streak(journal, day));
    lines.join("\n")
}

pub fn passage(journal: &Journal, day: &Day) -> Passage {
    let mut lines = vec![Line::plain(t!("Para compartilhar:", "To share:"))];
    lines.extend(text(journal, day).lines().map(Line::plain));
    let results = day
        .puzzles
        .iter()
        .map(|puzzle| format!("{}, {}", puzzle.deal.game.info.name, puzzle.state.words()));
    let results = joined(results.chain(streak(journal, day)), "; ");
    let sentence = t!(
        "Para compartilhar: Hoje, {}. {results}.",
        "To share: Today, {}. {results}.",
        name_of(day.date)
    );
    Passage::Drawing {
        lines,
        words: vec![sentence],
    }
}

pub fn leave_behind(session: &mut Session, day: &Day) {
    let passage = passage(session.store.journal(), day);
    session
        .ui
        .leave_behind(Keepsake::LinesToShare, vec![passage]);
}

pub fn copy(session: &mut Session, day: &Day) -> Result {
    terminal::copy_to_the_clipboard(&text(session.store.journal(), day))?;
    session.say(&t!(
        "Copiado, se o terminal deixar.",
        "Copied, if the terminal allows it."
    ))
}
