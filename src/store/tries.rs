//! `tentativas.txt`: the rounds in which each stage or graded puzzle was tried. A medal is for a
//! first try, and a round that was dropped leaves no result to tell of it.

use super::Store;
use super::line_files::LineFile;
use super::results::Record;
use crate::round::deal::{Deal, Origin};
use crate::round::log::{RoundId, Save};

const FILE: LineFile = LineFile {
    name: "tentativas",
    version: 1,
    is_edited: false,
    is_readable: |line| read_line(line).is_some(),
};

/// The name of a puzzle, and the round that tried it.
fn read_line(line: &str) -> Option<(&str, RoundId)> {
    let (puzzle, round) = line.rsplit_once(' ')?;
    Some((puzzle, RoundId::read(round)?))
}

/// A game's own daily puzzle has a file of its own.
fn name_of(deal: &Deal) -> Option<String> {
    let staging = deal
        .options
        .staging()
        .filter(|_| !matches!(deal.origin, Origin::Daily(_)))?;
    Some(format!(
        "{} {}={} {}",
        deal.game.id(),
        staging.name.id(),
        deal.options.number(staging)?,
        deal.seed.0
    ))
}

impl Store {
    /// Whether another round has tried this one's puzzle, and so may have shown its answer.
    pub fn has_other_try(&mut self, save: &Save) -> bool {
        let Some(name) = name_of(&save.deal) else {
            return self.is_daily_repeated(save);
        };
        self.lines(FILE)
            .lines()
            .filter_map(read_line)
            .any(|(puzzle, round)| puzzle == name && round != save.id)
    }

    /// The same, or a result shows it. Earlier releases noted no tries at a stage.
    pub fn was_tried_before(&mut self, save: &Save) -> bool {
        if name_of(&save.deal).is_none() {
            return self.is_daily_repeated(save);
        }
        let Deal {
            game,
            options,
            seed,
            ..
        } = &save.deal;
        let id = game.id();
        let options = options.to_string();
        let is_same_puzzle = |record: &Record| {
            record.game == id
                && record.options == options
                && record.seed.map_or(!save.deal.is_twin(), |own| own == *seed)
        };
        self.has_other_try(save)
            || self
                .results()
                .iter()
                .any(|record| record.id != save.id && is_same_puzzle(&record))
    }

    /// Notes that this round tries its puzzle, if that can be tried only once. Tells whether that is done.
    pub fn note_try(&mut self, save: &Save) -> bool {
        let Some(name) = name_of(&save.deal) else {
            return self.note_daily(save);
        };
        let line = format!("{name} {}", save.id);
        self.lines(FILE).contains(&line) || self.add_line(FILE, &line)
    }
}
