//! Senha's techniques.

use crate::kit::rules::{Reasoning, Technique};
use crate::kit::text::Phrase;

pub const ALL: &[&Technique] = &[
    &PLACES,
    &COUNTING,
    &RIGHT_PLACES,
    &OUTSIDE,
    &MISPLACED,
    &DIFFERENCE,
    &SUM,
    &SUPPOSING,
];

pub const PLACES: Technique = Technique {
    depth: 1,
    reasoning: Reasoning::Direct,
    name: Phrase::new("Casas", "Places"),
    lesson: Phrase::new(
        "Cada posição tem um algarismo, e cada algarismo da senha tem uma posição.",
        "Each position has a digit, and each digit of the code has a position.",
    ),
};

pub const COUNTING: Technique = Technique {
    depth: 1,
    reasoning: Reasoning::Direct,
    name: Phrase::new("Contagem", "Counting"),
    lesson: Phrase::new(
        "Uma pista diz quantos dos seus algarismos entram. Achados todos, os outros saem.",
        "A clue says how many of its digits are in. Once all are found, the others are out.",
    ),
};

pub const RIGHT_PLACES: Technique = Technique {
    depth: 1,
    reasoning: Reasoning::Direct,
    name: Phrase::new("Lugar certo", "Right place"),
    lesson: Phrase::new(
        "Sem nenhum no lugar certo, cada algarismo da pista perde aquela posição.",
        "With none in the right place, each digit of the clue loses that position.",
    ),
};

pub const OUTSIDE: Technique = Technique {
    depth: 2,
    reasoning: Reasoning::Direct,
    name: Phrase::new("De fora", "Outside"),
    lesson: Phrase::new(
        "Os algarismos que faltam a uma pista têm de vir dos que não estão nela.",
        "The digits that a clue lacks must come from those that are not in it.",
    ),
};

pub const MISPLACED: Technique = Technique {
    depth: 3,
    reasoning: Reasoning::Direct,
    name: Phrase::new("Lugar errado", "Wrong place"),
    lesson: Phrase::new(
        "Achados os que estão no lugar errado, cada outro algarismo da pista ou fica onde está, ou sai.",
        "Once those in a wrong place are found, each other digit of the clue either stays where it is, or is out.",
    ),
};

pub const DIFFERENCE: Technique = Technique {
    depth: 4,
    reasoning: Reasoning::Comparison,
    name: Phrase::new("Diferença", "Difference"),
    lesson: Phrase::new(
        "Em duas pistas parecidas, o que é igual se cancela. A diferença nos acertos vem do resto.",
        "In two clues that are alike, what is the same cancels out. The difference in hits comes from the rest.",
    ),
};

pub const SUM: Technique = Technique {
    depth: 5,
    reasoning: Reasoning::Comparison,
    name: Phrase::new("Soma", "Sum"),
    lesson: Phrase::new(
        "Se duas pistas juntas já gastam todos os algarismos da senha, o que está fora delas sai, e o que é comum entra.",
        "If two clues together use up all the code's digits, what is outside them is out, and what they share is in.",
    ),
};

pub const SUPPOSING: Technique = Technique {
    depth: 6,
    reasoning: Reasoning::Supposition,
    name: Phrase::new("Suposição", "Supposition"),
    lesson: Phrase::new(
        "Suponha um algarismo dentro ou fora, e siga as pistas até uma delas falhar.",
        "Suppose a digit in or out, and follow the clues until one of them fails.",
    ),
};
