//! Primos' techniques.

use crate::kit::rules::{Reasoning, Technique};
use crate::kit::text::Phrase;

pub const ALL: &[&Technique] = &[
    &PARITY,
    &ONLY_NUMBER,
    &SHORT_LIST,
    &ONLY_SEAT,
    &FORCED_LINK,
    &SUPPOSING,
];

pub const PARITY: Technique = Technique {
    depth: 1,
    reasoning: Reasoning::Direct,
    name: Phrase::new("Par e ímpar", "Odd and even"),
    lesson: Phrase::new(
        "Só par com ímpar soma um primo, então eles se alternam.",
        "Only odd with even makes a prime, so they alternate.",
    ),
};

pub const ONLY_NUMBER: Technique = Technique {
    depth: 1,
    reasoning: Reasoning::Direct,
    name: Phrase::new("Número único", "Only number"),
    lesson: Phrase::new(
        "Ao lado de um número conhecido, às vezes só um dos livres soma um primo.",
        "Beside a number that is known, sometimes only one of the free ones makes a prime.",
    ),
};

pub const SHORT_LIST: Technique = Technique {
    depth: 2,
    reasoning: Reasoning::Direct,
    name: Phrase::new("Lista curta", "Short list"),
    lesson: Phrase::new(
        "Anote os dois ou três números que cabem num lugar. Eles limitam o lugar seguinte.",
        "Note the two or three numbers that fit a seat. They limit the next seat.",
    ),
};

pub const ONLY_SEAT: Technique = Technique {
    depth: 3,
    reasoning: Reasoning::Comparison,
    name: Phrase::new("Lugar único", "Only seat"),
    lesson: Phrase::new(
        "Um número de poucos parceiros pode ter um só lugar em que os encontra.",
        "A number with few partners may have just one seat where it finds them.",
    ),
};

pub const FORCED_LINK: Technique = Technique {
    depth: 4,
    reasoning: Reasoning::Comparison,
    name: Phrase::new("Elo forçado", "Forced link"),
    lesson: Phrase::new(
        "Fora das pontas, um número que só tem dois parceiros fica entre eles. Quem já tem dois vizinhos não serve a mais ninguém.",
        "Away from the ends, a number with just two partners sits between them. One that has two neighbours serves nobody else.",
    ),
};

pub const SUPPOSING: Technique = Technique {
    depth: 5,
    reasoning: Reasoning::Supposition,
    name: Phrase::new("Suposição", "Supposition"),
    lesson: Phrase::new(
        "Suponha um número num lugar, e siga até algum lugar ficar sem número.",
        "Suppose a number in a seat, and go on until some seat has no number.",
    ),
};
