//! `jogos revisao`: the last finished round's review, in full.

use serde::Serialize;
use serde_json::{Map, Value};

use crate::cli::Format;
use crate::picture::Ink;
use crate::play::{self, practice};
use crate::round::Round;
use crate::round::json::EndFacts;
use crate::rules::{GameEntry, to_json_line};
use crate::session::Session;
use crate::stop::Result;
use crate::terminal::{self, Mode};
use crate::text::t;

#[derive(Serialize)]
struct ReviewFacts {
    #[serde(rename = "jogo")]
    game: String,
    #[serde(rename = "opcoes")]
    options: Map<String, Value>,
    #[serde(rename = "fim")]
    end: Option<EndFacts>,
}

fn last_finished(session: &mut Session, game: Option<&GameEntry>) -> Option<Round> {
    let round = session
        .store
        .journal()
        .last_finished(game)
        .and_then(Round::replay);
    session.tell_notices();
    round.filter(|round| round.outcome().is_some())
}

fn say_there_is_none(session: &mut Session) -> Result {
    session.say(&t!(
        "Não há partida terminada para revisar.",
        "There is no finished round to review."
    ))
}

pub fn run(session: &mut Session, game: Option<&'static GameEntry>, format: Format) -> Result {
    let round = last_finished(session, game);
    if format == Format::Json {
        let facts = round.as_ref().map(|round| ReviewFacts {
            game: round.game().id(),
            options: round.save.deal.setup().facts(round.game()),
            end: round.end_facts(),
        });
        return terminal::print(&to_json_line(facts));
    }
    let Some(round) = round else {
        return say_there_is_none(session);
    };
    if session.ui.mode() == Mode::Rich {
        session.on_the_screen(|session| play::step_through(session, &round))?;
    }
    tell(session, &round)
}

fn tell(session: &mut Session, round: &Round) -> Result {
    session
        .ui
        .say(Ink::Strong, &round.save.deal.setup().title(round.game()))?;
    for line in round.review().in_full() {
        session.say(&line)?;
    }
    if let Some(call) = play::call_line(round).filter(|_| session.ui.has_spoken_menus()) {
        session.say(&call)?;
    }
    if session.ui.mode() != Mode::Rich && terminal::is_attended() {
        offer_practice(session, round)?;
    }
    Ok(())
}

/// For the menu. On a full screen, the review leaves no text behind.
pub fn browse(session: &mut Session, round: &Round) -> Result {
    if session.ui.mode() == Mode::Rich && !round.review().moves.is_empty() {
        return play::step_through(session, round);
    }
    tell(session, round)?;
    session.pause()
}

pub fn browse_the_last(session: &mut Session) -> Result {
    match last_finished(session, None) {
        Some(round) => browse(session, &round),
        None => say_there_is_none(session),
    }
}

fn offer_practice(session: &mut Session, round: &Round) -> Result {
    let review = round.review();
    let Some(key_move) = review.key_move() else {
        return Ok(());
    };
    if session.confirm(&t!("Tentar de novo?", "Try it again?"), false)? == Some(true) {
        practice::try_again(session, round, key_move)?;
    }
    Ok(())
}

/// Straight to a second try at the move that mattered most.
pub fn retry(session: &mut Session, game: Option<&'static GameEntry>) -> Result {
    let Some(round) = last_finished(session, game) else {
        return say_there_is_none(session);
    };
    match round.review().key_move() {
        Some(key_move) => {
            session.on_the_screen(|session| practice::try_again(session, &round, key_move))
        }
        None => session.say(&t!(
            "A última partida não teve deslize para tentar de novo.",
            "The last round had no slip to try again."
        )),
    }
}
