//! `jogos trilha`: the medals so far, and one stage after another.

use super::questions::{BACK, numbered, pick};
use crate::cli::{Format, PlayCall};
use crate::commands::{one_round, review};
use crate::dealing::start;
use crate::games;
use crate::picture::{Ink, Line};
use crate::play::{self, Ending, saved};
use crate::progress::achievements::TrailProgress;
use crate::round::deal::Deal;
use crate::rules::options::{LAST_STAGE, STAGE};
use crate::rules::stage::{COURSE, Medal};
use crate::rules::{GameEntry, Prompt};
use crate::session::Session;
use crate::stop::Result;
use crate::text::{Phrase, capitalised, runs, t};
use crate::ui::{self, Question};

fn show(session: &mut Session, game: &GameEntry, trail: &TrailProgress) -> Result {
    session.ui.say(
        Ink::Bold,
        &t!("Trilha de {}", "The trail of {}", game.info.name),
    )?;
    let cell = |number: usize| match trail.medals.get(&number) {
        Some(Medal::Gold) => (Ink::OnYellow, format!("{number:>2}★")),
        Some(Medal::Silver) => (Ink::OnCyan, format!("{number:>2}◆")),
        Some(Medal::Bronze) => (Ink::Red, format!("{number:>2}●")),
        None => (Ink::Dim, format!("{number:>2} ")),
    };
    let course: Vec<usize> = (1..=COURSE).collect();
    let per_row = if session.ui.width() > 44 { 10 } else { 6 };
    let row = |numbers: &[usize]| {
        numbers
            .iter()
            .flat_map(|&number| [(Ink::Plain, " ".to_owned()), cell(number)])
            .collect::<Line>()
    };
    session
        .ui
        .draw(&course.chunks(per_row).map(row).collect::<Vec<_>>())?;
    for medal in Medal::ALL
        .into_iter()
        .filter(|&medal| !trail.stages_with(medal).is_empty())
    {
        session.say(&format!(
            "{}: {}.",
            capitalised(medal.name().get()),
            runs(&trail.stages_with(medal))
        ))?;
    }
    if trail.medals.is_empty() {
        session.say(&t!("Nenhuma medalha ainda.", "No medals yet."))
    } else {
        Ok(())
    }
}

pub fn trail(session: &mut Session, game: Option<&'static GameEntry>) -> Result {
    saved::count_ended_rounds(&mut session.store, games::ALL);
    let progress = saved::progress(&mut session.store);
    let games: Vec<&GameEntry> = games::ALL.iter().filter(|game| game.has_stages()).collect();
    let Some(game) = game else {
        let items = numbered(
            games
                .iter()
                .map(|game| (game.info.name, progress.trail(game).summary())),
            BACK,
        );
        let latest = games
            .iter()
            .position(|game| Some(game.id()) == progress.latest_game)
            .unwrap_or(0);
        let chosen = pick(
            session,
            t!("Trilha de qual jogo", "Which game's trail"),
            &items,
            latest,
        )?;
        return chosen
            .and_then(|at| games.get(at))
            .map_or(Ok(()), |&game| trail(session, Some(game)));
    };
    let next = progress.trail(game).next();
    show(session, game, progress.trail(game))?;
    let prompt = Prompt::new(
        t!("Fase (Enter é {next})", "Stage (Enter is {next})"),
        STAGE.spec.values(),
    );
    match session.ask(Question::new(&prompt), |text| {
        if text.is_empty() {
            Ok(next)
        } else {
            STAGE.spec.read(text)
        }
    })? {
        Some(number) => stages_from(session, game, number),
        None => Ok(()),
    }
}

/// Plays a stage, and then offers the next on Enter.
fn stages_from(session: &mut Session, game: &'static GameEntry, mut number: usize) -> Result {
    let entries = [
        Phrase::new("Próxima fase", "Next stage"),
        Phrase::new("Repetir", "Again"),
        Phrase::new("Revisar", "Review"),
    ];
    let items = numbered(entries.into_iter().map(|name| (name, String::new())), BACK);
    while let Ending::Finished { .. } = play::begin(session, start(Deal::stage(game, number))?)? {
        loop {
            match pick(session, t!("E agora", "What next"), &items, 0)? {
                Some(0) => number = number % LAST_STAGE + 1,
                Some(1) => {}
                Some(2) => {
                    review::run(session, Some(game), Format::Text)?;
                    continue;
                }
                _ => return Ok(()),
            }
            break;
        }
    }
    Ok(())
}

/// A person who asks for a stage is offered the next one. Any other call plays one round.
pub fn play_as_called(session: &mut Session, call: PlayCall) -> Result {
    match call.setup.options.stage() {
        Some(number) if call.format == Format::Text && ui::is_attended() => {
            session.with_greeting(|session| stages_from(session, call.setup.game, number))
        }
        _ => one_round::run(session, call),
    }
}
