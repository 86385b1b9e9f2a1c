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
        .scene(t!(
            "Você luta contra um dragão. Cada golpe da sua espada corta cabeças ou caudas, e pode fazer nascer outras.",
            "You are fighting a dragon. Each blow of your sword cuts off heads or tails, and may make others grow."
        ))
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
                "Só dá para cortar a metade de 2, 4, 6 ou 8.",
                "You can only cut half of 2, 4, 6 or 8."
            )
        }))
        .fact(cleared.map(|count| {
            t!(
                "Um golpe que corta as últimas só funciona com a conta exata: para as {count} últimas, tem de haver {count}.",
                "A blow that cuts the last ones needs the exact count: for the last {count}, there must be {count}."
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
            "Se preferir anotar um plano antes, digite fixar B 2: isso anota que o golpe B será o segundo. Depois de anotar todos, digite jogar.",
            "If you would rather note down a plan first, type pin B 2: that notes that blow B will be second. Once you have noted them all, type play."
        ))
}
