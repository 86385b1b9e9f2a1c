//! Values told as the floors of a building: how each length finds its own, and why that lets a player copy.
//!
//! A value is a third kind of small number, beside a length and a chain's number. As a floor it
//! can't be taken for either, and "lower" and "0 can't go lower" need no explaining.

use std::collections::BTreeSet;

use super::sketches::{self, floor};
use super::steps::reached_from;
use super::values::Values;
use crate::games::corrente::link::LINKS;
use crate::games::corrente::techniques::VALUES;
use crate::kit::pencil::TableCell;
use crate::kit::rules::{HintStep, Remark};
use crate::kit::text::{all_of, joined, one_of, t};

const FIRST_EXAMPLES: usize = 4;

fn purpose(values: &Values) -> [Remark; 2] {
    let copying = t!(
        "Se você deixa só duas correntes iguais, vence imitando: o que o computador faz numa, você faz na outra, e o último elo é seu. Correntes de tamanhos diferentes também podem se imitar. Vamos separar os tamanhos nos andares de um prédio: duas correntes do mesmo andar vão funcionar como se fossem iguais.",
        "If you leave just two equal chains, you win by copying: whatever the computer does to one, you do to the other, and the last link is yours. Chains of different lengths can copy each other too. We will sort the lengths onto the floors of a building: two chains on the same floor will work as if they were equal."
    );
    let how = t!(
        "O prédio não é regra do jogo: é só um jeito de anotar. Primeiro vamos montá-lo, e depois ver por que ele faz vencer. O tamanho de uma corrente é quantos elos livres ela tem. O tamanho 0 fica no térreo.",
        "The building is not a rule of the game, just a way to keep notes. First we will build it, and then see why it wins. A chain's length is how many links it has left. Length 0 goes on the ground floor."
    );
    [
        Remark::general(copying),
        Remark::general(how).sketching(sketches::building(values, 0, &[0])),
    ]
}

fn placing(values: &Values, length: usize, follows_on: bool) -> Remark {
    let reached = reached_from(values.chains, length);
    let (links, own) = (LINKS.count(length), floor(values.of_length[length]));
    let opening = match follows_on {
        true => t!(
            "Agora, uma corrente de {links}.",
            "Now take a chain of {links}."
        ),
        false => t!(
            "Seguindo assim, chegamos à corrente de {links}.",
            "Going on like that, we get to a chain of {links}."
        ),
    };
    let landing = |&left: &usize| {
        let floor = floor(values.of_length[left]);
        t!("{left} (n{floor})", "{left} (on {floor})")
    };
    let barred = BTreeSet::from_iter(reached.iter().map(|&left| values.of_length[left]));
    let why = (length == 1).then(|| {
        t!(
            " O prédio tem uma regra: um tamanho nunca divide o andar com outro a que ele chega numa jogada.",
            " The building has one rule: a length never shares a floor with a length that it can reach in one move."
        )
    });
    let words = t!(
        "{opening} Uma jogada a deixa com tamanho {}.{} Descartando {}, o andar mais baixo que sobra para o {length} é {own}.",
        "{opening} One move leaves it at length {}.{} Crossing out {}, the lowest floor left for length {length} is {own}.",
        one_of(reached.iter().rev().map(landing)),
        why.unwrap_or_default(),
        all_of(barred.into_iter().map(floor))
    );
    Remark::from(words).sketching(sketches::placing(values, length))
}

/// The first four, so that lengths and floors have parted, then the recipe, and then the game's own chains.
fn examples(values: &Values) -> Vec<Remark> {
    let longest = values.longest();
    let first = longest.min(FIRST_EXAMPLES);
    let mut remarks = Vec::from_iter((1..=first).map(|length| placing(values, length, true)));
    let recipe = t!(
        "A receita é sempre essa, do menor tamanho para o maior. Veja que tamanhos uma jogada pode deixar. Descarte os andares deles. Fique com o andar mais baixo que sobrar.",
        "The recipe is always the same, from the shortest length up. See which lengths one move can leave. Cross out their floors. Take the lowest floor that is left."
    );
    remarks.push(Remark::general(recipe).sketching(sketches::building(values, first, &[])));
    let later = (first + 1..=longest).filter(|length| values.chains.rules.sizes.contains(length));
    remarks.extend(later.map(|length| placing(values, length, length == first + 1)));
    remarks
}

