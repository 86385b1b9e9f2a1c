//! Two-language text, and the small grammar that sentences share.

pub mod braille;
pub mod decode;
pub mod ear;
mod grammar;
mod medium;
mod refused;
pub mod shell;
pub mod typed;

pub(crate) use grammar::by_count;
pub use grammar::{Noun, all_named, one_named, ordinal, some_numbers};
pub use medium::Medium;
pub use refused::Refusal;
pub(crate) use refused::refusal;

use std::cell::Cell;
use std::fmt::{self, Display};

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lang {
    #[default]
    Pt,
    En,
}

thread_local! {
    // Per thread, so that tests can run in both languages at once.
    static LANG: Cell<Lang> = const { Cell::new(Lang::Pt) };
}

impl Lang {
    pub const NAME: Phrase = Phrase::new("idioma", "language");
    pub fn current() -> Self {
        LANG.get()
    }

    pub fn set(self) {
        LANG.set(self);
    }

    /// As `--idioma` takes it.
    pub fn code(self) -> &'static str {
        match self {
            Self::Pt => "pt",
            Self::En => "en",
        }
    }

    /// Runs `job` in this language, then goes back to the current one.
    pub fn speaking<T>(self, job: impl FnOnce() -> T) -> T {
        let before = LANG.replace(self);
        let result = job();
        LANG.set(before);
        result
    }
}

/// Formats the Portuguese or the English text. Neither compiles without the other.
macro_rules! t {
    ($pt:literal, $en:literal $(, $arg:expr)* $(,)?) => {
        match $crate::kit::text::Lang::current() {
            $crate::kit::text::Lang::Pt => format!($pt $(, $arg)*),
            $crate::kit::text::Lang::En => format!($en $(, $arg)*),
        }
    };
}
pub(crate) use t;

/// A constant word or sentence, in both languages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Phrase {
    pub pt: &'static str,
    pub en: &'static str,
}

impl Phrase {
    pub const fn new(pt: &'static str, en: &'static str) -> Self {
        Self { pt, en }
    }

    pub fn get(self) -> &'static str {
        match Lang::current() {
            Lang::Pt => self.pt,
            Lang::En => self.en,
        }
    }

    /// Whether the user typed this, in either language, whatever the case, accents or hyphens.
    pub fn matches(self, typed: &str) -> bool {
        // A long history asks this several times a line, nearly always of plain words.
        let is_plain = |text: &str| text.bytes().all(|byte| byte.is_ascii_graphic());
        [self.pt, self.en].into_iter().any(|own| {
            if is_plain(own) && is_plain(typed) {
                own.eq_ignore_ascii_case(typed)
            } else {
                slug(own) == slug(typed)
            }
        })
    }

    /// The form that files and JSON hold, which does not depend on the language.
    pub fn id(self) -> String {
        slug(self.pt)
    }
}

impl Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.get())
    }
}

/// Lower case without accents.
pub fn fold(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    text.nfd()
        .filter(|&c| !is_combining_mark(c))
        .flat_map(char::to_lowercase)
        .collect()
}

/// Whether two people's names are the same, whatever their case. An accent tells them apart.
pub fn is_same_name(one: &str, other: &str) -> bool {
    one.to_lowercase() == other.to_lowercase()
}

/// A name as the command line spells it: `Campo Minado` gives `campo-minado`.
pub fn slug(name: &str) -> String {
    let folded = fold(name);
    if folded.contains(char::is_whitespace) {
        folded.split_whitespace().collect::<Vec<_>>().join("-")
    } else {
        folded
    }
}

pub fn capitalised(text: &str) -> String {
    let mut chars = text.chars();
    chars
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(chars)
        .collect()
}

pub fn joined<T: Display>(items: impl IntoIterator<Item = T>, between: &str) -> String {
    items
        .into_iter()
        .map(|item| item.to_string())
        .collect::<Vec<_>>()
        .join(between)
}

/// `1, 2 e 3`
pub fn all_of<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    listed(items, Phrase::new("e", "and"))
}

/// `1, 2 ou 3`
pub fn one_of<T: Display>(items: impl IntoIterator<Item = T>) -> String {
    listed(items, Phrase::new("ou", "or"))
}

fn listed<T: Display>(items: impl IntoIterator<Item = T>, link: Phrase) -> String {
    let items: Vec<T> = items.into_iter().collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} {link} {last}", joined(rest, ", ")),
        _ => joined(items, ""),
    }
}

/// Ascending numbers with their runs shortened: `de 1 a 7, 9 e de 20 a 30`.
pub fn runs(numbers: &[usize]) -> String {
    let mut parts = Vec::new();
    for run in numbers.chunk_by(|a, b| a + 1 == *b) {
        match run {
            [first, _, .., last] => parts.push(t!("de {first} a {last}", "{first} to {last}")),
            few => parts.extend(few.iter().map(usize::to_string)),
        }
    }
    all_of(parts)
}

