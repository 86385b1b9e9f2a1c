//! The coach plays many rounds, through the same rules as a player.

use rayon::prelude::*;

use crate::batch::Batch;
use crate::dice::Seed;
use crate::journal::tally::Tally;
use crate::rules::{Hint, Position, Strategy};
use crate::text::{Lang, Refusal};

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
