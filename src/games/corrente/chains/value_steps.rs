//! The values of several chains, worked out in words, and how equal values are copied.

use super::steps::{reached_from, topping_up};
use super::values::Values;
use super::{Take, bundle_steps, copying, sketches};
use crate::games::corrente::link::LINKS;
use crate::games::corrente::techniques::{MAKING_UP, MIRROR, VALUES};
use crate::kit::pencil::TableCell;
use crate::kit::picture::{Mark, Spot};
use crate::kit::rules::{HintStep, Remark};
use crate::kit::text::{all_of, by_count, capitalised, joined, one_of, t};

impl Values<'_> {
    fn worked_example(&self, length: usize, follows_on: bool) -> Remark {
        let mut reached = reached_from(self.chains, length);
        reached.reverse();
        let (lengths, list) = (
            one_of(&reached),
            all_of(reached.iter().map(|&left| self.of_length[left])),
        );
        let (links, value) = (LINKS.count(length), self.of_length[length]);
        let opening = match follows_on {
            true => t!(
                "Agora, uma corrente de {links}.",
                "Now take a chain of {links}."
            ),
            false => t!(
                "Continuando assim, chegamos à corrente de {links}.",
                "Going on like that, we get to a chain of {links}."
            ),
        };
        let listing = by_count!(
            reached.len(),
            [
                "Uma jogada só pode deixá-la com tamanho {lengths}, que vale {list}. A lista só tem o {list}.",
                "Uma jogada pode deixá-la com tamanho {lengths}. Esses tamanhos valem {list}: essa é a lista."
            ],
            [
                "A move can only leave it at length {lengths}, which is worth {list}. So the list has just {list}.",
                "A move can leave it at length {lengths}. Those lengths are worth {list}: that is the list."
            ]
        );
        let words = t!(
            "{opening} {listing} Contando do 0, o primeiro que falta nela é o {value}. Então uma corrente de {links} vale {value}.",
            "{opening} {listing} Counting from 0, the first that it lacks is {value}. So a chain of {links} is worth {value}."
        );
        Remark::from(words).sketching(sketches::value_of(self, length))
    }

    /// The two facts that copying rests on, shown on the longest length that is worth the most.
    fn why_values_work(&self) -> [Remark; 2] {
        let lengths = 0..self.of_length.len();
        let length = lengths
            .max_by_key(|&length| self.of_length[length])
            .unwrap_or(0);
        let (links, highest) = (LINKS.count(length), self.of_length[length]);
        let move_to = |value: usize| {
            let left = self.length_left_with(length, value)?;
            Some(t!(
                "marcando {}, o valor vira {value}",
                "marking {} makes its value {value}",
                LINKS.count(length - left)
            ))
        };
        let words = t!(
            "Veja o que a receita garante. Uma corrente de {links} vale {highest}: {}. Nenhuma jogada a deixa valendo {highest}.",
            "Here is what the recipe guarantees. A chain of {links} is worth {highest}: {}. No move leaves it worth {highest}.",
            joined((0..highest).rev().filter_map(move_to), "; ")
        );
        let why = t!(
            "Com toda corrente é assim, pois o valor dela é o primeiro número que falta na lista. Todo valor menor está na lista, então alguma jogada leva a ele. O valor dela não está na lista, então nenhuma jogada o mantém.",
            "Every chain is like that, because its value is the first number missing from its list. Every lower value is on the list, so some move reaches it. The chain's own value is not on the list, so no move keeps it."
        );
        [words, why].map(|words| Remark::general(words).sketching(sketches::value_of(self, length)))
    }

    fn table_step(&self) -> HintStep {
        let longest = self.of_length.len() - 1;
        let highest = self.of_length.iter().copied().max().unwrap_or(0);
        let why = t!(
            "Se você deixa só duas correntes iguais, vence imitando: o que o computador faz numa, você faz na outra, e o último elo é seu. Correntes de tamanhos diferentes podem funcionar como iguais. Para ver quais, vamos dar a cada tamanho um valor.",
            "If you leave just two equal chains, you win by copying: whatever the computer does to one, you do to the other, and the last link is yours. Chains of different lengths can behave like equal ones. To see which, we will give each length a value."
        );
        let recipe = t!(
            "Só importam os elos livres. Uma corrente de 0 elos vale 0. Para as outras, veja que tamanhos uma jogada pode deixar, e faça a lista de quanto eles valem. Depois conte 0, 1, 2, 3, e assim por diante. O primeiro número que não está na lista é o valor da corrente.",
            "Count only unmarked links. A chain of 0 links is worth 0. For the others, see which lengths one move can leave, and list what they are worth. Then count 0, 1, 2, 3, and so on. The first number that is not on the list is the chain's value."
        );
        let mut lead_in = vec![
            Remark::general(why),
            Remark::general(recipe).sketching(sketches::whole_table(self, 0).with_the_board()),
        ];
        // The first four, so that lengths and values have parted, the first to have each value, and
        // the first with a move that those have not shown.
        let longer_take = self.chains.rules.takes.iter().find(|&&take| take > 4);
        let is_an_example = |length: usize| {
            let is_a_new_value = !self.of_length[..length].contains(&self.of_length[length]);
            length <= 4 || is_a_new_value || Some(&length) == longer_take
        };
        let examples = (1..=longest).filter(|&length| is_an_example(length));
        lead_in
            .extend(examples.map(|length| self.worked_example(length, is_an_example(length - 1))));
        let lengths_worth = |value: usize| {
            let lengths = (0..=longest).filter(|&length| self.of_length[length] == value);
            t!(
                "Com {} elos, vale {value}.",
                "With {} links, it is worth {value}.",
                one_of(lengths)
            )
        };
        let words = t!(
            "A mesma receita dá o valor de todos os tamanhos. {}",
            "The same recipe gives the value of every length. {}",
            joined((0..=highest).map(lengths_worth), " ")
        );
        let entries = (0..)
            .map(|column| TableCell { row: 0, column })
            .zip(self.of_length.iter().copied());
        HintStep::by(&VALUES, words)
            .after_saying(lead_in)
            .sketching(sketches::whole_table(self, longest))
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
            let valued = HintStep::by(&VALUES, all)
                .after_saying(self.why_values_work())
                .sketching(sketches::of_each_chain(self, &[]));
            return vec![self.table_step(), valued];
        }
        let round = self.chains.rules.takes.len() + 1;
        let why = t!(
            "{} O {round} é a maior jogada mais 1. Então um grupo inteiro de {round} elos não muda quem vence. Tire de cada corrente todos os grupos de {round}, e olhe só o resto.",
            "{} That {round} is the biggest move plus 1. So a whole group of {round} links makes no difference to who wins. Take all the groups of {round} out of each chain, and look only at the remainder.",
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
            "Procure uma jogada que deixe duas correntes com o mesmo {noun}, e as demais, se houver, com {noun} 0. Vamos chamar as duas de gêmeas. Logo vamos ver por que isso vence.",
            "Look for a move that leaves two chains with the same {noun}, and all the others with a {noun} of 0. Call those two the twins. In a moment we will see why that wins."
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
        let sketch = |lit: &[usize]| sketches::of_each_chain(self, lit);
        let general = |words| Remark::general(words).sketching(sketch(&[]));
        HintStep::by(&MIRROR, words)
            .after_saying(copying::idea(self).into_iter().chain([plan]).map(general))
            .sketching(sketch(&[chain]))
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
        let exchanges = copying::after(self.chains, take);
        if exchanges.is_empty() {
            return step;
        }
        let back = t!(
            "Depois da sua resposta, o plano vale de novo: as gêmeas empatadas, e as demais em 0. Então você sempre tem resposta, até acabarem os elos, e o último é seu. Voltando ao jogo de verdade, comece marcando {}.",
            "After your answer, things are as in the plan again: the twins equal, and any other chain at 0. So you always have an answer, until the links run out, and the last is yours. Back in the real game, start by marking {}.",
            take.words()
        );
        step.followed_by(
            Remark::from(back).sketching(sketches::of_each_chain(self, &[take.chain()])),
        )
        .after_saying(exchanges)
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
