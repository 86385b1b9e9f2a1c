//! All that is known of what earlier releases stored. Their files are read where they lie.
//!
//! - They noted each try at a puzzle in `diarios.txt` or `tentativas.txt`, since a round could be
//!   dropped with no result.
//! - Before 9f7d88a, a result had no origin and no seed.
//! - A drill had no id, and `treinos.txt` named the round of each word.
//! - Before format 4, saves and results had a puzzle's seed, and no description.
//! - Format 2 kept Senha's crossed-out digits on one line of a round.

use jiff::civil::Date;
use rustc_hash::FxHashMap;

use super::folder::Folder;
use super::line_file::{LineFile, Parsed};
use super::series::{self, DRILLS};
use crate::engine::deal::id::{Fingerprint, Id};
use crate::engine::deal::occasion::Occasion;
use crate::engine::deal::setup::Setup;
use crate::engine::deal::{Deal, fingerprint_of};
use crate::engine::journal::series::Drill;
use crate::engine::journal::{Entry, Journal, Record, Try};
use crate::engine::round::log::{Action, Save};
use crate::games;
use crate::games::retired::{self, OldPuzzle, Release};
use crate::kit::dice::Seed;
use crate::kit::rules::GameEntry;
use crate::kit::rules::fields::escaped;
use crate::kit::rules::puzzle_line::PuzzleLine;
use crate::kit::text::{Lang, joined};

const DAILY_TRIES: LineFile<OldTry> = LineFile {
    name: "diarios",
    version: 1,
    is_edited: false,
    parse: parse_try,
};

const OTHER_TRIES: LineFile<OldTry> = LineFile {
    name: "tentativas",
    ..DAILY_TRIES
};

const OLD_DRILLS: LineFile<OldDrillLine> = LineFile {
    name: DRILLS.name,
    version: DRILLS.version,
    is_edited: false,
    parse: parse_drill_line,
};

/// The starts of the names of the files that only earlier releases wrote.
pub const OLD_FILES: [&str; 2] = [DAILY_TRIES.name, OTHER_TRIES.name];

struct OldTry {
    puzzle: Fingerprint,
    round: Id,
    /// Of a daily puzzle.
    date: Option<Date>,
    /// Of any other.
    line: Option<PuzzleLine>,
}

/// A graded puzzle with `gerador 2` was dealt by 0.2.0, and one with no such line by 0.1.0.
pub(super) const GENERATOR: &str = "gerador";

fn old_puzzle(setup: &Setup, release: Release) -> Option<OldPuzzle> {
    match setup {
        Setup::Stage(number) => Some(OldPuzzle::Stage(*number)),
        Setup::Graded(difficulty) => Some(OldPuzzle::Graded(*difficulty, release)),
        Setup::Classic(_) | Setup::Given(_) => None,
    }
}

fn line_in(lang: Lang, game: &'static GameEntry, puzzle: OldPuzzle, seed: Seed) -> PuzzleLine {
    PuzzleLine::deferred(move || {
        lang.speaking(|| retired::line(game, puzzle, seed))
            .unwrap_or_default()
    })
}

/// A puzzle's save had its language in place of a secret. There is no line if no release had its generator.
pub(super) fn line_of_a_save(
    game: &'static GameEntry,
    setup: &Setup,
    seed: Seed,
    secret: &str,
    generator: Option<&str>,
) -> Option<PuzzleLine> {
    let release = match generator {
        None => Release::V0_1,
        Some("2") => Release::V0_2,
        Some(_) => return None,
    };
    let lang = [Lang::Pt, Lang::En]
        .into_iter()
        .find(|lang| lang.code() == secret)?;
    Some(line_in(lang, game, old_puzzle(setup, release)?, seed))
}

/// A result has no language, so that is told by its word, if it has one.
fn line_of_a_result(entry: &Entry, puzzle: OldPuzzle, seed: Seed) -> PuzzleLine {
    let game = entry.game;
    let Some(word) = entry.word.as_deref().map(escaped) else {
        return line_in(Lang::current(), game, puzzle, seed);
    };
    PuzzleLine::deferred(move || {
        let line = |lang: Lang| lang.speaking(|| retired::line(game, puzzle, seed));
        let english =
            line(Lang::En).filter(|line| line.split(['=', '.', '/']).any(|piece| piece == word));
        english.or_else(|| line(Lang::Pt)).unwrap_or_default()
    })
}

/// From a try's game, flag and seed.
fn line_of_a_try(words: &[&str]) -> Option<PuzzleLine> {
    let game = games::with_id(words[0])?;
    let puzzle = old_puzzle(&Setup::read(game, words[1])?, Release::V0_1)?;
    Some(line_in(
        Lang::current(),
        game,
        puzzle,
        Seed(words[2].parse().ok()?),
    ))
}

/// Three words name the puzzle, as its fingerprint does today.
fn parse_try(line: &str) -> Parsed<OldTry> {
    let words: Vec<&str> = line.split(' ').collect();
    Parsed::or_damaged(
        words
            .get(3)
            .and_then(|id| Id::read(id))
            .map(|round| OldTry {
                puzzle: Fingerprint::of(&words[..3].join(" ")),
                round,
                date: words[0].parse().ok(),
                line: line_of_a_try(&words),
            }),
    )
}

