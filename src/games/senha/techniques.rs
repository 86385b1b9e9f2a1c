//! Senha's techniques.

use crate::kit::rules::{Reasoning, Technique};
use crate::kit::text::Phrase;

pub const PLACES: Technique = Technique {
    depth: 1,
    reasoning: Reasoning::Direct,
    name: Phrase::new("Só sobra um", "Only one is left"),
    lesson: Phrase::new(
        "Se só um algarismo ainda cabe numa posição, ele fica ali. Se um algarismo da senha só cabe numa posição, também.",
        "If only one digit still fits a position, it goes there. So does a digit of the code that fits only one position.",
    ),
    trick: Phrase::new(
        "O truque era ver o que ainda cabia em cada posição.",
        "The trick was to see what still fitted each position.",
    ),
};

pub const COUNTING: Technique = Technique {
    depth: 1,
    reasoning: Reasoning::Direct,
    name: Phrase::new("Contar os acertos", "Counting digits"),
    lesson: Phrase::new(
        "Some as bolinhas de uma pista: esse é o número de algarismos dela que estão na senha. Se você já sabe quais são, os outros saem.",
        "Add up a clue's circles: that is how many of its digits are in the code. Once you know which they are, the others are out.",
    ),
    trick: Phrase::new(
        "O truque era descobrir primeiro quais algarismos estão na senha, e só depois onde.",
        "The trick was to find which digits are in the code first, and only then where.",
    ),
};

pub const RIGHT_PLACES: Technique = Technique {
    depth: 1,
    reasoning: Reasoning::Direct,
    name: Phrase::new("No lugar certo", "In the right place"),
    lesson: Phrase::new(
        "Se uma pista não tem nada no lugar certo, nenhum algarismo dela fica onde está. Se tem, veja quais ainda podem ser.",
        "If a clue has nothing in the right place, none of its digits stays where it is. If it has, see which of them it could still be.",
    ),
    trick: Phrase::new(
        "O truque era usar as pistas para ver onde cada algarismo não podia ficar.",
        "The trick was to use the clues to see where each digit could not go.",
    ),
};

pub const OUTSIDE: Technique = Technique {
    depth: 2,
    reasoning: Reasoning::Direct,
    name: Phrase::new("O que ficou de fora", "What was left out"),
    lesson: Phrase::new(
        "Se uma pista tem só dois algarismos da senha, os outros vêm dos que ela não usou. Olhe para esses.",
        "If a clue has only two of the code's digits, the rest come from the digits it did not use. Look at those.",
    ),
    trick: Phrase::new(
        "O truque era olhar para os algarismos que uma pista não usou.",
        "The trick was to look at the digits that a clue did not use.",
    ),
};

pub const MISPLACED: Technique = Technique {
    depth: 3,
    reasoning: Reasoning::Direct,
    name: Phrase::new("No lugar errado", "In the wrong place"),
    lesson: Phrase::new(
        "Se você já sabe quais algarismos de uma pista estão no lugar errado, cada um dos outros ou está no lugar certo, ou não está na senha.",
        "Once you know which of a clue's digits are in the wrong place, each of the others is either in the right place or not in the code.",
    ),
    trick: Phrase::new(
        "O truque era descobrir quais algarismos de uma pista estavam no lugar errado.",
        "The trick was to work out which of a clue's digits were in the wrong place.",
    ),
};

pub const DIFFERENCE: Technique = Technique {
    depth: 4,
    reasoning: Reasoning::Comparison,
    name: Phrase::new("Duas pistas parecidas", "Two clues alike"),
    lesson: Phrase::new(
        "O que duas pistas têm em comum conta igual nas duas. Se as respostas são diferentes, a causa está no que mudou de uma para a outra.",
        "Whatever two clues share counts the same in both. If their answers differ, the cause is in what changed from one to the other.",
    ),
    trick: Phrase::new(
        "O truque era comparar duas pistas parecidas, e olhar só o que mudou.",
        "The trick was to compare two clues that are alike, and look only at what changed.",
    ),
};

pub const SUM: Technique = Technique {
    depth: 5,
    reasoning: Reasoning::Comparison,
    name: Phrase::new("Somar duas pistas", "Add two clues"),
    lesson: Phrase::new(
        "Some as bolinhas de duas pistas. Se passar do tamanho da senha, algum algarismo da senha está nas duas. Se ficar abaixo, algum não está em nenhuma.",
        "Add up the circles of two clues. If that is more than the code's length, some digit of the code is in both. If it is less, some digit is in neither.",
    ),
    trick: Phrase::new(
        "O truque era somar as bolinhas de duas pistas, e comparar com o tamanho da senha.",
        "The trick was to add up the circles of two clues, and compare that with the code's length.",
    ),
};

pub const SUPPOSING: Technique = Technique {
    depth: 6,
    reasoning: Reasoning::Supposition,
    name: Phrase::new("Suposição", "What if"),
    lesson: Phrase::new(
        "Suponha alguma coisa sobre um algarismo, e siga as pistas. Se uma delas não fechar, a suposição estava errada.",
        "Suppose something about a digit, and follow the clues. If one of them no longer adds up, what you supposed was wrong.",
    ),
    trick: Phrase::new(
        "O truque era fazer uma suposição, e segui-la até uma pista não fechar.",
        "The trick was to suppose something, and follow it until a clue no longer added up.",
    ),
};
