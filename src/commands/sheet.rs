//! `jogos folha`: puzzles to print, as one HTML page, with the answers on a page of their own.

use crate::classroom::{worksheet, worksheet_page};
use crate::dealing::{Batch, Secrets};
use crate::dice::Seed;
use crate::stop::{Result, Stop};
use crate::text::t;
use crate::ui;

pub fn run(batch: &Batch, count: usize, seed: Seed) -> Result {
    let game = batch.game;
    let puzzles = match (&batch.secrets, batch.options.stage()) {
        (Secrets::Every(words), None) => worksheet::of_words(words.clone(), count, seed),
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