enum OldDrillLine {
    Begun(Drill),
    Dealt {
        list: Fingerprint,
        word: Fingerprint,
        round: Id,
    },
}

fn parse_drill_line(line: &str) -> Parsed<OldDrillLine> {
    let dealt = |list, word, round| {
        Some(OldDrillLine::Dealt {
            list: Fingerprint::read(list)?,
            word: Fingerprint::read(word)?,
            round: Id::read(round)?,
        })
    };
    match line.split(' ').collect::<Vec<_>>()[..] {
        [list, "fila", ref words @ .., "fim"] => Parsed::or_damaged(
            series::drill(list, Some(Id::made_from(line)), words).map(OldDrillLine::Begun),
        ),
        [list, "partida", word, round] => Parsed::or_damaged(dealt(list, word, round)),
        _ => Parsed::Unknown,
    }
}

/// The occasions that old saves and results do not hold themselves.
#[derive(Default)]
pub struct OldRounds(FxHashMap<Id, Occasion>);

impl OldRounds {
    /// Gives the journal the old tries and drills.
    pub(super) fn read(folder: &mut Folder, journal: &mut Journal) -> Self {
        let mut old = Self::default();
        for file in [DAILY_TRIES, OTHER_TRIES] {
            for OldTry {
                puzzle,
                round,
                date,
                line,
            } in file.read_news(folder, &mut 0)
            {
                journal.take(Record::Try(puzzle, Try { round, line }));
                old.0
                    .extend(date.map(|date| (round, Occasion::Daily(date))));
            }
        }
        for (number, line) in OLD_DRILLS.read_news(folder, &mut 0).into_iter().enumerate() {
            match line {
                OldDrillLine::Begun(drill) => {
                    // The same words may be drilled twice.
                    let id = Id::made_from(&format!("{} {number}", drill.id));
                    journal.take(Record::Drill(Drill { id, ..drill }));
                }
                OldDrillLine::Dealt { list, word, round } => {
                    old.0.extend(
                        drill_occasion(journal, list, word).map(|occasion| (round, occasion)),
                    );
                }
            }
        }
        old
    }

    pub(super) fn complete_save(&self, save: &mut Save) {
        if let Some(&occasion @ Occasion::Drill { .. }) = self.0.get(&save.id) {
            save.deal.occasion = occasion;
        }
    }

    pub(super) fn complete_entry(&self, entry: &mut Entry) {
        if entry.occasion == Occasion::Casual {
            let noted = self.0.get(&entry.id).copied();
            entry.occasion = noted
                .or_else(|| daily_stage(entry))
                .unwrap_or(Occasion::Casual);
        }
        if entry.line.is_none() && !entry.setup.is_classic() {
            describe(entry);
        }
    }
}

/// Gives an old result of a puzzle its line and today's form of fingerprint.
fn describe(entry: &mut Entry) {
    let stage_seed = || Some(entry.game.stage_seed(entry.setup.stage()?));
    let Some(seed) = entry.seed.or_else(stage_seed) else {
        return;
    };
    let fingerprint = fingerprint_of(entry.game, &entry.setup, seed);
    // 0.2.0 told its graded puzzles from those of 0.1.0 in this way.
    let in_0_2 = fingerprint.map(|fingerprint| Fingerprint::of(&format!("{fingerprint} 2")));
    let release = if entry.fingerprint == in_0_2 {
        Release::V0_2
    } else {
        Release::V0_1
    };
    entry.line =
        old_puzzle(&entry.setup, release).map(|puzzle| line_of_a_result(entry, puzzle, seed));
    if !matches!(entry.occasion, Occasion::Daily(_)) {
        entry.fingerprint = fingerprint;
    }
}

fn drill_occasion(journal: &Journal, list: Fingerprint, word: Fingerprint) -> Option<Occasion> {
    let drill = journal.drills().iter().rfind(|drill| drill.list == list)?;
    let index = drill.words.iter().position(|&other| other == word)?;
    Some(Occasion::Drill {
        id: drill.id,
        index,
    })
}

/// If `diarios.txt` is lost, a daily stage with no origin still shows by its number.
fn daily_stage(entry: &Entry) -> Option<Occasion> {
    // A game that hides something draws a secret for the day, which is slow and is never a stage.
    entry
        .setup
        .stage()
        .filter(|_| entry.seed.is_none() && !entry.game.hides_something())?;
    let deal_of = |date| Deal::daily(entry.game, entry.game.default_options(), date);
    let mut dates = [entry.date].into_iter().chain(entry.date.yesterday());
    dates
        .find(|&date| deal_of(date).setup() == entry.setup)
        .map(Occasion::Daily)
}

/// The marks that a round's last `riscados` line stands for. They come before its log.
pub(super) fn crossed_digits(lines: &[String]) -> Vec<Action> {
    let latest = lines.iter().rfind(|line| line.starts_with("riscados"));
    let digits = latest
        .into_iter()
        .flat_map(|line| line.matches(|c: char| c.is_ascii_digit()));
    digits
        .map(|digit| Action::Mark(format!("riscar {digit}")))
        .collect()
}

/// Before 9f7d88a, a list was named by its words in their own order.
pub fn old_name_of_list(words: &[Fingerprint]) -> Fingerprint {
    Fingerprint::of(&joined(words, ""))
}
