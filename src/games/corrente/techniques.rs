//! Corrente's techniques.

use crate::kit::rules::{Reasoning, Technique};
use crate::kit::text::Phrase;

pub const ALL: &[&Technique] = &[&BACKWARDS, &MAKING_UP, &PERIOD, &MIRROR, &PILES, &VALUES];

pub const BACKWARDS: Technique = Technique {
    depth: 1,
    reasoning: Reasoning::Direct,
    name: Phrase::new("Do fim", "From the end"),
    lesson: Phrase::new(
        "Vence quem pode deixar um tamanho que perde. Perde quem só pode deixar tamanhos que vencem.",
        "Whoever can leave a losing length wins. Whoever can leave only winning lengths loses.",
    ),
};

pub const MAKING_UP: Technique = Technique {
    depth: 2,
    reasoning: Reasoning::Direct,
    name: Phrase::new("Completar", "Making up"),
    lesson: Phrase::new(
        "Se vale marcar de 1 a 3, você sempre completa 4. Então só conta o resto da divisão por 4.",
        "If you may mark 1 to 3, you can always make it up to 4. So only the remainder by 4 counts.",
    ),
};

pub const PERIOD: Technique = Technique {
    depth: 3,
    reasoning: Reasoning::Comparison,
    name: Phrase::new("Padrão", "Pattern"),
    lesson: Phrase::new(
        "Anote os tamanhos que perdem. Quando um trecho do tamanho da maior jogada se repete, tudo se repete dali em diante.",
        "Note the lengths that lose. Once a stretch as long as the largest move repeats, all repeats from there on.",
    ),
};

pub const MIRROR: Technique = Technique {
    depth: 4,
    reasoning: Reasoning::Comparison,
    name: Phrase::new("Espelho", "Mirror"),
    lesson: Phrase::new(
        "Deixe duas correntes valendo o mesmo, e depois imite o outro.",
        "Leave two chains worth the same, and then copy the other player.",
    ),
};

pub const PILES: Technique = Technique {
    depth: 5,
    reasoning: Reasoning::Comparison,
    name: Phrase::new("Montes", "Piles"),
    lesson: Phrase::new(
        "Reparta o valor de cada corrente em montes de 8, 4, 2 e 1, e deixe todos os montes aos pares.",
        "Split each chain's value into piles of 8, 4, 2 and 1, and leave all the piles in pairs.",
    ),
};

pub const VALUES: Technique = Technique {
    depth: 6,
    reasoning: Reasoning::Comparison,
    name: Phrase::new("Valores", "Values"),
    lesson: Phrase::new(
        "Cada tamanho vale o menor número que nenhuma jogada dele deixa. Com esses valores, valem o espelho e os montes.",
        "Each length is worth the least number that no move from it leaves. With those values, the mirror and the piles work.",
    ),
};
