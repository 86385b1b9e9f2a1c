//! Primos' techniques.

use crate::kit::rules::{Reasoning, Technique};
use crate::kit::text::Phrase;

pub const PARITY: Technique = Technique {
    depth: 1,
    reasoning: Reasoning::Direct,
    name: Phrase::new("Par e ímpar", "Odd and even"),
    lesson: Phrase::new(
        "Dois números pares, ou dois ímpares, dão uma soma par maior que 2, e isso nunca é primo. Por isso pares e ímpares se alternam.",
        "Two even numbers, or two odd ones, have an even sum above 2, and that is never a prime. So odd and even take turns.",
    ),
    trick: Phrase::new(
        "O truque era alternar pares e ímpares.",
        "The trick was to alternate odd and even numbers.",
    ),
};

pub const ONLY_NUMBER: Technique = Technique {
    depth: 1,
    reasoning: Reasoning::Direct,
    name: Phrase::new("Número único", "Only one number"),
    lesson: Phrase::new(
        "Ao lado de um número que já tem lugar, teste cada um dos que sobraram. Às vezes, só um dá soma prima.",
        "Next to a number that is already placed, try each of those that are left. Sometimes only one gives a prime sum.",
    ),
    trick: Phrase::new(
        "O truque era começar ao lado dos números que já tinham lugar.",
        "The trick was to start next to the numbers that were already placed.",
    ),
};

pub const SHORT_LIST: Technique = Technique {
    depth: 2,
    reasoning: Reasoning::Direct,
    name: Phrase::new("Lista curta", "Short list"),
    lesson: Phrase::new(
        "Se só dois ou três números cabem num lugar, anote-os. O vizinho desse lugar tem de combinar com um deles.",
        "If only two or three numbers fit a seat, note them down. The next seat's number has to go with one of them.",
    ),
    trick: Phrase::new(
        "O truque era anotar os poucos números que cabiam num lugar, e usá-los para achar o vizinho.",
        "The trick was to note the few numbers that fitted a seat, and use them to find the next.",
    ),
};

pub const ONLY_SEAT: Technique = Technique {
    depth: 3,
    reasoning: Reasoning::Comparison,
    name: Phrase::new("Lugar único", "Only one seat"),
    lesson: Phrase::new(
        "Procure um número que combina com poucos outros. Às vezes, só há um lugar em que ele fica ao lado deles.",
        "Look for a number that goes with very few others. Sometimes there is only one seat where it can be next to them.",
    ),
    trick: Phrase::new(
        "O truque era achar primeiro o lugar do número mais exigente.",
        "The trick was to seat the fussiest number first.",
    ),
};

pub const FORCED_LINK: Technique = Technique {
    depth: 4,
    reasoning: Reasoning::Comparison,
    name: Phrase::new("Vizinhos obrigatórios", "Forced neighbours"),
    lesson: Phrase::new(
        "Fora das pontas, todo número tem dois vizinhos. Se ele só combina com dois, fica entre eles, mesmo que você ainda não saiba onde.",
        "Away from the ends, every number has two neighbours. If it goes with only two, it sits between them, even if you don't yet know where.",
    ),
    trick: Phrase::new(
        "O truque era achar um número que só combinava com dois, e tinha de ficar entre eles.",
        "The trick was to find a number that went with only two others, and had to sit between them.",
    ),
};

pub const SUPPOSING: Technique = Technique {
    depth: 5,
    reasoning: Reasoning::Supposition,
    name: Phrase::new("Suposição", "What if"),
    lesson: Phrase::new(
        "Faça de conta que um número fica num lugar, e veja o que acontece. Se algum lugar ficar sem número, ele não fica ali.",
        "Pretend that a number goes in a seat, and see what follows. If some seat is left with no number, it does not go there.",
    ),
    trick: Phrase::new(
        "O truque era testar um número num lugar, e seguir até dar errado.",
        "The trick was to try a number in a seat, and follow it until something went wrong.",
    ),
};
