//! Corrente's stages: other moves, a last link that loses, and several chains.

use super::chains::{Chains, LastLink, Rules};
use crate::kit::dice::Dice;
use crate::kit::rules::stage::{Plan, StageRequest, StageVariant};
use crate::kit::text::t;
use std::rc::Rc;

#[derive(Clone, Copy)]
pub enum Variant {
    LongerTakes,
    LastLoses,
    UnevenTakes,
    TwoChains,
    ThreeChains,
    TwoChainsWithUnevenTakes,
}

impl StageVariant for Variant {
    const IN_ORDER: &[Self] = &[
        Self::LongerTakes,
        Self::LastLoses,
        Self::UnevenTakes,
        Self::TwoChains,
        Self::ThreeChains,
        Self::TwoChainsWithUnevenTakes,
    ];

    fn idea(self) -> String {
        match self {
            Self::LongerTakes => t!(
                "Que soma você sempre consegue completar, jogue o outro o que jogar?",
                "What sum can you always complete, whatever the other plays?"
            ),
            Self::LastLoses => t!(
                "Agora o alvo é deixar 1 elo. Conte para trás a partir dele.",
                "The aim now is to leave 1 link. Count back from it."
            ),
            Self::UnevenTakes => t!(
                "Não há soma fixa. Anote, de 1 em diante, quem vence e quem perde, até o padrão se repetir.",
                "No sum is fixed. Note down, from 1 on, who wins and who loses, until the pattern repeats."
            ),
            Self::TwoChains => t!(
                "Com duas correntes iguais, basta imitar. Quais tamanhos valem como iguais?",
                "With two equal chains, just copy. Which sizes count as equal?"
            ),
            Self::ThreeChains => t!(
                "Reparta cada corrente em montes de 8, 4, 2 e 1, e deixe todos os montes aos pares.",
                "Split each chain into piles of 8, 4, 2 and 1, and leave all the piles in pairs."
            ),
            Self::TwoChainsWithUnevenTakes => t!(
                "Faça uma tabela, com uma corrente nas linhas e a outra nas colunas.",
                "Make a table, with one chain in the rows and the other in the columns."
            ),
        }
    }
}

const UNEVEN_TAKES: [&[usize]; 6] = [
    &[1, 3, 4],
    &[1, 4],
    &[1, 4, 5],
    &[1, 2, 6],
    &[1, 3, 6],
    &[1, 4, 7],
];

fn draw_rules(request: &mut StageRequest, Plan { variant, step }: Plan<Variant>) -> Rules {
    let takes = match variant {
        Variant::LongerTakes | Variant::LastLoses => (1..=request.between(3, 3 + step)).collect(),
        Variant::UnevenTakes => request.dice.pick(&UNEVEN_TAKES[..2 + step]).to_vec(),
        Variant::TwoChains => (1..=3 + step % 3).collect(),
        Variant::ThreeChains => (1..=5 + step).collect(),
        Variant::TwoChainsWithUnevenTakes => request.dice.pick(&UNEVEN_TAKES).to_vec(),
    };
    let sizes = match variant {
        Variant::LongerTakes | Variant::LastLoses => {
            vec![request.between(10 + 2 * step, 22 + 3 * step)]
        }
        Variant::UnevenTakes => vec![request.between(11 + 2 * step, 22 + 3 * step)],
        Variant::TwoChains | Variant::TwoChainsWithUnevenTakes => {
            (0..2).map(|_| request.between(3, 9 + step)).collect()
        }
        Variant::ThreeChains => (0..3).map(|_| request.between(1, 5 + step)).collect(),
    };
    let last_link = match variant {
        Variant::LastLoses => LastLink::Loses,
        Variant::TwoChainsWithUnevenTakes if step % 2 == 1 => LastLink::Loses,
        _ => LastLink::Wins,
    };
    Rules {
        sizes,
        takes,
        last_link,
    }
}

fn try_puzzle(request: &mut StageRequest, plan: Plan<Variant>) -> Option<Chains> {
    let chains = Chains::new(draw_rules(request, plan));
    let sizes = &chains.rules.sizes;
    let winning = chains.winning_takes().count();
    let takes_thought = winning > 0 && 2 * winning <= chains.legal_takes().len();
    let is_long_enough = sizes.iter().sum::<usize>() > 7;
    (takes_thought && is_long_enough && chains.all_differ()).then_some(chains)
}

pub fn stage(request: &mut StageRequest) -> Rules {
    let plan = request.plan();
    let chains = request.find(|request| try_puzzle(request, plan));
    Rc::unwrap_or_clone(chains.rules)
}

#[test]
fn plain_recursion_agrees_that_the_small_stages_are_won() {
    fn mover_wins(left: &[usize], rules: &Rules) -> bool {
        if left.iter().all(|&links| links == 0) {
            return rules.last_link == LastLink::Loses;
        }
        for chain in 0..left.len() {
            for &take in rules.takes.iter().filter(|&&take| take <= left[chain]) {
                let mut after = left.to_vec();
                after[chain] -= take;
                if !mover_wins(&after, rules) {
                    return true;
                }
            }
        }
        false
    }

    for mut request in StageRequest::samples() {
        let plan = request.plan();
        let rules = request.find(|request| try_puzzle(request, plan)).rules;
        if rules.sizes.iter().sum::<usize>() <= 20 {
            assert!(mover_wins(&rules.sizes, &rules));
        }
    }
}

/// 1 and so many others, which are not just the next ones.
pub fn uneven_takes(dice: &mut Dice, others: usize) -> Vec<usize> {
    dice.find(|dice| {
        let mut takes = dice.choose(&mut [2, 3, 4, 5, 6, 7, 8], others).to_vec();
        takes.push(1);
        takes.sort_unstable();
        // With odd takes alone, every move is as good as any other.
        (takes[others] > takes.len() && takes.iter().any(|take| take % 2 == 0)).then_some(takes)
    })
}
