//! Adivinhe's techniques.

use crate::kit::rules::{Reasoning, Technique};
use crate::kit::text::Phrase;

pub const ALL: &[&Technique] = &[
    &BOUNDS,
    &HALVING,
    &STRIKES,
    &STAIRS,
    &REACH,
    &REACH_BY_ROWS,
    &WEIGHTS,
];

pub const BOUNDS: Technique = Technique {
    depth: 1,
    reasoning: Reasoning::Direct,
    name: Phrase::new("Limites", "Bounds"),
    lesson: Phrase::new(
        "Só duas respostas importam: o maior palpite que foi baixo demais, e o menor que foi alto demais. O número está entre os dois.",
        "Only two answers matter: the largest guess that was too small, and the smallest that was too big. The number lies between them.",
    ),
    trick: Phrase::new(
        "O truque era olhar só as duas pistas mais apertadas.",
        "The trick was to look at just the two tightest clues.",
    ),
};

pub const HALVING: Technique = Technique {
    depth: 2,
    reasoning: Reasoning::Direct,
    name: Phrase::new("Meio", "Halving"),
    lesson: Phrase::new(
        "Chute o número que fica no meio dos que restam. Assim, qualquer resposta descarta metade deles.",
        "Guess the middle one of the numbers that are left. Then either answer rules out half of them.",
    ),
    trick: Phrase::new(
        "O truque era chutar sempre o número do meio.",
        "The trick was always to guess the middle number.",
    ),
};

pub const STRIKES: Technique = Technique {
    depth: 3,
    reasoning: Reasoning::Comparison,
    name: Phrase::new("Duas mentiras é demais", "Two lies are too many"),
    lesson: Phrase::new(
        "Eu só minto uma vez. Se um número só serve com duas pistas sendo mentira, ele não é o meu.",
        "I lie only once. If a number would need two clues to be lies, it is not mine.",
    ),
    trick: Phrase::new(
        "O truque era descartar todo número que precisasse de duas mentiras.",
        "The trick was to rule out every number that would take two lies.",
    ),
};

pub const STAIRS: Technique = Technique {
    depth: 4,
    reasoning: Reasoning::Comparison,
    name: Phrase::new("Degraus", "Stairs"),
    lesson: Phrase::new(
        "Quando você não pode mais chutar alto, só resta subir de um em um. Então salte só tantos números quantos daria para testar depois.",
        "Once you can't overshoot again, you can only climb one number at a time. So skip only as many numbers as you could go back and test.",
    ),
    trick: Phrase::new(
        "O truque era dar saltos cada vez menores, para sempre dar tempo de voltar.",
        "The trick was to make each leap shorter, so that there was always time to go back.",
    ),
};

pub const REACH: Technique = Technique {
    depth: 5,
    reasoning: Reasoning::Comparison,
    name: Phrase::new("Alcance", "Reach"),
    lesson: Phrase::new(
        "Calcule entre quantos números você acha o meu com uma tentativa, com duas, e assim por diante. Depois, deixe abaixo do palpite só os que daria para resolver.",
        "Work out how many numbers you can search with one attempt, with two, and so on. Then leave below your guess only as many as you could still search.",
    ),
    trick: Phrase::new(
        "O truque era chutar abaixo do meio, já que errar para cima custa mais.",
        "The trick was to guess below the middle, since overshooting costs more.",
    ),
};

pub const REACH_BY_ROWS: Technique = Technique {
    depth: 6,
    reasoning: Reasoning::Comparison,
    name: Phrase::new("Alcance por linhas", "Reach by rows"),
    lesson: Phrase::new(
        "Quando você só pode chutar alto poucas vezes, faça essa conta para nenhuma vez, depois para uma, e assim por diante.",
        "When you may overshoot only a few times, do that sum for no overshoots, then for one, and so on.",
    ),
    trick: Phrase::new(
        "O truque era arriscar mais enquanto ainda dava para chutar alto.",
        "The trick was to be bolder while you could still afford to overshoot.",
    ),
};

pub const WEIGHTS: Technique = Technique {
    depth: 7,
    reasoning: Reasoning::Comparison,
    name: Phrase::new("Pesos", "Weights"),
    lesson: Phrase::new(
        "Um número que não contraria nenhuma resposta dá mais trabalho, pois ainda posso mentir sobre ele. Chute onde as duas respostas deixam o mesmo trabalho.",
        "A number that fits every answer takes more work, since I can still lie about it. Guess where both answers leave the same amount of work.",
    ),
    trick: Phrase::new(
        "O truque era dar mais peso aos números sobre os quais eu ainda podia mentir.",
        "The trick was to give more weight to the numbers I could still lie about.",
    ),
};
