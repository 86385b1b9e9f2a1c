//! What Hoje offers with no screen: the day's puzzles, and the calendar.

use jiff::civil::Date;

use super::calendar;
use crate::app::menu::day_summary;
use crate::app::menu::share::Shared;
use crate::app::session::Session;
use crate::app::session::choices::Choices;
use crate::app::session::offer::Offer;
use crate::engine::deal::Deal;
use crate::engine::journal::streak::Streak;
use crate::engine::modes::today::{Day, DaysPuzzle};
use crate::kit::picture::{Ink, Passage};
use crate::kit::rules::Prompt;
use crate::kit::text::typed::{self, BACK};
use crate::kit::text::{Phrase, Refusal, capitalised, spoken_date, spoken_month, t};
use crate::system::date::today;
use crate::system::stop::Result;
use crate::system::terminal;

#[derive(Clone, Copy)]
enum DayItem {
    Puzzle(usize),
    Calendar,
    Copy,
}

fn entries(day: &Day, can_copy: bool) -> Choices<DayItem> {
    let first_to_do = day
        .puzzles
        .iter()
        .position(|puzzle| !puzzle.state.is_done());
    let mut choices = Choices::new();
    for (place, puzzle @ DaysPuzzle { deal, .. }) in day.puzzles.iter().enumerate() {
        choices.add(
            deal.game.info.name,
            format!(
                "{}, {}, {}",
                puzzle.kind(),
                deal.label(),
                puzzle.state_in_words()
            ),
            DayItem::Puzzle(place),
        );
    }
    choices.add(
        Phrase::new("Calendário", "Calendar"),
        t!("os dias que passaram", "the days gone by"),
        DayItem::Calendar,
    );
    if first_to_do.is_none() && can_copy {
        choices.add(
            Phrase::new("Copiar", "Copy"),
            t!("as linhas para compartilhar", "the lines to share"),
            DayItem::Copy,
        );
    }
    let mut choices = choices.with_way_out(BACK);
    choices.default_to(first_to_do.unwrap_or(choices.items().len() - 1));
    choices
}

pub fn choose(session: &mut Session, mut chosen: Option<Date>) -> Result<Option<Deal>> {
    loop {
        let date = chosen.unwrap_or_else(today);
        let day = Day::of(session.store.journal(), date);
        let mut title = Some(t!("Hoje, {}.", "Today, {}.", spoken_date(date)));
        // Another day's date is no mere title.
        if let Some(title) = title.take_if(|_| date != today()) {
            session.ui.say(Ink::Strong, &title)?;
        }
        if day.next().is_none() {
            let summary = day_summary::paragraphs(session.store.journal(), &day);
            session.ui.say_all(&summary)?;
            let lines = Shared::of_a_day(session.store.journal(), &day).passage();
            session.ui.tell(lines)?;
        } else if let Some(streak) = Streak::of(session.store.journal(), today()).in_words() {
            session.say(&format!("{streak}."))?;
        }
        let entries = entries(&day, terminal::is_attended());
        let question = t!("Qual enigma", "Which puzzle");
        match session.pick(&Offer {
            title,
            ..Offer::new(&question, &entries)
        })? {
            Some(DayItem::Puzzle(_)) if chosen.is_none() && date != today() => {
                session.say(&t!(
                    "O dia virou, e há três enigmas novos.",
                    "A new day has begun, with three new puzzles."
                ))?;
            }
            Some(DayItem::Puzzle(place)) => return Ok(Some(day.puzzles[place].deal.clone())),
            Some(DayItem::Calendar) => chosen = ask_for_a_day(session, date)?.or(chosen),
            Some(DayItem::Copy) => Shared::of_a_day(session.store.journal(), &day).copy(session)?,
            None => return Ok(None),
        }
    }
}

const EARLIER: Phrase = Phrase::new("anterior", "previous");
const LATER: Phrase = Phrase::new("seguinte", "next");

enum Reply {
    Day(Date),
    Month(Date),
    Back,
}

fn read(text: &str, month: Date) -> std::result::Result<Reply, Refusal> {
    let days = calendar::days_of(month);
    if text.is_empty() || text == "0" {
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

/// It opens on the month of `shown`.
fn ask_for_a_day(session: &mut Session, shown: Date) -> Result<Option<Date>> {
    let mut month = shown.min(today());
    loop {
        let journal = session.store.journal();
        session
            .ui
            .say(Ink::Strong, &capitalised(&spoken_month(month)))?;
        session.ui.tell(Passage::Drawing {
            lines: calendar::scene(journal, month).lines(),
            words: vec![calendar::in_words(journal, month)],
        })?;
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
