//! `jogos trilha`: the medals so far, and one stage after another.

use super::choices::{BACK, Choices};
use super::questions::ask_number;
use super::trail_map;
use crate::cli::{Format, PlayCall};
use crate::commands::{one_round, review};
use crate::dealing::start;
use crate::games;
use crate::picture::Ink;
use crate::play::{self, Ending, saved};
use crate::progress::achievements::{Progress, TrailProgress};
use crate::round::deal::Deal;
use crate::rules::GameEntry;
use crate::rules::options::{LAST_STAGE, STAGE};
use crate::rules::stage::Medal;
use crate::session::Session;
use crate::stop::Result;
use crate::terminal::{self, Mode};
use crate::text::{Phrase, capitalised, runs, t};

fn show(session: &mut Session, game: &GameEntry, trail: &TrailProgress) -> Result {
    session.ui.say(
        Ink::Strong,
        &t!("Trilha de {}", "The trail of {}", game.info.name),
    )?;
    session.ui.draw(&trail_map::row_as_text(trail))?;
    for medal in Medal::ALL {
        let stages = trail.stages_with(medal);
        if !stages.is_empty() {
            session.say(&format!(
                "{}: {}.",
                capitalised(medal.name().get()),
                runs(&stages)
            ))?;
        }
    }
    if trail.medals.is_empty() {
        session.say(&t!("Nenhuma medalha ainda.", "No medals yet."))?;
    }
    Ok(())
}

pub fn trail(session: &mut Session, game: Option<&'static GameEntry>) -> Result {
    saved::count_ended_rounds(&mut session.store, games::ALL);
    if session.ui.mode() == Mode::Rich {
        return walk_the_map(session, game);
    }
    let progress = saved::progress(&mut session.store);
    let game = match game {
        Some(game) => Some(game),
        None => pick_game(session, &progress)?,
    };
    let Some(game) = game else {
        return Ok(());
    };
    show(session, game, progress.trail(game))?;
    let next = progress.trail(game).next();
    match ask_number(
        session,
        t!("Fase (Enter é {next})", "Stage (Enter is {next})"),
        &STAGE.spec,
        next,
    )? {
        Some(number) => stages_from(session, game, number),
        None => Ok(()),
    }
}

/// Plays a stage, and then offers the next on Enter.
pub fn stages_from(session: &mut Session, game: &'static GameEntry, mut number: usize) -> Result {
    while let Ending::Finished { .. } = play::begin(session, start(Deal::stage(game, number))?)?
        && let Some(next) = ask_what_next(session, game, number)?
    {
        number = next;
    }
    Ok(())
}

/// A person who asks for a stage is offered the next one. Any other call plays one round.
pub fn play_as_called(session: &mut Session, call: PlayCall) -> Result {
    match call.setup.options.stage() {
        Some(number) if call.format == Format::Text && terminal::is_attended() => {
            session.with_greeting(|session| stages_from(session, call.setup.game, number))
        }
        _ => one_round::run(session, call),
    }
}

fn pick_game(session: &mut Session, progress: &Progress) -> Result<Option<&'static GameEntry>> {
    let mut choices = Choices::new();
    for game in games::ALL.iter().filter(|game| game.has_stages()) {
        choices.add(game.info.name, progress.trail(game).summary(), game);
        if Some(game.id()) == progress.latest_game {
            choices.default_to_latest();
        }
    }
    choices
        .with_way_out(BACK)
        .pick(session, &t!("Trilha de qual jogo", "Which game's trail"))
}

#[derive(Clone, Copy)]
enum AfterAStage {
    Next,
    Again,
    Review,
}

/// The stage that the player wants after this one, if any.
fn ask_what_next(
    session: &mut Session,
    game: &'static GameEntry,
    number: usize,
) -> Result<Option<usize>> {
    let choices = Choices::new()
        .with(Phrase::new("Próxima fase", "Next stage"), AfterAStage::Next)
        .with(Phrase::new("Repetir", "Again"), AfterAStage::Again)
        .with(Phrase::new("Revisar", "Review"), AfterAStage::Review)
        .with_way_out(BACK);
    loop {
        match choices.pick(session, &t!("E agora", "What next"))? {
            Some(AfterAStage::Next) => return Ok(Some(number % LAST_STAGE + 1)),
            Some(AfterAStage::Again) => return Ok(Some(number)),
            Some(AfterAStage::Review) => review::browse(session, Some(game))?,
            None => return Ok(None),
        }
    }
}

/// The map comes back after each run of stages.
fn walk_the_map(session: &mut Session, mut game: Option<&'static GameEntry>) -> Result {
    while let Some(stage) = trail_map::choose(session, game)? {
        stages_from(session, stage.game, stage.number)?;
        game = Some(stage.game);
    }
    Ok(())
}
