//! Hoje: three puzzles a day, the same for everyone.

use std::time::Duration;

use jiff::civil::{Date, date};

use crate::engine::deal::Deal;
use crate::engine::deal::occasion::Occasion;
use crate::engine::journal::Journal;
use crate::games;
use crate::kit::dice::Seed;
use crate::kit::rules::difficulty::Difficulty;
use crate::kit::rules::goal::Medal;
use crate::kit::text::{Medium, spoken_date, t};

/// The difficulties from Monday to Sunday. Below 3 there are too few puzzles for a year.
const BY_WEEKDAY: [[usize; 3]; 7] = [
    [3, 4, 5],
    [3, 5, 6],
    [4, 5, 6],
    [4, 6, 7],
    [5, 6, 8],
    [5, 7, 9],
    [4, 5, 7],
];

/// Each line has a day, a puzzle's place in it from 1, and which draw is its first that was not
/// dealt in the year before. The conformance suite writes it and checks it.
const REDRAWS: &str = include_str!("redraws.txt");

/// `nº 1100`. A day before the first has no number, and goes by its date.
pub fn name_of(day: Date) -> String {
    match (number_of(day), Medium::current()) {
        (number @ 1.., Medium::Read) => t!("nº {number}", "no. {number}"),
        (number @ 1.., Medium::Heard) => t!("número {number}", "number {number}"),
        _ => t!("de {}", "of {}", spoken_date(day)),
    }
}

/// Of a day, from 1.
pub fn number_of(day: Date) -> i64 {
    day.duration_since(date(2024, 1, 1))
        .as_hours()
        .div_euclid(24)
        + 1
}

/// The easiest first.
pub fn deals(day: Date) -> [Deal; 3] {
    std::array::from_fn(|place| {
        let start = format!("{day} {} ", place + 1);
        let draw = REDRAWS
            .lines()
            .find_map(|line| line.strip_prefix(&start)?.parse().ok());
        drawn(day, place, draw.unwrap_or(0))
    })
}

/// Each kind's games take turns, so none comes two days in a row.
pub fn drawn(day: Date, place: usize, draw: usize) -> Deal {
    let days = number_of(day) - 1;
    let kind = (days + days.div_euclid(3) + place as i64).rem_euclid(3) as usize;
    let games = games::KINDS[kind];
    // The second kind skips a turn now and then, or the same games would always come together.
    let turn = if kind == 1 {
        days + days.div_euclid(5)
    } else {
        days
    };
    let game = &games::ALL[games[turn.rem_euclid(games.len() as i64) as usize]];
    let level = BY_WEEKDAY[day.weekday().to_monday_zero_offset() as usize][place];
    let seed = Seed::from_name(&format!("hoje {day} {draw}")).short();
    let difficulty = Difficulty::nearest_to(level).min(game.info.hardest_unasked);
    Deal::graded(game, difficulty, seed).on(Occasion::Today(day))
}

/// An earlier version may have dealt the day other games. Those that were begun stay, each in the
/// place of one that was not.
fn deals_as_played(journal: &Journal, day: Date) -> [Deal; 3] {
    let occasion = Occasion::Today(day);
    let finished = journal
        .entries()
        .iter()
        .filter(|entry| entry.occasion == occasion);
    let mut begun: Vec<Deal> = finished
        .filter_map(|entry| Some(entry.puzzle()?.on(occasion)))
        .collect();
    let unfinished = journal.unfinished().map(|save| &save.deal);
    begun.extend(unfinished.filter(|deal| deal.occasion == occasion).cloned());

    let mut deals = deals(day);
    let was_begun = |deal: &Deal| begun.iter().any(|other| other.game == deal.game);
    for played in begun.iter().rev() {
        let of_its_game = deals.iter().position(|deal| deal.game == played.game);
        if let Some(place) = of_its_game.or_else(|| deals.iter().position(|deal| !was_begun(deal)))
        {
            deals[place] = played.clone();
        }
    }
    deals.sort_by_key(|deal| deal.setup().difficulty().map(Difficulty::get));
    deals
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
    /// It was left in the middle.
    pub is_begun: bool,
}

impl DaysPuzzle {
    pub fn state_in_words(&self) -> String {
        if self.is_begun && !self.state.is_done() {
            t!("começado", "begun")
        } else {
            self.state.words()
        }
    }
    /// The name of its kind of puzzle.
    pub fn kind(&self) -> String {
        let puzzle = self.deal.start().ok().and_then(|start| start.puzzle);
        puzzle
            .map(|puzzle| puzzle.rule.name.to_string())
            .unwrap_or_default()
    }
}

pub struct Day {
    pub date: Date,
    pub puzzles: [DaysPuzzle; 3],
}

impl Day {
    pub fn of(journal: &Journal, date: Date) -> Self {
        let puzzles = deals_as_played(journal, date).map(|deal| {
            let first = journal
                .entries_of(deal.game)
                .find(|entry| entry.occasion == deal.occasion);
            let state = first.map_or(PuzzleState::ToDo, |entry| PuzzleState::Done(entry.medal));
            DaysPuzzle {
                is_begun: journal.unfinished_try(&deal).is_some(),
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
