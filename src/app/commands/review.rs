//! `jogos revisao`: the last finished round's review, in full.

use serde::Serialize;
use serde_json::{Map, Value};

use crate::app::cli::Format;
use crate::app::play::{self, practice};
use crate::app::session::Session;
use crate::engine::round::Round;
use crate::engine::round::json::EndFacts;
use crate::kit::rules::{GameEntry, to_json_line};
use crate::kit::text::t;
use crate::system::stop::Result;
use crate::system::terminal::{self, Keepsake};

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
    session.on_the_screen(|session| {
        play::step_through(session, &round)?;
        session
            .ui
            .leave_behind(Keepsake::LastRound, play::review_in_full(&round));
        Ok(())
    })
}

pub fn browse_the_last(session: &mut Session) -> Result {
    match last_finished(session, None) {
        Some(round) => play::step_through(session, &round),
        None => say_there_is_none(session),
    }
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
