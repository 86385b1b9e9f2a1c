//! Hoje and Desafio between two puzzles: how they stand, and what comes next.

use jiff::civil::Date;

use super::trail_map;
use crate::dealing::today;
use crate::journal::series::Run;
use crate::journal::streak::Streak;
use crate::modes::challenge::{self, MISSES_ALLOWED, POINTS, Score};
use crate::modes::today::{Day, DaysPuzzle};
use crate::picture::{Ink, Line};
use crate::round::deal::Deal;
use crate::round::id::Id;
use crate::rules::GameEntry;
use crate::rules::difficulty::Difficulty;
use crate::session::Session;
use crate::stop::Result;
use crate::text::{joined, spoken_date, t};

/// The medals, and nothing of the puzzles or the moves.
pub fn share(session: &mut Session, day: &Day) -> Result {
    let date = day.date;
    let streak = Streak::of(session.store.journal(), today())
        .in_words()
        .filter(|_| date == today());
    if session.ui.is_reader() {
        let results = day
            .puzzles
            .iter()
            .map(|puzzle| format!("{}, {}", puzzle.deal.game.info.name, puzzle.state.words()));
        let medals = joined(results.chain(streak), "; ");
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
    for DaysPuzzle { deal, state } in &day.puzzles {
        let (role, glyph) = trail_map::look_of(state.medal());
        lines.push(Line::new(Ink::Text(role), format!("  {glyph} ")).with(
            Ink::Plain,
            format!("{}: {}", deal.game.info.name, state.words()),
        ));
    }
    lines.extend(streak.map(|streak| Line::plain(format!("  {streak}"))));
    session.ui.draw(&lines)
}

/// Names the day's next puzzle and gives it, or else shows the lines to share.
pub fn tell_of_the_day(session: &mut Session, date: Date) -> Result<Option<Deal>> {
    let day = Day::of(session.store.journal(), date);
    let next = day.next();
    match &next {
        Some(next) => session.ui.say(
            Ink::CLUE,
            &t!(
                "Hoje: {} de 3. A seguir, {}.",
                "Today: {} of 3. Next, {}.",
                day.done(),
                next.game.info.name
            ),
        )?,
        None => share(session, &day)?,
    }
    Ok(next)
}

/// Tells the score, and gives the run's next puzzle if it goes on.
pub fn tell_of_the_run(session: &mut Session, run: &Run) -> Result<Option<Deal>> {
    let journal = session.store.journal();
    let score = Score::of(journal, run);
    let points = POINTS.count(score.points);
    let record = challenge::record(journal, run.game, Some(run.id));
    let next = challenge::next(journal, run);
    let sentence = match &next {
        Some(next) => t!(
            "Desafio: {points}, e {} de {MISSES_ALLOWED} erros. A seguir, {}.",
            "Challenge: {points}, and {} of {MISSES_ALLOWED} misses. Next, {}.",
            score.misses,
            next.title()
        ),
        None if score.is_practice => t!(
            "Fim do desafio: {points}. Foi treino, pois você já tinha visto algum enigma.",
            "The challenge is over: {points}. It was practice, as you had seen some puzzle before."
        ),
        None if score.points > record => t!(
            "Fim do desafio: {points}, um novo recorde!",
            "The challenge is over: {points}, a new record!"
        ),
        None => t!(
            "Fim do desafio: {points}. O recorde é {record}.",
            "The challenge is over: {points}. The record is {record}."
        ),
    };
    session.ui.say(Ink::CLUE, &sentence)?;
    Ok(next)
}

/// Gives its first puzzle. A seeded run is the same for everyone, so it starts from the easiest.
pub fn begin_a_run(session: &mut Session, game: Option<&'static GameEntry>) -> Deal {
    let start = if session.is_seeded() {
        Difficulty::EASIEST
    } else {
        challenge::start(session.store.journal(), game)
    };
    let run = Run {
        id: Id::random(),
        game,
        seed: session.next_seed(),
        start,
    };
    session.store.begin_run(run);
    challenge::deal(&run, 0)
}
