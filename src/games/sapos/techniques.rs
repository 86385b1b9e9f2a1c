//! Sapos' techniques.

use crate::kit::rules::{Reasoning, Technique};
use crate::kit::text::Phrase;

pub const WITHIN_REACH: Technique = Technique {
    depth: 1,
    reasoning: Reasoning::Direct,
    name: Phrase::new("Quem pode ir", "Who can move"),
    lesson: Phrase::new(
        "Só se move um sapo que tem uma pedra vazia logo à frente, ou logo depois do vizinho. Comece vendo quais são.",
        "A frog can move only if there is an empty stone just ahead of it, or just beyond its neighbour. Start by finding those frogs.",
    ),
    trick: Phrase::new(
        "O truque era olhar sempre para a pedra vazia, e ver quem chegava nela.",
        "The trick was to watch the empty stone, and see who could reach it.",
    ),
};

pub const WALL: Technique = Technique {
    depth: 2,
    reasoning: Reasoning::Direct,
    name: Phrase::new("Muro", "Wall"),
    lesson: Phrase::new(
        "Dois sapos juntos, de cara com outros dois, formam um muro: ninguém salta dois. Na margem, basta um de cara com dois. Nunca faça um muro.",
        "Two frogs together, facing two others, make a wall: nobody can jump two. At the bank, one frog facing two is enough. Never make a wall.",
    ),
    trick: Phrase::new(
        "O truque era nunca deixar dois sapos de cara com outros dois.",
        "The trick was never to let two frogs come face to face with two others.",
    ),
};

pub const NEXT_MOVE: Technique = Technique {
    depth: 3,
    reasoning: Reasoning::Comparison,
    name: Phrase::new("Uma jogada à frente", "One move ahead"),
    lesson: Phrase::new(
        "Uma jogada pode não fazer um muro, mas obrigar você a fazer um em seguida. Antes de jogar, veja o que vem depois.",
        "A move may make no wall itself, yet force you to make one next. Before you play it, see what comes after.",
    ),
    trick: Phrase::new(
        "O truque era olhar uma jogada à frente, antes de mover um sapo.",
        "The trick was to look one move ahead before moving a frog.",
    ),
};

pub const FORCED_LINE: Technique = Technique {
    depth: 4,
    reasoning: Reasoning::Supposition,
    name: Phrase::new("Jogadas forçadas", "Forced moves"),
    lesson: Phrase::new(
        "Imagine uma jogada, e siga em frente enquanto só houver um jeito de não fazer muro. Se isso acabar travando, a primeira estava errada.",
        "Imagine a move, and keep going while there is only one way not to make a wall. If that ends in a jam, the first move was wrong.",
    ),
    trick: Phrase::new(
        "O truque era seguir de cabeça as jogadas forçadas, até ver se travavam.",
        "The trick was to follow the forced moves in your head, to see if they jammed.",
    ),
};

pub const FORK: Technique = Technique {
    depth: 5,
    reasoning: Reasoning::Supposition,
    name: Phrase::new("Testar os caminhos", "Test each way"),
    lesson: Phrase::new(
        "Às vezes, depois de uma jogada, há dois caminhos. Ela só está errada se os dois travarem, então confira um de cada vez.",
        "Sometimes a move opens two ways forward. It is wrong only if both of them jam, so check one at a time.",
    ),
    trick: Phrase::new(
        "O truque era conferir os dois caminhos que se abriam depois de uma jogada.",
        "The trick was to check both of the ways that opened after a move.",
    ),
};
