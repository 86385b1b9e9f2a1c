//! The rule of a hand. It tells only of the sorts of blow that the hand has.

use super::card::{Effect, LIMIT};
use crate::kit::rules::Rule;
use crate::kit::text::{Phrase, t};

pub fn rule(effects: &[Effect]) -> Rule {
    let has_a_swap = effects.contains(&Effect::Swap);
    let has_a_half = effects
        .iter()
        .any(|effect| matches!(effect, Effect::Halve(_)));
    let cleared = effects.iter().find_map(|effect| match effect {
        Effect::Clear(_, count) => Some(count),
        _ => None,
    });
    let name = match (cleared, has_a_swap) {
        (Some(_), _) => Phrase::new("O falso final", "The false ending"),
        (None, true) => Phrase::new("O dragão virado", "The topsy-turvy dragon"),
        (None, false) => Phrase::new("Um golpe de cada", "One of each blow"),
    };
    Rule::named(name)
        .twist(t!(
            "Use todos os golpes, cada um uma só vez, numa ordem que acabe com todas as cabeças e caudas.",
            "Use all the blows, each just once, in an order that leaves no heads and no tails."
        ))
        .fact(t!(
            "Não dá para cortar mais do que o dragão tem, nem deixá-lo com mais de {LIMIT} cabeças ou {LIMIT} caudas.",
            "You can't cut more than the dragon has, or leave it with over {LIMIT} heads or {LIMIT} tails."
        ))
        .fact(has_a_half.then(|| {
            t!(
                "Só dá para cortar a metade de um número par.",
                "You can only cut half of an even number."
            )
        }))
        .fact(cleared.map(|count| {
            t!(
                "Para cortar as {count} últimas, tem de haver exatamente {count}.",
                "To cut the last {count}, there must be exactly {count}."
            )
        }))
        .fact(has_a_swap.then(|| {
            t!(
                "Na troca, as cabeças viram caudas, e vice-versa.",
                "In a swap, heads become tails and tails become heads."
            )
        }))
        .in_play(t!(
            "Digite as letras dos golpes, na ordem certa.",
            "Type the letters of the blows, in the right order."
        ))
        .without_the_picture(t!(
            "No rascunho, fixar B 2 põe o golpe B na segunda jogada. Com ele completo, digite jogar.",
            "In a draft, pin B 2 makes blow B the second move. When it is complete, type play."
        ))
}
