//! Forca's techniques.

use crate::kit::rules::{Reasoning, Technique};
use crate::kit::text::Phrase;

pub const SIFTING: Technique = Technique {
    depth: 1,
    reasoning: Reasoning::Direct,
    name: Phrase::new("Peneira", "Sifting"),
    lesson: Phrase::new(
        "Fique só com as palavras que têm as letras achadas nos mesmos lugares, e nenhuma das letras erradas.",
        "Keep only the words that have the letters you found in the same places, and none of the wrong letters.",
    ),
    trick: Phrase::new(
        "O truque era conferir quais palavras ainda cabiam.",
        "The trick was to check which words still fitted.",
    ),
};

pub const FREE_LETTER: Technique = Technique {
    depth: 2,
    reasoning: Reasoning::Comparison,
    name: Phrase::new("Letra de graça", "Free letter"),
    lesson: Phrase::new(
        "Uma letra que todas as palavras têm nunca dá erro. Se ela fica em lugares diferentes, a resposta ainda descarta algumas.",
        "A letter that every word has can never be an error. If it sits in different places, the answer still rules some out.",
    ),
    trick: Phrase::new(
        "O truque era pedir uma letra que todas as palavras tinham, em lugares diferentes.",
        "The trick was to ask for a letter that every word had, in different places.",
    ),
};

pub const COMMONEST: Technique = Technique {
    depth: 3,
    reasoning: Reasoning::Comparison,
    name: Phrase::new("A mais comum", "The commonest"),
    lesson: Phrase::new(
        "Se toda letra útil pode dar erro, tente a que aparece em mais palavras. Assim, se ela der erro, sobram poucas.",
        "If every useful letter might be an error, try the one that is in the most words. Then a miss leaves only a few.",
    ),
    trick: Phrase::new(
        "O truque era pedir a letra que aparecia em mais palavras.",
        "The trick was to ask for the letter that was in the most words.",
    ),
};

pub const LOOK_AHEAD: Technique = Technique {
    depth: 4,
    reasoning: Reasoning::Supposition,
    name: Phrase::new("Olhar adiante", "Looking ahead"),
    lesson: Phrase::new(
        "Antes de pedir uma letra, veja que palavras cada resposta deixaria. Se elas forem difíceis de separar, uma letra mais rara pode ser melhor.",
        "Before you ask for a letter, see which words each answer would leave. If those are hard to tell apart, a rarer letter may be better.",
    ),
    trick: Phrase::new(
        "O truque era olhar que palavras sobrariam depois de cada letra, e não só contar.",
        "The trick was to look at which words each letter would leave, not just to count.",
    ),
};
