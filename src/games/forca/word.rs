//! A secret word or phrase, with its clue, and the built-in lists of them.

use std::fmt::{self, Display};
use std::str::FromStr;
use std::sync::LazyLock;

use crate::kit::rules::secret::{CLUE_MARK, split_clue};
use crate::kit::text::{Lang, Noun, Phrase, Refusal, decode, fold, joined, refusal};

pub const THEMES: &[Phrase] = &[
    Phrase::new("animais", "animals"),
    Phrase::new("frutas", "fruit"),
    Phrase::new("comidas", "food"),
    Phrase::new("profissões", "jobs"),
    Phrase::new("escola", "school"),
    Phrase::new("casa", "home"),
    Phrase::new("natureza", "nature"),
    Phrase::new("corpo humano", "the body"),
    Phrase::new("esportes", "sports"),
    Phrase::new("música", "music"),
    Phrase::new("transportes", "transport"),
    Phrase::new("roupas", "clothes"),
    Phrase::new("ciência e espaço", "science and space"),
    Phrase::new("matemática", "mathematics"),
    Phrase::new("ações", "actions"),
    Phrase::new("qualidades", "qualities"),
    Phrase::new("ideias", "ideas"),
];

const LONGEST: usize = 60;
const LONGEST_CLUE: usize = 200;

#[derive(Clone, Debug)]
pub struct Word {
    /// As it is really spelt.
    pub text: String,
    pub clue: Option<String>,
}

/// The letter from A to Z that finds this character, if it is one that is hidden.
pub fn letter_of(c: char) -> Option<char> {
    let plain = if c.is_ascii() {
        c
    } else {
        fold(c.encode_utf8(&mut [0; 4])).parse().ok()?
    };
    plain
        .is_ascii_alphabetic()
        .then(|| plain.to_ascii_uppercase())
}

/// A letter as its plain capital, and any other character as it is.
pub fn plain(c: char) -> char {
    letter_of(c).unwrap_or(c)
}

fn tidy(text: &str) -> String {
    joined(decode::clean(text).split_whitespace(), " ")
}

/// A long clue is cut at the end of a word.
fn shortened(clue: String) -> String {
    if clue.chars().count() <= LONGEST_CLUE {
        return clue;
    }
    let start: String = clue.chars().take(LONGEST_CLUE - 1).collect();
    let whole_words = start
        .rsplit_once(' ')
        .map_or(start.as_str(), |(words, _)| words);
    format!("{whole_words}\u{2026}")
}

/// Whether a word may hold this character. Any that is not a letter is shown from the start.
fn is_allowed(c: char) -> bool {
    let is_shown = c == ' ' || c.is_ascii_graphic() || "’‘“”–—…ºª".contains(c);
    letter_of(c).is_some() || is_shown && c != CLUE_MARK
}

impl Word {
    /// Its errors never quote the word, which is a secret.
    pub fn new(text: &str, clue: &str) -> Result<Self, Refusal> {
        let text = tidy(text);
        let clue = tidy(clue);
        if !text.chars().any(|c| letter_of(c).is_some()) {
            Err(refusal!(
                "Não há nenhuma letra de A a Z",
                "There is no letter from A to Z"
            ))
        } else if !text.chars().all(is_allowed) || clue.contains(decode::UNPRINTABLE) {
            Err(refusal!(
                "Há um símbolo que o jogo não usa",
                "It has a symbol that the game lacks"
            ))
        } else if text.chars().count() > LONGEST {
            Err(refusal!(
                "A palavra passa de {LONGEST} caracteres",
                "The word is over {LONGEST} characters"
            ))
        } else {
            Ok(Self {
                text,
                clue: Some(shortened(clue)).filter(|clue| !clue.is_empty()),
            })
        }
    }

    /// In characters, hidden or not.
    pub fn length(&self) -> usize {
        self.text.chars().count()
    }

    /// Whether it has only small letters, and no accent.
    pub fn is_plain(&self) -> bool {
        self.text.bytes().all(|byte| byte.is_ascii_lowercase())
    }

    pub fn letters(&self) -> impl Iterator<Item = char> {
        self.text.chars().filter_map(letter_of)
    }

    pub fn has(&self, letter: char) -> bool {
        self.letters().any(|own| own == letter)
    }

    /// From 1, counting every character.
    pub fn positions_of(&self, letter: char) -> Vec<usize> {
        (1..)
            .zip(self.text.chars())
            .filter(|&(_, c)| letter_of(c) == Some(letter))
            .map(|(position, _)| position)
            .collect()
    }
}

impl FromStr for Word {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let (word, clue) = split_clue(text);
        Self::new(word, clue)
    }
}

impl Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.clue {
            Some(clue) => write!(f, "{}{CLUE_MARK}{clue}", self.text),
            None => f.write_str(&self.text),
        }
    }
}

/// A list in each language, read when it is first needed.
macro_rules! list {
    ($read:expr, $pt:expr, $en:expr) => {{
        static PORTUGUESE: LazyLock<Vec<Word>> = LazyLock::new(|| $read($pt));
        static ENGLISH: LazyLock<Vec<Word>> = LazyLock::new(|| $read($en));
        match Lang::current() {
            Lang::Pt => &PORTUGUESE,
            Lang::En => &ENGLISH,
        }
    }};
}

/// Each with its theme as its clue. Seeds and stages index these lists and the sayings, so adding,
/// removing or moving a word changes what they deal.
pub fn all() -> &'static [Word] {
    list!(
        themed,
        include_str!("words-pt.txt"),
        include_str!("words-en.txt")
    )
}

pub fn sayings() -> &'static [Word] {
    fn read(list: &str) -> Vec<Word> {
        list.lines()
            .map(|text| Word {
                text: text.to_owned(),
                clue: None,
            })
            .collect()
    }
    list!(
        read,
        include_str!("sayings-pt.txt"),
        include_str!("sayings-en.txt")
    )
}

pub fn is_theme(clue: &str) -> bool {
    THEMES.iter().any(|theme| theme.get() == clue)
}

pub fn of_theme(theme: &str) -> Vec<&'static Word> {
    all()
        .iter()
        .filter(|word| word.clue.as_deref() == Some(theme))
        .collect()
}

/// A line `# theme` starts each group of words.
fn themed(list: &str) -> Vec<Word> {
    let mut words = Vec::new();
    for (theme, group) in list.split("# ").filter_map(|group| group.split_once('\n')) {
        for text in group.split_whitespace() {
            words.push(Word {
                text: text.to_owned(),
                clue: Some(theme.to_owned()),
            });
        }
    }
    words
}

pub const WORDS: Noun = Noun::feminine(["palavra", "palavras"], ["word", "words"]);

pub const LETTERS: Noun = Noun::feminine(["letra", "letras"], ["letter", "letters"]);

pub const POSITIONS: Noun = Noun::masculine(["Posição", "Posições"], ["Position", "Positions"]);

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn the_lists_are_long_varied_valid_and_free_of_repeats() {
        for (lang, least_words, least_themes) in [
            (Lang::Pt, 2000, THEMES.len()),
            (Lang::En, 1000, THEMES.len()),
        ] {
            lang.set();
            let words: HashSet<_> = all().iter().map(|word| fold(&word.text)).collect();
            let themes: HashSet<_> = all().iter().map(|word| &word.clue).collect();
            assert_eq!(words.len(), all().len());
            assert!(words.len() >= least_words && themes.len() >= least_themes);
            for word in all().iter().chain(sayings()) {
                assert!(word.clue.as_deref().is_none_or(is_theme));
                assert_eq!(word.to_string().parse::<Word>().unwrap().text, word.text);
            }
        }
    }
}
