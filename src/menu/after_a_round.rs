//! What may follow a round: the next puzzle of its kind, its review, or the way back.

use super::choices::{BACK, Choices};
use super::questions::confirm;
use super::{challenge, rounds, today, trail};
use crate::commands::{review, simulate};
use crate::dealing::{Batch, Secrets, start};
use crate::options::{LAST_STAGE, Options};
use crate::play::Rematch;
use crate::round::Round;
use crate::round::deal::{Deal, Origin};
use crate::rules::GameEntry;
use crate::rules::difficulty::Difficulty;
use crate::session::Session;
use crate::stop::Result;
use crate::terminal;
use crate::text::{Phrase, all_of, t};

const SIMULATED_ROUNDS: usize = 1000;
const REVIEW: Phrase = Phrase::new("Revisar", "Review");
const NEXT_PUZZLE: Phrase = Phrase::new("Próximo enigma", "Next puzzle");

#[derive(Clone, Copy, PartialEq)]
enum Next {
    Ordinary,
    Stage(usize),
    Graded(Difficulty),
    /// Of Hoje or of Desafio.
    InItsSeries,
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
    // A script gets the list that was released, and the same puzzle.
    if !terminal::is_attended() {
        return choices
            .with(Phrase::new("Repetir", "Again"), Next::Same)
            .with(REVIEW, Next::Review);
    }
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

fn after_an_ordinary_round(deal: &Deal) -> Choices<Next> {
    let mut choices = Choices::new();
    if !deal.options.lacks_its_list() {
        choices = choices.with(Phrase::new("Jogar de novo", "Play again"), Next::Ordinary);
    }
    choices = choices.with(REVIEW, Next::Review);
    if Rematch::is_offered(deal) {
        choices.add(
            Phrase::new("Mesmo campo", "Same field"),
            t!("conta à parte", "it counts apart"),
            Next::Same,
        );
    }
    if !deal.game.info.strategies.is_empty() {
        choices.add(
            Phrase::new("Comparar", "Compare"),
            t!("{}, mil vezes", "{}, 1000 times", strategies(deal.game)),
            Next::Compare,
        );
    }
    choices
}

/// In a series, it first tells how that stands.
fn choices_after(session: &mut Session, deal: &Deal) -> Result<Choices<Next>> {
    let next_in_series = match deal.origin {
        Origin::Today(date) => today::tell_what_is_next(session, date)?.then_some(NEXT_PUZZLE),
        Origin::Challenge { run, .. } => {
            let goes_on = challenge::tell_score(session, run)?;
            Some(if goes_on {
                NEXT_PUZZLE
            } else {
                Phrase::new("Novo desafio", "New challenge")
            })
        }
        Origin::Daily(_) => return Ok(after_an_ordinary_round(deal)),
        Origin::Drawn | Origin::Given => {
            return Ok(match (deal.options.stage(), deal.options.difficulty()) {
                (Some(number), _) => after_a_stage(number),
                (_, Some(difficulty)) => after_a_graded_puzzle(difficulty),
                _ => after_an_ordinary_round(deal),
            });
        }
    };
    let mut choices = Choices::new();
    if let Some(name) = next_in_series {
        choices = choices.with(name, Next::InItsSeries);
    }
    Ok(choices.with(REVIEW, Next::Review))
}

/// Asks what to do, until the player wants another round or none.
pub fn next_round(session: &mut Session, deal: &Deal) -> Result<Option<Round>> {
    let game = deal.game;
    let mut choices = choices_after(session, deal)?.with_way_out(BACK);
    if choices.value_at(0) == Some(Next::Review) {
        choices.default_to_latest();
    }
    let next = loop {
        match choices.pick_with_one_key(session, &t!("E agora", "What next"), Next::Review)? {
            None => return Ok(None),
            Some(Next::Review) => review::browse(session, Some(game))?,
            Some(Next::Compare) => compare(session, game, &deal.options)?,
            Some(Next::Stage(number)) => return trail::round_of(session, game, number).map(Some),
            Some(Next::Ordinary) if deal.options.is_staged() => {
                return rounds::deal(session, game, game.default_options()).map(Some);
            }
            Some(Next::Ordinary) => {
                return rounds::deal(session, game, deal.options.clone()).map(Some);
            }
            Some(Next::Graded(difficulty)) => {
                break Some(Deal::graded(game, difficulty, session.next_seed()));
            }
            Some(Next::InItsSeries) => break next_in_series(session, deal),
            Some(Next::Same) if deal.options.is_staged() => break Some(deal.clone()),
            Some(Next::Same) => {
                let finished = review::last_finished(session, std::slice::from_ref(game));
                break finished.map(|round| Rematch::SamePuzzle.deal(session, &round));
            }
        }
    };
    next.map(start).transpose()
}

fn next_in_series(session: &mut Session, deal: &Deal) -> Option<Deal> {
    match deal.origin {
        Origin::Today(date) => today::next_deal(session, date),
        Origin::Challenge { run, .. } => Some(challenge::deal_after(session, run)),
        _ => None,
    }
}

fn strategies(game: &GameEntry) -> String {
    all_of(game.info.strategies.iter().map(|strategy| strategy.name()))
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

/// What a script is asked, in a game that has strategies to compare.
pub fn offer_comparison(
    session: &mut Session,
    game: &'static GameEntry,
    options: &Options,
) -> Result {
    let question = t!(
        "Comparar {} em mil partidas?",
        "Compare {} in 1000 rounds?",
        strategies(game)
    );
    if !game.info.strategies.is_empty() && confirm(session, &question, false)? == Some(true) {
        compare(session, game, options)?;
    }
    Ok(())
}
