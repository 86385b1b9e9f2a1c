//! All that is known of what earlier releases stored. Their files are read where they lie.
//!
//! - They noted each try at a puzzle in `diarios.txt` or `tentativas.txt`, since a round could be
//!   dropped with no result.
//! - Before 9f7d88a, a result had no origin and no seed.
//! - A drill had no id, and `treinos.txt` named the round of each word.
//! - Format 2 kept Senha's crossed-out digits on one line of a round.

use jiff::civil::Date;
use rustc_hash::FxHashMap;

use super::folder::Folder;
use super::line_file::{LineFile, Parsed};
use super::series::{self, DRILLS};
use crate::journal::series::Drill;
use crate::journal::{Entry, Journal, Record};
use crate::round::deal::{Deal, fingerprint_of};
use crate::round::id::{Fingerprint, Id};
use crate::round::log::{Action, Save};
use crate::round::occasion::Occasion;
use crate::text::joined;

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
            } in file.read_news(folder, &mut 0)
            {
                journal.take(Record::Try { puzzle, round });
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
        if entry.fingerprint.is_none() && !matches!(entry.occasion, Occasion::Daily(_)) {
            let stage_seed = entry
                .setup
                .stage()
                .map(|number| entry.game.stage_seed(number));
            let seed = entry.seed.or(stage_seed);
            entry.fingerprint =
                seed.and_then(|seed| fingerprint_of(entry.game, &entry.setup, seed));
        }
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
