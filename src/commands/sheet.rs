//! `jogos folha`: puzzles to print, as one HTML page, with the answers on a page of their own.

use crate::classroom::{worksheet, worksheet_page};
use crate::cli::{ListCall, names};
use crate::dealing::{Amount, Batch, Secrets};
use crate::session::Session;
use crate::stop::{Result, Stop};
use crate::text::t;
use crate::ui;

pub fn run(session: &mut Session, call: ListCall) -> Result {
    let ListCall { setup, count } = call;
    let game = setup.game;
    let amount = match game.list_option() {
        Some(_) => Amount::Every {
            instead: names::QUANTITY.name,
        },
        None => Amount::Count(count),
    };
    let batch = Batch::new(setup, amount, &mut session.ui)?;
    let puzzles = match (&batch.secrets, batch.options.stage()) {
        (Secrets::Every(words), None) => worksheet::of_words(words.clone(), count, session.seed()),
        (_, first) => worksheet::of_stages(game, first.unwrap_or(1), count)?,
    };
    if puzzles.is_empty() {
        let name = game.info.name;
        return Err(Stop::BadCall(t!(
            "As fases de {name} precisam de alguém que responda: não servem para o papel.",
            "The stages of {name} need someone to answer: they do not work on paper."
        )));
    }
    ui::print(&worksheet_page::html(game, &puzzles))
}
