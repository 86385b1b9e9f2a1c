//! The review of a finished round: each move beside the best one, and choices apart from luck.

use std::rc::Rc;

use serde::Serialize;

use crate::kit::rules::Position;
use crate::kit::rules::price::{Grade, Price};
use crate::kit::text::{runs, t};

pub struct ReviewedMove {
    /// From 1.
    pub number: usize,
    /// As it is typed.
    pub mv: String,
    pub before: Rc<dyn Position>,
    /// How many actions the log held before it.
    pub logged: usize,
    pub price: Price,
}

pub struct Review {
    pub moves: Vec<ReviewedMove>,
    /// The count, beside the best possible.
    pub heading: String,
    pub is_lost: bool,
    /// Only in a game that counts attempts.
    pub choices_and_luck: Option<ChoicesAndLuck>,
}

/// Why a round's attempts differ from the average of perfect play.
#[derive(Clone, Copy, Serialize)]
pub struct ChoicesAndLuck {
    /// The attempts that the player's choices cost.
    #[serde(rename = "escolhas")]
    pub choices: f64,
    /// The attempts that luck saved. Bad luck makes it negative.
    #[serde(rename = "sorte")]
    pub luck: f64,
}

/// In attempts.
const NOTABLE_LUCK: f64 = 0.5;

impl ReviewedMove {
    pub fn better(&self) -> &str {
        self.price.better.as_deref().unwrap_or(&self.mv)
    }

    pub fn why(&self) -> String {
        let mut why = self.price.why.clone();
        if self.price.is_estimate {
            why += &t!(
                " Aqui não consegui conferir todas as opções.",
                " I could not check every option here."
            );
        }
        why
    }

    /// What was played, and what would have been better.
    pub fn verdict(&self) -> String {
        let number = self.number;
        let own = spoken(&self.before.name_move(&self.mv));
        let Some(better) = &self.price.better else {
            return t!(
                "Na jogada {number}, você escolheu {own}. Ótimo!",
                "On move {number} you chose {own}. Well played!"
            );
        };
        let better = self.before.name_move(better);
        match self.price.grade {
            Grade::Best | Grade::Good => t!(
                "Na jogada {number}, você escolheu {own}. Foi bom, mas {better} era um pouco melhor.",
                "On move {number} you chose {own}. That was good, but {better} was a little better."
            ),
            Grade::Weak | Grade::Error => t!(
                "Na jogada {number}, você escolheu {own}, e o melhor era {better}.",
                "On move {number} you chose {own}, and {better} was better."
            ),
        }
    }

    pub fn sentence(&self) -> String {
        format!("{} {}", self.verdict(), self.why())
    }
}

/// A voice drops the sign of a negative number in the middle of a sentence.
fn spoken(mv: &str) -> String {
    match mv.strip_prefix('-') {
        Some(size) => t!("menos {size}", "minus {size}"),
        None => mv.to_owned(),
    }
}

impl Review {
    /// The move that lost, or else the worst, unless all were the best.
    pub fn key_move(&self) -> Option<&ReviewedMove> {
        let last = self.moves.last()?;
        if self.is_lost && last.price.is_sudden && last.price.grade != Grade::Best {
            return Some(last);
        }
        // Of moves that are as bad to the hundredth, the earliest is the one to learn from.
        let latest_first = self.moves.iter().rev();
        latest_first
            .filter(|reviewed| reviewed.price.grade != Grade::Best)
            .max_by_key(|reviewed| {
                let hundredths = (100.0 * reviewed.price.cost.value()) as u64;
                (reviewed.price.grade, hundredths)
            })
    }

    fn praise(&self) -> Option<String> {
        if self.moves.is_empty() {
            None
        } else if self.is_lost {
            Some(t!(
                "Você jogou tudo certo, e só faltou sorte.",
                "You played every move well, and were just unlucky."
            ))
        } else {
            Some(t!(
                "Todas as suas jogadas foram ótimas.",
                "You played every move well."
            ))
        }
    }

    /// The move that mattered most, and the result.
    pub fn in_short(&self) -> Vec<String> {
        let mut opening = self.in_a_sentence();
        if let (Some(sentence), Some(key_move)) = (&mut opening, self.key_move()) {
            *sentence += &format!(" {}", key_move.why());
        }
        opening.into_iter().chain([self.summing_up()]).collect()
    }

    pub fn in_a_sentence(&self) -> Option<String> {
        let sentence = match self.key_move() {
            Some(key_move) => key_move.verdict(),
            None => self.praise()?,
        };
        Some(t!("Revisão: {sentence}", "Review: {sentence}"))
    }

    /// The move that mattered most, the other slips, the best moves in one line, and the result.
    pub fn in_full(&self) -> Vec<String> {
        let mut lines = self.in_short();
        let Some(key_move) = self.key_move() else {
            return lines;
        };
        let summing_up = lines.pop();
        let mut best = Vec::new();
        for reviewed in self
            .moves
            .iter()
            .filter(|reviewed| reviewed.number != key_move.number)
        {
            match reviewed.price.grade {
                Grade::Best => best.push(reviewed.number),
                _ => lines.push(reviewed.sentence()),
            }
        }
        if !best.is_empty() {
            lines.push(t!("Jogadas ótimas: {}.", "Best moves: {}.", runs(&best)));
        }
        lines.extend(summing_up);
        lines
    }

    /// From 0 to 100: the mean of the grades, with a best move worth all and an error nothing.
    pub fn precision(&self) -> Option<usize> {
        let points: usize = self
            .moves
            .iter()
            .map(|reviewed| points(reviewed.price.grade))
            .sum();
        points.checked_div(self.moves.len())
    }

    /// The count beside the best possible, and whether luck made a difference.
    fn summing_up(&self) -> String {
        let mut sentences = vec![self.heading.clone()];
        match self.choices_and_luck.filter(|_| !self.moves.is_empty()) {
            Some(ChoicesAndLuck {
                luck: NOTABLE_LUCK..,
                ..
            }) => sentences.push(t!("A sorte ajudou.", "Luck was with you.")),
            Some(ChoicesAndLuck { luck, .. }) if -luck >= NOTABLE_LUCK => {
                sentences.push(t!("A sorte não ajudou.", "Luck was against you."))
            }
            _ => {}
        }
        sentences.join(" ")
    }
}

fn points(grade: Grade) -> usize {
    match grade {
        Grade::Best => 100,
        Grade::Good => 75,
        Grade::Weak => 35,
        Grade::Error => 0,
    }
}
