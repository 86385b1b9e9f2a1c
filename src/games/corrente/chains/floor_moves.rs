//! The winning move among floors: one that leaves twins, or that leaves floors 1, 2 and 3.
//!
//! Three chains below floor 5 have no other way to be lost, so they need no bundles.

use super::Take;
use super::sketches::{self, floor};
use super::values::Values;
use crate::games::corrente::link::LINKS;
use crate::games::corrente::techniques::VALUES;
use crate::kit::rules::{HintStep, Remark};
use crate::kit::text::t;

fn plan(values: &Values) -> String {
    if values.of_chain.len() == 2 {
        return t!(
            "Você vence se deixar as duas no mesmo andar, como gêmeas.",
            "You win if you leave both on the same floor, as twins."
        );
    }
    t!(
        "Uma corrente no térreo não atrapalha: ela não tem como descer, e se o computador a faz subir, você a traz de volta. Então você vence se deixar duas gêmeas, e todas as outras correntes no térreo.",
        "A chain on the ground floor does no harm: it can't go down, and if the computer sends it up, you bring it back. So you win if you leave two twins, and all the other chains on the ground floor."
    )
}

fn making_twins(values: &Values, chain: usize) -> String {
    let (number, wanted) = (chain + 1, floor(values.wanted_of(chain)));
    match values.others_above_0(chain)[..] {
        [twin] => t!(
            "A corrente {number} está acima da corrente {twin}. Para que sejam gêmeas, desça a corrente {number} até {wanted}.",
            "Chain {number} is higher up than chain {twin}. To make them twins, take chain {number} down to {wanted}."
        ),
        [one, other] => t!(
            "As correntes {one} e {other} estão no mesmo andar, então já são gêmeas. Falta descer a corrente {number} até {wanted}.",
            "Chains {one} and {other} are on the same floor, so they are twins already. That leaves chain {number}: take it down to {wanted}."
        ),
        _ => t!(
            "Só a corrente {number} está acima do térreo. Desça-a até {wanted} também.",
            "Only chain {number} is above the ground floor. Take it down to {wanted} too."
        ),
    }
}

fn one_two_three(values: &Values, chain: usize) -> Vec<Remark> {
    let another_way = t!(
        "Aqui, uma jogada só não basta para isso: não há gêmeas, nem corrente no térreo. Mas há outro jeito de vencer: deixar uma no andar 1, uma no andar 2 e uma no andar 3. Veja por quê.",
        "Here, one move is not enough for that plan: there are no twins yet, and no chain on the ground floor. But there is another way to win: leave one on floor 1, one on floor 2 and one on floor 3. Here is why."
    );
    let to_the_ground = t!(
        "Com as correntes nos andares 1, 2 e 3, digamos que o computador desce uma até o térreo. Das outras duas, você desce a mais alta até o andar da mais baixa. Ficam duas gêmeas e uma corrente no térreo, e você vence.",
        "With the chains on floors 1, 2 and 3, say the computer takes one down to the ground floor. Of the other two, you take the higher down to join the lower. That leaves twins, and a chain on the ground floor, so you win."
    );
    let to_another = t!(
        "Se o computador desce uma corrente até o andar 1 ou o 2, ela vira gêmea da que já está lá. Aí você desce a terceira até o térreo, e vence. E se ele faz uma corrente subir, você a traz de volta.",
        "If the computer takes a chain down to floor 1 or 2, that makes twins with the chain already there. Then you take the third one to the ground floor, and win. And if it sends a chain up, you bring that chain back."
    );
    let (number, wanted) = (chain + 1, floor(values.wanted_of(chain)));
    let here = t!(
        "Queremos uma corrente em cada um dos andares 1, 2 e 3. Neste jogo, só {wanted} está sem corrente. Então desça até ele a corrente {number}.",
        "We want one chain on each of floors 1, 2 and 3. In this game, only {wanted} has none. So take chain {number} down to it."
    );
    vec![
        Remark::general(another_way).sketching(sketches::of_each_chain(values, &[])),
        Remark::general(to_the_ground).sketching(sketches::three_floors([
            [1, 2, 3],
            [0, 2, 3],
            [0, 2, 2],
        ])),
        Remark::general(to_another).sketching(sketches::three_floors([
            [1, 2, 3],
            [1, 2, 1],
            [1, 0, 1],
        ])),
        Remark::from(here).sketching(sketches::of_each_chain(values, &[chain])),
    ]
}

