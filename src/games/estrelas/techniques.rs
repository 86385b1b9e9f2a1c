//! Estrelas' techniques.

use crate::kit::rules::{Reasoning, Technique};
use crate::kit::text::Phrase;

pub const BANDS: Technique = Technique {
    depth: 1,
    reasoning: Reasoning::Direct,
    name: Phrase::new("Para os dois lados", "Both ways"),
    lesson: Phrase::new(
        "As estrelas dizem a distância, mas não o lado. Conte essa distância para baixo e para cima do palpite.",
        "Stars tell you the distance, but not which way. Count that distance down from the guess, and up from it.",
    ),
    trick: Phrase::new(
        "O truque era contar a distância para os dois lados.",
        "The trick was to count the distance both ways.",
    ),
};

pub const CROSSING: Technique = Technique {
    depth: 2,
    reasoning: Reasoning::Comparison,
    name: Phrase::new("Juntar as pistas", "Combine the clues"),
    lesson: Phrase::new(
        "Veja que números cada pista permite, e fique só com os que todas permitem.",
        "See which numbers each clue allows, and keep only those that all of them allow.",
    ),
    trick: Phrase::new(
        "O truque era ficar só com o número que todas as pistas permitem.",
        "The trick was to keep only the number that every clue allows.",
    ),
};

pub const TOO_NEAR: Technique = Technique {
    depth: 3,
    reasoning: Reasoning::Comparison,
    name: Phrase::new("Perto demais", "Too near"),
    lesson: Phrase::new(
        "Nenhum número escondido fica mais perto de um palpite do que as estrelas dizem. Risque os que estão perto demais, e procure uma pista com um número só na distância certa.",
        "No hidden number is nearer to a guess than its stars say. Cross out those that are too near, and look for a clue with only one number left at the right distance.",
    ),
    trick: Phrase::new(
        "O truque era riscar os números que estavam perto demais de algum palpite.",
        "The trick was to cross out the numbers that were too near any guess.",
    ),
};

pub const LAST_NUMBER: Technique = Technique {
    depth: 4,
    reasoning: Reasoning::Comparison,
    name: Phrase::new("O último número", "The last number"),
    lesson: Phrase::new(
        "Quando falta achar um número só, veja quais pistas ainda não têm um número escondido na distância certa. O último tem de servir para todas elas.",
        "When only one number is left to find, see which clues still have no hidden number at the right distance. The last number must fit all of them.",
    ),
    trick: Phrase::new(
        "O truque era ver que o último número tinha de servir para todas as pistas que sobravam.",
        "The trick was to see that the last number had to fit all the remaining clues.",
    ),
};

pub const CLASH: Technique = Technique {
    depth: 5,
    reasoning: Reasoning::Comparison,
    name: Phrase::new("Pistas que brigam", "Clues that clash"),
    lesson: Phrase::new(
        "Se nenhum número serve para duas pistas, uma delas é a falsa. Se uma pista briga assim com duas outras, a falsa é ela.",
        "If no number fits two clues, one of them is false. If a clue clashes like that with two others, it is the false one.",
    ),
    trick: Phrase::new(
        "O truque era achar a pista que brigava com duas outras.",
        "The trick was to find the clue that clashed with two others.",
    ),
};

pub const SHARING: Technique = Technique {
    depth: 6,
    reasoning: Reasoning::Comparison,
    name: Phrase::new("O mesmo número", "Sharing a number"),
    lesson: Phrase::new(
        "Se faltam dois números, procure duas pistas sem nenhum número em comum: cada uma usa um deles. Toda outra pista tem de usar o mesmo número que uma das duas.",
        "With two numbers left to find, look for two clues with no number in common: each uses one of them. Every other clue has to share with one of those two.",
    ),
    trick: Phrase::new(
        "O truque era achar duas pistas sem número em comum, e ver com qual delas as outras dividiam o número.",
        "The trick was to find two clues with no number in common, and see which of them the others shared with.",
    ),
};

pub const SUSPECTS: Technique = Technique {
    depth: 7,
    reasoning: Reasoning::Supposition,
    name: Phrase::new("Duas suspeitas", "Two suspects"),
    lesson: Phrase::new(
        "Se duas pistas brigam, a falsa é uma delas, e todas as outras são verdadeiras. Use as outras primeiro, e depois teste cada suspeita.",
        "If two clues clash, one of them is false, and all the rest are true. Use the rest first, and then test each suspect.",
    ),
    trick: Phrase::new(
        "O truque era achar duas pistas que brigavam, e confiar em todas as outras.",
        "The trick was to find two clues that clashed, and trust all the others.",
    ),
};

pub const THREE_WAY: Technique = Technique {
    depth: 8,
    reasoning: Reasoning::Supposition,
    name: Phrase::new("Três suspeitas", "Three suspects"),
    lesson: Phrase::new(
        "Às vezes nenhum número serve para três pistas juntas, embora elas combinem duas a duas. A falsa é uma das três.",
        "Sometimes no number fits three clues at once, though any two of them agree. The false clue is one of the three.",
    ),
    trick: Phrase::new(
        "O truque era achar três pistas que não podiam ser todas verdadeiras.",
        "The trick was to find three clues that could not all be true.",
    ),
};

pub const THREE_APART: Technique = Technique {
    depth: 9,
    reasoning: Reasoning::Comparison,
    name: Phrase::new("Três pistas separadas", "Three clues apart"),
    lesson: Phrase::new(
        "Com três números para achar, procure três pistas em que nenhum número se repete: cada uma usa um deles. Depois ache outra pista que só combina com uma das três.",
        "With three numbers to find, look for three clues that share no number: each uses one of them. Then find another clue that overlaps only one of the three.",
    ),
    trick: Phrase::new(
        "O truque era achar três pistas sem número em comum, uma para cada número escondido.",
        "The trick was to find three clues with no number in common, one for each hidden number.",
    ),
};
