//! What may follow a round: the next puzzle of its kind, its review, or the way back.

use super::choices::{BACK, Choices};
use super::series;
use crate::commands::{review, simulate};
use crate::dealing::{Batch, Secrets};
use crate::journal::series::Run;
use crate::modes::trail;
use crate::round::Round;
use crate::round::deal::Deal;
use crate::round::occasion::Occasion;
use crate::round::rematch::Rematch;
use crate::round::setup::Setup;
use crate::rules::GameEntry;
use crate::rules::difficulty::Difficulty;
use crate::rules::stage::LAST_STAGE;
use crate::session::Session;
use crate::stop::Result;
use crate::text::{Phrase, all_of, t};

const SIMULATED_ROUNDS: usize = 1000;
const REVIEW: Phrase = Phrase::new("Revisar", "Review");
const NEXT_PUZZLE: Phrase = Phrase::new("Próximo enigma", "Next puzzle");

#[derive(Clone, Copy, PartialEq)]
enum Next {
    Classic,
    Stage(usize),
    Graded(Difficulty),
    /// Of Hoje or of Desafio.
    InItsSeries,
    NewRun(Option<&'static GameEntry>),
    /// The puzzle that was just played.
    Same,
    Review,
    Compare,
}

fn after_a_stage(number: usize) -> Choices<Next> {
    let mut choices = Choices::new().with(
        Phrase::new("Próxima fase", "Next stage"),
        Next::Stage(number % LAST_STAGE + 1),
    );
    choices.add(
        Phrase::new("Repetir", "Again"),
        t!(
            "um enigma gêmeo, que vale medalha",
            "a twin puzzle, which earns a medal"
        ),
        Next::Stage(number),
    );
    choices = choices.with(REVIEW, Next::Review);
    choices.add(
        Phrase::new("Treinar", "Practise"),
        t!(
            "o mesmo enigma, sem medalha",
            "the same puzzle, with no medal"
        ),
        Next::Same,
    );
    choices
}

fn after_a_graded_puzzle(difficulty: Difficulty) -> Choices<Next> {
    let mut choices = Choices::new()
        .with(NEXT_PUZZLE, Next::Graded(difficulty))
        .with(REVIEW, Next::Review);
    if difficulty < Difficulty::HARDEST {
        choices = choices.with(
            Phrase::new("Mais difícil", "Harder"),
            Next::Graded(Difficulty::nearest_to(difficulty.get() + 1)),
        );
    }
    if difficulty > Difficulty::EASIEST {
        choices = choices.with(
            Phrase::new("Mais fácil", "Easier"),
            Next::Graded(Difficulty::nearest_to(difficulty.get() - 1)),
        );
    }
    choices
}

fn after_a_classic_round(round: &Round) -> Choices<Next> {
    let game = round.game();
    let mut choices = Choices::new();
    if !round.save.deal.options().lacks_its_list() {
        choices = choices.with(Phrase::new("Jogar de novo", "Play again"), Next::Classic);
    }
    choices = choices.with(REVIEW, Next::Review);
    if round.offers_rematch()
        && let Some(timing) = &game.info.timing
    {
        choices.add(
            timing.same_puzzle,
            t!("conta à parte", "it counts apart"),
            Next::Same,
        );
    }
    if !game.info.strategies.is_empty() {
        let strategies = all_of(game.info.strategies.iter().map(|strategy| strategy.name()));
        choices.add(
            Phrase::new("Comparar", "Compare"),
            t!("{strategies}, mil vezes", "{strategies}, 1000 times"),
            Next::Compare,
        );
    }
    choices
}

fn choices_after(round: &Round, run: Option<Run>, next_in_series: Option<&Deal>) -> Choices<Next> {
    let deal = &round.save.deal;
    let mut choices = Choices::new();
    match (deal.occasion, deal.setup()) {
        _ if next_in_series.is_some() => choices = choices.with(NEXT_PUZZLE, Next::InItsSeries),
        (Occasion::Run { .. }, _) => {
            choices = choices.with(
                Phrase::new("Novo desafio", "New challenge"),
                Next::NewRun(run.and_then(|run| run.game)),
            )
        }
        (Occasion::Today(_), _) => {}
        (Occasion::Daily(_), _) | (_, Setup::Classic(_)) => return after_a_classic_round(round),
        (_, Setup::Stage(number)) => return after_a_stage(number),
        (_, Setup::Graded(difficulty)) => return after_a_graded_puzzle(difficulty),
    }
    choices.with(REVIEW, Next::Review)
}

/// Asks what to do, until the player wants another round or none.
pub fn next_deal(session: &mut Session, round: &Round) -> Result<Option<Deal>> {
    let deal = &round.save.deal;
    let game = deal.game;
    let run = match deal.occasion {
        Occasion::Run { id, .. } => session.store.journal().run(id),
        _ => None,
    };
    let next_in_series = match (deal.occasion, &run) {
        (Occasion::Today(date), _) => series::tell_of_the_day(session, date)?,
        (_, Some(run)) => series::tell_of_the_run(session, run)?,
        _ => None,
    };
    let mut choices = choices_after(round, run, next_in_series.as_ref()).with_way_out(BACK);
    if choices.value_at(0) == Some(Next::Review) {
        choices.default_to_latest();
    }
    while let Some(next) =
        choices.pick_with_one_key(session, &t!("E agora", "What next"), Next::Review)?
    {
        return Ok(Some(match next {
            Next::Review => {
                review::browse(session, round)?;
                continue;
            }
            Next::Compare => {
                compare(session, deal)?;
                continue;
            }
            Next::InItsSeries => return Ok(next_in_series),
            Next::NewRun(game) => series::begin_a_run(session, game),
            Next::Classic => Deal::classic(game, deal.options(), session.next_seed()),
            Next::Graded(difficulty) => Deal::graded(game, difficulty, session.next_seed()),
            Next::Stage(number) => {
                let seed = session.next_seed();
                trail::deal(session.store.journal(), game, number, seed)
            }
            Next::Same if round.stage.is_some() => deal.clone(),
            Next::Same => round.rematch(Rematch::SamePuzzle, session.next_seed()),
        }));
    }
    Ok(None)
}

fn compare(session: &mut Session, deal: &Deal) -> Result {
    let batch = Batch {
        game: deal.game,
        setup: Setup::Classic(deal.options()),
        secrets: Secrets::Drawn(SIMULATED_ROUNDS),
    };
    let seed = session.next_seed();
    simulate::show(&mut session.ui, &batch, seed)
}