fn finished(values: &Values) -> HintStep {
    let residents = |value: usize| {
        let lengths = all_of(values.lengths_worth(value));
        t!("N{}: {lengths}.", "On {}: {lengths}.", floor(value))
    };
    let words = t!(
        "Eis o prédio pronto, até o tamanho {}. {}",
        "Here is the finished building, up to length {}. {}",
        values.longest(),
        joined((0..=values.highest()).map(residents), " ")
    );
    let cells = (0..).map(|column| TableCell { row: 0, column });
    HintStep::by(&VALUES, words)
        .after_saying(purpose(values))
        .after_saying(examples(values))
        .sketching(sketches::building(values, values.longest(), &[]))
        .entering(cells.zip(values.of_length.iter().copied()))
}

fn lighting(values: &Values, words: String, lengths: &[usize]) -> Remark {
    Remark::general(words).sketching(sketches::building(values, values.longest(), lengths))
}

fn going_down(values: &Values) -> Remark {
    let top = values.lengths_worth(values.highest()).next().unwrap_or(0);
    let words = t!(
        "Repare no tamanho {top}, n{}. Ele só foi parar lá em cima porque tem uma jogada para cada andar de baixo. A receita faz isso com todos os tamanhos. Então uma corrente sempre pode descer, numa jogada, para qualquer andar mais baixo.",
        "Look at length {top}, on {}. It only ended up that high because it has a move to each floor below. The recipe does that with every length. So a chain can always go down, in one move, to any lower floor.",
        floor(values.highest())
    );
    let lit = [reached_from(values.chains, top), vec![top]].concat();
    lighting(values, words, &lit)
}

fn copying_a_fall(values: &Values) -> Remark {
    let meaning = t!(
        "Duas correntes do mesmo andar são gêmeas. Se o computador desce uma, você desce a outra até o mesmo andar.",
        "Two chains on the same floor are twins. If the computer takes one down, you take the other down to the same floor."
    );
    let example = values.shortest_twins().and_then(|[shorter, longer]| {
        let [theirs, ours] = [shorter, longer].map(|length| values.length_left_with(length, 0));
        Some([shorter, longer, theirs?, ours?])
    });
    let Some(lengths @ [shorter, longer, theirs, ours]) = example else {
        return lighting(values, meaning, &[]);
    };
    let words = t!(
        "{meaning} Por exemplo, os tamanhos {shorter} e {longer}. Se ele deixa a curta com tamanho {theirs}, no térreo, você deixa a longa com tamanho {ours}, também no térreo.",
        "{meaning} Take lengths {shorter} and {longer}. If the computer leaves the short one at length {theirs}, on the ground floor, you leave the long one at length {ours}, also there."
    );
    lighting(values, words, &lengths)
}

/// There is none where no move goes up.
fn undoing_a_rise(values: &Values) -> Option<Remark> {
    let rise = |length: usize| {
        let mut reached = reached_from(values.chains, length).into_iter();
        let higher = reached.rfind(|&left| values.of_length[left] > values.of_length[length])?;
        Some([
            length,
            higher,
            values.length_left_with(higher, values.of_length[length])?,
        ])
    };
    let lengths @ [length, higher, back] = (1..=values.longest()).find_map(rise)?;
    let words = t!(
        "Ao encurtar, uma corrente também pode subir de andar: do tamanho {length}, n{0}, para o {higher}, n{1}. Se o computador faz isso, você desce a mesma corrente de volta: do tamanho {higher} para o {back}, de novo n{0}.",
        "A shorter chain can also be on a higher floor: a move goes from length {length}, on {0}, to length {higher}, on {1}. If the computer does that, you bring the same chain back down: from length {higher} to {back}, on {0} again.",
        floor(values.of_length[length]),
        floor(values.of_length[higher])
    );
    Some(lighting(values, words, &lengths))
}

pub fn steps(values: &Values) -> Vec<HintStep> {
    let winning = t!(
        "Então, se você deixa só duas gêmeas, tem resposta para toda jogada do computador, e elas voltam a ser gêmeas. Os elos vão acabando, e quem sempre responde marca o último.",
        "So if you leave just two twins, you have an answer to every move the computer makes, and they are twins again. The links run out in the end, and whoever always answers marks the last."
    );
    let each = (1..).zip(&values.chains.left).map(|(chain, &left)| {
        let (links, floor) = (LINKS.count(left), floor(values.of_length[left]));
        t!(
            "A corrente {chain} tem {links}, e está n{floor}.",
            "Chain {chain} has {links}, so it is on {floor}."
        )
    });
    let words = t!(
        "Agora ache no prédio as correntes deste jogo. {}",
        "Now find this game's chains in the building. {}",
        joined(each, " ")
    );
    let found = HintStep::by(&VALUES, words)
        .after_saying([going_down(values), copying_a_fall(values)])
        .after_saying(undoing_a_rise(values))
        .after_saying([lighting(values, winning, &[])])
        .sketching(sketches::of_each_chain(values, &[]));
    vec![finished(values), found]
}
