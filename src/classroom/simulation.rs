//! The coach plays many rounds, through the same rules as a player.

use rayon::prelude::*;

use crate::dealing::Batch;
use crate::dice::Seed;
use crate::journal::tally::Tally;
use crate::round::Round;
use crate::round::log::Action;
use crate::rules::{Hint, Position, Strategy};
use crate::text::{Lang, Refusal};

/// The strategy's move where it can be played, and otherwise the coach's.
fn next_action(position: &dyn Position, strategy: Strategy) -> Action {
    if let Strategy::Always(mv) = strategy
        && position.play(&mv.id()).is_ok()
    {
        return Action::Move(mv.id());
    }
    match position.hint() {
        Hint::Play { mv, .. } => Action::Move(mv),
        Hint::Lost(_) => Action::GiveUp,
    }
}

fn play_out(mut round: Round, strategy: Strategy) -> Result<Round, Refusal> {
    round.let_computer_move();
    while round.outcome().is_none() {
        round.act(&next_action(round.position(), strategy))?;
        round.let_computer_move();
    }
    Ok(round)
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
        let round = play_out(batch.round(index, seed)?, strategy)?;
        tally.add(round.is_won(), round.position().count());
        on_round();
        Ok(tally)
    };
    (0..batch.rounds())
        .into_par_iter()
        .try_fold(Tally::default, add_round)
        .try_reduce(Tally::default, |a, b| Ok(a.merged(b)))
}
