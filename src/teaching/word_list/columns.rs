//! Which columns hold the words and the clues, by the names in a header.

use crate::kit::text::{decode, fold};

// In the singular, with no accents.
const WORD: &str = "palavra termo vocabulo vocabulario expressao expressoe frase resposta \
    word term vocabulary phrase answer nome name";
const CLUE: &str = "dica pista definicao definicoe significado descricao descricoe traducao traducoe pergunta \
    clue hint definition meaning description translation question";
const THEME: &str = "tema categoria assunto grupo theme category categorie topic subject group";
const LANGUAGE: &str = "ingle portugue espanhol france english portuguese spanish french";
/// A flash card's sides. They are ordinary words too, so they only count together.
const FRONT: &str = "frente front";
const BACK: &str = "verso back";
const COUNTER: &str = "n no nº n° num numero number id item unidade unit";

pub struct Named {
    pub word: usize,
    pub clue: Option<usize>,
}

/// Singular or plural, and whatever marks or remark stand around it.
fn is_among(names: &str, cell: &str) -> bool {
    let folded = fold(&decode::clean(cell));
    let name = folded
        .split('(')
        .next()
        .unwrap_or_default()
        .trim_matches(|c: char| !c.is_alphanumeric());
    names
        .split(' ')
        .any(|known| known == name || Some(known) == name.strip_suffix('s'))
}

pub fn is_a_name(cell: &str) -> bool {
    [WORD, CLUE, THEME]
        .iter()
        .any(|names| is_among(names, cell))
}

/// A column that numbers the rows may also have a sign for its name, or none.
pub fn is_counter(cell: &str) -> bool {
    !cell.contains(char::is_alphanumeric) || is_among(COUNTER, cell)
}

/// The plainest name of the column of words.
pub fn is_word(cell: &str) -> bool {
    is_among("palavra word", cell)
}

pub fn named(cells: &[String]) -> Option<Named> {
    let find =
        |names: &str, from: usize| (from..cells.len()).find(|&at| is_among(names, &cells[at]));
    let clue = find(CLUE, 0).or(find(THEME, 0));
    let language = find(LANGUAGE, 0);
    if let Some(word) = find(WORD, 0) {
        return Some(Named {
            word,
            clue: clue.or(language),
        });
    }
    if let Some(word) = language {
        return Some(Named {
            word,
            clue: Some(find(LANGUAGE, word + 1).or(clue)?),
        });
    }
    Some(Named {
        word: find(FRONT, 0)?,
        clue: Some(find(BACK, 0)?),
    })
}
