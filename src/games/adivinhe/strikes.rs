//! Reasoning when one answer may be a lie.

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::Verdict;
use super::techniques::{STRIKES, WEIGHTS};
use crate::games::guessing::history::{Attempt, History};
use crate::kit::rules::{ATTEMPTS, HintStep};
use crate::kit::text::{all_named, by_count, capitalised, joined, runs, some_numbers, t};

type Clue = Attempt<usize, Verdict>;

fn goes_against(clue: &Clue, number: usize) -> bool {
    (clue.guess > number) != (clue.answer == Verdict::TooBig)
}

fn claim(number: usize, clue: &Clue) -> String {
    let guess = clue.guess;
    match clue.answer {
        Verdict::TooBig => t!(
            "a pista {number} diz que o meu número é menor que {guess}",
            "clue {number} says that my number is less than {guess}"
        ),
        _ => t!(
            "a pista {number} diz que o meu número é maior que {guess}",
            "clue {number} says that my number is more than {guess}"
        ),
    }
}

/// A number stays until two answers go against it.
pub fn deductions(range: RangeInclusive<usize>, tried: &History<usize, Verdict>) -> Vec<HintStep> {
    let clues: Vec<(usize, &Clue)> = (1..).zip(tried.in_order()).collect();
    let mut left: Vec<usize> = range.collect();
    let mut steps = Vec::new();
    let guessed: Vec<usize> = left
        .extract_if(.., |number| {
            clues.iter().any(|(_, clue)| clue.guess == *number)
        })
        .collect();
    if !guessed.is_empty() {
        let named = capitalised(&all_named(&guessed));
        let words = by_count!(
            guessed.len(),
            [
                "{named} já foi tentado. Se fosse o meu número, eu teria admitido. Então ele sai.",
                "{named} já foram tentados. Se um deles fosse o meu número, eu teria admitido. Então eles saem."
            ],
            [
                "{named} has been tried. If it were my number, I would have admitted it. So it is out.",
                "{named} have been tried. If one of them were my number, I would have admitted it. So they are out."
            ]
        );
        steps.push(
            HintStep::by(&STRIKES, words)
                .citing(1..=clues.len())
                .ruling_out(guessed),
        );
    }
    let pairs: Vec<[(usize, &Clue); 2]> = (0..clues.len())
        .flat_map(|second| (0..second).map(move |first| [first, second]))
        .map(|pair| pair.map(|at| clues[at]))
        .collect();
    let is_against = |pair: &[(usize, &Clue); 2], number: usize| {
        pair.iter().all(|(_, clue)| goes_against(clue, number))
    };
    while let Some(pair) = pairs.iter().rev().max_by_key(|pair| {
        left.iter()
            .filter(|&&number| is_against(pair, number))
            .count()
    }) {
        let dropped: Vec<usize> = left
            .extract_if(.., |number| is_against(pair, *number))
            .collect();
        if dropped.is_empty() {
            break;
        }
        let [first, second] = pair.map(|(number, clue)| claim(number, clue));
        let (first, numbers) = (capitalised(&first), some_numbers(&dropped));
        let words = t!(
            "{first}, e {second}. Para {numbers}, as duas seriam mentira. Eu só minto uma vez, então pode riscar {numbers}.",
            "{first}, and {second}. For {numbers}, both clues would be lies. I lie only once, so you can cross out {numbers}."
        );
        steps.push(
            HintStep::by(&STRIKES, words)
                .citing(pair.map(|(number, _)| number))
                .ruling_out(dropped),
        );
    }
    steps.extend(the_lie_is_spent(&left, &clues));
    steps
}

