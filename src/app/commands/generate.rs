//! `jogos gerar`: secrets as `--segredo` takes them, or puzzles as `--enigma` does, one a line.

use std::io::{self, BufWriter, Write};

use crate::app::cli::GenerateCall;
use crate::app::dealing;
use crate::app::session::Session;
use crate::engine::deal::setup::Setup;
use crate::kit::dice::Seed;
use crate::kit::rules::secret::split_clue;
use crate::kit::rules::stage::LAST_STAGE;
use crate::kit::text::refusal;
use crate::system::stop::Result;
use crate::teaching::batch::{Batch, Secrets};

/// Stages follow one another from the one that was asked for.
fn nth_line(batch: &Batch, index: usize, seed: Seed) -> Option<String> {
    let game = batch.game;
    let seed = seed.nth(index);
    match (&batch.setup, &batch.secrets) {
        (Setup::Stage(first), _) => {
            let number = Some(first + index).filter(|&number| number <= LAST_STAGE)?;
            Some(game.draw_stage(number, game.stage_seed(number))?.line())
        }
        (Setup::Graded(difficulty), _) => Some(game.draw_graded(*difficulty, seed)?.line()),
        (_, Secrets::Every(secrets)) => Some(secrets[index].clone()),
        (_, Secrets::Drawn(_)) => game.draw(&batch.options(), &mut seed.dice()),
    }
}

pub fn run(session: &mut Session, call: GenerateCall) -> Result {
    let batch = dealing::batch(call.setup, call.amount, session)?;
    if batch.setup.is_classic() && !batch.game.hides_something() {
        let name = batch.game.info.name;
        return Err(refusal!(
            "{name} não tem segredo: peça enigmas, com --dificuldade N ou --fase N.",
            "{name} has no secret: ask for puzzles, with --difficulty N or --stage N."
        )
        .into());
    }
    let mut out = BufWriter::new(io::stdout().lock());
    let lines = (0..batch.rounds()).map_while(|index| nth_line(&batch, index, session.seed()));
    for line in lines {
        if call.with_clues {
            writeln!(out, "{line}")?;
        } else {
            writeln!(out, "{}", split_clue(&line).0)?;
        }
    }
    Ok(out.flush()?)
}
