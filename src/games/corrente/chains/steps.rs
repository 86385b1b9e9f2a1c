//! How a person finds the winning move: from the end, listing the positions that lose.

use super::{Chains, LastLink};
use crate::picture::{Mark, Spot};
use crate::rules::{HintStep, Reasoning};
use crate::text::{all_of, joined, one_of, t};

/// Of a single chain, so many losing counts are worked out in full.
const COUNTS_WORKED_OUT: usize = 3;

pub fn steps(chains: &Chains) -> Vec<HintStep> {
    let rules = &chains.rules;
    let takes_are_a_run = rules.takes.last() == Some(&rules.takes.len());
    match (chains.left.len(), rules.last_link) {
        (1, _) => one_chain(chains),
        (2, LastLink::Loses) => table_rows(chains),
        (2, _) if !takes_are_a_run => table_rows(chains),
        _ => by_values(chains),
    }
}

fn mover_wins_at(chains: &Chains, left: &[usize]) -> bool {
    chains.wins[chains.rules.index_of(left)]
}

/// `reached` are the counts that can be left from it.
fn why_it_loses(count: usize, reached: &[usize]) -> String {
    match reached {
        [] => t!(
            "Pense do fim: quem recebe 0 elos perdeu.",
            "Think from the end: whoever gets 0 links has lost."
        ),
        [0] => t!(
            "Pense do fim: quem recebe 1 elo marca o último, e perde.",
            "Think from the end: whoever gets 1 link marks the last, and loses."
        ),
        _ => t!(
            "Quem recebe {count} só pode deixar {}, com que o outro vence: {count} perde.",
            "Whoever gets {count} can only leave {}, with which the other wins: {count} loses.",
            one_of(reached)
        ),
    }
}

fn one_chain(chains: &Chains) -> Vec<HintStep> {
    let left = chains.left[0];
    let takes = &chains.rules.takes;
    let losing: Vec<usize> = (0..=left)
        .filter(|&count| !mover_wins_at(chains, &[count]))
        .collect();
    // With uneven takes no sum is fixed, so each count has to be set beside the earlier ones.
    let reasoning = if takes.last() == Some(&takes.len()) {
        Reasoning::Direct
    } else {
        Reasoning::Comparison
    };
    let mut steps = Vec::new();
    for &count in losing.iter().take(COUNTS_WORKED_OUT) {
        let reached: Vec<usize> = takes
            .iter()
            .rev()
            .filter_map(|&take| count.checked_sub(take))
            .collect();
        let mut words = why_it_loses(count, &reached);
        let winning: Vec<usize> = takes
            .iter()
            .map(|take| count + take)
            .filter(|&above| above <= left)
            .collect();
        if !winning.is_empty() {
            words += &t!(
                " Então vence quem recebe {}, pois pode deixar {count}.",
                " So whoever gets {} wins, by leaving {count}.",
                one_of(&winning)
            );
        }
        steps.push(HintStep::new(reasoning, words).ruling_out([count]).proving(
            Mark::Sure,
            winning.into_iter().map(|count| Spot::of([count])),
        ));
    }
    if let Some(rest) = losing
        .get(COUNTS_WORKED_OUT..)
        .filter(|rest| !rest.is_empty())
    {
        let words = t!(
            "Seguindo assim até {left}, também perde quem recebe {}.",
            "Going on like this up to {left}, whoever gets {} loses too.",
            one_of(rest)
        );
        steps.push(HintStep::new(Reasoning::Comparison, words).ruling_out(rest.iter().copied()));
    }
    steps
}

