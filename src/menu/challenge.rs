//! Desafio: beginning or resuming a run, and telling how it stands.

use super::rounds;
use crate::dealing::start;
use crate::games;
use crate::journal::achievements::Progress;
use crate::journal::runs::{POINTS, RunScore};
use crate::modes::challenge::{MISSES_ALLOWED, Run};
use crate::picture::Ink;
use crate::play::saved;
use crate::round::deal::Deal;
use crate::round::log::RoundId;
use crate::rules::GameEntry;
use crate::rules::difficulty::Difficulty;
use crate::session::Session;
use crate::stop::Result;
use crate::text::t;

/// An unseeded run starts so many levels under the player's own.
const WARM_UP: usize = 2;

fn progress(session: &mut Session) -> Progress {
    saved::count_ended_rounds(&mut session.store, games::ALL);
    saved::progress(&mut session.store)
}

/// In one game, or the mean of the games that have been played.
fn level(progress: &Progress, game: Option<&GameEntry>) -> usize {
    let played = games::ALL
        .iter()
        .filter(|other| game.is_none_or(|game| game == *other))
        .map(|game| progress.levels(game));
    let levels: Vec<usize> = played
        .filter(|levels| !levels.history.is_empty())
        .map(|levels| levels.now().get())
        .collect();
    levels
        .iter()
        .sum::<usize>()
        .checked_div(levels.len())
        .unwrap_or(1)
}

fn new_run(session: &mut Session, progress: &Progress, game: Option<&'static GameEntry>) -> Run {
    let start = if session.is_seeded() {
        1
    } else {
        level(progress, game).saturating_sub(WARM_UP)
    };
    let run = Run {
        id: RoundId::random(),
        game,
        seed: session.next_seed(),
        start: Difficulty::nearest_to(start),
    };
    session.store.begin_run(&run);

    run
}

fn find(session: &mut Session, id: RoundId) -> Option<Run> {
    session.store.runs().into_iter().find(|run| run.id == id)
}

fn standing(score: RunScore) -> String {
    t!(
        "{}, e {} de {MISSES_ALLOWED} erros",
        "{}, and {} of {MISSES_ALLOWED} misses",
        POINTS.count(score.points),
        score.misses
    )
}

/// Tells whether the run goes on.
pub fn tell_score(session: &mut Session, id: RoundId) -> Result<bool> {
    let Some(run) = find(session, id) else {
        return Ok(false);
    };
    let progress = progress(session);
    let score = progress.score(&run);
    let points = POINTS.count(score.points);
    let record = progress.record(
        session.store.runs().iter().filter(|other| other.id != id),
        run.game,
    );
    let next = run.deal(score.played);
    let sentence = if !score.is_over() {
        t!(
            "Desafio: {}. A seguir, {}.",
            "Challenge: {}. Next, {}.",
            standing(score),
            next.game.title(&next.options)
        )
    } else if score.is_practice {
        t!(
            "Fim do desafio: {points}. Foi treino, pois você já tinha visto algum enigma.",
            "The challenge is over: {points}. It was practice, as you had seen some puzzle before."
        )
    } else if score.points > record {
        t!(
            "Fim do desafio: {points}, um novo recorde!",
            "The challenge is over: {points}, a new record!"
        )
    } else {
        t!(
            "Fim do desafio: {points}. O recorde é {record}.",
            "The challenge is over: {points}. The record is {record}."
        )
    };
    session.ui.say(Ink::CLUE, &sentence)?;
    Ok(!score.is_over())
}

/// The run's next puzzle, or the first of a new run like it.
pub fn deal_after(session: &mut Session, id: RoundId) -> Deal {
    let progress = progress(session);
    match find(session, id) {
        Some(run) if !progress.score(&run).is_over() => run.deal(progress.score(&run).played),
        run => new_run(session, &progress, run.and_then(|run| run.game)).deal(0),
    }
}

/// Of one game, or of all. A run that was left goes on.
pub fn challenge(session: &mut Session, game: Option<&'static GameEntry>) -> Result {
    let progress = progress(session);
    let runs = session.store.runs();
    let is_wanted =
        |run: &&Run| run.is_of(game) && (!session.is_seeded() || run.seed == session.seed());
    let left = runs
        .iter()
        .rfind(is_wanted)
        .filter(|run| !progress.score(run).is_over());
    let run = match left {
        Some(&run) => run,
        None => new_run(session, &progress, game),
    };
    rounds::play_on(session, start(run.deal(progress.score(&run).played))?)
}
