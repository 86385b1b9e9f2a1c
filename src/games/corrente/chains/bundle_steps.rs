//! Why pairing the bundles of three chains or more wins, and the move that does it.

use super::Take;
use super::values::{BUNDLE_SIZES, Values, piles};
use super::{copying, sketches};
use crate::games::corrente::link::LINKS;
use crate::games::corrente::techniques::PILES;
use crate::kit::rules::{HintStep, Remark};
use crate::kit::text::{all_of, joined, t};

fn as_bundles(value: usize) -> String {
    let bundle = |size| t!("um pacote de {size}", "a bundle of {size}");
    match value {
        0 => t!("nenhum pacote", "no bundle"),
        _ => all_of(piles(value).into_iter().map(bundle)),
    }
}

fn drawn(words: String, values: &Values) -> Remark {
    Remark::from(words).sketching(sketches::bundles(values))
}

fn splitting(values: &Values) -> [Remark; 3] {
    let noun = values.noun();
    let highest = values.highest();
    let sizes = all_of(
        BUNDLE_SIZES
            .into_iter()
            .rev()
            .filter(|&size| size <= highest.max(4)),
    );
    let how = t!(
        "Com mais de duas correntes, em vez de um par de correntes iguais, vamos formar pares de pacotes. Reparta cada {noun} em pacotes de {sizes}, no máximo um de cada. Por exemplo, o {noun} 2 é um pacote de 2, e o {noun} 3 é um pacote de 2 mais um de 1.",
        "With more than two chains, instead of a pair of equal chains, we make pairs of bundles. Split each {noun} into bundles of {sizes}, at most one of each. For example, a {noun} of 2 is a bundle of 2, and a {noun} of 3 is a bundle of 2 and one of 1."
    );
    let aim = t!(
        "O plano é deixar todos os pacotes em pares iguais. Aí, qualquer jogada do computador muda o {noun} de uma corrente só. Ela ganha ou perde algum pacote, e algum fica sem par. Na sua vez, você refaz os pares.",
        "The plan is to leave all the bundles in matching pairs. Then any move by the computer changes the {noun} of just one chain. That chain gains or loses some bundle, so one has no partner. On your turn, you mend the pairs."
    );
    let each = (1..).zip(&values.of_chain).map(|(chain, &value)| {
        t!(
            "A corrente {chain} tem {}.",
            "Chain {chain} has {}.",
            as_bundles(value)
        )
    });
    let split = t!(
        "{} Sem par, fica: {}.",
        "{} That leaves {} without a partner.",
        joined(each, " "),
        as_bundles(values.unpaired())
    );
    let general = |words| Remark::general(words).sketching(sketches::bundles(values));
    [general(how), general(aim), drawn(split, values)]
}

fn mending(values: &Values, take: Take) -> [Remark; 3] {
    let (noun, chain) = (values.noun(), take.chain());
    let (number, wanted) = (chain + 1, values.wanted_of(chain));
    let largest = piles(values.unpaired())[0];
    let others = match wanted {
        0 => t!(
            "Os pacotes das outras já formam pares entre si.",
            "The other chains' bundles pair up among themselves."
        ),
        _ => t!(
            "Nas outras, fica sem par: {0}. Então a corrente {number} também precisa ter {0}.",
            "In the others, {0} would have no partner. So chain {number} needs {0} too.",
            as_bundles(wanted)
        ),
    };
    let choice = t!(
        "Mexa numa corrente que tenha o maior pacote sem par, o de {largest}: a corrente {number}. Tape-a com o dedo. {others} Então o {noun} dela tem de virar {wanted}.",
        "Change a chain that has the biggest lone bundle, the {largest}: chain {number}. Cover it with your finger. {others} So its {noun} must become {wanted}."
    );
    let why_it_can = t!(
        "Uma jogada assim sempre existe. A corrente troca o maior pacote sem par por pacotes menores, ou por nada. Juntos, eles valem menos que o que saiu. Então o {noun} dela baixa, e sempre há uma jogada que o baixa para o número certo.",
        "There is always such a move. The chain swaps the biggest lone bundle for smaller ones, or for nothing. Together they are less than the one that it gave up. So its {noun} goes down, and there is a move to each lower {noun}."
    );
    let after = values.chains.after(take);
    let result = t!(
        "Uma corrente de {} tem {noun} {wanted}. A corrente {number} tem {}, então, para chegar lá, marque {}. Assim, nenhum pacote fica sem par.",
        "A chain of {} has a {noun} of {wanted}. Chain {number} has {}, so to get there, mark {}. Then no bundle is without a partner.",
        LINKS.count(after.left[chain]),
        values.chains.left[chain],
        LINKS.count(take.links)
    );
    [
        drawn(choice, values),
        Remark::general(why_it_can).sketching(sketches::bundles(values)),
        drawn(result, &Values::of(&after)).imagining([take]),
    ]
}

/// One move that the opponent could make next, and its answer.
fn exchange(values: &Values, take: Take) -> Option<[Remark; 2]> {
    let after = values.chains.after(take);
    let theirs = *after.legal_takes().first()?;
    let broken = after.after(theirs);
    let (noun, broken_values) = (values.noun(), Values::of(&broken));
    let ours = broken_values.take()?;
    let mended = broken.after(ours);
    let mended_values = Values::of(&mended);
    let breaking = t!(
        "Veja como o jogo seguiria. Se o computador marcasse {}, o {noun} dela viraria {}. Ficaria sem par: {}.",
        "Here is how it would go on. If the computer marked {}, its {noun} would become {}. That would leave {} without a partner.",
        theirs.words(),
        broken_values.of_chain[theirs.chain()],
        as_bundles(broken_values.unpaired())
    );
    let mending = t!(
        "Aí você marcaria {}, para o {noun} dela virar {}. De novo, nenhum pacote ficaria sem par.",
        "Then you would mark {}, so that its {noun} becomes {}. Again, no bundle would be without a partner.",
        ours.words(),
        mended_values.of_chain[ours.chain()]
    );
    Some([
        drawn(breaking, &broken_values).imagining([take, theirs]),
        drawn(mending, &mended_values).imagining([take, theirs, ours]),
    ])
}

pub fn step(values: &Values, take: Take) -> HintStep {
    let words = t!(
        "Depois de cada jogada do computador, sobra algum pacote sem par, então ainda sobram elos. Por isso ele nunca marca o último elo: quem marca é você. Para começar, marque {}.",
        "After each of the computer's moves, some bundle has no partner, so there are still links left. That is why the computer never marks the last link: you do. To get started, mark {}.",
        take.words()
    );
    HintStep::by(&PILES, words)
        .sketching(sketches::bundles(values))
        .after_saying(copying::in_a_small_game(values).into_iter().flatten())
        .after_saying(splitting(values))
        .after_saying(mending(values, take))
        .after_saying(exchange(values, take).into_iter().flatten())
}
