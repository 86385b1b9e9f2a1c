//! What a move was worth, from what the player could see when making it.

use crate::kit::text::{Phrase, t};

/// Sums of fractions that are equal may differ by this much.
pub const TINY: f64 = 1e-9;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Best,
    Good,
    Weak,
    Error,
}

impl Grade {
    pub fn name(self) -> Phrase {
        match self {
            Self::Best => Phrase::new("ótima", "best"),
            Self::Good => Phrase::new("boa", "good"),
            Self::Weak => Phrase::new("fraca", "weak"),
            Self::Error => Phrase::new("erro", "error"),
        }
    }

    /// For a cost, given the most that a good move and a weak one may cost.
    pub fn of(cost: f64, good: f64, weak: f64) -> Self {
        if cost <= TINY {
            Self::Best
        } else if cost <= good {
            Self::Good
        } else if cost <= weak {
            Self::Weak
        } else {
            Self::Error
        }
    }

    /// An attempt that teaches nothing costs 1.
    pub fn of_attempts(cost: f64) -> Self {
        Self::of(cost, 0.2, 0.75)
    }
}

/// What a game's costs are measured in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cost {
    /// Attempts still to come, beyond those of the best play, which needs `best`.
    Attempts {
        extra: f64,
        best: f64,
    },
    Moves(usize),
    Errors(usize),
    /// The chance, of a win or of a right letter, that was given away.
    Chance(f64),
}

impl Cost {
    pub fn value(self) -> f64 {
        match self {
            Self::Attempts { extra, .. } => extra,
            Self::Moves(count) | Self::Errors(count) => count as f64,
            Self::Chance(chance) => chance,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Price {
    pub grade: Grade,
    pub cost: Cost,
    /// The hint, as it is typed. A move that is as good needs none.
    pub better: Option<String>,
    pub why: String,
    /// The cost could not be worked out in time, and errs on the player's side.
    pub is_estimate: bool,
    /// A single bad outcome of this move loses the round.
    pub is_sudden: bool,
    /// The keys of the targets that the reason speaks of.
    pub marks: Vec<String>,
}

impl Price {
    pub fn new(grade: Grade, cost: Cost, better: impl ToString, why: String) -> Self {
        let better = (grade != Grade::Best).then(|| better.to_string());
        Self {
            grade,
            cost,
            better,
            why,
            is_estimate: false,
            is_sudden: false,
            marks: Vec::new(),
        }
    }

    pub fn best(cost: Cost, why: String) -> Self {
        Self::new(Grade::Best, cost, "", why)
    }

    /// For a move that loses the round at once if it turns out badly.
    pub fn sudden(self) -> Self {
        Self {
            is_sudden: true,
            ..self
        }
    }

    /// A move made after the puzzle was lost, when only going back helps.
    pub fn in_dead_end() -> Self {
        let why = t!(
            "Nessa hora já não dava para vencer sem voltar atrás.",
            "By then the only way to win was to go back."
        );
        Self::new(Grade::Weak, Cost::Moves(1), t!("desfazer", "undo"), why)
    }
}
