//! Several chains whose last link wins. Each is worth a value, and a position loses when the piles
//! of its values pair up.

use super::{Chains, Rules, Take};
use crate::games::corrente::link::LINKS;
use crate::games::corrente::techniques::{MAKING_UP, MIRROR, PILES, VALUES};
use crate::kit::pencil::{TableCell, WorkTable};
use crate::kit::picture::{Mark, Spot};
use crate::kit::rules::{HintStep, Technique};
use crate::kit::text::{all_of, joined, t};

pub struct Values<'a> {
    chains: &'a Chains,
    /// By length: the least value that no move from it leaves.
    of_length: Vec<usize>,
    pub of_chain: Vec<usize>,
}

/// With takes in a run, a value is just a remainder.
pub fn table(rules: &Rules) -> Option<WorkTable> {
    (rules.has_values() && !rules.takes_are_a_run()).then(|| WorkTable {
        column_name: t!("Elos", "Links"),
        columns: (0..=rules.sizes.iter().copied().max().unwrap_or(0)).collect(),
        rows: vec![t!("valor", "value")],
    })
}

/// A value as piles of 8, 4, 2 and 1.
fn piles(value: usize) -> Vec<usize> {
    [8, 4, 2, 1]
        .into_iter()
        .filter(|pile| value & pile != 0)
        .collect()
}

impl<'a> Values<'a> {
    pub fn of(chains: &'a Chains) -> Self {
        let mut of_length: Vec<usize> = Vec::new();
        for length in 0..=chains.left.iter().copied().max().unwrap_or(0) {
            let reached: Vec<usize> = chains
                .rules
                .takes
                .iter()
                .filter_map(|&take| Some(of_length[length.checked_sub(take)?]))
                .collect();
            of_length.extend((0..).find(|value| !reached.contains(value)));
        }
        Self {
            of_chain: chains.left.iter().map(|&left| of_length[left]).collect(),
            chains,
            of_length,
        }
    }

    /// The sum of the piles that have no pair.
    fn unpaired(&self) -> usize {
        self.of_chain.iter().fold(0, |all, value| all ^ value)
    }

    /// In the first chain that has the largest pile with no pair.
    pub fn take(&self) -> Option<Take> {
        let largest = *piles(self.unpaired()).first()?;
        let chain = self
            .of_chain
            .iter()
            .position(|value| value & largest != 0)?;
        let wanted = self.of_chain[chain] ^ self.unpaired();
        self.chains.legal_takes().into_iter().find(|take| {
            take.chain == Some(chain)
                && self.of_length[self.chains.left[chain] - take.links] == wanted
        })
    }

    /// The deepest that it takes to find the winning move.
    pub fn technique(&self) -> &'static Technique {
        if !self.chains.rules.takes_are_a_run() {
            &VALUES
        } else if self.of_chain.iter().filter(|&&value| value > 0).count() > 2 {
            &PILES
        } else {
            &MIRROR
        }
    }

    fn valuing(&self) -> Option<HintStep> {
        let worth = t!(
            "As correntes valem {}.",
            "The chains are worth {}.",
            all_of(&self.of_chain)
        );
        if !self.chains.rules.takes_are_a_run() {
            let lead_in = vec![
                t!(
                    "Zero elos vale 0. Cada tamanho vale o menor número que nenhuma jogada dele deixa.",
                    "No links are worth 0. Each length is worth the least number that no move from it leaves."
                ),
                t!(
                    "Do 0 em diante, isso dá {}.",
                    "From 0 on, that gives {}.",
                    all_of(&self.of_length)
                ),
            ];
            let entries = (0..)
                .map(|column| TableCell { row: 0, column })
                .zip(self.of_length.iter().copied());
            return Some(
                HintStep::by(&VALUES, worth)
                    .after_saying(lead_in)
                    .entering(entries),
            );
        }
        let round = self.chains.rules.takes.len() + 1;
        let why = t!(
            "Marque o outro o que marcar, você completa {round} na mesma corrente. Então só conta o resto da divisão por {round}.",
            "Whatever the other marks, you make it up to {round} in the same chain. So only the remainder by {round} counts."
        );
        (self.of_chain != self.chains.left)
            .then(|| HintStep::by(&MAKING_UP, worth).after_saying(vec![why]))
    }

    /// Which positions lose, and by which technique that is seen.
    fn losing_positions(&self) -> (&'static Technique, Vec<String>) {
        let counting: Vec<usize> = self
            .of_chain
            .iter()
            .copied()
            .filter(|&value| value > 0)
            .collect();
        match counting.len() {
            1 => (
                &MIRROR,
                vec![t!(
                    "Quem recebe todas as correntes valendo 0 perde.",
                    "Whoever gets all the chains worth 0 loses."
                )],
            ),
            2 => (
                &MIRROR,
                vec![t!(
                    "Quem recebe dois valores iguais perde, pois o outro o imita.",
                    "Whoever gets two equal values loses, as the other copies them."
                )],
            ),
            _ => {
                let split = counting
                    .iter()
                    .map(|&value| joined(piles(value), &t!(" mais ", " plus ")));
                (
                    &PILES,
                    vec![
                        t!(
                            "Reparta os valores em montes: {}.",
                            "Split the values into piles: {}.",
                            joined(split, "; ")
                        ),
                        t!(
                            "Perde quem recebe todos aos pares. Estão sem par: {}. Mexa numa corrente que tenha o maior deles.",
                            "Whoever gets them all in pairs loses. With no pair: {}. Change a chain that has the largest of them.",
                            all_of(piles(self.unpaired()))
                        ),
                    ],
                )
            }
        }
    }

    pub fn steps(&self) -> Vec<HintStep> {
        let mut steps = Vec::from_iter(self.valuing());
        let Some(
            take @ Take {
                chain: Some(chain), ..
            },
        ) = self.take()
        else {
            return steps;
        };
        let (technique, lead_in) = self.losing_positions();
        let value = self.of_chain[chain];
        let words = t!(
            "A corrente {} vale {value}, e tem de valer {}. Deixe nela {}.",
            "Chain {} is worth {value}, and must be worth {}. Leave it with {}.",
            chain + 1,
            value ^ self.unpaired(),
            LINKS.count(self.chains.left[chain] - take.links)
        );
        steps.push(
            HintStep::by(technique, words)
                .after_saying(lead_in)
                .proving(Mark::Out, [Spot(self.chains.after(take).left)])
                .leading_to(take),
        );
        steps
    }
}
