//! `jogos folha`: puzzles to print, as one HTML page, with the answers on a page of their own.

use super::output::{self, Destination};
use crate::app::cli::{ListCall, SheetCall, names};
use crate::app::dealing;
use crate::app::dealing::Amount;
use crate::app::session::Session;
use crate::engine::deal::setup::Setup;
use crate::kit::dice::Seed;
use crate::kit::text::{Refusal, refusal};
use crate::system::stop::Result;
use crate::teaching::batch::{Batch, Secrets};
use crate::teaching::worksheet;
use crate::teaching::worksheet::{Worksheet, page};

pub fn run(session: &mut Session, mut call: SheetCall) -> Result {
    let output = call.output.take();
    if let Some(list) = &call.puzzles.setup.list {
        output::refuse_to_replace(&list.path, output.as_ref())?;
    }
    let seed = session.next_seed();
    let page = page(session, call, seed)?;
    Destination::of(session, output.as_ref())?.write(&page)
}

pub fn page(session: &mut Session, call: SheetCall, seed: Seed) -> Result<String> {
    let ListCall { setup, count } = call.puzzles;
    let game = setup.game;
    let amount = match game.list_option() {
        Some(_) if setup.setup.is_classic() => Amount::Every {
            instead: names::QUANTITY.name,
        },
        _ => Amount::Count(count),
    };
    let batch = dealing::batch(setup, amount, session)?;
    let is_given = matches!(batch.setup, Setup::Given(_));
    let has_copies = call.copies > 1;
    let mut copies = Vec::new();
    for copy in 0..call.copies {
        let seed = if has_copies {
            seed.branch("copy", copy)
        } else {
            seed
        };
        copies.push(match (&batch.secrets, batch.setup.stage()) {
            _ if batch.setup.difficulty().is_some() => {
                worksheet::of_drawn_puzzles(&batch, count, seed)?
            }
            _ if is_given => worksheet::of_drawn_puzzles(&batch, 1, seed)?,
            (Secrets::Every(words), None) => worksheet::of_words(words.clone(), count, seed),
            (_, first) => {
                worksheet::of_stages(game, first.unwrap_or(1), count, has_copies.then_some(seed))?
            }
        });
    }
    if copies[0].is_empty() {
        return Err(no_puzzles(&batch)?.into());
    }
    let is_drawn = has_copies
        || batch.setup.difficulty().is_some()
        || matches!(batch.secrets, Secrets::Every(_));
    let sheet = Worksheet {
        game,
        copies,
        seed: is_drawn.then_some(seed),
    };
    Ok(page::html(&sheet, call.has_answers))
}

/// Why no puzzle was found.
fn no_puzzles(batch: &Batch) -> Result<Refusal> {
    let game = batch.game;
    let name = game.info.name;
    let first = batch.setup.stage().unwrap_or(1);
    Ok(if batch.options().list().is_some() {
        refusal!(
            "As palavras da lista são parecidas demais: qualquer lacuna teria duas respostas.",
            "The list's words are too alike: any blank would have two answers."
        )
    } else if matches!(batch.setup, Setup::Given(_)) {
        refusal!(
            "Esse enigma precisa de alguém que responda: não serve para o papel.",
            "That puzzle needs someone to answer: it does not work on paper."
        )
    } else if worksheet::of_stages(game, 1, 1, None)?.is_empty() {
        refusal!(
            "As fases de {name} precisam de alguém que responda: não servem para o papel.",
            "The stages of {name} need someone to answer: they do not work on paper."
        )
    } else {
        refusal!(
            "Da fase {first} em diante, nenhuma de {name} serve para o papel: escolha uma fase menor.",
            "From stage {first} on, none of {name} works on paper: choose a lower stage."
        )
    })
}
