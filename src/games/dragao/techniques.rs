//! Dragão's techniques.

use crate::kit::rules::{Reasoning, Technique};
use crate::kit::text::Phrase;

pub const ALL: &[&Technique] = &[&GROUPS, &REMAINDER, &TWO_REMAINDERS, &CASES, &TRADE];

pub const GROUPS: Technique = Technique {
    depth: 1,
    reasoning: Reasoning::Direct,
    name: Phrase::new("Grupos", "Groups"),
    lesson: Phrase::new(
        "As caudas só acabam em grupos, pelo golpe D, e as cabeças também, pelo golpe B. Conte quantos grupos há de cada.",
        "Tails only go in groups, by blow D, and so do heads, by blow B. Count how many groups there are of each.",
    ),
    trick: Phrase::new(
        "O truque era contar as caudas e as cabeças em grupos.",
        "The trick was to count the tails and the heads in groups.",
    ),
};

pub const REMAINDER: Technique = Technique {
    depth: 2,
    reasoning: Reasoning::Direct,
    name: Phrase::new("Completar o grupo", "Fill the group"),
    lesson: Phrase::new(
        "Se um golpe corta de 3 em 3, e sobra um resto, faça nascer partes até o total dar para dividir por 3. Às vezes o dragão tem de crescer antes de cair.",
        "If a blow cuts 3 at a time, and some would be left over, grow more until the total divides by 3. Sometimes the dragon has to grow before it can fall.",
    ),
    trick: Phrase::new(
        "O truque era fazer o dragão crescer, para depois cortar tudo em grupos certinhos.",
        "The trick was to make the dragon grow, so that everything could be cut in whole groups.",
    ),
};

pub const TWO_REMAINDERS: Technique = Technique {
    depth: 3,
    reasoning: Reasoning::Comparison,
    name: Phrase::new("Primeiro as caudas", "Tails first"),
    lesson: Phrase::new(
        "Acerte primeiro a conta das caudas, pois cortá-las faz nascer cabeças. Só depois acerte a das cabeças.",
        "Work out the tails first, since cutting them grows heads. Only then work out the heads.",
    ),
    trick: Phrase::new(
        "O truque era acertar primeiro as caudas, já que delas nascem cabeças.",
        "The trick was to settle the tails first, since heads grow from them.",
    ),
};

pub const CASES: Technique = Technique {
    depth: 4,
    reasoning: Reasoning::Supposition,
    name: Phrase::new("Grupo a mais", "One more group"),
    lesson: Phrase::new(
        "Se a conta das caudas estraga a das cabeças, faça nascer caudas para mais um grupo, e conte de novo.",
        "If the sum for the tails spoils the one for the heads, grow one more group of tails, and count again.",
    ),
    trick: Phrase::new(
        "O truque era fazer nascer um grupo de caudas a mais, para acertar as cabeças.",
        "The trick was to grow an extra group of tails, to make the heads come out right.",
    ),
};

pub const TRADE: Technique = Technique {
    depth: 5,
    reasoning: Reasoning::Supposition,
    name: Phrase::new("Troca", "Trade"),
    lesson: Phrase::new(
        "Quando o golpe A troca uma cabeça por caudas, experimente usá-lo uma vez, depois duas, e refaça as contas.",
        "When blow A trades a head for tails, try using it once, then twice, and do the sums again.",
    ),
    trick: Phrase::new(
        "O truque era trocar cabeças por caudas.",
        "The trick was to trade heads for tails.",
    ),
};
