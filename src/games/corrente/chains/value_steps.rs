//! The values of several chains, worked out in words, and how equal values are copied.

use std::cmp::Ordering;
use std::collections::BTreeSet;

use super::steps::{reached_from, topping_up};
use super::values::Values;
use super::{Take, bundle_steps, sketches};
use crate::games::corrente::link::LINKS;
use crate::games::corrente::techniques::{MAKING_UP, MIRROR, VALUES};
use crate::kit::pencil::TableCell;
use crate::kit::picture::{Mark, Spot};
use crate::kit::rules::{HintStep, Remark};
use crate::kit::text::{all_of, by_count, capitalised, joined, t};

impl Values<'_> {
    fn worked_example(&self, length: usize) -> String {
        let reached = reached_from(self.chains, length);
        let each = reached.iter().rev().map(|&left| {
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
        // The first two, the first that is worth the most, and the first that falls back to 0.
        let highest = self.of_length.iter().copied().max().unwrap_or(0);
        let first_worth = |value| (2..=longest).find(|&length| self.of_length[length] == value);
        let examples = [Some(1), Some(2), first_worth(highest), first_worth(0)];
        let examples = BTreeSet::from_iter(
            examples
                .into_iter()
                .flatten()
                .filter(|&length| length <= longest),
        );
        let copying = t!(
            "Se você deixa só duas correntes iguais, vence imitando: o que o adversário faz numa, você faz na outra, e o último elo é seu. Aqui as correntes são diferentes. Vamos dar a cada uma um número, o valor dela, que vai nos deixar imitar mesmo assim.",
            "If you leave just two equal chains, you win by copying: whatever your opponent does to one, you do to the other, and the last link is yours. Here the chains are not equal. We will give each one a number, its value, that lets us copy anyway."
        );
        let recipe = t!(
            "Uma corrente sem elos vale 0. Para achar o valor de uma mais comprida, faça uma lista: quanto vale a corrente que cada jogada deixa? Depois conte 0, 1, 2, e assim por diante. O primeiro número que falta na lista é o valor.",
            "A chain with no links is worth 0. To find the value of a longer one, make a list: what is the chain worth after each possible move? Then count 0, 1, 2 and so on. The first number missing from the list is the value."
        );
        let mut lead_in = Vec::from([copying, recipe].map(Remark::general));
        let example = |length| {
            Remark::from(self.worked_example(length)).sketching(sketches::value_of(self, length))
        };
        lead_in.extend(examples.into_iter().map(example));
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
                "Por que o primeiro que falta? Porque assim todos os valores menores estão na lista: você sempre pode baixar uma corrente para qualquer valor menor. E o valor dela não está na lista: ninguém consegue jogar numa corrente sem mudar o valor.",
                "Why the first one missing? Because then all the smaller values are in the list: you can always bring a chain down to any smaller value. And its own value is not in the list: nobody can move in a chain without changing its value."
            );
            let valued = HintStep::by(&VALUES, all)
                .given_that(why)
                .sketching(sketches::of_each_chain(self));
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
                    "Uma jogada também pode subir um {noun}. Se, depois da sua jogada, ele marcasse {}, ela ficaria com {left}, e o {noun} subiria de {before} para {now}. Como sempre dá para baixar, você marcaria {}, voltando ao {noun} {before}.",
                    "A move can also raise a {noun}. If, after your move, they marked {}, it would have {left}, and its {noun} would rise from {before} to {now}. Since you can always drop, you would mark {}, to bring it back to {before}.",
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
            Some(Remark::from(words).imagining([take, theirs]))
        };
        [Ordering::Less, Ordering::Greater]
            .into_iter()
            .filter_map(exchange)
            .collect()
    }

    fn mirroring(&self, take: Take) -> HintStep {
        let (noun, wanted) = (self.noun(), self.wanted_of(take.chain()));
        let mut step = self.by_mirror(take.chain(), wanted);
        step.words += &t!(
            " Marque {} dela: fica o tamanho {}, que tem {noun} {wanted}.",
            " Mark {} of it: that leaves length {}, which has a {noun} of {wanted}.",
            LINKS.count(take.links),
            self.chains.after(take).left[take.chain()]
        );
        let exchanges = self.exchanges(take);
        if exchanges.is_empty() {
            return step;
        }
        let back = t!(
            "Faça ele o que fizer, você pode voltar ao plano: duas correntes de mesmo {noun}, e as outras em 0. Para começar, marque {}.",
            "Whatever they do, you can get back to the plan: two chains of equal {noun}, and the rest at 0. To get started, mark {}.",
            take.words()
        );
        step.followed_by(back.into()).after_saying(exchanges)
    }

    pub fn steps(&self) -> Vec<HintStep> {
        let mut steps = self.valuing();
        let Some(take) = self.take() else {
            return steps;
        };
        let step = if self.leaves_only_twins(take.chain()) {
            self.mirroring(take)
        } else {
            bundle_steps::step(self, take)
        };
        steps.push(
            step.pointing_at([take])
                .proving(Mark::Out, [Spot(self.chains.after(take).left)])
                .leading_to(take),
        );
        steps
    }
}
