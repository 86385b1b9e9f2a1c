//! Copying between two chains of the same remainder, played out.

use std::cmp::Ordering;

use super::values::Values;
use super::{Chains, Take, sketches};
use crate::games::corrente::link::LINKS;
use crate::kit::rules::Remark;
use crate::kit::text::t;

pub fn idea() -> String {
    t!(
        "Se você deixa só duas correntes iguais, vence imitando: o que o computador faz numa, você faz na outra, e o último elo é seu. Com duas correntes de mesmo resto, dá para fazer parecido: você imita o resto, e não a quantidade de elos.",
        "If you leave just two equal chains, you win by copying: whatever the computer does to one, you do to the other, and the last link is yours. With two chains of the same remainder, you can do much the same: you copy the remainder, not the number of links."
    )
}

/// How the opponent could lower a value once the `take` has left twins, or raise one, with each answer.
pub fn after(chains: &Chains, take: Take) -> Vec<Remark> {
    let lowering = exchange(chains, take, Ordering::Less);
    let raising = exchange(chains, take, Ordering::Greater);
    let has_no_rise_to_show = lowering.is_some() && raising.is_none();
    let mut remarks = Vec::from_iter(lowering.into_iter().chain(raising).flatten());
    if has_no_rise_to_show {
        remarks.push(Remark::general(t!(
                "Às vezes uma jogada faz o resto de uma corrente subir. Se o computador fizer isso, baixe essa mesma corrente de volta ao resto que ela tinha.",
                "Sometimes a move makes a chain's remainder go up. If the computer does that, take that same chain back down to the remainder that it had."
            )));
    }
    remarks
}

fn exchange(chains: &Chains, take: Take, change: Ordering) -> Option<[Remark; 2]> {
    let values = Values::of(chains);
    let after = chains.after(take);
    let value_of = |chains: &Chains, take: Take| values.of_length[chains.left[take.chain()]];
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
    let (their_move, our_move) = (theirs.words(), ours.words());
    let (case, answer) = match change {
        Ordering::Greater => (
            t!(
                "Volte para logo depois da sua primeira jogada. Uma corrente mais curta pode ter resto maior. E se o computador subir um resto? Por exemplo, marcando {their_move}, ele leva o resto dela de {before} para {now}.",
                "Go back to just after your first move. A shorter chain can have a bigger remainder. What if the computer raises one? For example, by marking {their_move}, it takes that remainder from {before} up to {now}."
            ),
            t!(
                "Aí você baixa a mesma corrente de volta, pois sempre dá para ir a um resto menor. Marque {our_move}, e o resto dela volta a {before}.",
                "Then you take the same chain back down, as you can always reach a smaller remainder. Mark {our_move}, and its remainder is {before} again."
            ),
        ),
        _ => (
            t!(
                "Depois da sua jogada, o computador tem de mudar algum resto. E se ele baixar o resto de uma corrente? Só pode ser numa das gêmeas, pois 0 não baixa. Por exemplo, marcando {their_move}, ele leva o resto dela de {before} para {now}.",
                "After your move, the computer has to change some remainder. What if it lowers a chain's remainder? That can only be in a twin, as 0 can't go lower. For example, by marking {their_move}, it takes that remainder from {before} down to {now}."
            ),
            t!(
                "Aí você imita o resto, não a quantidade de elos. A outra gêmea ainda tem resto {before}, e sempre existe uma jogada para cada resto menor. Marque {our_move}, e o resto dela também vira {now}.",
                "Then you copy the remainder, not the number of links. The other twin still has a remainder of {before}, and there is always a move to each smaller remainder. Mark {our_move}, and its remainder is {now} too."
            ),
        ),
    };
    let drawn = |words: String, chains: &Chains, last: Take| {
        let sketch = sketches::of_each_chain(&Values::of(chains), &[last.chain()]);
        Remark::from(words).sketching(sketch)
    };
    Some([
        drawn(case, &later, theirs).imagining([take, theirs]),
        drawn(answer, &later.after(ours), ours).imagining([take, theirs, ours]),
    ])
}

/// A small game of two chains, for a position that has no twins to show it on. Floors have had theirs.
pub fn in_a_small_game(values: &Values) -> Option<Vec<Remark>> {
    let [shorter, longer] = values
        .shortest_twins()
        .filter(|_| values.are_remainders())?;
    let value = values.of_length[shorter];
    let theirs = values.length_left_with(shorter, 0)?;
    let ours = values.length_left_with(longer, 0)?;
    let (short, long) = (LINKS.count(shorter), LINKS.count(longer));
    let lowering = t!(
        "Veja como se imita, num jogo menor: uma corrente de {short} e outra de {long}, as duas com resto {value}. Se o computador deixa a curta com {}, o resto dela cai para 0. Você deixa a longa com {}, e o resto dela também cai para 0.",
        "Here is how to copy, in a smaller game: one chain of {short} and one of {long}, both with a remainder of {value}. If the computer leaves the short one with {}, its remainder drops to 0. You leave the long one with {}, and its remainder drops to 0 too.",
        LINKS.count(theirs),
        LINKS.count(ours)
    );
    let raising = t!(
        "Se o computador baixa uma corrente para qualquer resto, você baixa a outra para o mesmo. Se a jogada dele faz um resto subir, você baixa essa corrente de volta. Então, quem deixa só duas correntes, de mesmo resto, sempre tem resposta, e marca o último elo.",
        "If the computer lowers one chain to any remainder, you lower the other to match. If its move makes a remainder go up, you take that chain back down. So whoever leaves just two chains, of the same remainder, always has an answer, and marks the last link."
    );
    let sketch = sketches::copying(
        values,
        [[shorter, longer], [theirs, longer], [theirs, ours]],
    );
    let [lowering, raising] =
        [lowering, raising].map(|words| Remark::general(words).sketching(sketch.clone()));
    let idea = Remark::general(idea()).sketching(sketches::of_each_chain(values, &[]));
    Some(vec![idea, lowering, raising])
}
