//! Dragão's techniques.

use crate::kit::rules::{Reasoning, Technique};
use crate::kit::text::Phrase;

pub const ALL: &[&Technique] = &[&GROUPS, &REMAINDER, &TWO_REMAINDERS, &CASES, &TRADE];

pub const GROUPS: Technique = Technique {
    depth: 1,
    reasoning: Reasoning::Direct,
    name: Phrase::new("Grupos", "Groups"),
    lesson: Phrase::new(
        "As caudas somem em grupos pelo golpe D, e as cabeças pelo golpe B. Conte quantos grupos há de cada.",
        "Tails go in groups by blow D, and heads by blow B. Count how many groups there are of each.",
    ),
};

pub const REMAINDER: Technique = Technique {
    depth: 2,
    reasoning: Reasoning::Direct,
    name: Phrase::new("Resto", "Remainder"),
    lesson: Phrase::new(
        "Se a divisão deixa resto, faça nascer o que falta para fechar mais um grupo.",
        "If the division leaves a remainder, grow what it takes to make one more group.",
    ),
};

pub const TWO_REMAINDERS: Technique = Technique {
    depth: 3,
    reasoning: Reasoning::Comparison,
    name: Phrase::new("Dois restos", "Two remainders"),
    lesson: Phrase::new(
        "Acerte antes as caudas, pois delas nascem cabeças. Só então acerte as cabeças.",
        "Settle the tails first, since heads grow from them. Only then settle the heads.",
    ),
};

pub const CASES: Technique = Technique {
    depth: 4,
    reasoning: Reasoning::Supposition,
    name: Phrase::new("Grupo a mais", "One more group"),
    lesson: Phrase::new(
        "Se a primeira conta das caudas estraga a das cabeças, faça nascer caudas para mais um grupo.",
        "If the first sum of the tails spoils that of the heads, grow tails for one more group.",
    ),
};

pub const TRADE: Technique = Technique {
    depth: 5,
    reasoning: Reasoning::Supposition,
    name: Phrase::new("Troca", "Trade"),
    lesson: Phrase::new(
        "Quando o golpe A troca cabeças por caudas, suponha quantas vezes usá-lo, e refaça as duas contas.",
        "When blow A trades heads for tails, suppose how often to use it, and do both sums again.",
    ),
};
