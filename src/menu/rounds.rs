//! A round that was started from the menu, and what follows it.

use super::choices::{BACK, Choices};
use super::questions::confirm;
use crate::commands::{review, simulate};
use crate::dealing::{Batch, Secrets, start};
use crate::play::{self, Ending, Rematch};
use crate::round::Round;
use crate::round::deal::{Deal, Origin};
use crate::rules::GameEntry;
use crate::rules::options::Options;
use crate::session::Session;
use crate::stop::Result;
use crate::text::{Phrase, all_of, t};

const SIMULATED_ROUNDS: usize = 1000;

#[derive(Clone, Copy)]
enum AfterARound {
    PlayAgain,
    SamePuzzle,
    Review,
    Compare,
}

pub fn deal(session: &mut Session, game: &'static GameEntry, options: Options) -> Result<Round> {
    start(Deal::drawn(
        game,
        session.noting_seed(options),
        session.next_seed(),
    ))
}

fn compare(session: &mut Session, game: &'static GameEntry, options: &Options) -> Result {
    let batch = Batch {
        game,
        options: options.clone(),
        secrets: Secrets::Drawn(SIMULATED_ROUNDS),
    };
    let seed = session.next_seed();
    simulate::show(&mut session.ui, &batch, seed)
}

/// Asks what to do, until the player wants another round or none.
fn next_round(
    session: &mut Session,
    game: &'static GameEntry,
    options: &Options,
) -> Result<Option<Round>> {
    let strategies = all_of(game.info.strategies.iter().map(|strategy| strategy.name()));
    // By ear, the menu is quicker than another list.
    if session.ui.is_reader() {
        offer_comparison(session, game, options)?;
        return Ok(None);
    }
    let mut choices = Choices::new();
    if !options.lacks_its_list() {
        choices = choices.with(
            Phrase::new("Jogar de novo", "Play again"),
            AfterARound::PlayAgain,
        );
    }
    let finished =
        review::last_finished(session, std::slice::from_ref(game)).filter(Rematch::is_offered);
    if finished.is_some() {
        choices.add(
            Phrase::new("Mesmo campo", "Same field"),
            t!("conta à parte", "it counts apart"),
            AfterARound::SamePuzzle,
        );
    }
    choices = choices.with(Phrase::new("Revisar", "Review"), AfterARound::Review);
    if !strategies.is_empty() {
        let note = t!("{strategies}, mil vezes", "{strategies}, 1000 times");
        choices.add(
            Phrase::new("Comparar", "Compare"),
            note,
            AfterARound::Compare,
        );
    }
    let choices = choices.with_way_out(BACK);
    loop {
        match choices.pick(session, &t!("E agora", "What next"))? {
            Some(AfterARound::PlayAgain) => return deal(session, game, options.clone()).map(Some),
            Some(AfterARound::SamePuzzle) => {
                return finished
                    .map(|round| start(Rematch::SamePuzzle.deal(session, &round)))
                    .transpose();
            }
            Some(AfterARound::Review) => review::browse(session, Some(game))?,
            Some(AfterARound::Compare) => compare(session, game, options)?,
            None => return Ok(None),
        }
    }
}

pub fn begin_or_resume(session: &mut Session, round: Round) -> Result<Ending> {
    if round.is_untouched() {
        play::begin(session, round)
    } else {
        play::resume(session, round)
    }
}

/// Plays the round, and then as many more like it as the player wants.
pub fn play_on(session: &mut Session, mut round: Round) -> Result {
    let game = round.game();
    let options = round.save.deal.options.clone();
    let is_one_of_a_kind = options.is_staged() || round.save.deal.origin != Origin::Drawn;
    while let Ending::Finished { .. } = begin_or_resume(session, round)?
        && !is_one_of_a_kind
        && let Some(next) = next_round(session, game, &options)?
    {
        round = next;
    }
    Ok(())
}

/// In a game that has strategies to compare.
pub fn offer_comparison(
    session: &mut Session,
    game: &'static GameEntry,
    options: &Options,
) -> Result {
    let strategies = all_of(game.info.strategies.iter().map(|strategy| strategy.name()));
    let question = t!(
        "Comparar {strategies} em mil partidas?",
        "Compare {strategies} in 1000 rounds?"
    );
    if !strategies.is_empty() && confirm(session, &question, false)? == Some(true) {
        compare(session, game, options)?;
    }
    Ok(())
}
