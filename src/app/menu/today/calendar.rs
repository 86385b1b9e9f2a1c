//! A month of Hoje, drawn and in words.

use std::ops::RangeInclusive;

use jiff::civil::Date;

use crate::app::menu::medals;
use crate::engine::journal::Journal;
use crate::engine::modes::today::{Day, PuzzleState};
use crate::kit::picture::Ink;
use crate::kit::picture::scene::Scene;
use crate::kit::picture::target::Target;
use crate::kit::text::{Phrase, runs, t};
use crate::system::date::today;

const DAY_WIDTH: usize = 8;
const MOST_WEEKS: usize = 6;

/// Those of a month that have come.
pub fn days_of(month: Date) -> Vec<Date> {
    let days = (1..=month.days_in_month())
        .filter_map(|day| Date::new(month.year(), month.month(), day).ok());
    days.filter(|&day| day <= today()).collect()
}

pub fn sign(state: PuzzleState) -> (Ink, char) {
    match state {
        PuzzleState::ToDo => (Ink::Quiet, '·'),
        PuzzleState::Done(None) => (Ink::Quiet, '×'),
        PuzzleState::Done(Some(medal)) => (Ink::Text(medal.role()), medal.sign()),
    }
}

/// Each day is a target, with a sign for each of its three puzzles.
pub fn scene(journal: &Journal, month: Date) -> Scene {
    let mut scene = Scene::default();
    let names = Phrase::new("seg ter qua qui sex sáb dom", "Mon Tue Wed Thu Fri Sat Sun");
    for (weekday, name) in names.get().split(' ').enumerate() {
        scene
            .canvas
            .put(0, 1 + weekday * DAY_WIDTH, Ink::Quiet, name);
    }
    let first = month.first_of_month().weekday().to_monday_zero_offset() as usize;
    for (place, day) in (first..).zip(days_of(month)) {
        let row = 1 + place / 7;
        let column = 1 + place % 7 * DAY_WIDTH;
        let ink = if day == today() {
            Ink::ACCENT
        } else {
            Ink::Plain
        };
        scene.place(
            row,
            column,
            ink,
            &format!("{:>2}", day.day()),
            Target::new(day, String::new()),
        );
        for (at, puzzle) in Day::of(journal, day).puzzles.iter().enumerate() {
            let (ink, glyph) = sign(puzzle.state);
            scene.canvas.set(row, column + 3 + at, ink, glyph);
        }
    }
    let legend = medals::legend().with(Ink::Quiet, t!("× sem medalha", "× no medal"));
    scene.canvas.stamp(1 + MOST_WEEKS, 1, &[legend]);
    scene.canvas.reserve(0, 7 * DAY_WIDTH);
    scene
}

pub fn in_words(journal: &Journal, month: Date) -> String {
    let days_with = |counts: RangeInclusive<usize>| {
        let days = days_of(month)
            .into_iter()
            .filter(|&day| counts.contains(&Day::of(journal, day).done()));
        let days: Vec<usize> = days.map(|day| day.day() as usize).collect();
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