pub fn decimal(value: f64, places: usize) -> String {
    format!("{value:.places$}").replace('.', Phrase::new(",", ".").get())
}

pub fn percent(share: f64) -> String {
    let figure = decimal(share * 100.0, 1);
    let figure = figure
        .strip_suffix(Phrase::new(",0", ".0").get())
        .unwrap_or(&figure);
    format!("{figure}%")
}

/// `1:05`
pub fn clock_time(time: std::time::Duration) -> String {
    format!("{}:{:02}", time.as_secs() / 60, time.as_secs() % 60)
}

/// A voice would read the hyphens of `2026-12-25` as minus signs.
pub fn spoken_date(date: jiff::civil::Date) -> String {
    t!("{} de {}", "{} {}", date.day(), spoken_month(date))
}

pub fn spoken_month(date: jiff::civil::Date) -> String {
    const MONTHS: Phrase = Phrase::new(
        "janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro",
        "January February March April May June July August September October November December",
    );
    let month = MONTHS
        .get()
        .split(' ')
        .nth(date.month() as usize - 1)
        .unwrap_or_default();
    t!("{month} de {}", "{month} {}", date.year())
}

/// The name that `typed` was probably meant to be.
pub fn nearest<S: AsRef<str>>(typed: &str, names: impl IntoIterator<Item = S>) -> Option<S> {
    const LEAST_LIKENESS: f64 = 0.6;
    let typed = slug(typed);
    let mut nearest = None;
    let mut best = 0.0;
    for name in names {
        let likeness = likeness(&typed, &slug(name.as_ref()));
        if likeness >= LEAST_LIKENESS && likeness > best {
            best = likeness;
            nearest = Some(name);
        }
    }
    nearest
}

/// From 0, for nothing in common, to 1. The start of a name counts as a near miss.
fn likeness(typed: &str, name: &str) -> f64 {
    let by_spelling = strsim::normalized_damerau_levenshtein(typed, name);
    if typed.len() >= 3 && name.starts_with(typed) {
        by_spelling.max(0.7)
    } else {
        by_spelling
    }
}

/// They start a rule's twist, its other facts and its goal.
pub const BULLETS: [&str; 3] = ["► ", "· ", "♦ "];

/// For a pane, which would cut off a word that is longer than its width.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    lines_by(text, textwrap::Options::new(width.max(1)))
}

/// For running text. The terminal folds a word that is too long, such as a path, and it can still be copied whole.
pub fn wrap_between_words(text: &str, width: usize) -> Vec<String> {
    lines_by(text, textwrap::Options::new(width).break_words(false))
}

/// The lines after a bullet's first are indented.
fn lines_by(text: &str, options: textwrap::Options) -> Vec<String> {
    let has_a_bullet = BULLETS.iter().any(|bullet| text.starts_with(bullet));
    let options = options
        .subsequent_indent(if has_a_bullet { "  " } else { "" })
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(&with_moves_tied(text), options)
        .into_iter()
        .map(|line| line.replace(NO_BREAK, " "))
        .collect()
}

const NO_BREAK: &str = "\u{a0}";

/// An example of a move, such as `7 7`, reads as two things if a line ends inside it.
fn with_moves_tied(text: &str) -> String {
    const LONGEST_MOVE: usize = 4;
    let is_a_number = |word: &str| !word.is_empty() && word.chars().all(|c| c.is_ascii_digit());
    let are_of_one_move = |word: &&str, next: &&str| {
        is_a_number(word) && next.starts_with(|c: char| c.is_ascii_digit())
    };
    let words = Vec::from_iter(text.split(' '));
    let tied = |run: &[&str]| {
        run.join(if run.len() <= LONGEST_MOVE {
            NO_BREAK
        } else {
            " "
        })
    };
    joined(words.chunk_by(are_of_one_move).map(tied), " ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_match_whatever_their_case_accents_or_language() {
        let name = Phrase::new("Dragão Azul", "Blue Dragon");
        for typed in [
            "dragao-azul",
            "DRAGÃO  AZUL",
            "draga\u{303}o azul",
            "blue-dragon",
        ] {
            assert!(name.matches(typed), "{typed}");
        }
        assert!(!name.matches("dragao"));
    }

    #[test]
    fn a_line_ends_neither_inside_a_move_nor_in_running_text_inside_a_path() {
        assert_eq!(wrap("such as 7 7.", 10), ["such as", "7 7."]);
        let path = "/tmp/a-long-folder/aula.txt";
        assert_eq!(wrap_between_words(&format!("em {path}"), 10), ["em", path]);
    }

    #[test]
    fn lists_and_figures_follow_the_language() {
        assert_eq!(runs(&[1, 2, 3, 5, 7, 8]), "de 1 a 3, 5, 7 e 8");
        assert_eq!(percent(2.0 / 3.0), "66,7%");
        Lang::En.set();
        assert_eq!(one_of(["a", "b", "c"]), "a, b or c");
        assert_eq!(percent(0.5), "50%");
    }
}
