//! Several chains with moves from 1 to some number, where a chain's value is a remainder.

use super::steps::topping_up;
use super::values::Values;
use super::{Take, copying, sketches};
use crate::games::corrente::link::LINKS;
use crate::games::corrente::techniques::{MAKING_UP, MIRROR};
use crate::kit::rules::{HintStep, Remark};
use crate::kit::text::{capitalised, joined, t};

pub fn of_each_chain(values: &Values) -> HintStep {
    let each = |(chain, (links, value)): (usize, (&usize, &usize))| {
        t!(
            "a corrente {chain}, com {}, tem resto {value}",
            "chain {chain}, with {}, has a remainder of {value}",
            LINKS.count(*links)
        )
    };
    let chains = values.chains;
    let all = (1..)
        .zip(chains.left.iter().zip(&values.of_chain))
        .map(each);
    let ends = chains
        .legal_takes()
        .into_iter()
        .filter(|take| take.links == 1);
    let round = chains.rules.takes.len() + 1;
    let why = t!(
        "O {round} é a maior jogada mais 1. Como você sempre completa {round}, um grupo inteiro de {round} elos não muda quem vence. Tire de cada corrente todos os grupos de {round}, e olhe só o resto.",
        "That {round} is the biggest move plus 1. As you can always make it up to {round}, a whole group of {round} links makes no difference to who wins. Take all the groups of {round} out of each chain, and look only at the remainder."
    );
    HintStep::by(&MAKING_UP, capitalised(&joined(all, "; ")) + ".")
        .after_saying([topping_up(round), why].map(Remark::general))
        .pointing_at(ends)
}

fn by_mirror(values: &Values, chain: usize, wanted: usize) -> HintStep {
    let plan = t!(
        "Procure uma jogada que deixe duas correntes com o mesmo resto, e as demais, se houver, com resto 0. Vamos chamar as duas de gêmeas. Logo vamos ver por que isso vence.",
        "Look for a move that leaves two chains with the same remainder, and all the others with a remainder of 0. Call those two the twins. In a moment we will see why that wins."
    );
    let (number, own) = (chain + 1, values.of_chain[chain]);
    let words = match values.others_above_0(chain)[..] {
        [twin] => t!(
            "Para ficar igual à corrente {twin}, a corrente {number} tem de baixar do resto {own} para o resto {wanted}.",
            "To match chain {twin}, chain {number} has to drop from a remainder of {own} to a remainder of {wanted}."
        ),
        [one, other] => t!(
            "As correntes {one} e {other} já têm o mesmo resto. Falta baixar a corrente {number} para o resto 0.",
            "Chains {one} and {other} have the same remainder already. All that is left is to drop chain {number} to a remainder of 0."
        ),
        _ => t!(
            "Só a corrente {number} não tem resto 0. Baixe-a para 0 também.",
            "Only chain {number} does not have a remainder of 0. Drop it to 0 too."
        ),
    };
    let sketch = |lit: &[usize]| sketches::of_each_chain(values, lit);
    let general = |words| Remark::general(words).sketching(sketch(&[]));
    HintStep::by(&MIRROR, words)
        .after_saying([copying::idea(), plan].map(general))
        .sketching(sketch(&[chain]))
}

pub fn mirroring(values: &Values, take: Take) -> HintStep {
    let wanted = values.wanted_of(take.chain());
    let mut step = by_mirror(values, take.chain(), wanted);
    step.words += &t!(
        " Marque {} dela: fica o tamanho {}, que tem resto {wanted}.",
        " Mark {} of it: that leaves length {}, which has a remainder of {wanted}.",
        LINKS.count(take.links),
        values.chains.after(take).left[take.chain()]
    );
    let exchanges = copying::after(values.chains, take);
    if exchanges.is_empty() {
        return step;
    }
    let back = t!(
        "Depois da sua resposta, o plano vale de novo: as gêmeas empatadas, e as demais em 0. Então você sempre tem resposta, até acabarem os elos, e o último é seu. Voltando ao jogo de verdade, comece marcando {}.",
        "After your answer, things are as in the plan again: the twins equal, and any other chain at 0. So you always have an answer, until the links run out, and the last is yours. Back in the real game, start by marking {}.",
        take.words()
    );
    step.followed_by(Remark::from(back).sketching(sketches::of_each_chain(values, &[take.chain()])))
        .after_saying(exchanges)
}
