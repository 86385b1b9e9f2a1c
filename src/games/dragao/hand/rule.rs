//! The rule of a hand. It tells only of the sorts of blow that the hand has.

use super::card::{Effect, LIMIT};
use crate::games::dragao::blow::BLOWS;
use crate::kit::rules::Rule;
use crate::kit::text::{Phrase, t};

pub fn rule(effects: &[Effect]) -> Rule {
    let has_a_swap = effects.contains(&Effect::Swap);
    let has_a_clearing = effects
        .iter()
        .any(|effect| matches!(effect, Effect::Clear(..)));
    let name = match (has_a_clearing, has_a_swap) {
        (true, _) => Phrase::new("O golpe final", "The final blow"),
        (false, true) => Phrase::new("O dragão virado", "The topsy-turvy dragon"),
        (false, false) => Phrase::new("Um golpe de cada", "One of each blow"),
    };
    let blows = BLOWS.spelt(effects.len());
    Rule::named(name)
        .scene(t!(
            "Você luta contra um dragão, com uma espada.", "You are fighting a dragon, with a sword."
        ))
        .twist(t!(
            "Use os {blows}, uma vez cada, e deixe o dragão sem cabeças nem caudas.",
"Use all {blows}, once each, to leave the dragon no heads and no tails."
        ))
        .fact(t!(
            "Após um corte, podem nascer outras. Não dá para cortar mais do que há, nem passar de {LIMIT} cabeças ou {LIMIT} caudas.",
"Heads and tails can grow back. You can't cut more than there are, or go above {LIMIT} heads or {LIMIT} tails."
        ))
        .with_the_picture(what_blows_need(effects))
        .fact(has_a_swap.then(|| {
            t!(
                "Na troca, as cabeças viram caudas, e vice-versa.",
                "In a swap, heads become tails and tails become heads."
            )
        }))
        .in_play(t!(
            "Digite as letras, na ordem certa.",
            "Type the letters of the blows, in the right order."
        ))
        .without_the_picture(t!(
            "Se preferir anotar um plano antes, digite fixar B 2: isso anota que o golpe B será o segundo. Depois de anotar todos, digite jogar.",
            "If you would rather note down a plan first, type pin B 2: that notes that blow B will be second. Once you have noted them all, type play."
        ))
}

/// Of the blows that work only on some counts.
fn what_blows_need(effects: &[Effect]) -> Option<String> {
    let need = |(letter, effect): (char, &Effect)| match *effect {
        Effect::Halve(kind) => Some(t!(
            "O golpe {letter} só vale com 2, 4, 6 ou 8 {}.",
            "Blow {letter} needs 2, 4, 6 or 8 {}.",
            kind.noun().heading()
        )),
        Effect::Clear(kind, count) => Some(t!(
            "O golpe {letter} só vale com exatamente {}.",
            "Blow {letter} needs exactly {}.",
            kind.noun().count(count)
        )),
        _ => None,
    };
    let needs = Vec::from_iter(('A'..).zip(effects).filter_map(need));
    (!needs.is_empty()).then(|| needs.join(" "))
}
