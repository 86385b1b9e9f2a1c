//! Desafio: puzzle after puzzle, each harder than the last, until three are missed.

use rustc_hash::FxHashMap;

use crate::engine::deal::Deal;
use crate::engine::deal::id::Id;
use crate::engine::deal::occasion::Occasion;
use crate::engine::journal::levels::Levels;
use crate::engine::journal::series::Run;
use crate::engine::journal::{Entry, Journal};
use crate::games;
use crate::kit::dice::Seed;
use crate::kit::rules::GameEntry;
use crate::kit::rules::difficulty::Difficulty;
use crate::kit::rules::goal::Medal;
use crate::kit::text::{Noun, t};

pub const MISSES_ALLOWED: usize = 3;

pub const POINTS: Noun = Noun::masculine(["ponto", "pontos"], ["point", "points"]);

const LIVES: Noun = Noun::feminine(["vida", "vidas"], ["life", "lives"]);

/// An unseeded run starts so far under the player's own difficulty in each game.
const WARM_UP: usize = 2;

#[derive(Clone, Copy, Default)]
pub struct Score {
    /// How many of its puzzles are over.
    pub played: usize,
    /// A puzzle that earns gold is worth its difficulty.
    pub points: usize,
    pub misses: usize,
    /// Some puzzle of it had been seen before, so it sets no record.
    pub is_practice: bool,
}

impl Score {
    pub fn of(journal: &Journal, run: Id) -> Self {
        scores(journal).remove(&run).unwrap_or_default()
    }

    /// A second result for the same puzzle changes nothing.
    fn add(&mut self, index: usize, entry: &Entry) {
        if index != self.played || self.is_over() {
            return;
        }
        self.played += 1;
        self.is_practice |= entry.is_repeat();
        if entry.medal.or(entry.practice_medal) == Some(Medal::Gold) {
            self.points += entry.setup.difficulty().map_or(0, Difficulty::get);
        } else {
            self.misses += 1;
        }
    }

    pub fn is_over(self) -> bool {
        self.misses >= MISSES_ALLOWED
    }

    pub fn lives(self) -> usize {
        MISSES_ALLOWED - self.misses
    }

    pub fn words(self) -> String {
        t!(
            "{} e {}",
            "{} and {}",
            POINTS.count(self.points),
            LIVES.count(self.lives())
        )
    }
}

fn scores(journal: &Journal) -> FxHashMap<Id, Score> {
    let mut scores: FxHashMap<Id, Score> = FxHashMap::default();
    for entry in journal.entries() {
        if let Occasion::Run { id, index } = entry.occasion {
            scores.entry(id).or_default().add(index, entry);
        }
    }
    scores
}

/// The most points among the runs of one game, or among those of all games.
pub fn record(journal: &Journal, game: Option<&GameEntry>, leaving_out: Option<Id>) -> usize {
    let scores = scores(journal);
    let runs = journal
        .runs()
        .iter()
        .filter(|run| run.game == game && Some(run.id) != leaving_out);
    let counted = runs
        .filter_map(|run| scores.get(&run.id))
        .filter(|score| !score.is_practice);
    counted.map(|score| score.points).max().unwrap_or(0)
}

/// The latest run of this game and seed, if it is not over.
pub fn left(journal: &Journal, game: Option<&GameEntry>, seed: Option<Seed>) -> Option<Run> {
    let is_wanted = |run: &&Run| run.game == game && seed.is_none_or(|seed| seed == run.seed);
    let latest = journal.runs().iter().rfind(is_wanted)?;
    (!Score::of(journal, latest.id).is_over()).then_some(*latest)
}

/// The player's difficulty in a game, less the warm-up. The run's own rounds do not move it.
fn start(journal: &Journal, run: &Run, game: &GameEntry) -> usize {
    let mut levels = Levels::default();
    for entry in journal
        .entries_of(game)
        .filter(|entry| index_in(run.id, entry).is_none())
    {
        levels.add(entry);
    }
    levels.now().get().saturating_sub(WARM_UP).max(1)
}

fn index_in(run: Id, entry: &Entry) -> Option<usize> {
    match entry.occasion {
        Occasion::Run { id, index } if id == run => Some(index),
        _ => None,
    }
}

/// The results of its puzzles, in order.
pub fn results(journal: &Journal, run: Id) -> Vec<&Entry> {
    journal
        .entries()
        .iter()
        .filter(|entry| index_in(run, entry).is_some())
        .collect()
}

/// It does not depend on how the earlier puzzles went, so a run with a set start is the same for everyone.
pub fn deal(journal: &Journal, run: &Run, index: usize) -> Deal {
    let mut in_turn = games::with_puzzles();
    run.seed
        .branch("games", index / in_turn.len())
        .dice()
        .shuffle(&mut in_turn);
    let game = run.game.unwrap_or(in_turn[index % in_turn.len()]);
    let start = run
        .start
        .map_or_else(|| start(journal, run, game), Difficulty::get);
    let difficulty = Difficulty::nearest_to(start + index).min(game.info.hardest_unasked);
    Deal::graded(game, difficulty, run.seed.branch("puzzle", index).short())
        .on(Occasion::Run { id: run.id, index })
}

/// Nothing, once the run is over.
pub fn next(journal: &Journal, run: &Run) -> Option<Deal> {
    let score = Score::of(journal, run.id);
    (!score.is_over()).then(|| deal(journal, run, score.played))
}
