//! Several chains whose last link wins. Each is worth a value, and a position loses when the piles
//! of its values pair up.

use super::steps::topping_up;
use super::{Chains, Rules, Take};
use crate::games::corrente::link::LINKS;
use crate::games::corrente::techniques::{MAKING_UP, MIRROR, PILES, VALUES};
use crate::kit::pencil::{TableCell, WorkTable};
use crate::kit::picture::{Mark, Spot};
use crate::kit::rules::{HintStep, Remark, Technique};
use crate::kit::text::{all_of, by_count, capitalised, joined, one_of, t};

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

    fn are_remainders(&self) -> bool {
        self.chains.rules.takes_are_a_run()
    }

    /// What the steps call a chain's value.
    fn noun(&self) -> String {
        if self.are_remainders() {
            t!("resto", "remainder")
        } else {
            t!("valor", "value")
        }
    }

    fn worked_example(&self, length: usize) -> String {
        let reached: Vec<usize> = self
            .chains
            .rules
            .takes
            .iter()
            .filter_map(|&take| length.checked_sub(take))
            .collect();
        let (values, value) = (
            all_of(reached.iter().map(|&left| self.of_length[left])),
            self.of_length[length],
        );
        let (links, left) = (LINKS.count(length), one_of(&reached));
        by_count!(
            reached.len(),
            [
                "Com {links}, uma jogada só pode deixar o tamanho {left}, de valor {values}. O primeiro valor que falta é {value}: o tamanho {length} vale {value}.",
                "Com {links}, uma jogada pode deixar o tamanho {left}, de valores {values}. O primeiro valor que falta é {value}: o tamanho {length} vale {value}."
            ],
            [
                "From {links}, a move can only leave length {left}, with a value of {values}. The first value missing is {value}, so length {length} is worth {value}.",
                "From {links}, a move can leave length {left}, with values {values}. The first value missing is {value}, so length {length} is worth {value}."
            ]
        )
    }

    fn table_step(&self) -> HintStep {
        let longest = self.of_length.len() - 1;
        // Far enough for a length that has two moves.
        let worked_up_to = self
            .chains
            .rules
            .takes
            .get(1)
            .map_or(2, |&take| take.max(3));
        let mut lead_in = vec![Remark::general(t!(
            "Quem deixa duas correntes iguais para o adversário vence imitando-o. Para fazer isso com correntes diferentes, vamos dar a cada tamanho uma nota, chamada valor. Correntes de mesmo valor podem se imitar. O tamanho 0 vale 0. Para achar o valor de outro tamanho, veja que valores uma jogada pode deixar. Contando de 0 em diante, pegue o primeiro que falta.",
            "If you leave your opponent two equal chains, you win by copying them. To do that with unequal chains, let's give each length a score, called its value. Chains of the same value can copy each other. Length 0 is worth 0. To find another length's value, look at the values that one move can leave. Counting up from 0, take the first that is missing."
        ))];
        lead_in.extend(
            (1..=worked_up_to.min(longest)).map(|length| self.worked_example(length).into()),
        );
        let words = t!(
            "Continuando assim, os tamanhos de 0 a {longest} valem, em ordem: {}. Para que serve isso? Pelo jeito como fizemos a conta, uma jogada sempre muda o valor da corrente, e sempre dá para baixá-lo para qualquer valor menor.",
            "Carrying on like that, the lengths from 0 to {longest} are worth, in order: {}. What is that for? Because of how we worked them out, a move always changes a chain's value, and you can always lower it to any smaller value.",
            all_of(&self.of_length)
        );
        let entries = (0..)
            .map(|column| TableCell { row: 0, column })
            .zip(self.of_length.iter().copied());
        HintStep::by(&VALUES, words)
            .after_saying(lead_in)
            .entering(entries)
    }

    fn valuing(&self) -> Vec<HintStep> {
        let each = |(chain, (links, value)): (usize, (&usize, &usize))| {
            t!(
                "a corrente {chain}, com {}, tem {} {value}",
                "chain {chain}, with {}, has a {} of {value}",
                LINKS.count(*links),
                self.noun()
            )
        };
        let all = capitalised(&joined(
            (1..)
                .zip(self.chains.left.iter().zip(&self.of_chain))
                .map(each),
            "; ",
        )) + ".";
        let first_takes = self.chains.legal_takes().into_iter();
        let ends = first_takes.filter(|take| take.links == self.chains.rules.takes[0]);
        if !self.are_remainders() {
            let valued = HintStep::by(&VALUES, all).pointing_at(ends);
            return vec![self.table_step(), valued];
        }
        let round = self.chains.rules.takes.len() + 1;
        let why = t!(
            "{} Então um grupo inteiro de {round} elos não muda quem vence. Tire de cada corrente todos os grupos de {round}, e olhe só o resto.",
            "{} So a whole group of {round} links makes no difference to who wins. Take all the groups of {round} out of each chain, and look only at the remainder.",
            topping_up(round)
        );
        vec![
            HintStep::by(&MAKING_UP, all)
                .given_that(why)
                .pointing_at(ends),
        ]
    }

    /// For a move that makes a chain's value larger.
    fn if_it_grows(&self) -> String {
        t!(
            "Às vezes, uma corrente encurta e o {0} dela sobe: aí você o baixa de volta.",
            "Sometimes a chain gets shorter and its {0} goes up: then you just lower it back.",
            self.noun()
        )
    }

    fn by_mirror(&self, chain: usize, wanted: usize) -> HintStep {
        let (noun, grows) = (self.noun(), self.if_it_grows());
        let plan = t!(
            "Deixe duas correntes com o mesmo {noun}, e qualquer outra com {noun} 0. Depois, imite o adversário: se ele baixar o {noun} de uma, baixe o da outra igual. {grows} Você sempre tem resposta, então o último elo é seu.",
            "Leave two chains with the same {noun}, and any other with a {noun} of 0. Then copy your opponent: if they lower one chain's {noun}, lower the other's to match. {grows} You always have an answer, so the last link is yours."
        );
        let words = t!(
            "Para empatar, a corrente {} tem de passar do {noun} {} para o {noun} {wanted}.",
            "To level them, chain {} has to go from a {noun} of {} to a {noun} of {wanted}.",
            chain + 1,
            self.of_chain[chain]
        );
        HintStep::by(&MIRROR, words).given_that(plan)
    }

    fn by_piles(&self, chain: usize, wanted: usize) -> HintStep {
        let noun = self.noun();
        let as_bundles = |value: usize| match value {
            0 => t!("nenhum pacote", "no bundle"),
            _ => all_of(
                piles(value)
                    .iter()
                    .map(|size| t!("um pacote de {size}", "a bundle of {size}")),
            ),
        };
        let split = (1..).zip(&self.of_chain).map(|(chain, &value)| {
            t!(
                "A corrente {chain} tem {}.",
                "Chain {chain} has {}.",
                as_bundles(value)
            )
        });
        let odd = as_bundles(self.unpaired());
        let (number, largest) = (chain + 1, piles(self.unpaired())[0]);
        let words = t!(
            "Mexa numa corrente que tenha o maior desses pacotes, o de {largest}: a corrente {number}. {}",
            "Change a chain that has the biggest of those bundles, the {largest}: that is chain {number}. {}",
            match wanted {
                0 => t!(
                    "Os pacotes das outras já formam pares entre si, então ela tem de ficar com {noun} 0.",
                    "The other chains' bundles pair up among themselves, so it must end with a {noun} of 0."
                ),
                _ => t!(
                    "Olhando só as outras, fica sem par: {0}. Para fazer par, ela tem de ficar com o mesmo, ou seja, com {noun} {wanted}.",
                    "Looking at just the others, what has no partner is {0}. To pair up, it must end with the same, which is a {noun} of {wanted}.",
                    as_bundles(wanted)
                ),
            }
        );
        HintStep::by(&PILES, words).after_saying([
            Remark::general(t!(
                "Reparta o {noun} de cada corrente em pacotes de 8, 4, 2 e 1, os maiores primeiro. Por exemplo, o {noun} 3 dá um pacote de 2 e um de 1. O plano é deixar os pacotes todos em pares: cada um com outro do mesmo tamanho, em outra corrente.",
                "Split each chain's {noun} into bundles of 8, 4, 2 and 1, biggest first. For example, a {noun} of 3 makes a bundle of 2 and a bundle of 1. The plan is to leave all the bundles in pairs: each with another of its size, in another chain."
            )),
            Remark::general(t!(
                "Isso funciona porque o adversário só mexe numa corrente: os pacotes dela mudam, os outros não, e algum fica sem par. Aí você refaz os pares, como vamos fazer agora. Sem elos, não há pacote sem par, então a última jogada é sempre sua.",
                "This works because your opponent changes only one chain: its bundles change and the others don't, so some bundle loses its pair. Then you mend the pairs, as we are about to do. With no links left, no bundle is unpaired, so the last move is always yours."
            )),
            t!(
                "{} Juntando os iguais dois a dois, fica sem par: {odd}.",
                "{} Pairing off the equal ones leaves {odd}.",
                joined(split, " ")
            )
            .into(),
        ])
    }

    pub fn steps(&self) -> Vec<HintStep> {
        let mut steps = self.valuing();
        let Some(
            take @ Take {
                chain: Some(chain), ..
            },
        ) = self.take()
        else {
            return steps;
        };
        let wanted = self.of_chain[chain] ^ self.unpaired();
        let mut step = match self.of_chain.iter().filter(|&&value| value > 0).count() {
            ..=2 => self.by_mirror(chain, wanted),
            _ => self.by_piles(chain, wanted),
        };
        let (marked, left) = (
            LINKS.count(take.links),
            self.chains.left[chain] - take.links,
        );
        step.words += &t!(
            " Marque {marked} dela: fica o tamanho {left}, que tem {} {wanted}.",
            " Mark {marked} of it: that leaves length {left}, which has a {} of {wanted}.",
            self.noun()
        );
        steps.push(
            step.pointing_at([take])
                .proving(Mark::Out, [Spot(self.chains.after(take).left)])
                .leading_to(take),
        );
        steps
    }
}
