//! `jogos gerar`: puzzles, one a line, in the form that `--segredo` takes.

use std::io::{self, BufWriter, Write};

use crate::cli::GenerateCall;
use crate::dealing::{Batch, Secrets};
use crate::rules::secret::split_clue;
use crate::session::Session;
use crate::stop::Result;

pub fn run(session: &mut Session, call: GenerateCall) -> Result {
    let batch = Batch::new(call.setup, call.amount, session)?;
    let mut out = BufWriter::new(io::stdout().lock());
    for index in 0..batch.rounds() {
        let secret = match &batch.secrets {
            Secrets::Every(secrets) => Some(secrets[index].clone()),
            Secrets::Drawn(_) => batch
                .game
                .draw(&batch.options(), &mut session.seed().nth(index).dice()),
        };
        match secret {
            Some(secret) if call.with_clues => writeln!(out, "{secret}")?,
            Some(secret) => writeln!(out, "{}", split_clue(&secret).0)?,
            None => {}
        }
    }
    Ok(out.flush()?)
}
