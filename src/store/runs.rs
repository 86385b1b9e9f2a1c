//! `desafios.txt`: how each run of Desafio began. How it went is in the results.

use super::Store;
use super::line_files::LineFile;
use crate::dice::Seed;
use crate::games;
use crate::modes::challenge::Run;
use crate::round::log::RoundId;
use crate::rules::GameEntry;
use crate::rules::difficulty::Difficulty;

const FILE: LineFile = LineFile {
    name: "desafios",
    version: 1,
    is_edited: false,
    is_readable: |line| {
        line.split(' ').count() >= 4 && line.get(..16).and_then(RoundId::read).is_some()
    },
};

const ALL_GAMES: &str = "todos";

/// A run of a game of a later release gives `None`.
fn read_line(line: &str) -> Option<Run> {
    let [id, game, seed, start, ..] = line.split(' ').collect::<Vec<_>>()[..] else {
        return None;
    };
    Some(Run {
        id: RoundId::read(id)?,
        game: if game == ALL_GAMES {
            None
        } else {
            Some(games::named(game)?)
        },
        seed: Seed(seed.parse().ok()?),
        start: Difficulty::nearest_to(start.parse().ok()?),
    })
}

impl Store {
    /// The oldest first.
    pub fn runs(&mut self) -> Vec<Run> {
        self.lines(FILE).lines().filter_map(read_line).collect()
    }

    pub fn begin_run(
        &mut self,
        Run {
            id,
            game,
            seed,
            start,
        }: &Run,
    ) {
        let game = game.map_or(ALL_GAMES.to_owned(), GameEntry::id);
        self.add_line(FILE, &format!("{id} {game} {} {start}", seed.0));
    }
}
