//! Estrelas' techniques.

use crate::kit::rules::{Reasoning, Technique};
use crate::kit::text::Phrase;

pub const ALL: &[&Technique] = &[&BANDS, &CROSSING, &CLASH, &SUSPECTS, &THREE_WAY];

pub const BANDS: Technique = Technique {
    depth: 1,
    reasoning: Reasoning::Direct,
    name: Phrase::new("Faixas", "Bands"),
    lesson: Phrase::new(
        "As estrelas dão a distância. Cada pista deixa uma faixa de cada lado do palpite.",
        "The stars give the distance. Each clue leaves a band on each side of its guess.",
    ),
};

pub const CROSSING: Technique = Technique {
    depth: 2,
    reasoning: Reasoning::Comparison,
    name: Phrase::new("Cruzamento", "Crossing"),
    lesson: Phrase::new(
        "Fique só com os números que estão nas faixas de todas as pistas.",
        "Keep only the numbers that are in the bands of every clue.",
    ),
};

pub const CLASH: Technique = Technique {
    depth: 3,
    reasoning: Reasoning::Comparison,
    name: Phrase::new("Briga", "Clash"),
    lesson: Phrase::new(
        "Duas pistas sem número em comum brigam, e uma delas é a falsa. A que briga com duas é a culpada.",
        "Two clues with no number in common clash, and one of them is the false one. A clue that clashes with two is the culprit.",
    ),
};

pub const SUSPECTS: Technique = Technique {
    depth: 4,
    reasoning: Reasoning::Supposition,
    name: Phrase::new("Suspeitas", "Suspects"),
    lesson: Phrase::new(
        "Se só duas pistas brigam, todas as outras valem. Suponha falsa uma de cada vez, e veja quando sobra algum número.",
        "If just two clues clash, all the others hold. Suppose each of the two false, and see when a number is left.",
    ),
};

pub const THREE_WAY: Technique = Technique {
    depth: 5,
    reasoning: Reasoning::Supposition,
    name: Phrase::new("Briga de três", "Three-way clash"),
    lesson: Phrase::new(
        "Três pistas podem combinar duas a duas, e não ter número em comum. A falsa é uma das três.",
        "Three clues may agree in pairs, and yet have no number in common. The false one is among the three.",
    ),
};
