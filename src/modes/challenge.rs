//! Desafio: puzzle after puzzle, each harder than the last, until three are missed.

use std::slice;

use rustc_hash::FxHashMap;

use crate::dice::Seed;
use crate::games;
use crate::journal::levels::Levels;
use crate::journal::series::Run;
use crate::journal::{Entry, Journal};
use crate::round::deal::Deal;
use crate::round::id::Id;
use crate::round::occasion::Occasion;
use crate::rules::GameEntry;
use crate::rules::difficulty::Difficulty;
use crate::rules::stage::Medal;
use crate::text::{Noun, Phrase};

pub const MISSES_ALLOWED: usize = 3;

pub const POINTS: Noun = Noun::new(
    Phrase::new("ponto", "point"),
    Phrase::new("pontos", "points"),
);

/// An unseeded run starts so many levels under the player's own.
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
    pub fn of(journal: &Journal, run: &Run) -> Self {
        scores(journal).remove(&run.id).unwrap_or_default()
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
    (!Score::of(journal, latest).is_over()).then_some(*latest)
}

/// Where an unseeded run starts: under the player's level in one game, or under the mean of those played.
pub fn start(journal: &Journal, game: Option<&GameEntry>) -> Difficulty {
    let mut levels = Vec::new();
    for played in game.map_or(games::ALL, slice::from_ref) {
        levels.extend(
            Levels::of(journal, played)
                .history
                .last()
                .map(|level| level.get()),
        );
    }
    let mean = levels
        .iter()
        .sum::<usize>()
        .checked_div(levels.len())
        .unwrap_or(1);
    Difficulty::nearest_to(mean.saturating_sub(WARM_UP))
}

/// It does not depend on how the earlier puzzles went, so a seed gives everyone the same run.
pub fn deal(run: &Run, index: usize) -> Deal {
    let mut in_turn = games::with_graded_puzzles();
    run.seed
        .branch("games", index / in_turn.len())
        .dice()
        .shuffle(&mut in_turn);
    let game = run.game.unwrap_or(in_turn[index % in_turn.len()]);
    let difficulty = Difficulty::nearest_to(run.start.get() + index);
    Deal::graded(game, difficulty, run.seed.branch("puzzle", index).short())
        .on(Occasion::Run { id: run.id, index })
}

/// Nothing, once the run is over.
pub fn next(journal: &Journal, run: &Run) -> Option<Deal> {
    let score = Score::of(journal, run);
    (!score.is_over()).then(|| deal(run, score.played))
}
