//! Adivinhe's techniques.

use crate::kit::rules::{Reasoning, Technique};
use crate::kit::text::Phrase;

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

pub const EXTREMES: Technique = Technique {
    depth: 4,
    reasoning: Reasoning::Direct,
    name: Phrase::new("O máximo e o mínimo", "The most and the least"),
    lesson: Phrase::new(
        "Veja até onde as outras letras da pista podem ajudar. Se A mais B passa de 15, e B é no máximo 9, então A tem de passar de 6.",
        "See how much the other letters in a clue can help. If A plus B is more than 15, and B is at most 9, then A must be more than 6.",
    ),
    trick: Phrase::new(
        "O truque era ver o máximo e o mínimo que cada letra podia valer.",
        "The trick was to find the most and the least that each letter could be.",
    ),
};

pub const STAIRS: Technique = Technique {
    depth: 5,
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

pub const SHARED_SUM: Technique = Technique {
    depth: 6,
    reasoning: Reasoning::Comparison,
    name: Phrase::new("A mesma soma", "The same sum"),
    lesson: Phrase::new(
        "Procure uma soma que aparece em duas pistas. Se A mais B é pelo menos 10, e A mais B mais C é menor que 13, então C é menor que 3.",
        "Look for a sum that is in two clues. If A plus B is at least 10, and A plus B plus C is less than 13, then C is less than 3.",
    ),
    trick: Phrase::new(
        "O truque era achar a mesma soma em duas pistas, e ver o que sobrava para a outra letra.",
        "The trick was to spot the same sum in two clues, and see what that left for the other letter.",
    ),
};

pub const DOUBLE: Technique = Technique {
    depth: 7,
    reasoning: Reasoning::Comparison,
    name: Phrase::new("O dobro", "The double"),
    lesson: Phrase::new(
        "Use uma pista para trocar uma letra na outra. Se A é pelo menos B mais 3, e A mais B é menor que 10, então B mais 3 mais B é menor que 10. Logo, o dobro de B é menor que 7.",
        "Use one clue to replace a letter in another. If A is at least B plus 3, and A plus B is less than 10, then B plus 3 plus B is less than 10. So twice B is less than 7.",
    ),
    trick: Phrase::new(
        "O truque era juntar duas pistas, para a mesma letra aparecer duas vezes numa soma.",
        "The trick was to put two clues together, so that one letter came twice in a sum.",
    ),
};

pub const BOTH_SIDES: Technique = Technique {
    depth: 8,
    reasoning: Reasoning::Comparison,
    name: Phrase::new("Dos dois lados", "On both sides"),
    lesson: Phrase::new(
        "Uma letra que fica dos dois lados pode sair, como numa balança. Se A é pelo menos B mais 3, e B mais C é maior que A, então B mais C é maior que B mais 3. Logo, C é maior que 3.",
        "A letter that is on both sides can come off, as on a pair of scales. If A is at least B plus 3, and B plus C is more than A, then B plus C is more than B plus 3. So C is more than 3.",
    ),
    trick: Phrase::new(
        "O truque era juntar duas pistas, e tirar a letra que ficava dos dois lados.",
        "The trick was to put two clues together, and take away the letter that ended up on both sides.",
    ),
};

pub const ADDING: Technique = Technique {
    depth: 9,
    reasoning: Reasoning::Comparison,
    name: Phrase::new("Somar duas pistas", "Adding two clues"),
    lesson: Phrase::new(
        "Somar A mais B com B mais C dá A mais C, e mais o dobro de B. Se uma terceira pista limita A mais C, o resto da soma tem de vir de B.",
        "Adding A plus B to B plus C gives A plus C, and twice B as well. If a third clue limits A plus C, the rest of the total has to come from B.",
    ),
    trick: Phrase::new(
        "O truque era somar duas pistas, e comparar o total com uma terceira.",
        "The trick was to add two clues, and compare the total with a third.",
    ),
};

pub const REACH: Technique = Technique {
    depth: 10,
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
    depth: 11,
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
    depth: 12,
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
