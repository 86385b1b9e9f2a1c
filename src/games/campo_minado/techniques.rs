//! Campo Minado's techniques.

use crate::kit::rules::{Reasoning, Technique};
use crate::kit::text::Phrase;

pub const ALL: &[&Technique] = &[
    &ONE_NUMBER,
    &ONE_ONE,
    &ONE_TWO,
    &ONE_TWO_ONE,
    &OVERLAP,
    &COUNT,
    &SUPPOSING,
];

pub const ONE_NUMBER: Technique = Technique {
    depth: 1,
    reasoning: Reasoning::Direct,
    name: Phrase::new("Um número", "One number"),
    lesson: Phrase::new(
        "Ou um número precisa de todas as suas fechadas, ou já tem as suas minas e libera as outras.",
        "Either a number needs all its closed cells, or it has its mines and frees the rest.",
    ),
};

pub const ONE_ONE: Technique = Technique {
    depth: 2,
    reasoning: Reasoning::Comparison,
    name: Phrase::new("Padrão 1 e 1", "The 1 and 1 pattern"),
    lesson: Phrase::new(
        "Se a mina que falta a um número também toca outro, a que falta uma só, as demais casas deste são seguras.",
        "If the mine that a number lacks also touches another that lacks just one, the rest of that one's cells are safe.",
    ),
};

pub const ONE_TWO: Technique = Technique {
    depth: 2,
    reasoning: Reasoning::Comparison,
    name: Phrase::new("Padrão 1 e 2", "The 1 and 2 pattern"),
    lesson: Phrase::new(
        "Um 2 ao lado de um 1 só pode ter uma mina nas casas que eles dividem. A outra está fora delas.",
        "A 2 beside a 1 can have only one mine in the cells that they share. The other is outside them.",
    ),
};

pub const ONE_TWO_ONE: Technique = Technique {
    depth: 2,
    reasoning: Reasoning::Comparison,
    name: Phrase::new("Padrão 1, 2, 1", "The 1, 2, 1 pattern"),
    lesson: Phrase::new(
        "Numa parede, um 2 entre dois 1 tem as minas diante dos 1, e a casa diante dele é segura.",
        "Along a wall, a 2 between two 1s has its mines in front of the 1s, and the cell in front of it is safe.",
    ),
};

pub const OVERLAP: Technique = Technique {
    depth: 2,
    reasoning: Reasoning::Comparison,
    name: Phrase::new("Sobreposição", "Overlap"),
    lesson: Phrase::new(
        "Compare dois números que dividem casas. A diferença entre eles está nas casas que só um toca.",
        "Compare two numbers that share cells. The difference between them is in the cells that only one touches.",
    ),
};

pub const COUNT: Technique = Technique {
    depth: 3,
    reasoning: Reasoning::Comparison,
    name: Phrase::new("Contagem", "The count"),
    lesson: Phrase::new(
        "Se alguns números já gastam todas as minas que faltam, as outras casas são seguras.",
        "If some numbers use up all the mines that are left, the other cells are safe.",
    ),
};

pub const SUPPOSING: Technique = Technique {
    depth: 4,
    reasoning: Reasoning::Supposition,
    name: Phrase::new("Suposição", "Supposition"),
    lesson: Phrase::new(
        "Suponha uma mina, e siga de número em número até um deles falhar.",
        "Suppose a mine, and go from number to number until one of them fails.",
    ),
};
