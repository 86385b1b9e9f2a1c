//! Several chains whose last link wins. Each is worth a value, and a position loses when the piles
//! of its values pair up.

use std::cmp::Ordering;
use std::mem;

use super::steps::topping_up;
use super::{Chains, Rules, Take};
use crate::games::corrente::link::LINKS;
use crate::games::corrente::techniques::{MAKING_UP, MIRROR, PILES, VALUES};
use crate::kit::pencil::{TableCell, WorkTable};
use crate::kit::picture::{Mark, Spot};
use crate::kit::rules::{HintStep, Remark, Technique};
use crate::kit::text::{all_of, by_count, capitalised, joined, t};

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

    /// One that leaves only twins, if there is one, since that needs no piles. Otherwise it is in
    /// the first chain that has the largest pile with no pair.
    pub fn take(&self) -> Option<Take> {
        let largest = *piles(self.unpaired()).first()?;
        let mut chains = Vec::from_iter(
            (0..self.of_chain.len()).filter(|&chain| self.of_chain[chain] & largest != 0),
        );
        chains.sort_by_key(|&chain| !self.leaves_only_twins(chain));
        let chain = *chains.first()?;
        self.chains.legal_takes().into_iter().find(|take| {
            take.chain == Some(chain)
                && self.of_length[self.chains.left[chain] - take.links] == self.wanted_of(chain)
        })
    }

    /// The value with which this chain pairs every pile.
    fn wanted_of(&self, chain: usize) -> usize {
        self.of_chain[chain] ^ self.unpaired()
    }

    /// Whether, once this chain has the value that is wanted, just two are worth anything. They are then equal.
    /// Three remainders always go by piles, since that is what their chapter practises.
    fn leaves_only_twins(&self, chain: usize) -> bool {
        if self.technique() == &PILES {
            return false;
        }
        let mut values = self.of_chain.clone();
        values[chain] = self.wanted_of(chain);
        values.iter().filter(|&&value| value > 0).count() <= 2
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
        let each = reached.iter().map(|&left| {
            t!(
                "{}, de valor {}",
                "{}, worth {}",
                LINKS.count(left),
                self.of_length[left]
            )
        });
        let (links, value) = (LINKS.count(length), self.of_length[length]);
        t!(
            "Com {links}, uma jogada pode deixar {}. Contando do 0, o primeiro valor que falta nessa lista é {value}. Então uma corrente de {links} vale {value}.",
            "From {links}, a move can leave {}. Counting from 0, the first value missing from that list is {value}. So a chain of {links} is worth {value}.",
            joined(each, &t!(", ou ", ", or "))
        )
    }

    fn table_step(&self) -> HintStep {
        let longest = self.of_length.len() - 1;
        // The first few, and the first whose list has two different values.
        let first_of_two = self.of_length.iter().position(|&value| value == 2);
        let examples = (1..=longest).filter(|&length| length <= 3 || Some(length) == first_of_two);
        let copying = t!(
            "Se você deixa só duas correntes iguais, vence imitando: o que o adversário faz numa, você faz na outra, e o último elo é seu. Aqui as correntes são diferentes. Vamos dar a cada uma um número, o valor dela, que vai nos deixar imitar mesmo assim.",
            "If you leave just two equal chains, you win by copying: whatever your opponent does to one, you do to the other, and the last link is yours. Here the chains are not equal. We will give each one a number, its value, that lets us copy anyway."
        );
        let recipe = t!(
            "Uma corrente sem elos vale 0. Agora pegue uma corrente mais longa. Experimente cada jogada, e anote numa lista quanto vale o que sobra. Depois conte 0, 1, 2, 3, e assim por diante. O primeiro número que você não anotou é o valor dessa corrente.",
            "A chain with no links is worth 0. Now take a longer chain. Try each move, and write down in a list what the rest is worth. Then count 0, 1, 2, 3 and so on. The first number that you did not write down is this chain's value."
        );
        let mut lead_in = Vec::from([copying, recipe].map(Remark::general));
        lead_in.extend(examples.map(|length| self.worked_example(length).into()));
        let lengths_worth = |value: usize| {
            let lengths =
                Vec::from_iter((0..=longest).filter(|&length| self.of_length[length] == value));
            by_count!(
                lengths.len(),
                [
                    "O tamanho {} vale {value}.",
                    "Os tamanhos {} valem {value}."
                ],
                [
                    "Length {} is worth {value}.",
                    "Lengths {} are worth {value}."
                ],
                all_of(&lengths)
            )
        };
        let highest = self.of_length.iter().copied().max().unwrap_or(0);
        let words = t!(
            "Continuando assim, achamos o valor de cada tamanho. {}",
            "Carrying on like that gives the value of every length. {}",
            joined((0..=highest).map(lengths_worth), " ")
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
            let why = t!(
                "Para que serve essa conta? Pegue uma corrente de valor 2. Ela vale 2 porque alguma jogada deixa valor 0, alguma deixa valor 1, e nenhuma deixa valor 2. É assim com todo valor: dá para baixar, e não dá para manter.",
                "What is all that for? Take a chain that is worth 2. It is worth 2 because some move leaves a value of 0, some move leaves 1, and none leaves 2. It is the same with every value: you can drop it, and nobody can keep it."
            );
            let valued = HintStep::by(&VALUES, all).given_that(why).pointing_at(ends);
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

    fn by_mirror(&self, chain: usize, wanted: usize) -> HintStep {
        let noun = self.noun();
        let plan = t!(
            "O plano é deixar duas correntes com o mesmo {noun}, e as outras com {noun} 0. Se o adversário baixar o {noun} de uma das duas, baixe o da outra igual. Você sempre tem resposta, então o último elo é seu.",
            "The plan is to leave two chains with the same {noun}, and any other with a {noun} of 0. If your opponent lowers one of the two, lower the other to match. You always have an answer, so the last link is yours."
        );
        let others =
            (0..self.of_chain.len()).filter(|&other| other != chain && self.of_chain[other] > 0);
        let twins = Vec::from_iter(others.map(|other| other + 1));
        let (number, own) = (chain + 1, self.of_chain[chain]);
        let words = match twins[..] {
            [twin] => t!(
                "Para ficar igual à corrente {twin}, a corrente {number} tem de baixar do {noun} {own} para o {noun} {wanted}.",
                "To match chain {twin}, chain {number} has to drop from a {noun} of {own} to a {noun} of {wanted}."
            ),
            [one, other] => t!(
                "As correntes {one} e {other} já têm o mesmo {noun}. Falta baixar a corrente {number} para o {noun} 0.",
                "Chains {one} and {other} have the same {noun} already. All that is left is to drop chain {number} to a {noun} of 0."
            ),
            _ => t!(
                "Só a corrente {number} não tem {noun} 0. Baixe-a para 0 também.",
                "Only chain {number} does not have a {noun} of 0. Drop it to 0 too."
            ),
        };
        HintStep::by(&MIRROR, words).given_that(plan)
    }

    /// For each way in which the opponent's next move can change a value, one such move and its answer.
    fn exchanges(&self, take: Take) -> Vec<Remark> {
        let after = self.chains.after(take);
        let (values, noun) = (Values::of(&after), self.noun());
        let exchange = |change: Ordering| {
            let value_after =
                |take: &Take| values.of_length[after.left[take.chain.unwrap_or(0)] - take.links];
            let value_before = |take: &Take| values.of_chain[take.chain.unwrap_or(0)];
            let mut takes = after.legal_takes().into_iter();
            let theirs = takes.find(|take| value_after(take).cmp(&value_before(take)) == change)?;
            let (before, now) = (value_before(&theirs), value_after(&theirs));
            let later = after.after(theirs);
            let left = LINKS.count(later.left[theirs.chain?]);
            let (chain, wanted) = match change {
                Ordering::Greater => (theirs.chain?, before),
                _ => (Values::of(&later).take()?.chain?, now),
            };
            let leaves_it = |take: &Take| {
                take.chain == Some(chain)
                    && self.of_length[later.left[chain] - take.links] == wanted
            };
            let ours = later.legal_takes().into_iter().find(leaves_it)?;
            let words = match change {
                Ordering::Greater => t!(
                    "Uma jogada também pode subir um {noun}. Se ele marcasse {}, ela ficaria com {left}, e o {noun} subiria de {before} para {now}. Como sempre dá para baixar, você marcaria {}, voltando ao {noun} {before}.",
                    "A move can also raise a {noun}. If they marked {}, it would have {left}, and its {noun} would rise from {before} to {now}. Since you can always drop, you would mark {}, to bring it back to {before}.",
                    theirs.words(),
                    ours.words()
                ),
                _ => t!(
                    "Veja como você imitaria depois. Se o adversário marcasse {}, o {noun} dela cairia de {before} para {now}. Aí você marcaria {}, que também ficaria com {noun} {now}.",
                    "Here is how you would copy afterwards. If your opponent marked {}, its {noun} would drop from {before} to {now}. Then you would mark {}, so that its {noun} is {now} too.",
                    theirs.words(),
                    ours.words()
                ),
            };
            Some(Remark::from(words))
        };
        [Ordering::Less, Ordering::Greater]
            .into_iter()
            .filter_map(exchange)
            .collect()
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
            "O maior pacote sem par é o de {largest}. Mexa numa corrente que o tenha: a corrente {number}. {}",
            "The biggest lone bundle is the {largest}. Change a chain that has it: chain {number}. {}",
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
                "Com três correntes ou mais, vamos imitar o adversário por partes. Reparta o {noun} de cada corrente em pacotes de 8, 4, 2 e 1, sem repetir tamanho: 3 é 2 mais 1; 6 é 4 mais 2. O plano é deixar os pacotes todos em pares do mesmo tamanho.",
                "With three chains or more, we will copy the opponent piece by piece. Split each chain's {noun} into bundles of 8, 4, 2 and 1, using each size once at most: 3 is 2 plus 1; 6 is 4 plus 2. The plan is to leave all the bundles in pairs of the same size."
            )),
            Remark::general(t!(
                "O adversário só mexe numa corrente, então sempre desfaz algum par. E você sempre pode refazê-los: tire o maior pacote sem par, e ponha no lugar os menores que faltam. Cabe, pois 4 é mais que 2 mais 1. No fim, sem elos, nada está sem par: essa jogada é sua.",
                "Your opponent changes only one chain, so they always break a pair. You can always mend that: take away the biggest lone bundle, and put in any smaller ones you need. They fit, as 4 is more than 2 plus 1. With no links left, none is alone, so that move is yours."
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
        let wanted = self.wanted_of(chain);
        let is_by_mirror = self.leaves_only_twins(chain);
        let mut step = if is_by_mirror {
            self.by_mirror(chain, wanted)
        } else {
            self.by_piles(chain, wanted)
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
        let exchanges = self.exchanges(take);
        if is_by_mirror && !exchanges.is_empty() {
            let back = t!(
                "Faça ele o que fizer, você pode voltar ao plano: duas correntes de mesmo {}, e as outras em 0. Para começar, marque {}.",
                "Whatever they do, you can get back to the plan: two chains of equal {}, and the rest at 0. To get started, mark {}.",
                self.noun(),
                take.words()
            );
            step.lead_in
                .push(mem::replace(&mut step.words, back).into());
            step.lead_in.extend(exchanges);
        }
        steps.push(
            step.pointing_at([take])
                .proving(Mark::Out, [Spot(self.chains.after(take).left)])
                .leading_to(take),
        );
        steps
    }
}
