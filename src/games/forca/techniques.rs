//! Forca's techniques.

use crate::kit::rules::{Reasoning, Technique};
use crate::kit::text::Phrase;

pub const ALL: &[&Technique] = &[&SIFTING, &FREE_LETTER, &COMMONEST, &LOOK_AHEAD];

pub const SIFTING: Technique = Technique {
    depth: 1,
    reasoning: Reasoning::Direct,
    name: Phrase::new("Peneira", "Sifting"),
    lesson: Phrase::new(
        "Fique só com as palavras que têm as letras achadas nos mesmos lugares, e nenhuma das erradas.",
        "Keep only the words that have the letters found in the same places, and none of the wrong ones.",
    ),
};

pub const FREE_LETTER: Technique = Technique {
    depth: 2,
    reasoning: Reasoning::Comparison,
    name: Phrase::new("Letra de graça", "Free letter"),
    lesson: Phrase::new(
        "Uma letra que todas têm, em lugares diferentes, separa as palavras sem risco de erro.",
        "A letter that they all have, in different places, parts the words with no risk of an error.",
    ),
};

pub const COMMONEST: Technique = Technique {
    depth: 3,
    reasoning: Reasoning::Comparison,
    name: Phrase::new("A mais comum", "The commonest"),
    lesson: Phrase::new(
        "Sem letra de graça, tente a que mais palavras têm: o erro deixa poucas.",
        "With no free letter, try the one that the most words have: a miss leaves few.",
    ),
};

pub const LOOK_AHEAD: Technique = Technique {
    depth: 4,
    reasoning: Reasoning::Supposition,
    name: Phrase::new("Olhar adiante", "Looking ahead"),
    lesson: Phrase::new(
        "Veja que palavras cada resposta deixaria. Se ainda custam erros demais, uma letra mais rara é melhor.",
        "See which words each answer would leave. If they still cost too many errors, a rarer letter is better.",
    ),
};
