//! The file that a pupil hands in: their name, the lesson's items, and each round that they began.

use rustc_hash::FxHashSet;

use super::handed_round::{AlteredRound, HandedRound, ends_a_round, starts_a_round};
use super::item::{ItemKey, kind_of};
use crate::engine::deal::id::{Fingerprint, Id};
use crate::kit::text::decode::clean;
use crate::kit::text::{Refusal, is_same_name, refusal};

const KIND: &str = "jogos entrega ";
const VERSION: u64 = 2;

/// No lesson comes near these, and more would keep the teacher waiting.
const MOST_LINES: usize = 200_000;
const MOST_ROUNDS: usize = 2000;

#[derive(Clone, Default)]
pub struct HandIn {
    pub title: String,
    pub lesson: Option<Id>,
    /// Those of the lesson under which the pupil has worked. Version 1 of the file has none.
    pub versions: Vec<Fingerprint>,
    pub pupil: String,
    pub slots: Vec<Slot>,
    pub rounds: Vec<HandedRound>,
    pub altered: Vec<AlteredRound>,
}

/// An item, with the occasion of this pupil's rounds of it. After a merge an item may have several.
#[derive(Clone, PartialEq)]
pub struct Slot {
    pub occasion: Id,
    pub key: ItemKey,
}

pub fn is_one(text: &str) -> bool {
    text.trim_start().starts_with(KIND)
}

impl HandIn {
    pub fn text(&self) -> String {
        let mut lines = vec![
            format!("{KIND}{VERSION}"),
            format!("aula {}", self.title),
            format!("aluno {}", self.pupil),
        ];
        lines.extend(self.lesson.map(|id| format!("codigo {id}")));
        lines.extend(
            self.versions
                .iter()
                .map(|version| format!("versao {version}")),
        );
        lines.extend(
            self.slots
                .iter()
                .map(|slot| format!("item {} {}", slot.occasion, slot.key)),
        );
        lines.extend(
            self.rounds
                .iter()
                .map(|round| format!("\n{}", round.text(&self.pupil))),
        );
        lines.extend(
            self.altered
                .iter()
                .map(|round| format!("\n{}", round.0.join("\n"))),
        );
        lines.join("\n") + "\n"
    }

    pub fn read(text: &str) -> Result<Self, Refusal> {
        if text.lines().nth(MOST_LINES).is_some() {
            return Err(refusal!(
                "passa de {MOST_LINES} linhas",
                "it is over {MOST_LINES} lines"
            ));
        }
        let lines: Vec<String> = text
            .lines()
            .map(clean)
            .filter(|line| !line.is_empty())
            .collect();
        let (header, body) = lines.split_at(
            lines
                .iter()
                .position(|line| starts_a_round(line))
                .unwrap_or(lines.len()),
        );
        let mut hand_in = Self::of_header(header)?;
        let rounds = Vec::from_iter(
            body.chunk_by(|line, next| !ends_a_round(line) && !starts_a_round(next)),
        );
        if rounds.len().max(hand_in.slots.len()) > MOST_ROUNDS {
            return Err(refusal!(
                "passa de {MOST_ROUNDS} partidas",
                "it is over {MOST_ROUNDS} rounds"
            ));
        }
        // What a mail program or an editor has added between the rounds is none of them.
        for lines in rounds
            .into_iter()
            .filter(|lines| starts_a_round(&lines[0]) || ends_a_round(&lines[lines.len() - 1]))
        {
            hand_in.take_in(lines);
        }
        Ok(hand_in)
    }

