//! The file that a pupil hands in: their name, and the moves of each round that they finished.

use crate::engine::deal::id::Fingerprint;
use crate::engine::deal::occasion::Occasion;
use crate::engine::round::log::Save;
use crate::games;
use crate::kit::text::decode::clean;
use crate::kit::text::{Refusal, refusal};
use crate::system::store::save::{self, END, ParsedSave};

const KIND: &str = "jogos entrega ";
const VERSION: &str = "1";

/// No lesson comes near it, and replaying more would keep the teacher waiting.
const MOST_LINES: usize = 200_000;

pub struct HandIn {
    pub lesson: String,
    pub pupil: String,
    pub rounds: Vec<Save>,
    /// For each round whose lines do not match their sum, its item, where that can be read.
    pub altered: Vec<Option<Occasion>>,
}

/// It shows a careless edit. It is no secret, so it cannot show a careful one.
fn sum_line(pupil: &str, lines: &str) -> String {
    format!("soma {}\n", Fingerprint::of(&format!("{pupil}\n{lines}")))
}

pub fn is_one(text: &str) -> bool {
    text.trim_start().starts_with(KIND)
}

impl HandIn {
    pub fn text(&self) -> String {
        let mut text = format!(
            "{KIND}{VERSION}\naula {}\naluno {}\n",
            self.lesson, self.pupil
        );
        for round in &self.rounds {
            let lines = format!("jogo {}\n{}", round.deal.game.id(), save::lines(round));
            text += &format!("\n{lines}{}", sum_line(&self.pupil, &lines));
        }
        text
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
        let field =
            |at: usize, name: &str| Some(lines.get(at)?.strip_prefix(name)?.trim().to_owned());
        let (Some(version), Some(lesson), Some(pupil)) =
            (field(0, KIND), field(1, "aula"), field(2, "aluno "))
        else {
            return Err(refusal!(
                "não é a entrega de uma aula",
                "it is not the hand-in of a lesson"
            ));
        };
        if version != VERSION {
            return Err(refusal!(
                "é de uma versão mais nova do programa",
                "it is from a newer version of the program"
            ));
        }
        let mut hand_in = Self {
            lesson,
            pupil,
            rounds: Vec::new(),
            altered: Vec::new(),
        };
        lines[3..]
            .chunk_by(|_, next| !next.starts_with("jogo "))
            .for_each(|round| hand_in.add(round));
        Ok(hand_in)
    }

    fn add(&mut self, lines: &[String]) {
        let (sum, others) = lines.split_last().expect("a chunk is never empty");
        let text: String = others.iter().map(|line| format!("{line}\n")).collect();
        let game = lines[0].strip_prefix("jogo ").and_then(games::named);
        match game.map(|game| save::read(game, &format!("{text}{END}"))) {
            Some(ParsedSave::Whole(whole)) if sum_line(&self.pupil, &text).trim_end() == sum => {
                self.rounds.push(whole.save)
            }
            _ => self.altered.push(
                lines
                    .iter()
                    .find_map(|line| Occasion::read(line.strip_prefix("origem ")?)),
            ),
        }
    }

    pub fn round(&self, occasion: Occasion) -> Option<&Save> {
        self.rounds
            .iter()
            .find(|round| round.deal.occasion == occasion)
    }

    /// Whether it is a later copy of the other, or the same.
    pub fn holds(&self, other: &Self) -> bool {
        let has = |round: &Save| {
            self.rounds
                .iter()
                .any(|own| own.id == round.id && own.log == round.log)
        };
        other.altered.is_empty() && other.rounds.iter().all(has)
    }
}
