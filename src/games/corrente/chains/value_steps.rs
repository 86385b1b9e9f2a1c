//! The values of several chains, worked out in words, and how equal values are copied.

use std::cmp::Ordering;

use super::steps::{reached_from, topping_up};
use super::values::Values;
use super::{Chains, Take, bundle_steps, sketches};
use crate::games::corrente::link::LINKS;
use crate::games::corrente::techniques::{MAKING_UP, MIRROR, VALUES};
use crate::kit::pencil::TableCell;
use crate::kit::picture::{Mark, Spot};
use crate::kit::rules::{HintStep, Remark};
use crate::kit::text::{capitalised, joined, one_of, t};

impl Values<'_> {
    fn worked_example(&self, length: usize, follows_on: bool) -> Remark {
        let reached = reached_from(self.chains, length);
        let each = reached.iter().rev().map(|&left| {
            t!(
                "{}, que vale {}",
                "{}, which is worth {}",
                LINKS.count(left),
                self.of_length[left]
            )
        });
        let (links, value) = (LINKS.count(length), self.of_length[length]);

        let skip = match follows_on {
            true => String::new(),
            false => t!(
                "Continuando assim, chegamos a {length}. ",
                "Going on like that, we get to {length}. "
            ),
        };
        let words = t!(
            "{skip}Com {links}, uma jogada pode deixar {}. Conte a partir do 0, e pare no primeiro valor que não dá para deixar: é o {value}. Então uma corrente de {links} vale {value}.",
            "{skip}From {links}, a move can leave {}. Count up from 0, and stop at the first value that you can't leave: it is {value}. So a chain of {links} is worth {value}.",
            joined(each, &t!(", ou ", ", or "))
        );
        Remark::from(words).sketching(sketches::value_of(self, length))
    }

    /// The two facts that copying rests on, shown on the first length that is worth the most.
    fn why_values_work(&self) -> [Remark; 2] {
        let highest = self.of_length.iter().copied().max().unwrap_or(0);
        let length = self
            .of_length
            .iter()
            .position(|&value| value == highest)
            .unwrap_or(0);
        let (links, smaller) = (LINKS.count(length), one_of((0..highest).rev()));
        let going_down = t!(
            "Para que servem os valores? Olhe a corrente de {links}. Ela vale {highest} porque uma jogada pode deixá-la valendo {smaller}. Com toda corrente é assim: contando a partir do 0, só passamos por valores que dá para deixar. Então você pode baixá-la para qualquer valor menor.",
            "Why are values useful? Look at the chain of {links}. It is worth {highest} because one move can leave it worth {smaller}. Every chain is like that: counting up from 0, we only went past values that you can leave. So you can take it down to any smaller value."
        );
        let changing = t!(
            "E nenhuma jogada deixa essa corrente valendo {highest}, pois foi ali que a contagem parou. Com toda corrente é assim: qualquer jogada muda o valor dela. Às vezes o valor até sobe, mas nunca fica igual.",
            "And no move leaves that chain worth {highest}, since that is where the count stopped. Every chain is like that: any move changes its value. Sometimes the value even goes up, but it never stays the same."
        );
        [going_down, changing]
            .map(|words| Remark::general(words).sketching(sketches::value_of(self, length)))
    }

    fn table_step(&self) -> HintStep {
        let longest = self.of_length.len() - 1;
        let highest = self.of_length.iter().copied().max().unwrap_or(0);
        let copying = t!(
            "Se você deixa só duas correntes iguais, vence imitando: o que o computador faz numa, você faz na outra, e o último elo é seu. Aqui elas são diferentes, mas há um jeito de imitar mesmo assim.",
            "If you leave just two equal chains, you win by copying: whatever the computer does to one, you do to the other, and the last link is yours. Here the chains differ, but there is still a way to copy."
        );
        let by_value = t!(
            "Vamos dar a cada corrente um número, o valor dela. Duas correntes de mesmo valor vão funcionar como iguais. Primeiro vem a conta, e depois o porquê. Uma corrente sem nenhum elo por marcar vale 0.",
            "We will give each chain a number, its value. Two chains of the same value will work like equal ones. First comes how to find it, and then why it works. A chain with no links left to mark is worth 0."
        );
        let mut lead_in = vec![
            Remark::general(copying),
            Remark::general(by_value).sketching(sketches::whole_table(self, 0)),
        ];
        // The first three, the first that falls back to 0, and each at which a new move becomes possible.
        let back_to_0 = (1..=longest).find(|&length| self.of_length[length] == 0);
        let is_an_example = |length: usize| {
            length <= 3 || Some(length) == back_to_0 || self.chains.rules.takes.contains(&length)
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
            "Continuando assim, achamos o valor de qualquer corrente. {}",
            "Carrying on like that gives the value of any chain. {}",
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
            "O plano é deixar duas correntes gêmeas, com o mesmo {noun}, e qualquer outra com {noun} 0. Aí, faça o computador o que fizer, você consegue deixar tudo assim de novo.",
            "The plan is to leave two twin chains, with the same {noun}, and any other with a {noun} of 0. Then, whatever the computer does, you can make things like that again."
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
        HintStep::by(&MIRROR, words)
            .after_saying([Remark::general(plan).sketching(sketch(&[]))])
            .sketching(sketch(&[chain]))
    }

    /// One move by which the opponent could lower a value after the `take`, or raise one, and its answer.
    fn exchange(&self, take: Take, change: Ordering) -> Option<[Remark; 2]> {
        let after = self.chains.after(take);
        let value_of = |chains: &Chains, take: Take| self.of_length[chains.left[take.chain()]];
        let changes =
            |&own: &Take| value_of(&after.after(own), own).cmp(&value_of(&after, own)) == change;
        let takes = after.legal_takes().into_iter().filter(changes);
        let theirs = takes.min_by_key(|&own| value_of(&after, own))?;
        let later = after.after(theirs);
        let (before, now) = (value_of(&after, theirs), value_of(&later, theirs));
        let (chain, wanted) = match change {
            Ordering::Greater => (theirs.chain(), before),
            _ => (Values::of(&later).take()?.chain(), now),
        };
        let leaves_it =
            |&own: &Take| own.chain() == chain && value_of(&later.after(own), own) == wanted;
        let ours = later.legal_takes().into_iter().find(leaves_it)?;
        let (noun, their_move, our_move) = (self.noun(), theirs.words(), ours.words());
        let (case, answer) = match change {
            Ordering::Greater => (
                t!(
                    "Volte para logo depois da sua primeira jogada. E se o computador subir um {noun}? Por exemplo, marcando {their_move}, ele leva o {noun} dela de {before} para {now}.",
                    "Go back to just after your first move. What if the computer raises a {noun}? For example, by marking {their_move}, it takes that {noun} from {before} up to {now}."
                ),
                t!(
                    "Aí você baixa a mesma corrente de volta, pois sempre dá para ir a um {noun} menor. Marque {our_move}, e o {noun} dela volta a {before}.",
                    "Then you take the same chain back down, as you can always reach a smaller {noun}. Mark {our_move}, and its {noun} is {before} again."
                ),
            ),
            _ => (
                t!(
                    "E se, depois da sua jogada, o computador baixar um {noun}? Só pode ser numa das gêmeas, pois 0 não baixa. Por exemplo, marcando {their_move}, ele leva o {noun} dela de {before} para {now}.",
                    "What if, after your move, the computer lowers a {noun}? That can only be in one of the twins, as 0 can't go lower. For example, by marking {their_move}, it takes that {noun} from {before} down to {now}."
                ),
                t!(
                    "Aí você baixa a outra gêmea para o mesmo {noun}, mesmo que isso gaste outra quantidade de elos. Marque {our_move}, e o {noun} dela também vira {now}.",
                    "Then you take the other twin down to the same {noun}, even if that takes a different number of links. Mark {our_move}, and its {noun} is {now} too."
                ),
            ),
        };
        let drawn = |words: String, chains: &Chains, last: Take| {
            Remark::from(words).sketching(sketches::of_each_chain(
                &Values::of(chains),
                &[last.chain()],
            ))
        };
        Some([
            drawn(case, &later, theirs).imagining([take, theirs]),
            drawn(answer, &later.after(ours), ours).imagining([take, theirs, ours]),
        ])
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
        let changes = [Ordering::Less, Ordering::Greater].into_iter();
        let exchanges = Vec::from_iter(
            changes
                .filter_map(|change| self.exchange(take, change))
                .flatten(),
        );
        if exchanges.is_empty() {
            return step;
        }
        let back = t!(
            "Então você sempre tem resposta, e o computador nunca faz a última jogada: o último elo é seu. Voltando ao jogo de verdade, comece marcando {}.",
            "So you always have an answer, and the computer never makes the last move: the last link is yours. Back in the real game, start by marking {}.",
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