/// One move that the computer could make next, and its answer.
fn exchange(values: &Values, take: Take) -> Option<[Remark; 2]> {
    let after = values.chains.after(take);
    let value_after = |own: Take| values.of_length[after.after(own).left[own.chain()]];
    let goes_down = |&own: &Take| value_after(own) < values.of_length[after.left[own.chain()]];
    let theirs = after.legal_takes().into_iter().find(goes_down)?;
    let broken = after.after(theirs);
    let ours = Values::of(&broken).take()?;
    let mended = broken.after(ours);
    let case = t!(
        "Veja como o jogo seguiria. Digamos que o computador marca {}. Ela fica com {}, e desce para {}.",
        "Here is how the game could go on. Say the computer marks {}. That chain is left with {}, and goes down to {}.",
        theirs.words(),
        LINKS.count(broken.left[theirs.chain()]),
        floor(value_after(theirs))
    );
    let left = mended.left[ours.chain()];
    let answer = t!(
        "Aí você marcaria {}. Ela ficaria com {}, n{}. Haveria gêmeas, e nenhuma outra corrente acima do térreo, como no plano.",
        "Then you would mark {}. That leaves it with {}, on {}. There would be twins, and no other chain above the ground floor, just as planned.",
        ours.words(),
        LINKS.count(left),
        floor(values.of_length[left])
    );
    let drawn = |words: String, chains, last: Take| {
        Remark::from(words).sketching(sketches::of_each_chain(
            &Values::of(chains),
            &[last.chain()],
        ))
    };
    Some([
        drawn(case, &broken, theirs).imagining([take, theirs]),
        drawn(answer, &mended, ours).imagining([take, theirs, ours]),
    ])
}

fn marking(values: &Values, take: Take) -> Remark {
    let after = values.chains.after(take);
    let words = t!(
        "A corrente {} tem {}. Para levá-la até {}, marque {}: ela fica com {}, que é um tamanho desse andar.",
        "Chain {} has {}. To take it to {}, mark {}: that leaves {}, which is a length on that floor.",
        take.chain() + 1,
        LINKS.count(values.chains.left[take.chain()]),
        floor(values.wanted_of(take.chain())),
        take.links,
        LINKS.count(after.left[take.chain()])
    );
    let sketch = sketches::of_each_chain(&Values::of(&after), &[take.chain()]);
    Remark::from(words).sketching(sketch).imagining([take])
}

/// There is none where the move takes bundles.
pub fn step(values: &Values, take: Take) -> Option<HintStep> {
    let chain = take.chain();
    let mut left = Values::of(&values.chains.after(take)).of_chain;
    left.sort_unstable();
    let aim = if values.leaves_only_twins(chain) {
        let sketch = sketches::of_each_chain(values, &[chain]);
        vec![Remark::from(making_twins(values, chain)).sketching(sketch)]
    } else if left == [1, 2, 3] {
        one_two_three(values, chain)
    } else {
        return None;
    };
    let plan = Remark::general(plan(values)).sketching(sketches::of_each_chain(values, &[]));
    let words = t!(
        "Voltando ao jogo de verdade: marque {}. Nas suas próximas jogadas, veja neste prédio o andar de cada corrente, e siga o mesmo plano.",
        "Back in the real game: mark {}. On each later turn, find each chain's floor in this building, and follow the same plan.",
        take.words()
    );
    let step = HintStep::by(&VALUES, words)
        .sketching(sketches::of_each_chain(values, &[chain]))
        .after_saying([plan])
        .after_saying(aim)
        .after_saying([marking(values, take)])
        .after_saying(exchange(values, take).into_iter().flatten());
    Some(step)
}
