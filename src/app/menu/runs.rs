//! Beginning a run of Desafio, and telling how it stands.

use crate::app::session::Session;
use crate::app::session::choices::Choices;
use crate::engine::deal::Deal;
use crate::engine::deal::id::Id;
use crate::engine::journal::Journal;
use crate::engine::journal::series::Run;
use crate::engine::modes::challenge::{self, POINTS, Score};
use crate::engine::modes::today::PuzzleState;
use crate::kit::rules::GameEntry;
use crate::kit::rules::difficulty::Difficulty;
use crate::kit::text::typed::BACK;
use crate::kit::text::{Phrase, t};

/// Gives its first puzzle. A seeded run is the same for everyone, so it starts from the easiest.
pub fn begin(session: &mut Session, game: Option<&'static GameEntry>) -> Deal {
    let start = session.is_seeded().then_some(Difficulty::EASIEST);
    let run = Run {
        id: Id::random(),
        game,
        seed: session.next_seed(),
        start,
    };
    session.store.begin_run(run);
    challenge::deal(session.store.journal(), &run, 0)
}

pub fn standing(journal: &Journal, run: &Run) -> String {
    let score = Score::of(journal, run.id);
    let points = POINTS.count(score.points);
    let record = challenge::record(journal, run.game, Some(run.id));
    match challenge::next(journal, run) {
        Some(next) => t!(
            "Desafio: {}. A seguir, {}.",
            "Challenge: {}. Next, {}.",
            score.words(),
            next.title()
        ),
        None if score.is_practice => t!(
            "Fim do desafio: {points}. Foi treino, pois você já tinha visto algum enigma.",
            "The challenge is over: {points}. It was practice, as you had seen some puzzle before."
        ),
        None if score.points > record => t!(
            "Fim do desafio: {points}, um novo recorde!",
            "The challenge is over: {points}, a new record!"
        ),
        None => t!(
            "Fim do desafio: {points}. O recorde é {record}.",
            "The challenge is over: {points}. The record is {record}."
        ),
    }
}

#[derive(Clone, Copy)]
pub enum AfterARun {
    /// The round with this id.
    TryAgain(Id),
    NewRun,
}

/// Its puzzles, any of which can be tried again.
pub fn summary(journal: &Journal, run: &Run) -> Choices<AfterARun> {
    let mut choices = Choices::new();
    for entry in challenge::results(journal, run.id) {
        if entry.line.is_some() {
            let note = format!(
                "{}, {}",
                entry.setup.label(),
                PuzzleState::Done(entry.medal.or(entry.practice_medal)).words()
            );
            choices.add(entry.game.info.name, note, AfterARun::TryAgain(entry.id));
        }
    }
    choices = choices.with(
        Phrase::new("Novo desafio", "New challenge"),
        AfterARun::NewRun,
    );
    choices.default_to_latest();
    choices.with_way_out(BACK)
}
