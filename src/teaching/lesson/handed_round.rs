//! One round in a hand-in: the lines of its save, between its game and a sum.

use jiff::Timestamp;

use super::item::read_kind;
use crate::engine::deal::id::{Fingerprint, Id};
use crate::engine::deal::occasion::Occasion;
use crate::engine::round::log::Save;
use crate::games;
use crate::kit::text::joined;
use crate::system::store::save::{self, END, ParsedSave};

const GAME: &str = "jogo ";
const SUM: &str = "soma ";

/// An unfinished round is one line of hexadecimal, so that a glance at the file does not show its answer.
const UNFINISHED: &str = "pendente ";

#[derive(Clone)]
pub struct HandedRound {
    pub save: Save,
    pub progress: Progress,
    pub familiarity: Familiarity,
}

/// Of two rounds that began together, the lesser counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Progress {
    /// Version 1 has no date.
    Finished(Option<Timestamp>),
    Unfinished,
}

/// Whether its puzzle had been tried outside the lesson, and not solved unaided.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Familiarity {
    New,
    /// In the default profile, so perhaps by someone else.
    TriedOnThisComputer,
    TriedByThePupil,
}

const FAMILIARITIES: [(Familiarity, &str); 2] = [
    (Familiarity::TriedOnThisComputer, "visto"),
    (Familiarity::TriedByThePupil, "repetido"),
];

/// Lines that do not match their sum. They earn nothing, and are kept as they are.
#[derive(Clone, PartialEq)]
pub struct AlteredRound(pub Vec<String>);

pub fn starts_a_round(line: &str) -> bool {
    line.starts_with(GAME) || line.starts_with(UNFINISHED)
}

pub fn ends_a_round(line: &str) -> bool {
    line.starts_with(SUM) || line.starts_with(UNFINISHED)
}

/// It shows a careless edit. It is no secret, so it cannot show a careful one.
fn sum_line(pupil: &str, lines: &str) -> String {
    format!("{SUM}{}", Fingerprint::of(&format!("{pupil}\n{lines}")))
}

fn field<'a>(lines: &'a [String], name: &str) -> Option<&'a str> {
    lines.iter().find_map(|line| line.strip_prefix(name))
}

fn unscrambled(hexadecimal: &str) -> Option<Vec<String>> {
    let byte = |pair: &[u8]| u8::from_str_radix(str::from_utf8(pair).ok()?, 16).ok();
    let bytes: Option<Vec<u8>> = hexadecimal.as_bytes().chunks(2).map(byte).collect();
    Some(
        String::from_utf8(bytes?)
            .ok()?
            .lines()
            .map(str::to_owned)
            .collect(),
    )
}

impl HandedRound {
    pub fn is_finished(&self) -> bool {
        self.progress != Progress::Unfinished
    }

    pub fn occasion(&self) -> Option<Id> {
        self.save.deal.occasion.lesson()
    }

    /// Whether it is the other, or a later state of it.
    pub fn continues(&self, other: &Self) -> bool {
        self.save.id == other.save.id
            && self.save.log.starts_with(&other.save.log)
            && (self.is_finished() || !other.is_finished())
    }

    pub fn text(&self, pupil: &str) -> String {
        let mut lines = format!("{GAME}{}\n", self.save.deal.game.id());
        if let Progress::Finished(Some(date)) = self.progress {
            lines += &format!("data {date:.3}\n");
        }
        if let Some((_, word)) = FAMILIARITIES
            .iter()
            .find(|(own, _)| *own == self.familiarity)
        {
            lines += &format!("{word}\n");
        }
        lines += &save::lines(&self.save);
        let text = format!("{lines}{}", sum_line(pupil, &lines));
        if self.is_finished() {
            text
        } else {
            UNFINISHED.to_owned() + &joined(text.bytes().map(|byte| format!("{byte:02x}")), "")
        }
    }

    pub fn read(lines: &[String], pupil: &str) -> Option<Self> {
        if let Some(scrambled) = lines.first()?.strip_prefix(UNFINISHED) {
            return Self::read_plain(&unscrambled(scrambled)?, pupil, Progress::Unfinished);
        }
        let date = field(lines, "data ").and_then(|date| date.parse().ok());
        Self::read_plain(lines, pupil, Progress::Finished(date))
    }

    fn read_plain(lines: &[String], pupil: &str, progress: Progress) -> Option<Self> {
        let (sum, lines) = lines.split_last()?;
        let text = lines.join("\n") + "\n";
        if sum_line(pupil, &text) != *sum {
            return None;
        }
        let game = games::with_id(field(lines, GAME)?)?;
        let ParsedSave::Whole(whole) = save::read(game, &(text + END)) else {
            return None;
        };
        let familiarity = FAMILIARITIES
            .iter()
            .find(|(_, word)| lines.iter().any(|line| line == word));
        Some(Self {
            save: whole.save,
            progress,
            familiarity: familiarity.map_or(Familiarity::New, |(own, _)| *own),
        })
    }
}

impl AlteredRound {
    pub fn id(&self) -> Option<Id> {
        Id::read(field(&self.0, "id ")?)
    }

    pub fn occasion(&self) -> Option<Id> {
        Occasion::read(field(&self.0, "origem ")?)?.lesson()
    }

    pub fn kind(&self) -> Option<String> {
        let options = field(&self.0, "opcoes ").unwrap_or_default();
        Some(read_kind(&format!("{} {options}", field(&self.0, GAME)?)))
    }
}
