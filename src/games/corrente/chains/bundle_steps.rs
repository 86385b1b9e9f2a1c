//! Why pairing the bundles of three chains or more wins, and the move that does it.

use super::Take;
use super::sketches;
use super::values::{BUNDLE_SIZES, Values, piles};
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
    let highest = values.of_length.iter().copied().max().unwrap_or(0);
    let sizes = all_of(
        BUNDLE_SIZES
            .into_iter()
            .rev()
            .filter(|&size| size <= highest.max(4)),
    );
    let how = t!(
        "Aqui não dá para ficar com apenas duas correntes, de mesmo {noun}, e imitar. Então vamos imitar por partes. Reparta o {noun} de cada corrente em pacotes de {sizes}, sem repetir tamanho. Como cada tamanho é o dobro do anterior, só há um jeito: o 3, por exemplo, é 2 mais 1.",
        "Here we can't get down to two chains in all, of the same {noun}, and copy. So we will copy piece by piece. Split each chain's {noun} into bundles of {sizes}, with no size twice. As each size doubles the last, there is just one way: 3, for example, is 2 plus 1."
    );
    let aim = t!(
        "O plano é deixar todos os pacotes em pares do mesmo tamanho. Aí, qualquer jogada do adversário muda o {noun} de uma corrente só. Ela ganha ou perde algum pacote, e algum fica sem par. Na sua vez, você refaz os pares.",
        "The plan is to leave all the bundles in pairs of the same size. Then any move by your opponent changes the {noun} of just one chain. That chain gains or loses some bundle, so one has no partner. On your turn, you mend the pairs."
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
            "Nas outras, fica sem par: {0}. Para fazer par, a corrente {number} tem de ter o mesmo.",
            "In the others, {0} would have no partner. To make pairs, chain {number} needs the same.",
            as_bundles(wanted)
        ),
    };
    let choice = t!(
        "Mexa numa corrente que tenha o maior pacote sem par, o de {largest}: a corrente {number}. Tape-a com o dedo. {others} Então o {noun} dela tem de virar {wanted}.",
        "Change a chain that has the biggest lone bundle, the {largest}: chain {number}. Cover it with your finger. {others} So its {noun} must become {wanted}."
    );
    let why_it_can = t!(
        "Com pacote sem par, sempre há jogada assim. A corrente troca um pacote grande por outros menores, que somam menos que ele: 2 mais 1 ainda é menos que 4. Então o {noun} dela baixa, e uma jogada consegue levá-la a qualquer {noun} mais baixo.",
        "With a lone bundle, there is always such a move. The chain swaps a big bundle for smaller ones, which add up to less: even 2 plus 1 is less than 4. So its {noun} goes down, and one move can take it to any lower {noun}."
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
        drawn(result, &Values::of(&after)),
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
        "Veja como o jogo seguiria. Se o adversário marcasse {}, o {noun} dela viraria {}. Ficaria sem par: {}.",
        "Here is how it would go on. If your opponent marked {}, its {noun} would become {}. That would leave {} without a partner.",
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
        "No fim do jogo não há pacote nenhum, então nada fica sem par. Só você consegue deixar o jogo assim, pois o adversário sempre deixa um sem par. Por isso o último elo será seu. Para começar, marque {}.",
        "At the end of the game there are no bundles at all, so none is alone. Only you can leave things like that, as your opponent always leaves one alone. So the last link will be yours. To get started, mark {}.",
        take.words()
    );
    HintStep::by(&PILES, words)
        .sketching(sketches::bundles(values))
        .after_saying(splitting(values))
        .after_saying(mending(values, take))
        .after_saying(exchange(values, take).into_iter().flatten())
}
