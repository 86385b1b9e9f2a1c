//! A finished round, as the journal remembers it.

use std::time::Duration;

use jiff::civil::{Date, DateTime, Time};

use crate::engine::deal::Deal;
use crate::engine::deal::id::{Fingerprint, Id};
use crate::engine::deal::occasion::Occasion;
use crate::engine::deal::setup::Setup;
use crate::engine::round::Round;
use crate::engine::round::log::{ReasonApart, Save};
use crate::kit::dice::Seed;
use crate::kit::rules::GameEntry;
use crate::kit::rules::goal::Medal;
use crate::kit::rules::puzzle_line::PuzzleLine;
use crate::kit::rules::timing::Figures;

#[derive(Clone)]
pub struct Entry {
    pub id: Id,
    pub game: &'static GameEntry,
    pub setup: Setup,
    pub occasion: Occasion,
    pub seed: Option<Seed>,
    /// A classic round has none.
    pub line: Option<PuzzleLine>,
    /// Of a puzzle whose first try alone counts.
    pub fingerprint: Option<Fingerprint>,
    /// When it ended.
    pub date: Date,
    pub time_of_day: Option<Time>,
    /// The days on which it was played, if its puzzle has a date.
    pub days: Vec<Date>,
    /// As its outcome line said.
    pub won: bool,
    pub count: usize,
    /// Empty for a round that can set a record.
    pub apart: Vec<ReasonApart>,
    pub medal: Option<Medal>,
    /// What a repeated puzzle would have earned on a first try.
    pub practice_medal: Option<Medal>,
    /// The id of the chapter that teaches its puzzle's idea.
    pub idea: Option<String>,
    /// The review's mark for the player's choices, from 0 to 100.
    pub precision: Option<usize>,
    pub time: Option<Duration>,
    pub figures: Figures,
    /// In a game whose secrets come from lists.
    pub word: Option<String>,
}

impl Entry {
    pub fn of(round: &Round, now: DateTime) -> Self {
        let Save {
            id,
            deal,
            time,
            days,
            ..
        } = &round.save;
        Self {
            id: *id,
            game: deal.game,
            setup: deal.setup(),
            occasion: deal.occasion,
            seed: Some(deal.seed),
            line: deal.line().cloned(),
            fingerprint: deal.fingerprint(),
            date: now.date(),
            time_of_day: Some(now.time()),
            days: days.clone(),
            won: round.is_won(),
            count: round.position().count(),
            apart: round.reasons_apart(),
            medal: round.medal(),
            practice_medal: round.practice_medal(),
            idea: round.chapter().map(|place| place.chapter.name.id()),
            precision: round.review().precision(),
            time: *time,
            figures: round.figures(),
            word: deal
                .game
                .list_option()
                .and_then(|_| round.position().reveal().secret),
        }
    }

    /// Its puzzle once more, with no occasion.
    pub fn puzzle(&self) -> Option<Deal> {
        Some(Deal::written(
            self.game,
            self.setup.source()?,
            self.line.clone()?,
            self.seed?,
        ))
    }

    pub fn is_repeat(&self) -> bool {
        self.apart.contains(&ReasonApart::RepeatedPuzzle)
    }
}
