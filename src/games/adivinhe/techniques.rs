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
    name: Phrase::new("Até onde pular", "How far to leap"),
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

pub const SQUEEZE: Technique = Technique {
    depth: 7,
    reasoning: Reasoning::Comparison,
    name: Phrase::new("Testar um número", "Test a number"),
    lesson: Phrase::new(
        "Teste um número em duas pistas de uma vez. Se uma delas pede que outra letra seja pelo menos 6, e a outra pede que ela seja no máximo 5, o número que você testou não serve.",
        "Test a number in two clues at once. If one of them needs another letter to be at least 6, and the other needs it to be at most 5, the number that you tested won't do.",
    ),
    trick: Phrase::new(
        "O truque era testar um número em duas pistas, que apertavam outra letra por cima e por baixo.",
        "The trick was to test a number in two clues, which squeezed another letter from above and below.",
    ),
};

pub const GAP: Technique = Technique {
    depth: 8,
    reasoning: Reasoning::Comparison,
    name: Phrase::new("Comparar duas letras", "Compare two letters"),
    lesson: Phrase::new(
        "Dá para comparar duas letras sem saber quanto valem. Teste um número para a terceira. Se uma pista pede que A seja pelo menos B mais 3, e outra pede que A seja no máximo B mais 2, esse número não serve.",
        "You can compare two letters without knowing either. Test a number for the third. If one clue needs A to be at least B plus 3, and another needs A to be at most B plus 2, that number won't do.",
    ),
    trick: Phrase::new(
        "O truque era ver quanto uma letra tinha a mais que outra, mesmo sem saber nenhuma das duas.",
        "The trick was to see how much more one letter was than another, without knowing either.",
    ),
};

pub const THREE_CLUES: Technique = Technique {
    depth: 9,
    reasoning: Reasoning::Comparison,
    name: Phrase::new("Três pistas juntas", "Three clues together"),
    lesson: Phrase::new(
        "Teste um número para B. A pista de A mais B mostra até onde A pode ir, e a de B mais C mostra até onde C pode ir. Some esses dois limites, e confira na pista de A mais C.",
        "Test a number for B. The clue with A plus B shows how far A can go, and the clue with B plus C shows how far C can go. Add those two limits, and check them in the clue with A plus C.",
    ),
    trick: Phrase::new(
        "O truque era testar um número em duas pistas, e conferir o resultado numa terceira.",
        "The trick was to test a number in two clues, and check the result in a third.",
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
