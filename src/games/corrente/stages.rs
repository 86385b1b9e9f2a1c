//! Corrente's stages.

use super::chains::{Chains, Rules};
use crate::rules::stage::{Goal, Stage, StageRequest, WorksheetTask};
use crate::text::{all_of, t};

const UNEVEN: [&[usize]; 6] = [
    &[1, 3, 4],
    &[1, 4],
    &[1, 4, 5],
    &[1, 2, 6],
    &[1, 3, 6],
    &[1, 4, 7],
];

fn rules(request: &mut StageRequest, idea: usize, step: usize) -> Rules {
    let up_to = |most: usize| (1..=most).collect::<Vec<_>>();
    let (chains, shortest, longest, takes) = match idea {
        0 | 1 => (
            1,
            10 + 2 * step,
            22 + 3 * step,
            up_to(request.between(3, 3 + step)),
        ),
        2 => (
            1,
            11 + 2 * step,
            22 + 3 * step,
            request.dice.pick(&UNEVEN[..2 + step]).to_vec(),
        ),
        3 => (2, 3, 9 + step, up_to(3 + step % 3)),
        4 => (3, 1, 5 + step, up_to(5 + step)),
        _ => (2, 3, 9 + step, request.dice.pick(&UNEVEN).to_vec()),
    };
    let sizes = (0..chains)
        .map(|_| request.between(shortest, longest))
        .collect();
    Rules {
        sizes,
        takes,
        last_loses: idea == 1 || idea == 5 && step % 2 == 1,
    }
}

fn chains(request: &mut StageRequest) -> (Chains, usize) {
    let (idea, step) = request.idea(&[5; 6]);
    let is_worthy = |chains: &Chains| {
        let winning = chains
            .takes()
            .into_iter()
            .filter(|&take| !chains.after(take).mover_wins())
            .count();
        // Two equal chains are won by copying alone.
        let sizes = &chains.rules.sizes;
        let all_differ = (1..sizes.len()).all(|at| !sizes[..at].contains(&sizes[at]));
        winning > 0
            && 2 * winning <= chains.takes().len()
            && sizes.iter().sum::<usize>() > 7
            && all_differ
    };
    (
        request.find(|request| Some(Chains::new(rules(request, idea, step))).filter(is_worthy)),
        idea,
    )
}

pub fn stage(request: &mut StageRequest) -> Stage {
    let (chains, idea) = chains(request);
    let sizes = all_of(&chains.rules.sizes);
    let takes = chains.rules.takes_in_words();
    let rule = match chains.rules.sizes.len() {
        1 => t!(
            "A corrente tem {sizes} elos. Marque {takes} por vez.",
            "The chain has {sizes} links. Mark {takes} at a time."
        ),
        _ => t!(
            "As correntes têm {sizes} elos. Marque {takes} de uma só: diga a corrente e os elos.",
            "The chains have {sizes} links. Mark {takes} of just one: give the chain and the links."
        ),
    };
    let end = if chains.rules.last_loses {
        t!("perde", "loses")
    } else {
        t!("vence", "wins")
    };
    let idea = match idea {
        0 => t!(
            "Que soma você sempre consegue completar, jogue o outro o que jogar?",
            "What sum can you always complete, whatever the other plays?"
        ),
        1 => t!(
            "Agora o alvo é deixar 1 elo. Conte para trás a partir dele.",
            "The aim now is to leave 1 link. Count back from it."
        ),
        2 => t!(
            "Não há soma fixa. Anote, de 1 em diante, quem vence e quem perde, até o padrão se repetir.",
            "No sum is fixed. Note down, from 1 on, who wins and who loses, until the pattern repeats."
        ),
        3 => t!(
            "Com duas correntes iguais, basta imitar. Quais tamanhos valem como iguais?",
            "With two equal chains, just copy. Which sizes count as equal?"
        ),
        4 => t!(
            "Reparta cada corrente em montes de 8, 4, 2 e 1, e deixe todos os montes aos pares.",
            "Split each chain into piles of 8, 4, 2 and 1, and leave all the piles in pairs."
        ),
        _ => t!(
            "Faça uma tabela, com uma corrente nas linhas e a outra nas colunas.",
            "Make a table, with one chain in the rows and the other in the columns."
        ),
    };
    let rule = t!(
        "{rule} Quem marca o último {end}.",
        "{rule} Whoever marks the last {end}."
    );
    Stage::new(
        chains,
        rule,
        idea,
        Goal::Flawless,
        t!(
            "vencer o computador, que não erra",
            "beating the computer, which never slips"
        ),
    )
    .on_paper(
        WorksheetTask::NextMove,
        t!("Qual primeira jogada vence?", "Which first move wins?"),
    )
}

#[test]
fn plain_recursion_agrees_that_the_small_stages_are_won() {
    fn wins(left: &[usize], rules: &Rules) -> bool {
        let after = |chain: usize, take: usize| {
            [&left[..chain], &[left[chain] - take], &left[chain + 1..]].concat()
        };
        let can_win = |chain| {
            rules
                .takes
                .iter()
                .any(|&take| take <= left[chain] && !wins(&after(chain, take), rules))
        };
        if left.iter().all(|&links| links == 0) {
            rules.last_loses
        } else {
            (0..left.len()).any(can_win)
        }
    }
    for (chains, _) in StageRequest::samples().map(|mut request| chains(&mut request)) {
        assert!(
            chains.rules.sizes.iter().sum::<usize>() > 20
                || wins(&chains.rules.sizes, &chains.rules)
        );
    }
}
