//! Hoje: the day's three puzzles, and the lines to share once they are done.

use jiff::civil::Date;

use super::choices::{BACK, Choices};
use super::{calendar, rounds, trail_map};
use crate::dealing::{self, start};
use crate::journal::achievements::Progress;
use crate::modes::today::deals;
use crate::picture::{Ink, Line};
use crate::play::saved;
use crate::round::deal::Deal;
use crate::session::Session;
use crate::stop::Result;
use crate::text::{Phrase, joined, spoken_date, t};

#[derive(Clone, Copy)]
enum Entry {
    Puzzle(usize),
    Calendar,
}

pub fn streak_in_words(days: usize) -> Option<String> {
    (days > 1).then(|| t!("{days} dias seguidos", "{days} days in a row"))
}

fn progress(session: &mut Session) -> Progress {
    saved::count_ended_rounds(&mut session.store, crate::games::ALL);
    saved::progress(&mut session.store)
}

/// The medals, and nothing of the puzzles or the moves.
fn share(session: &mut Session, date: Date, progress: &Progress) -> Result {
    let streak =
        streak_in_words(progress.streak(dealing::today())).filter(|_| date == dealing::today());
    let results = deals(date).into_iter().zip(progress.today(date));
    if session.ui.is_reader() {
        let medals = joined(
            results
                .map(|(deal, state)| format!("{}, {}", deal.game.info.name, state.words()))
                .chain(streak),
            "; ",
        );
        return session.say(&t!(
            "Para compartilhar: Hoje, {}. {medals}.",
            "To share: Today, {}. {medals}.",
            spoken_date(date)
        ));
    }
    session.say(&t!("Para compartilhar:", "To share:"))?;
    let mut lines = vec![Line::plain(t!(
        "  jogos · Hoje · {date}",
        "  jogos · Today · {date}"
    ))];
    for (deal, state) in results {
        let (role, glyph) = trail_map::look_of(state.medal());
        lines.push(Line::new(Ink::Text(role), format!("  {glyph} ")).with(
            Ink::Plain,
            format!("{}: {}", deal.game.info.name, state.words()),
        ));
    }
    lines.extend(streak.map(|streak| Line::plain(format!("  {streak}"))));
    session.ui.draw(&lines)
}

fn first_to_do(progress: &Progress, date: Date) -> Option<Deal> {
    deals(date)
        .into_iter()
        .zip(progress.today(date))
        .find(|(_, state)| !state.is_done())
        .map(|(deal, _)| deal)
}

pub fn next_deal(session: &mut Session, date: Date) -> Option<Deal> {
    first_to_do(&progress(session), date)
}

/// Names the next puzzle, or gives the lines to share. Tells whether there is a next.
pub fn tell_what_is_next(session: &mut Session, date: Date) -> Result<bool> {
    let progress = progress(session);
    let Some(next) = first_to_do(&progress, date) else {
        return share(session, date, &progress).map(|()| false);
    };
    session.ui.say(
        Ink::CLUE,
        &t!(
            "Hoje: {} de 3. A seguir, {}.",
            "Today: {} of 3. Next, {}.",
            progress.done_today(date),
            next.game.info.name
        ),
    )?;
    Ok(true)
}

fn entries(progress: &Progress, date: Date) -> Choices<Entry> {
    let states = progress.today(date);
    let mut choices = Choices::new();
    for (place, deal) in deals(date).iter().enumerate() {
        choices.add(
            deal.game.info.name,
            format!("{}, {}", deal.options.label(), states[place].words()),
            Entry::Puzzle(place),
        );
        if states.iter().position(|state| !state.is_done()) == Some(place) {
            choices.default_to_latest();
        }
    }
    choices.add(
        Phrase::new("Calendário", "Calendar"),
        t!("os dias que passaram", "the days gone by"),
        Entry::Calendar,
    );
    let mut choices = choices.with_way_out(BACK);
    if progress.done_today(date) == states.len() {
        choices.default_to_latest();
    }
    choices
}

pub fn today(session: &mut Session, date: Option<Date>) -> Result {
    let mut date = date.unwrap_or_else(dealing::today);
    loop {
        let progress = progress(session);
        if !session.ui.has_spoken_menus() || date != dealing::today() {
            session.ui.say(
                Ink::Strong,
                &t!("Hoje, {}.", "Today, {}.", spoken_date(date)),
            )?;
        }
        if date != dealing::today() {
            session.say(&t!(
                "É de outro dia, então não conta para a sequência.",
                "It is another day's, so it does not count for the streak."
            ))?;
        }
        session.ui.say_no_more_than(3.0);
        if first_to_do(&progress, date).is_none() {
            share(session, date, &progress)?;
        }
        match entries(&progress, date).pick(session, &t!("Qual enigma", "Which puzzle"))? {
            Some(Entry::Puzzle(place)) => {
                return rounds::play_on(session, start(deals(date)[place].clone())?);
            }
            Some(Entry::Calendar) => {
                date = calendar::choose(session, &progress, date)?.unwrap_or(date)
            }
            None => return Ok(()),
        }
    }
}
