//! A hand of blows as data, such as `cabecas=2/caudas=6/golpes=4cabecas:1cauda.metade-cabecas.troca`.
//! The blows are lettered from A. After a colon is what grows.

use super::Hand;
use super::card::{Card, Effect, LIMIT};
use super::rule::rule;
use crate::games::dragao::blow::{BLOWS, HEADS, Kind, NOTHING, Parts, TAILS};
use crate::games::dragao::description::{parts_text, read_count};
use crate::kit::rules::description::{Description, no_solution};
use crate::kit::rules::fields::{self, Fields, LineWriter, word};
use crate::kit::rules::goal::Goal;
use crate::kit::rules::puzzle::{Puzzle, WorksheetTask};
use crate::kit::text::{Phrase, Refusal, refusal, t};

/// Every order can be tried at once, and the board fits its pane.
const MOST_BLOWS: usize = 7;

const HALF: Phrase = Phrase::new("metade", "half");
const LAST: Phrase = Phrase::new("últimas", "last");
const SWAP: Phrase = Phrase::new("troca", "swap");

#[derive(Clone, Debug)]
pub struct HandPuzzle {
    pub parts: Parts,
    pub effects: Vec<Effect>,
}

fn read_kind(text: &str) -> Option<Kind> {
    Kind::BOTH
        .into_iter()
        .find(|kind| kind.noun().matches(text))
}

/// `1cabeca-2caudas`
fn read_parts(text: &str) -> Option<Parts> {
    text.split('-').try_fold(NOTHING, |parts, text| {
        let more = read_count(text).ok()?;
        let kind = more.kinds().find(|&kind| parts.of(kind) == 0)?;
        Some(parts.with(kind, more.total()))
    })
}

fn read_effect(text: &str) -> Option<Effect> {
    Some(match (text.split_once('-'), text.split_once(':')) {
        _ if SWAP.matches(text) => Effect::Swap,
        (Some((name, kind)), _) if HALF.matches(name) => Effect::Halve(read_kind(kind)?),
        (Some((name, count)), _) if LAST.matches(name) => {
            let last = read_count(count).ok().filter(|last| last.total() > 1)?;
            Effect::Clear(last.kinds().next()?, last.total())
        }
        (_, Some((cuts, growth))) => Effect::Cut {
            cuts: read_parts(cuts)?,
            grows: read_count(growth).ok()?,
        },
        (_, None) => Effect::Cut {
            cuts: read_parts(text)?,
            grows: NOTHING,
        },
    })
}

fn effect_text(effect: Effect) -> String {
    match effect {
        Effect::Cut {
            cuts,
            grows: NOTHING,
        } => parts_text(cuts),
        Effect::Cut { cuts, grows } => format!("{}:{}", parts_text(cuts), parts_text(grows)),
        Effect::Clear(kind, count) => {
            format!("{}-{}", word(LAST), parts_text(NOTHING.with(kind, count)))
        }
        Effect::Halve(kind) => format!("{}-{}", word(HALF), word(kind.noun().heading())),
        Effect::Swap => word(SWAP),
    }
}

impl Description for HandPuzzle {
    fn read(fields: &mut Fields) -> Result<Self, Refusal> {
        let count = |text: &str| fields::number(text, 0..=LIMIT);
        let parts = Parts {
            heads: fields.required(HEADS.heading(), count)?,
            tails: fields.required(TAILS.heading(), count)?,
        };
        let effects = fields.list(BLOWS.heading(), 2..=MOST_BLOWS, |text| {
            read_effect(text).ok_or_else(|| {
                refusal!(
                    "golpes como 2cabecas, 1cabeca-1cauda:3caudas, ultimas-3caudas, metade-cabecas ou troca, com números até {LIMIT}",
                    "blows such as 2heads, 1head-1tail:3tails, last-3tails, half-heads or swap, with numbers up to {LIMIT}"
                )
            })
        })?;
        Ok(Self { parts, effects })
    }

    fn write(&self, line: &mut LineWriter) {
        line.value(HEADS.heading(), self.parts.heads);
        line.value(TAILS.heading(), self.parts.tails);
        line.list(
            BLOWS.heading(),
            self.effects.iter().copied().map(effect_text),
        );
    }

    fn build(&self) -> Result<Puzzle, Refusal> {
        let hand = Hand::new(self.parts, Card::lettered(&self.effects));
        match hand.gap().orders().len() {
            0 => return Err(no_solution()),
            1 => {}
            _ => {
                return Err(refusal!(
                    "Mais de uma ordem derruba esse dragão",
                    "More than one order fells that dragon"
                ));
            }
        }
        let aim = t!("vencer sem desfazer golpes", "win without undoing a move");
        let question = t!(
            "Escreva os {} na ordem que derruba o dragão.",
            "Write the {} in the order that brings the dragon down.",
            BLOWS.count(self.effects.len())
        );
        let puzzle = Puzzle::new(
            hand,
            rule(&self.effects),
            Goal::Within(self.effects.len()),
            aim,
        );
        Ok(puzzle.on_paper(WorksheetTask::Solution, question))
    }
}
