//! `jogos trilha`: the medals so far, and one stage after another.

use super::questions::ask_number;
use super::{rounds, trail_map};
use crate::games;
use crate::modes::trail::Trail;
use crate::picture::Ink;
use crate::round::setup::STAGE;
use crate::rules::goal::Medal;
use crate::rules::stage::COURSE;
use crate::rules::{GameEntry, Prompt};
use crate::session::Session;
use crate::session::arrows::{Arrows, SpokenItem};
use crate::session::choices::Choices;
use crate::stop::Result;
use crate::store::Wanted;
use crate::terminal::Mode;
use crate::text::typed::BACK;
use crate::text::{capitalised, runs, t};

fn show(session: &mut Session, game: &GameEntry, trail: &Trail) -> Result {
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

/// Once every stage has a medal, the first is offered again.
fn next_or_point_to_puzzles(
    session: &mut Session,
    game: &GameEntry,
    trail: &Trail,
) -> Result<usize> {
    if trail.next().is_none() {
        session.say(&t!(
            "A trilha está completa. Para mais, abra Enigma, em {}.",
            "The trail is complete. For more, open Puzzle, under {}.",
            game.info.name
        ))?;
    }
    Ok(trail.next().unwrap_or(1))
}

pub fn trail(session: &mut Session, game: Option<&'static GameEntry>) -> Result {
    if session.ui.mode() == Mode::Rich {
        return walk_the_map(session, game);
    }
    let game = match game {
        Some(game) => Some(game),
        None => pick_game(session)?,
    };
    let Some(game) = game else {
        return Ok(());
    };
    let trail = &Trail::of(session.store.journal(), game);
    if session.ui.has_spoken_menus() {
        return choose_by_ear(session, game, trail);
    }
    show(session, game, trail)?;
    let next = next_or_point_to_puzzles(session, game, trail)?;
    match ask_number(
        session,
        t!("Fase (Enter é {next})", "Stage (Enter is {next})"),
        &STAGE,
        next,
    )? {
        Some(number) => stages_from(session, game, number),
        None => Ok(()),
    }
}

/// Plays a stage, and then offers the next.
pub fn stages_from(session: &mut Session, game: &'static GameEntry, number: usize) -> Result {
    let seed = session.next_seed();
    let deal = crate::modes::trail::deal(session.store.journal(), game, number, seed);
    rounds::play_on(session, Wanted::Deal(deal))
}

fn pick_game(session: &mut Session) -> Result<Option<&'static GameEntry>> {
    let journal = session.store.journal();
    let mut choices = Choices::new();
    for game in games::ALL.iter().filter(|game| game.has_puzzles()) {
        choices.add(game.info.name, Trail::of(journal, game).summary(), game);
        if Some(game) == crate::modes::trail::latest_game(journal) {
            choices.default_to_latest();
        }
    }
    choices
        .with_way_out(BACK)
        .pick(session, &t!("Trilha de qual jogo", "Which game's trail"))
}

/// The map comes back after each run of stages.
fn walk_the_map(session: &mut Session, mut game: Option<&'static GameEntry>) -> Result {
    while let Some(stage) = trail_map::choose(session, game)? {
        stages_from(session, stage.game, stage.number)?;
        game = Some(stage.game);
    }
    Ok(())
}

/// One sentence, and an arrow for each stage of the course.
fn choose_by_ear(session: &mut Session, game: &'static GameEntry, trail: &Trail) -> Result {
    let next = next_or_point_to_puzzles(session, game, trail)?;
    let item = |number: usize| {
        let medal = trail
            .medals
            .get(&number)
            .map_or(t!("sem medalha", "no medal"), |medal| {
                medal.name().to_string()
            });
        SpokenItem {
            initial: None,
            words: t!("Fase {number}, {medal}", "Stage {number}, {medal}"),
            line: number.to_string(),
        }
    };
    let mut arrows = Arrows::new((1..=COURSE).map(item).collect(), next - 1);
    let text = t!(
        "Medalhas: {}. Setas, ou Enter para a fase {next}",
        "Medals: {}. Arrows, or Enter for stage {next}",
        trail.medals.len()
    );
    let read = |text: &str| {
        if text.is_empty() {
            Ok(next)
        } else {
            STAGE.read(text)
        }
    };
    match session.ask_with(
        &Prompt::new(text, STAGE.values()),
        &mut |key| arrows.press(key),
        read,
    )? {
        Some(number) => stages_from(session, game, number),
        None => Ok(()),
    }
}
