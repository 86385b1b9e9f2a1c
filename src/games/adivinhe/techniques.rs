//! Adivinhe's techniques.

use crate::kit::rules::{Reasoning, Technique};
use crate::kit::text::Phrase;

pub const ALL: &[&Technique] = &[
    &BOUNDS,
    &HALVING,
    &STRIKES,
    &STAIRS,
    &REACH,
    &REACH_BY_ROWS,
    &WEIGHTS,
];

pub const BOUNDS: Technique = Technique {
    depth: 1,
    reasoning: Reasoning::Direct,
    name: Phrase::new("Limites", "Bounds"),
    lesson: Phrase::new(
        "Só importam o maior palpite baixo e o menor palpite alto. O número está entre os dois.",
        "Only the largest guess that was too small and the smallest that was too big matter. The number lies between them.",
    ),
};

pub const HALVING: Technique = Technique {
    depth: 2,
    reasoning: Reasoning::Direct,
    name: Phrase::new("Meio", "Halving"),
    lesson: Phrase::new(
        "Chute o número do meio, e qualquer resposta descarta metade.",
        "Guess the middle number, and either answer rules out half.",
    ),
};

pub const STRIKES: Technique = Technique {
    depth: 3,
    reasoning: Reasoning::Comparison,
    name: Phrase::new("Riscos", "Strikes"),
    lesson: Phrase::new(
        "Dê um risco a cada número que uma resposta contradiz. Com dois riscos ele sai, pois só minto uma vez.",
        "Give a strike to each number that an answer goes against. With two it is out, as I lie only once.",
    ),
};

pub const STAIRS: Technique = Technique {
    depth: 4,
    reasoning: Reasoning::Comparison,
    name: Phrase::new("Degraus", "Stairs"),
    lesson: Phrase::new(
        "Depois do último alto, só resta subir de um em um. Então salte só o que der para subir depois.",
        "After your last too big, you can only climb one by one. So leap only as far as you could then climb.",
    ),
};

pub const REACH: Technique = Technique {
    depth: 5,
    reasoning: Reasoning::Comparison,
    name: Phrase::new("Alcance", "Reach"),
    lesson: Phrase::new(
        "Anote quantos números cada sobra de tentativas resolve. Depois, chute o mais alto que essa sobra permite.",
        "Write down how many numbers each count of attempts can settle. Then guess as high as what would be left allows.",
    ),
};

pub const REACH_BY_ROWS: Technique = Technique {
    depth: 6,
    reasoning: Reasoning::Comparison,
    name: Phrase::new("Alcance por linhas", "Reach by rows"),
    lesson: Phrase::new(
        "Com poucos altos permitidos, a tabela do alcance tem uma linha para cada quantidade de altos.",
        "When few guesses may be too big, the table of reach has a row for each count of them.",
    ),
};

pub const WEIGHTS: Technique = Technique {
    depth: 7,
    reasoning: Reasoning::Comparison,
    name: Phrase::new("Pesos", "Weights"),
    lesson: Phrase::new(
        "Um número sem risco pesa tanto quanto as tentativas que vão sobrar, e um com risco pesa 1. Chute onde as duas respostas deixam o mesmo peso.",
        "A number with no strike weighs as much as the attempts that will be left, and one with a strike weighs 1. Guess where both answers leave the same weight.",
    ),
};