/// The losing positions of two chains, one row of their table at a time.
fn table_rows(chains: &Chains) -> Vec<HintStep> {
    let mut steps = Vec::new();
    for first in 0..=chains.left[0] {
        let losing: Vec<usize> = (0..=chains.left[1])
            .filter(|&second| !mover_wins_at(chains, &[first, second]))
            .collect();
        let rows_reached: Vec<usize> = chains
            .rules
            .takes
            .iter()
            .rev()
            .filter_map(|&take| first.checked_sub(take))
            .collect();
        let reason = match rows_reached[..] {
            [] => t!(
                "Com 0 na corrente 1, é o jogo de uma corrente só.",
                "With 0 in chain 1, it is the game of a single chain."
            ),
            _ => t!(
                "Com {first} na corrente 1, vence a coluna que perdia com {}, e a que chega a uma que perde nesta linha.",
                "With {first} in chain 1, a column wins if it lost with {}, or if it reaches one that loses in this row.",
                one_of(rows_reached)
            ),
        };
        let words = match losing[..] {
            [] => t!(
                "{reason} Nesta linha, todas vencem.",
                "{reason} In this row, all win."
            ),
            _ => t!(
                "{reason} Perde quem tem {} na corrente 2.",
                "{reason} Whoever has {} in chain 2 loses.",
                one_of(&losing)
            ),
        };
        let spots = losing.into_iter().map(|second| Spot::of([first, second]));
        steps.push(HintStep::new(Reasoning::Comparison, words).proving(Mark::Out, spots));
    }
    steps
}

/// What a chain of each length is worth: the least value that no move from it leaves.
pub fn values(takes: &[usize], longest: usize) -> Vec<usize> {
    let mut values: Vec<usize> = Vec::new();
    for length in 0..=longest {
        let reached: Vec<usize> = takes
            .iter()
            .filter_map(|&take| Some(values[length.checked_sub(take)?]))
            .collect();
        values.extend((0..).find(|value| !reached.contains(value)));
    }
    values
}

/// A value as piles of 8, 4, 2 and 1.
fn piles(value: usize) -> Vec<usize> {
    [16, 8, 4, 2, 1]
        .into_iter()
        .filter(|pile| value & pile != 0)
        .collect()
}

/// Where the last link wins, a position loses when the piles of its chains' values pair up.
fn by_values(chains: &Chains) -> Vec<HintStep> {
    let takes = &chains.rules.takes;
    let longest = chains.left.iter().copied().max().unwrap_or(0);
    let values = values(takes, longest);
    let worth: Vec<usize> = chains.left.iter().map(|&left| values[left]).collect();
    let mut steps = Vec::new();
    if takes.last() != Some(&takes.len()) {
        let words = t!(
            "Cada tamanho vale o menor número que nenhuma jogada dele deixa. De 0 a {longest} elos, os valores são {}. As correntes valem {}.",
            "Each length is worth the least number that no move from it leaves. From 0 to {longest} links, the values are {}. The chains are worth {}.",
            joined(&values, ", "),
            all_of(&worth)
        );
        steps.push(HintStep::new(Reasoning::Comparison, words));
    } else if worth != chains.left {
        let round = takes.len() + 1;
        steps.push(HintStep::direct(t!("A cada jogada do outro você pode completar {round} na mesma corrente. Então só conta o resto da divisão por {round}: as correntes valem {}.", "Whatever the other takes, you can make it up to {round} in the same chain. So only the remainder by {round} counts: the chains are worth {}.", all_of(&worth))));
    }
    let words = if let [first, second] = worth[..] {
        t!(
            "Quem recebe dois valores iguais perde, pois o outro o imita. Iguale {first} e {second}.",
            "Whoever gets two equal values loses, as the other copies them. Even out {first} and {second}."
        )
    } else {
        let split = worth
            .iter()
            .filter(|&&value| value > 0)
            .map(|&value| joined(piles(value), &t!(" mais ", " plus ")));
        steps.push(HintStep::direct(t!(
            "Reparta os valores em montes de 8, 4, 2 e 1: {}.",
            "Split the values into piles of 8, 4, 2 and 1: {}.",
            joined(split, "; ")
        )));
        let unpaired = piles(worth.iter().fold(0, |all, value| all ^ value));
        t!(
            "Perde quem recebe todos os montes aos pares. Sem par, agora: {}. Mexa numa corrente que tenha o maior deles.",
            "Whoever gets all the piles in pairs loses. With no pair now: {}. Change a chain that has the largest of them.",
            all_of(unpaired)
        )
    };
    steps.push(
        HintStep::new(Reasoning::Comparison, words)
            .proving(Mark::Sure, [Spot(chains.left.clone())]),
    );
    steps
}
