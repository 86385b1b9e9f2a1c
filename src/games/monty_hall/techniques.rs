//! Monty Hall's techniques.

use crate::kit::rules::{Reasoning, Technique};
use crate::kit::text::Phrase;

pub const ALL: &[&Technique] = &[
    &CLOSED_DOORS,
    &HIS_CHOICES,
    &SHARE,
    &FAVOURITE,
    &INVITATION,
    &SPARED_DOOR,
];

pub const CLOSED_DOORS: Technique = Technique {
    depth: 1,
    reasoning: Reasoning::Direct,
    name: Phrase::new("Portas fechadas", "Closed doors"),
    lesson: Phrase::new(
        "O carro está numa das portas fechadas. Cada uma é um caso, com o seu peso.",
        "The car is behind one of the closed doors. Each is a case, with a weight of its own.",
    ),
};

pub const HIS_CHOICES: Technique = Technique {
    depth: 2,
    reasoning: Reasoning::Comparison,
    name: Phrase::new("Escolhas dele", "His choices"),
    lesson: Phrase::new(
        "Para cada porta, conte de quantos jeitos ele podia abrir com o carro ali. Quanto menos escolha ele tinha, mais ela pesa.",
        "For each door, count in how many ways he could open with the car there. The less choice he had, the more it weighs.",
    ),
};

pub const SHARE: Technique = Technique {
    depth: 3,
    reasoning: Reasoning::Direct,
    name: Phrase::new("Parte do total", "Share"),
    lesson: Phrase::new(
        "A chance de uma porta é o peso dela sobre a soma dos pesos.",
        "A door's chance is its weight over the sum of the weights.",
    ),
};

pub const FAVOURITE: Technique = Technique {
    depth: 4,
    reasoning: Reasoning::Comparison,
    name: Phrase::new("Favorita", "Favourite"),
    lesson: Phrase::new(
        "Uma porta favorita começa com mais peso. Multiplique isso pelo que o apresentador mostrou.",
        "A favourite door starts with more weight. Multiply that by what the host has shown.",
    ),
};

pub const INVITATION: Technique = Technique {
    depth: 5,
    reasoning: Reasoning::Comparison,
    name: Phrase::new("Convite", "Invitation"),
    lesson: Phrase::new(
        "Se ele nem sempre abre, o simples fato de abrir já diz algo sobre a sua porta.",
        "If he does not always open, the mere fact that he did says something about your door.",
    ),
};

pub const SPARED_DOOR: Technique = Technique {
    depth: 6,
    reasoning: Reasoning::Comparison,
    name: Phrase::new("Porta poupada", "Spared door"),
    lesson: Phrase::new(
        "Se ele gosta de abrir certa porta e não a abriu, talvez não pudesse.",
        "If he likes to open a certain door and did not, perhaps he could not.",
    ),
};
