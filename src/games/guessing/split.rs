//! The price of a guess, from how it splits the secrets that are still possible.

use std::cmp::Reverse;

use crate::kit::rules::price::{Cost, Grade, Price, TINY};
use crate::kit::text::{joined, t};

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
        let secrets = self.secrets() as f64;
        let extra = ((self.total - best.total) / secrets).max(0.0);
        let cost = Cost::Attempts {
            extra,
            best: best.total / secrets,
        };
        let why = if extra <= TINY {
            self.praise()
        } else {
            self.fault(best)
        };
        Price::new(Grade::of_attempts(extra), cost, &best.guess, why)
    }

    /// Why it was as good as any guess.
    fn praise(&self) -> String {
        let n = self.secrets();
        let most = self.largest();
        if n == 1 {
            t!("Era a única possibilidade.", "It was the only possibility.")
        } else if self.could_hit {
            t!(
                "Era uma das {n} possibilidades, e um erro deixava no máximo {most}.",
                "It was one of {n} possibilities, and a miss would leave at most {most}."
            )
        } else {
            t!(
                "Separava bem, mesmo sem poder acertar: de {n} possibilidades, deixava no máximo {most}.",
                "It split them well, though it could not hit: of {n} possibilities, it would leave at most {most}."
            )
        }
    }

    /// The plainest way in which it was worse than the best guess.
    fn fault(&self, best: &Self) -> String {
        let n = self.secrets();
        let most = self.largest();
        let other = &best.guess;
        let answers = self.groups.len();
        let best_answers = best.groups.len();
        if n == 1 {
            t!(
                "As respostas anteriores só deixavam {other}.",
                "The earlier answers left only {other}."
            )
        } else if most == n {
            t!(
                "Já se sabia a resposta a isso: as {n} possibilidades continuavam todas.",
                "The answer to that was already known: all {n} possibilities would remain."
            )
        } else if most > best.largest() {
            t!(
                "De {n} possibilidades, podiam sobrar {most}; com {other}, no máximo {}.",
                "Of {n} possibilities, {most} could be left; with {other}, at most {}.",
                best.largest()
            )
        } else if best.could_hit && !self.could_hit {
            t!(
                "Já estava descartado, então não podia acertar; {other} tinha 1 chance em {n}.",
                "It was already ruled out, so it could not hit; {other} had 1 chance in {n}."
            )
        } else if answers < best_answers {
            t!(
                "Dividia as {n} possibilidades em {answers} grupos; {other} dividia em {best_answers}.",
                "It split the {n} possibilities into {answers} groups; {other} split them into {best_answers}."
            )
        } else {
            t!(
                "Deixava grupos de {}; os de {other}, de {}, se resolvem um pouco mais depressa.",
                "It left groups of {}; those of {other}, of {}, are a little quicker to settle.",
                self.sizes(),
                best.sizes()
            )
        }
    }

    /// The sizes of its largest few groups, in words.
    fn sizes(&self) -> String {
        const MOST_NAMED: usize = 4;
        let mut sizes = self.groups.clone();
        sizes.sort_by_key(|&size| Reverse(size));
        let mut words = joined(sizes.iter().take(MOST_NAMED), ", ");
        if sizes.len() > MOST_NAMED {
            words += &t!(" e menores", " and smaller");
        }
        words
    }
}