/// Once each of the numbers that are `left` goes against a clue.
fn the_lie_is_spent(left: &[usize], clues: &[(usize, &Clue)]) -> Option<HintStep> {
    let mut by_lie: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
    for &number in left {
        let at = clues
            .iter()
            .position(|(_, clue)| goes_against(clue, number))?;
        by_lie.entry(at).or_default().push(number);
    }
    let cases = by_lie.iter().map(|(&at, numbers)| {
        let (place, clue) = clues[at];
        t!(
            "{}: para {}, isso é mentira.",
            "{}: for {}, that is a lie.",
            capitalised(&claim(place, clue)),
            some_numbers(numbers)
        )
    });
    let words = t!(
        "Olhe os números que sobraram. {} Seja qual for o meu, a minha única mentira já foi dita. Daqui em diante, pode confiar em tudo o que eu responder.",
        "Look at the numbers that are left. {} So whichever is mine, my one lie has been told. From now on you can trust every answer I give.",
        joined(cases, " ")
    );
    (left.len() > 1).then(|| HintStep::by(&STRIKES, words).citing(by_lie.keys().map(|at| at + 1)))
}

/// The numbers that are left, in ascending order, and the attempts that the gold allows.
pub struct Scales {
    pub numbers: Vec<usize>,
    pub struck: Vec<usize>,
    pub attempts: usize,
}

impl Scales {
    /// A number with no strike takes a line of play for each attempt at which I may still lie.
    fn weight_with_no_strike(&self) -> usize {
        (self.attempts - 1).max(1)
    }

    /// What is left if the guess is called too big, and if it is called too small.
    fn weights(&self, guess: usize) -> [usize; 2] {
        [Ordering::Less, Ordering::Greater].map(|side| {
            let weight =
                |number: &usize| match (number.cmp(&guess) == side, self.struck.contains(number)) {
                    (true, false) => self.weight_with_no_strike(),
                    (true, true) | (false, false) => 1,
                    (false, true) => 0,
                };
            self.numbers
                .iter()
                .filter(|&&number| number != guess)
                .map(weight)
                .sum()
        })
    }

    /// The guesses whose heavier answer is the lightest.
    pub fn balanced(&self) -> Vec<usize> {
        let heavier = |&guess: &usize| self.weights(guess).into_iter().max();
        let least = self.numbers.iter().map(heavier).min();
        self.numbers
            .iter()
            .copied()
            .filter(|guess| Some(heavier(guess)) == least)
            .collect()
    }

    pub fn sentences(&self) -> Vec<String> {
        let clean: Vec<usize> = self
            .numbers
            .iter()
            .copied()
            .filter(|number| !self.struck.contains(number))
            .collect();
        let lists = [
            (
                t!("Combinam com todas as respostas", "These fit every answer"),
                &clean,
            ),
            (
                t!("Só servem se eu já menti", "These fit only if I have lied"),
                &self.struck,
            ),
        ];
        lists
            .into_iter()
            .filter(|(_, numbers)| !numbers.is_empty())
            .map(|(name, numbers)| format!("{name}: {}.", runs(numbers)))
            .collect()
    }

    pub fn step(&self) -> HintStep {
        let guess = self.balanced()[0];
        let [if_big, if_small] = self.weights(guess);
        let weight = self.weight_with_no_strike();
        let lead_in = vec![
            self.sentences().join(" "),
            t!(
                "Depois deste palpite, o ouro permite mais {}. Um número que combina com tudo dá mais trabalho, pois ainda posso mentir em qualquer uma delas. Dê a ele peso {weight}, e peso 1 a cada um dos outros.",
                "After this guess, gold allows another {}. A number that fits everything takes more work, since I could still lie on any of them. Give it a weight of {weight}, and each of the others a weight of 1.",
                ATTEMPTS.count(weight)
            ),
        ];
        let words = t!(
            "Chute o {guess}. Se eu disser alto demais, os pesos que sobram somam {if_big}. Se eu disser baixo demais, somam {if_small}. Nenhum outro palpite equilibra melhor as duas respostas.",
            "Guess {guess}. If I say too big, the weights that are left add up to {if_big}. If I say too small, they add up to {if_small}. No other guess balances the two answers better."
        );
        HintStep::by(&WEIGHTS, words)
            .after_saying(lead_in)
            .pointing_at([guess])
            .leading_to(guess)
    }
}
