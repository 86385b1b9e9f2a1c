//! Estrelas' techniques.

use crate::kit::rules::{Reasoning, Technique};
use crate::kit::text::Phrase;

pub const ALL: &[&Technique] = &[&BANDS, &CROSSING, &CLASH, &SUSPECTS, &THREE_WAY];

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

pub const CLASH: Technique = Technique {
    depth: 3,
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

pub const SUSPECTS: Technique = Technique {
    depth: 4,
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
    depth: 5,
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
