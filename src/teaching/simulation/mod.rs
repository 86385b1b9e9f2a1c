//! The coach plays many rounds, through the same rules as a player.

pub mod report;

use rayon::prelude::*;

use crate::engine::journal::tally::Tally;
use crate::kit::dice::Seed;
use crate::kit::rules::{Hint, Position, Strategy};
use crate::kit::text::{Lang, Refusal};
use crate::teaching::batch::Batch;

/// The strategy's move where it can be played, and otherwise the coach's.
fn next_move(position: &dyn Position, strategy: Strategy) -> Option<String> {
    if let Strategy::Always(mv) = strategy
        && position.play(&mv.id()).is_ok()
    {
        return Some(mv.id());
    }
    match position.hint() {
        Hint::Play { mv, .. } => Some(mv),
        Hint::Lost(_) => None,
    }
}

/// Plays the batch on every core. `on_round` is called as each round ends.
pub fn play_all(
    batch: &Batch,
    seed: Seed,
    strategy: Strategy,
    on_round: &(dyn Fn() + Sync),
) -> Result<Tally, Refusal> {
    let lang = Lang::current();
    let add_round = |mut tally: Tally, index: usize| {
        // Each worker thread starts in the default language.
        lang.set();
        let mut round = batch.round(index, seed)?;
        round.play_out(|position| next_move(position, strategy))?;
        tally.add(round.is_won(), round.position().count());
        on_round();
        Ok(tally)
    };
    (0..batch.rounds())
        .into_par_iter()
        .try_fold(Tally::default, add_round)
        .try_reduce(Tally::default, |a, b| Ok(a.merged(b)))
}
