//! Armadilha's techniques.

use crate::kit::rules::{Reasoning, Technique};
use crate::kit::text::Phrase;

pub const ALL: &[&Technique] = &[&CLUES, &HALVING, &SWEEP, &SCRAPS, &FIRST_TRAP];

pub const CLUES: Technique = Technique {
    depth: 1,
    reasoning: Reasoning::Direct,
    name: Phrase::new("Dentro e fora", "Inside and outside"),
    lesson: Phrase::new(
        "Dentro deixa só os números da armadilha, e fora tira todos eles.",
        "Inside leaves only the trap's numbers, and outside takes them all away.",
    ),
};

pub const HALVING: Technique = Technique {
    depth: 2,
    reasoning: Reasoning::Direct,
    name: Phrase::new("Metade", "Halving"),
    lesson: Phrase::new(
        "Cerque metade dos números que restam, sem contar os buracos.",
        "Trap half of the numbers that are left, without counting the holes.",
    ),
};

pub const SWEEP: Technique = Technique {
    depth: 3,
    reasoning: Reasoning::Comparison,
    name: Phrase::new("Varredura", "Sweep"),
    lesson: Phrase::new(
        "As últimas armadilhas só podem pegar 4, 2, 1 e 1 números. Cubra a estrada desde uma ponta, com as maiores primeiro.",
        "The last traps may hold only 4, 2, 1 and 1 numbers. Cover the road from one end, with the largest first.",
    ),
};

pub const SCRAPS: Technique = Technique {
    depth: 4,
    reasoning: Reasoning::Comparison,
    name: Phrase::new("Sobras", "Scraps"),
    lesson: Phrase::new(
        "Ao varrer, use a menor armadilha que sirva. Se a grande pega mais começando um número adiante, deixe esse número para uma de 1.",
        "As you sweep, use the smallest trap that will do. If a large one holds more by starting one number on, leave that number to a trap of 1.",
    ),
};

pub const FIRST_TRAP: Technique = Technique {
    depth: 5,
    reasoning: Reasoning::Supposition,
    name: Phrase::new("Supor a ponta", "Suppose the end"),
    lesson: Phrase::new(
        "O número da ponta cai em alguma armadilha. Suponha cada tamanho para ela, e varra o resto.",
        "The number at the end falls in some trap. Suppose each size for it, and sweep the rest.",
    ),
};
