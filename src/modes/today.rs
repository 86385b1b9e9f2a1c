//! Hoje: three puzzles a day, the same for everyone.

use std::time::Duration;

use jiff::civil::{Date, date};

use crate::dice::Seed;
use crate::games;
use crate::journal::Journal;
use crate::round::deal::Deal;
use crate::round::occasion::Occasion;
use crate::rules::difficulty::Difficulty;
use crate::rules::stage::Medal;
use crate::text::t;

/// The middle puzzle's difficulty, from Monday to Sunday. Level 1 is too slight for a day's puzzle.
const BY_WEEKDAY: [usize; 7] = [3, 4, 4, 5, 5, 6, 4];

/// Of a day, from 1.
pub fn number_of(day: Date) -> i64 {
    day.duration_since(date(2024, 1, 1))
        .as_hours()
        .div_euclid(24)
        + 1
}

/// The easiest first. Each kind's games take turns, so none comes two days in a row.
pub fn deals(day: Date) -> [Deal; 3] {
    let days = number_of(day) - 1;
    let middle = BY_WEEKDAY[day.weekday().to_monday_zero_offset() as usize];
    std::array::from_fn(|place| {
        let kind = (days + days.div_euclid(3) + place as i64).rem_euclid(3) as usize;
        let games = games::KINDS[kind];
        // The second kind skips a turn now and then, or the same games would always come together.
        let turn = if kind == 1 {
            days + days.div_euclid(5)
        } else {
            days
        };
        let game = &games::ALL[games[turn.rem_euclid(games.len() as i64) as usize]];
        Deal::graded(
            game,
            Difficulty::nearest_to(middle + place - 1),
            Seed::from_name(&format!("hoje {day}")).short(),
        )
        .on(Occasion::Today(day))
    })
}

#[derive(Clone, Copy, PartialEq)]
pub enum PuzzleState {
    ToDo,
    Done(Option<Medal>),
}

impl PuzzleState {
    pub fn is_done(self) -> bool {
        self != Self::ToDo
    }

    pub fn medal(self) -> Option<Medal> {
        match self {
            Self::Done(medal) => medal,
            Self::ToDo => None,
        }
    }

    pub fn words(self) -> String {
        match self {
            Self::ToDo => t!("por fazer", "to do"),
            Self::Done(Some(medal)) => medal.name().to_string(),
            Self::Done(None) => t!("sem medalha", "no medal"),
        }
    }
}

pub struct DaysPuzzle {
    pub deal: Deal,
    /// By its first result.
    pub state: PuzzleState,
    pub time: Option<Duration>,
}

pub struct Day {
    pub date: Date,
    pub puzzles: [DaysPuzzle; 3],
}

impl Day {
    pub fn of(journal: &Journal, date: Date) -> Self {
        let puzzles = deals(date).map(|deal| {
            let first = journal
                .entries_of(deal.game)
                .find(|entry| entry.occasion == deal.occasion);
            let state = first.map_or(PuzzleState::ToDo, |entry| PuzzleState::Done(entry.medal));
            DaysPuzzle {
                deal,
                state,
                time: first.and_then(|entry| entry.time),
            }
        });
        Self { date, puzzles }
    }

    pub fn done(&self) -> usize {
        self.puzzles
            .iter()
            .filter(|puzzle| puzzle.state.is_done())
            .count()
    }

    /// The first puzzle that is still to do.
    pub fn next(&self) -> Option<Deal> {
        let puzzle = self.puzzles.iter().find(|puzzle| !puzzle.state.is_done())?;
        Some(puzzle.deal.clone())
    }
}
