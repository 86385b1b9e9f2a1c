//! Sapos' techniques.

use crate::kit::rules::{Reasoning, Technique};
use crate::kit::text::Phrase;

pub const ALL: &[&Technique] = &[&WITHIN_REACH, &WALL, &NEXT_MOVE, &FORCED_LINE, &FORK];

pub const WITHIN_REACH: Technique = Technique {
    depth: 1,
    reasoning: Reasoning::Direct,
    name: Phrase::new("Quem alcança", "Within reach"),
    lesson: Phrase::new(
        "Só se mexe quem olha para uma pedra vazia, a uma ou duas pedras dela.",
        "Only a frog that faces an empty stone, one or two stones from it, can move.",
    ),
};

pub const WALL: Technique = Technique {
    depth: 2,
    reasoning: Reasoning::Direct,
    name: Phrase::new("Muro", "Wall"),
    lesson: Phrase::new(
        "Dois sapos de frente para outros dois, ou para um encostado na margem, nunca mais saem dali.",
        "Two frogs that face two others, or one that is up against the bank, never get out.",
    ),
};

pub const NEXT_MOVE: Technique = Technique {
    depth: 3,
    reasoning: Reasoning::Comparison,
    name: Phrase::new("Um lance à frente", "One move ahead"),
    lesson: Phrase::new(
        "Antes de mexer, veja se depois sobra alguma jogada que não faça muro.",
        "Before you move, see whether some move that makes no wall will be left.",
    ),
};

pub const FORCED_LINE: Technique = Technique {
    depth: 4,
    reasoning: Reasoning::Supposition,
    name: Phrase::new("Fila forçada", "Forced line"),
    lesson: Phrase::new(
        "Suponha uma jogada, e siga enquanto só houver uma que não faça muro. Se isso trava, ela está errada.",
        "Suppose a move, and go on while there is only one that makes no wall. If that jams, it is wrong.",
    ),
};

pub const FORK: Technique = Technique {
    depth: 5,
    reasoning: Reasoning::Supposition,
    name: Phrase::new("Dois caminhos", "Fork"),
    lesson: Phrase::new(
        "Se a fila forçada se abre em dois caminhos, a jogada só está errada quando os dois travam.",
        "If the forced line opens into two ways, the move is wrong only when both jam.",
    ),
};
