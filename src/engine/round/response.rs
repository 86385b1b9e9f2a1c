//! What a round answers, as data. Front ends only pass lines in and show what comes out.

use std::rc::Rc;

use super::rematch::Rematch;
use super::review::Review;
use super::share::Share;
use crate::kit::rules::goal::Medal;
use crate::kit::rules::{Event, HintStep, Outcome};
use crate::kit::text::{Phrase, Refusal, t};

#[derive(Clone)]
pub struct Response {
    pub answer: Answer,
    /// The answer was given before, and nothing was done this time.
    pub is_repeated: bool,
}

#[derive(Clone)]
pub enum Answer {
    /// The first position, after any opening by the computer.
    Opened(Vec<Event>),
    Played(PlayedLine),
    /// A mark or a note was set or lifted.
    Pencilled(String),
    Refused(Refusal),
    Hint(Advice),
    Nudge(Box<Nudge>),
    Help,
    Rule,
    Strategy,
    /// The view is the answer, between these.
    State {
        spent: Option<String>,
        notes: Vec<String>,
    },
    Lines(Vec<String>),
    /// To a question about the position, with what matters most first.
    Reply(Vec<Event>),
    /// The player leaves this round for another.
    Rematch(Rematch),
    Left,
}

/// What a line did. It may be nothing but the opening, a step back or a resignation.
#[derive(Clone, Default)]
pub struct PlayedLine {
    /// One list for each of the player's moves, with the computer's replies.
    pub moves: Vec<Vec<Event>>,
    /// Why the rest of the line was not played.
    pub refusal: Option<Refusal>,
}

#[derive(Clone)]
pub struct Advice {
    /// As it can be typed.
    pub mv: String,
    pub why: String,
    pub marks: Vec<String>,
}

pub enum Status {
    Asks,
    /// A dead end, with its reason.
    Stuck(String),
    Over(Box<Conclusion>),
}

pub struct Conclusion {
    pub outcome: Outcome,
    /// In a stage whose goal is a decision, whether that was right.
    pub is_decision_right: Option<bool>,
    /// In a stage, the sentence on its medal.
    pub medal: Option<String>,
    pub medal_won: Option<Medal>,
    /// In a puzzle, the idea that it turned on, in a sentence.
    pub idea: Option<String>,
    /// What a timed game says of a win.
    pub pace: Option<String>,
    pub review: Rc<Review>,
    /// For a daily puzzle.
    pub share: Option<Share>,
}

impl Answer {
    /// The answer to a single move or step back.
    pub(super) fn events(events: Vec<Event>) -> Self {
        Self::Played(PlayedLine {
            moves: vec![events],
            refusal: None,
        })
    }

    /// The move that the coach has just given.
    pub fn advised_move(&self) -> Option<&str> {
        match self {
            Self::Hint(advice) => Some(&advice.mv),
            Self::Nudge(nudge) => nudge.mv.as_deref(),
            _ => None,
        }
    }
}

#[derive(Clone)]
pub struct Nudge {
    pub step: HintStep,
    /// From 1, since the last move.
    pub number: usize,
    /// The last step gives the move, as it can be typed.
    pub mv: Option<String>,
    /// The step before it imagined the same moves.
    pub imagines_the_same: bool,
}

impl Conclusion {
    pub fn is_success(&self) -> bool {
        self.is_decision_right.unwrap_or(self.outcome.won)
    }

    /// The one word on how it went. Where luck has the last say, it is about the choice.
    pub fn verdict(&self) -> Phrase {
        let [victory, defeat] = Outcome::WORDS;
        match (self.is_decision_right, self.outcome.won) {
            (Some(true), _) => Phrase::new("Boa escolha", "Good choice"),
            (Some(false), _) => Phrase::new("Não foi dessa vez", "Not this time"),
            (None, true) => victory,
            (None, false) => defeat,
        }
    }

    /// What is told before the outcome, which luck decides.
    pub fn decision(&self) -> Option<String> {
        Some(match (self.is_decision_right?, self.outcome.won) {
            (true, true) => t!("Você escolheu certo!", "You chose well!"),
            (true, false) => t!(
                "Você escolheu certo, e é isso que conta. Só faltou sorte.",
                "You chose well, and that is what counts. You were just unlucky."
            ),
            (false, true) => t!(
                "A sorte ajudou, mas havia uma resposta melhor.",
                "You got lucky, but there was a better answer."
            ),
            (false, false) => t!("Havia uma resposta melhor.", "There was a better answer."),
        })
    }
}