    fn of_header(lines: &[String]) -> Result<Self, Refusal> {
        let all = |name: &'static str| {
            lines
                .iter()
                .filter_map(move |line| Some(line.strip_prefix(name)?.trim()))
        };
        let version = all(KIND)
            .next()
            .and_then(|version| version.parse::<u64>().ok());
        let (Some(version), Some(pupil)) = (version, all("aluno ").next()) else {
            return Err(refusal!(
                "não é a entrega de uma aula",
                "it is not the hand-in of a lesson"
            ));
        };
        if version > VERSION {
            return Err(refusal!(
                "é de uma versão mais nova do programa",
                "it is from a newer version of the program"
            ));
        }
        let slot = |text: &str| {
            let (occasion, key) = text.split_once(' ')?;
            Some(Slot {
                occasion: Id::read(occasion)?,
                key: ItemKey::read(key)?,
            })
        };
        Ok(Self {
            title: all("aula ").next().unwrap_or_default().to_owned(),
            lesson: all("codigo ").find_map(Id::read),
            versions: all("versao ").filter_map(Fingerprint::read).collect(),
            pupil: pupil.to_owned(),
            slots: all("item ").filter_map(slot).collect(),
            ..Self::default()
        })
    }

    fn take_in(&mut self, lines: &[String]) {
        let occasion_and_kind = match HandedRound::read(lines, &self.pupil) {
            Some(round) => {
                let deal = &round.save.deal;
                let found = round
                    .occasion()
                    .map(|occasion| (occasion, kind_of(deal.game, &deal.setup())));
                self.add(round);
                found
            }
            None => {
                let round = AlteredRound(lines.to_vec());
                let found = round.occasion().zip(round.kind());
                self.altered.push(round);
                found
            }
        };
        // Version 1 lists no items, so each round stands for one of its kind.
        if let Some((occasion, kind)) =
            occasion_and_kind.filter(|(occasion, _)| !self.has_slot(*occasion))
        {
            let key = ItemKey {
                kind,
                variant: Fingerprint::of("?"),
                place: self.slots.len(),
            };
            self.slots.push(Slot { occasion, key });
        }
    }

    pub fn has_slot(&self, occasion: Id) -> bool {
        self.slots.iter().any(|slot| slot.occasion == occasion)
    }

    pub fn occasions_of(&self, key: &ItemKey) -> Vec<Id> {
        self.slots
            .iter()
            .filter(|slot| slot.key == *key)
            .map(|slot| slot.occasion)
            .collect()
    }

    /// The first begun comes first.
    pub fn rounds_of(&self, key: &ItemKey) -> Vec<&HandedRound> {
        let occasions = self.occasions_of(key);
        let mut rounds: Vec<&HandedRound> = self
            .rounds
            .iter()
            .filter(|round| round.occasion().is_some_and(|own| occasions.contains(&own)))
            .collect();
        rounds.sort_by_key(|round| (round.save.begun, round.progress));
        rounds
    }

    /// A later state of a round takes the place of the earlier, and a whole one that of its damaged copy.
    pub fn add(&mut self, round: HandedRound) {
        if self.rounds.iter().any(|known| known.continues(&round)) {
            return;
        }
        self.rounds.retain(|known| !round.continues(known));
        if round.is_finished() {
            self.altered
                .retain(|altered| altered.id() != Some(round.save.id));
        }
        self.rounds.push(round);
    }

    /// Whether both grew from one file.
    pub fn is_a_copy_of(&self, other: &Self) -> bool {
        is_same_name(&self.pupil, &other.pupil)
            && self.slots.iter().any(|slot| other.has_slot(slot.occasion))
    }

    /// It drops no round of either.
    pub fn merge(&mut self, other: Self) {
        self.lesson = self.lesson.or(other.lesson);
        for version in other.versions {
            if !self.versions.contains(&version) {
                self.versions.push(version);
            }
        }
        let known: FxHashSet<Id> = self.slots.iter().map(|slot| slot.occasion).collect();
        self.slots.extend(
            other
                .slots
                .into_iter()
                .filter(|slot| !known.contains(&slot.occasion)),
        );
        for altered in other.altered {
            let is_mended = self
                .rounds
                .iter()
                .any(|round| round.is_finished() && altered.id() == Some(round.save.id));
            if !is_mended && !self.altered.contains(&altered) {
                self.altered.push(altered);
            }
        }
        other.rounds.into_iter().for_each(|round| self.add(round));
    }
}
