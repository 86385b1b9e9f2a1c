//! Hoje: choosing one of the day's three puzzles, or another day.

use jiff::civil::Date;

use super::choices::{BACK, Choices};
use super::{calendar, rounds, series};
use crate::dealing;
use crate::modes::today::{Day, DaysPuzzle};
use crate::picture::Ink;
use crate::session::Session;
use crate::stop::Result;
use crate::store::Wanted;
use crate::text::{Phrase, spoken_date, t};

#[derive(Clone, Copy)]
enum Entry {
    Puzzle(usize),
    Calendar,
}

fn entries(day: &Day) -> Choices<Entry> {
    let first_to_do = day
        .puzzles
        .iter()
        .position(|puzzle| !puzzle.state.is_done());
    let mut choices = Choices::new();
    for (place, DaysPuzzle { deal, state }) in day.puzzles.iter().enumerate() {
        choices.add(
            deal.game.info.name,
            format!("{}, {}", deal.setup().label(), state.words()),
            Entry::Puzzle(place),
        );
        if first_to_do == Some(place) {
            choices.default_to_latest();
        }
    }
    choices.add(
        Phrase::new("Calendário", "Calendar"),
        t!("os dias que passaram", "the days gone by"),
        Entry::Calendar,
    );
    let mut choices = choices.with_way_out(BACK);
    if first_to_do.is_none() {
        choices.default_to_latest();
    }
    choices
}

/// With no date chosen, it follows the clock past midnight.
pub fn today(session: &mut Session, mut chosen: Option<Date>) -> Result {
    loop {
        let date = chosen.unwrap_or_else(dealing::today);
        let day = Day::of(session.store.journal(), date);
        if !session.ui.has_spoken_menus() || date != dealing::today() {
            session.ui.say(
                Ink::Strong,
                &t!("Hoje, {}.", "Today, {}.", spoken_date(date)),
            )?;
        }
        session.ui.say_no_more_than(3.0);
        if day.next().is_none() {
            series::share(session, &day)?;
        }
        match entries(&day).pick(session, &t!("Qual enigma", "Which puzzle"))? {
            Some(Entry::Puzzle(_)) if chosen.is_none() && date != dealing::today() => {
                session.say(&t!(
                    "O dia virou, e há três enigmas novos.",
                    "A new day has begun, with three new puzzles."
                ))?;
            }
            Some(Entry::Puzzle(place)) => {
                return rounds::play_on(session, Wanted::Deal(day.puzzles[place].deal.clone()));
            }
            Some(Entry::Calendar) => chosen = calendar::choose(session, date)?.or(chosen),
            None => return Ok(()),
        }
    }
}
