//! What a move was worth, from what the player could see when making it.

use crate::text::{Phrase, decimal, joined, percent, t};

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
        match cost {
            _ if cost <= TINY => Self::Best,
            _ if cost <= good => Self::Good,
            _ if cost <= weak => Self::Weak,
            _ => Self::Error,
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
    /// The chance, of a win or of a right letter, that was given away.
    Chance(f64),
}

impl Cost {
    pub fn value(self) -> f64 {
        match self {
            Self::Attempts { extra, .. } => extra,
            Self::Moves(moves) => moves as f64,
            Self::Chance(chance) => chance,
        }
    }

    pub fn words(self) -> String {
        match self {
            Self::Attempts { extra, .. } => t!("{} tentativa", "{} attempts", decimal(extra, 2)),
            Self::Moves(moves) => super::MOVES.count(moves),
            Self::Chance(chance) => t!("{} de chance", "{} of chance", percent(chance)),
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

    /// A move made after the puzzle was lost, when only going back helps.
    pub fn in_dead_end() -> Self {
        let why = t!(
            "Daqui já não dava para vencer: só voltando atrás.",
            "There was no win from here any more, but by going back."
        );
        Self::new(Grade::Weak, Cost::Moves(1), t!("desfazer", "undo"), why)
    }
}

/// How a guess parts the secrets that are still possible.
pub struct Split {
    pub guess: String,
    pub could_hit: bool,
    /// How many secrets each other answer leaves.
    pub groups: Vec<usize>,
    /// Attempts, this one included, summed over the secrets.
    pub total: f64,
}

impl Split {
    fn secrets(&self) -> usize {
        self.groups.iter().sum::<usize>() + usize::from(self.could_hit)
    }

    fn largest(&self) -> usize {
        self.groups.iter().copied().max().unwrap_or(0)
    }

    /// Sets it beside the best guess.
    pub fn price(&self, best: &Self) -> Price {
        let n = self.secrets() as f64;
        let extra = ((self.total - best.total) / n).max(0.0);
        let cost = Cost::Attempts {
            extra,
            best: best.total / n,
        };
        Price::new(
            Grade::of_attempts(extra),
            cost,
            &best.guess,
            self.reason(best, extra <= TINY),
        )
    }

    fn reason(&self, best: &Self, is_as_good: bool) -> String {
        let n = self.secrets();
        let most = self.largest();
        let other = &best.guess;
        let answers = self.groups.len();
        let best_answers = best.groups.len();
        match (is_as_good, self.could_hit) {
            (true, _) if n == 1 => t!("Era a única possibilidade.", "It was the only possibility."),
            (true, true) => t!(
                "Era uma das {n} possibilidades, e um erro deixava no máximo {most}.",
                "It was one of {n} possibilities, and a miss would leave at most {most}."
            ),
            (true, false) => t!(
                "Separava bem, mesmo sem poder acertar: de {n} possibilidades, deixava no máximo {most}.",
                "It split them well, though it could not hit: of {n} possibilities, it would leave at most {most}."
            ),
            _ if n == 1 => t!(
                "As respostas anteriores só deixavam {other}.",
                "The earlier answers left only {other}."
            ),
            _ if most == n => t!(
                "Já se sabia a resposta a isso: as {n} possibilidades continuavam todas.",
                "The answer to that was already known: all {n} possibilities would remain."
            ),
            _ if most > best.largest() => t!(
                "De {n} possibilidades, podiam sobrar {most}; com {other}, no máximo {}.",
                "Of {n} possibilities, {most} could be left; with {other}, at most {}.",
                best.largest()
            ),
            (_, false) if best.could_hit => t!(
                "Já estava descartado, então não podia acertar; {other} tinha 1 chance em {n}.",
                "It was already ruled out, so it could not hit; {other} had 1 chance in {n}."
            ),
            _ if answers < best_answers => t!(
                "Dividia as {n} possibilidades em {answers} grupos; {other} dividia em {best_answers}.",
                "It split the {n} possibilities into {answers} groups; {other} split them into {best_answers}."
            ),
            _ => t!(
                "Deixava grupos de {}; os de {other}, de {}, se resolvem um pouco mais depressa.",
                "It left groups of {}; those of {other}, of {}, are a little quicker to settle.",
                self.sizes(),
                best.sizes()
            ),
        }
    }

    /// The largest few.
    fn sizes(&self) -> String {
        let mut sizes = self.groups.clone();
        sizes.sort_by(|a, b| b.cmp(a));
        let more = if sizes.len() > 4 {
            t!(" e menores", " and smaller")
        } else {
            String::new()
        };
        joined(sizes.iter().take(4), ", ") + &more
    }
}
