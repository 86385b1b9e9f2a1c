//! What is said of a day whose three puzzles are done.

use std::time::Duration;

use crate::engine::journal::Journal;
use crate::engine::journal::streak::Streak;
use crate::engine::modes::today::Day;
use crate::kit::picture::Ink;
use crate::kit::rules::goal::Medal;
use crate::kit::text::{Noun, clock_time, t};
use crate::system::date::{time_to_midnight, today};

const HOURS: Noun = Noun::feminine(["hora", "horas"], ["hour", "hours"]);
const MINUTES: Noun = Noun::masculine(["minuto", "minutos"], ["minute", "minutes"]);

pub fn headline(day: &Day) -> String {
    // In whole seconds, so that it is the sum of the times that are shown.
    let seconds = day
        .puzzles
        .iter()
        .map(|puzzle| Some(puzzle.time?.as_secs()));
    let time = seconds.sum::<Option<u64>>().map(Duration::from_secs);
    let done = match time.map(clock_time) {
        Some(time) => t!("Dia completo, em {time}", "Day complete, in {time}"),
        None => t!("Dia completo", "Day complete"),
    };
    if day
        .puzzles
        .iter()
        .all(|puzzle| puzzle.state.medal() == Some(Medal::Gold))
    {
        t!("{done}, com três ouros!", "{done}, with three golds!")
    } else {
        done + "!"
    }
}

fn when_the_next_come() -> String {
    let minutes = time_to_midnight().as_secs() as usize / 60 + 1;
    let wait = match minutes / 60 {
        0 => MINUTES.count(minutes),
        hours => t!(
            "{} e {}",
            "{} and {}",
            HOURS.count(hours),
            MINUTES.count(minutes % 60)
        ),
    };
    t!("Novos enigmas em {wait}.", "New puzzles in {wait}.")
}

/// A day gone by has only its headline.
pub fn paragraphs(journal: &Journal, day: &Day) -> Vec<(Ink, String)> {
    let mut paragraphs = vec![(Ink::GOOD, headline(day))];
    if day.date == today() {
        let streak = Streak::of(journal, today()).in_words();
        paragraphs.extend(streak.map(|streak| (Ink::CLUE, streak + ".")));
        paragraphs.push((Ink::Plain, when_the_next_come()));
    }
    paragraphs
}
