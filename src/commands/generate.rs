//! `jogos gerar`: puzzles, one a line, in the form that `--segredo` takes.

use std::io::{self, BufWriter, Write};

use crate::dealing::{Batch, Secrets};
use crate::dice::Seed;
use crate::rules::secret::split_clue;
use crate::stop::Result;

pub fn run(
    Batch {
        game,
        options,
        secrets,
    }: Batch,
    with_clues: bool,
    seed: Seed,
) -> Result {
    let mut out = BufWriter::new(io::stdout().lock());
    let print = |secret: String| {
        writeln!(
            out,
            "{}",
            if with_clues {
                &*secret
            } else {
                split_clue(&secret).0
            }
        )
    };
    match secrets {
        Secrets::Every(secrets) => secrets.into_iter().try_for_each(print)?,
        Secrets::Drawn(count) => (0..count)
            .filter_map(|n| game.draw(&options, &mut seed.nth(n).dice()))
            .try_for_each(print)?,
    }
    Ok(out.flush()?)
}
