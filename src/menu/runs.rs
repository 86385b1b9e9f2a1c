//! Beginning a run of Desafio, and telling how it stands.

use crate::deal::Deal;
use crate::deal::id::Id;
use crate::journal::Journal;
use crate::journal::series::Run;
use crate::modes::challenge::{
    POINTS, Score, {self},
};
use crate::modes::today::PuzzleState;
use crate::rules::GameEntry;
use crate::rules::difficulty::Difficulty;
use crate::session::Session;
use crate::session::choices::Choices;
use crate::text::typed::BACK;
use crate::text::{Phrase, t};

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
