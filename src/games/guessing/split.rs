//! The price of a guess, from how it splits the secrets that are still possible.

use crate::kit::rules::price::{Cost, Grade, Price, TINY};
use crate::kit::text::t;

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
                "Podia acertar, e mesmo errando reduzia as {n} possibilidades a no máximo {most}.",
                "It could have been right, and even a miss would cut the {n} possibilities to {most} or fewer."
            )
        } else {
            t!(
                "Não podia acertar, mas reduzia as {n} possibilidades a no máximo {most}.",
                "It could not be right, but it would cut the {n} possibilities to {most} or fewer."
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
                "Dava para saber a resposta antes, então esse palpite não ensinou nada.",
                "You could have known the answer already, so that guess told you nothing."
            )
        } else if most > best.largest() {
            t!(
                "De {n} possibilidades, podiam sobrar {most}; com {other}, no máximo {}.",
                "Of {n} possibilities, {most} could be left; with {other}, at most {}.",
                best.largest()
            )
        } else if best.could_hit && !self.could_hit {
            t!(
                "As pistas já descartavam esse palpite, e {other} ainda podia ser o certo.",
                "The clues had already ruled that guess out, while {other} could still have been right."
            )
        } else if answers < best_answers {
            t!(
                "Um palpite com mais respostas possíveis ensina mais, e {other} tinha {best_answers}, contra {answers}.",
                "A guess with more possible answers tells you more, and {other} had {best_answers}, against {answers}."
            )
        } else {
            t!(
                "Os dois separam bem, mas o que sobra depois de {other} se resolve um pouco mais depressa.",
                "Both split things well, but what is left after {other} is a little quicker to finish."
            )
        }
    }
}
