//! A month of Hoje, to pick a past day from.

use jiff::civil::Date;

use super::choices::BACK;
use super::trail_map;
use crate::dealing::today;
use crate::journal::Journal;
use crate::modes::today::{Day, DaysPuzzle, PuzzleState};
use crate::picture::{Ink, Line};
use crate::rules::Prompt;
use crate::session::Session;
use crate::stop::Result;
use crate::text::{Phrase, Refusal, capitalised, joined, runs, spoken_month, t, typed};

const EARLIER: Phrase = Phrase::new("anterior", "previous");
const LATER: Phrase = Phrase::new("seguinte", "next");

enum Reply {
    Day(Date),
    Month(Date),
    Back,
}

/// Those of a month that have come.
fn days_of(month: Date) -> impl Iterator<Item = Date> {
    let days = (1..=month.days_in_month())
        .filter_map(move |day| Date::new(month.year(), month.month(), day).ok());
    days.filter(|&day| day <= today())
}

/// Each day has a sign for each of its three puzzles.
fn picture(journal: &Journal, month: Date) -> Vec<Line> {
    const DAY_WIDTH: usize = 8;
    let names = Phrase::new("seg ter qua qui sex sáb dom", "Mon Tue Wed Thu Fri Sat Sun");
    let mut lines = vec![Line::new(
        Ink::Quiet,
        joined(names.get().split(' ').map(|name| format!("  {name:6}")), ""),
    )];
    let weekday = |day: Date| day.weekday().to_monday_zero_offset() as usize;
    let mut week = Line::plain(" ".repeat(DAY_WIDTH * weekday(month.first_of_month())));
    for day in days_of(month) {
        week.push(
            if day == today() {
                Ink::ACCENT
            } else {
                Ink::Plain
            },
            format!("  {:>2} ", day.day()),
        );
        for DaysPuzzle { state, .. } in Day::of(journal, day).puzzles {
            match (state, trail_map::look_of(state.medal())) {
                (PuzzleState::ToDo, _) => week.push(Ink::Quiet, "·"),
                (PuzzleState::Done(None), _) => week.push(Ink::Quiet, "×"),
                (_, (role, glyph)) => week.push(Ink::Text(role), glyph),
            }
        }
        if weekday(day) == 6 {
            lines.push(std::mem::take(&mut week));
        }
    }
    lines.extend([
        week,
        Line::plain("  ").then(trail_map::legend()).with(
            Ink::Quiet,
            t!("× sem medalha   · por fazer", "× no medal   · to do"),
        ),
    ]);
    lines
}

fn in_words(journal: &Journal, month: Date) -> String {
    let days_with = |counts: std::ops::RangeInclusive<usize>| {
        let days: Vec<usize> = days_of(month)
            .filter(|&day| counts.contains(&Day::of(journal, day).done()))
            .map(|day| day.day() as usize)
            .collect();
        if days.is_empty() {
            t!("nenhum", "none")
        } else {
            runs(&days)
        }
    };
    t!(
        "Dias completos: {}. Pela metade: {}.",
        "Days complete: {}. Half done: {}.",
        days_with(3..=3),
        days_with(1..=2)
    )
}

fn read(text: &str, month: Date) -> std::result::Result<Reply, Refusal> {
    let days: Vec<Date> = days_of(month).collect();
    if text.is_empty() || BACK.matches(text) || text == "0" {
        Ok(Reply::Back)
    } else if EARLIER.matches(text) {
        Ok(Reply::Month(
            month.first_of_month().yesterday().unwrap_or(month),
        ))
    } else if LATER.matches(text) {
        Ok(Reply::Month(
            month
                .last_of_month()
                .tomorrow()
                .unwrap_or(month)
                .min(today()),
        ))
    } else {
        Ok(Reply::Day(days[typed::number(text, 1..=days.len())? - 1]))
    }
}

/// It opens on the month of `shown`. It gives `None` if the player goes back.
pub fn choose(session: &mut Session, shown: Date) -> Result<Option<Date>> {
    let mut month = shown.min(today());
    loop {
        session
            .ui
            .say(Ink::Strong, &capitalised(&spoken_month(month)))?;
        session.ui.draw(&picture(session.store.journal(), month))?;
        if session.ui.is_reader() {
            session
                .ui
                .say(Ink::Plain, &in_words(session.store.journal(), month))?;
        }
        let wanted = t!(
            "um dia que já chegou, {EARLIER} ou {LATER}",
            "a day that has come, {EARLIER} or {LATER}"
        );
        let prompt = Prompt::new(
            t!(
                "Dia, {EARLIER} ou {LATER} (Enter volta)",
                "Day, {EARLIER} or {LATER} (Enter goes back)"
            ),
            wanted,
        );
        match session.ask(&prompt, |text| read(text, month))? {
            Some(Reply::Day(day)) => return Ok(Some(day)),
            Some(Reply::Month(other)) => month = other,
            Some(Reply::Back) | None => return Ok(None),
        }
    }
}
