//! A game's page: its ways to play, each with how the player stands in it.

use std::mem;

use super::questions::ask_number;
use super::{game_options, pages, rounds, unfinished};
use crate::app::session::Session;
use crate::app::session::choices::Choices;
use crate::engine::deal::Deal;
use crate::engine::deal::id::Id;
use crate::engine::deal::occasion::Occasion;
use crate::engine::deal::setup::{DIFFICULTY, Setup};
use crate::engine::journal::levels::Levels;
use crate::engine::journal::{Journal, standings};
use crate::engine::modes::challenge;
use crate::engine::modes::trail::Trail;
use crate::kit::rules::GameEntry;
use crate::kit::rules::difficulty::Difficulty;
use crate::kit::text::{Phrase, t};
use crate::system::stop::Result;
use crate::system::store::Wanted;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Classic,
    /// With no difficulty, the player is asked for one.
    Puzzle(Option<Difficulty>),
    Trail,
    Challenge,
    Resume(Id),
    Options,
    Help,
}

impl Action {
    fn is_like(self, other: Self) -> bool {
        mem::discriminant(&self) == mem::discriminant(&other)
    }
}

pub struct GamePage {
    pub actions: Choices<Action>,
    /// The player's own, at first.
    pub difficulty: Difficulty,
}

fn record(journal: &Journal, game: &GameEntry) -> String {
    let usual = Setup::Classic(game.default_options());
    let standing = standings::of(journal, Some(game))
        .into_iter()
        .find(|standing| standing.setup == usual);
    match standing.and_then(|standing| standing.record()) {
        Some(record) => t!("recorde: {record}", "record: {record}"),
        None => t!("o jogo de sempre", "the usual game"),
    }
}

fn last_played(journal: &Journal, game: &GameEntry) -> Action {
    if let (None, Some(save)) = (
        journal.entries_of(game).next(),
        journal.latest_unfinished(Some(game)),
    ) {
        return Action::Resume(save.id);
    }
    let mut latest_first = journal.entries_of(game).rev();
    match latest_first
        .find(|entry| entry.occasion.date().is_none())
        .map(|entry| (entry.occasion, &entry.setup))
    {
        Some((Occasion::Run { id, .. }, _))
            if journal.run(id).is_some_and(|run| run.game.is_some()) =>
        {
            Action::Challenge
        }
        Some((_, Setup::Stage(_))) => Action::Trail,
        Some((_, Setup::Graded(_) | Setup::Given(_))) => Action::Puzzle(None),
        Some((_, Setup::Classic(_))) | None => Action::Classic,
    }
}

impl GamePage {
    /// It opens on what was `last_chosen` in this sitting, or else on what was last played.
    pub fn of(journal: &Journal, game: &'static GameEntry, last_chosen: Option<Action>) -> Self {
        let mut difficulty = Levels::of(journal, game).now();
        let mut actions = Choices::new();
        actions.add(
            Phrase::new("Clássico", "Classic"),
            record(journal, game),
            Action::Classic,
        );
        if game.has_puzzles() {
            actions.add(
                Phrase::new("Enigma", "Puzzle"),
                DIFFICULTY.describe(difficulty.get()),
                Action::Puzzle(None),
            );
        }
        if game.has_puzzles() {
            let trail = Trail::of(journal, game);
            actions.add(Phrase::new("Trilha", "Trail"), trail.place(), Action::Trail);
        }
        if game.has_puzzles() {
            let note = match challenge::record(journal, Some(game), None) {
                0 => t!("até errar três", "until three misses"),
                record => t!("recorde: {record}", "record: {record}"),
            };
            actions.add(Phrase::new("Desafio", "Challenge"), note, Action::Challenge);
        }
        actions = actions
            .with(Phrase::new("Opções", "Options"), Action::Options)
            .with(Phrase::new("Ajuda", "Help"), Action::Help);
        if let Some(save) = journal.latest_unfinished(Some(game)) {
            actions.add(
                Phrase::new("Continuar", "Continue"),
                unfinished::describe(save),
                Action::Resume(save.id),
            );
        }
        if let Some(Action::Puzzle(Some(chosen))) = last_chosen {
            difficulty = chosen;
        }
        let wanted = last_chosen
            .filter(|&action| action != Action::Help)
            .unwrap_or_else(|| last_played(journal, game));
        let place = (0..actions.items().len()).find(|&place| {
            actions
                .value_at(place)
                .is_some_and(|action| action.is_like(wanted))
        });
        actions.default_to(place.unwrap_or(0));
        Self {
            actions,
            difficulty,
        }
    }
}

pub fn act(session: &mut Session, game: &'static GameEntry, action: Action) -> Result {
    let deal = match action {
        Action::Classic => Some(session.next_deal(game, Setup::Classic(game.default_options()))),
        Action::Puzzle(difficulty) => puzzle(session, game, difficulty)?,
        Action::Options => game_options::choose(session, game)?,

        Action::Trail => return super::trail::trail(session, Some(game)),
        Action::Challenge => return rounds::challenge(session, Some(game)),
        Action::Resume(id) => return rounds::play_on(session, Wanted::Saved(id)),
        Action::Help => return pages::show_help(session, Some(game)),
    };
    deal.map_or(Ok(()), |deal| rounds::play_on(session, Wanted::Deal(deal)))
}

fn puzzle(
    session: &mut Session,
    game: &'static GameEntry,
    mut difficulty: Option<Difficulty>,
) -> Result<Option<Deal>> {
    if difficulty.is_none() {
        let own = Levels::of(session.store.journal(), game).now().get();
        let question = t!(
            "Dificuldade, de 1 a 10 (Enter é {own})",
            "Difficulty, from 1 to 10 (Enter is {own})"
        );
        difficulty = ask_number(session, question, &DIFFICULTY, own)?.map(Difficulty::nearest_to);
    }
    Ok(difficulty.map(|difficulty| Deal::graded(game, difficulty, session.next_seed())))
}
