//! The rough work for a few words: how many have each letter, and what each answer to one would leave.

use super::{Set, Shortlist, Split, size};
use crate::kit::picture::sketch::Sketch;
use crate::kit::picture::{Ink, Line, Role};
use crate::kit::text::{joined, t};

const LIT: Ink = Ink::On(Role::Clue);
const LETTERS_COUNTED: usize = 8;

impl Shortlist<'_> {
    fn spelt(&self, at: usize, is_lit: impl Fn(char) -> bool) -> Line {
        let cell = |letter| match is_lit(letter) {
            true => (LIT, String::from(letter)),
            false => (Ink::Strong, String::from(letter)),
        };
        self.words[at].letters().map(cell).collect()
    }

    pub(super) fn words_sketch(&self) -> Sketch {
        let word = |at| vec![self.spelt(at, |_| false).with(Ink::Plain, "  ")];
        Sketch::side_by_side(self.members(self.all()).map(word).collect()).with_the_board()
    }

    /// Under the words, the commonest letters with their counts.
    pub(super) fn counts_sketch(&self) -> Sketch {
        let mut letters = self.telling_letters(self.all());
        letters.truncate(LETTERS_COUNTED);
        let letter = |(letter, _): &(char, Split)| (Ink::Strong, letter.to_string());
        let count =
            |(_, split): &(char, Split)| (Ink::CLUE, size(self.all() & !split.missed).to_string());
        let counts = Sketch::table(vec![
            (t!("letra", "letter"), letters.iter().map(letter).collect()),
            (
                t!("palavras com ela", "words that have it"),
                letters.iter().map(count).collect(),
            ),
        ]);
        self.words_sketch().over(counts)
    }

    /// Each answer to the letter, beside the words that it leaves. Those that are `pointed` at have a sign.
    pub(super) fn answers_sketch(&self, letter: char, split: &Split, pointed: Set) -> Sketch {
        let answer = |set: Set, is_an_error: bool| {
            let letters = self.words[set.trailing_zeros() as usize].letters();
            match is_an_error {
                true => t!("não tem: erro", "no {letter}: error"),
                false => joined(
                    letters.map(|own| if own == letter { own } else { '_' }),
                    " ",
                ),
            }
        };
        let answers = Vec::from_iter(
            split
                .answers()
                .map(|(set, errors)| (answer(set, errors > 0), set)),
        );
        let width = answers
            .iter()
            .map(|(answer, _)| answer.chars().count())
            .max()
            .unwrap_or(0);
        let heading =
            match split.answers().map(|(set, _)| size(set)).sum::<usize>() == self.words.len() {
                true => t!("Se você pedir {letter}:", "If you ask for {letter}:"),
                false => t!(
                    "Se depois você pedir {letter}:",
                    "If you then ask for {letter}:"
                ),
            };
        let mut lines = vec![Line::new(Ink::Strong, heading)];
        for (answer, set) in answers {
            for (row, at) in self.members(set).enumerate() {
                let (answer, branch) = match row {
                    0 => (answer.as_str(), '→'),
                    _ => ("", ' '),
                };
                let pointer = if pointed >> at & 1 == 1 { " ◄" } else { "" };
                let start = Line::plain(format!("  {answer:>width$} {branch} "));
                lines.push(
                    start
                        .then(self.spelt(at, |own| own == letter))
                        .with(Ink::ACCENT, pointer),
                );
            }
        }
        Sketch::of(lines).with_the_board()
    }

    /// The letters that the steps advise, one after another, if the word is the one `at` this place.
    fn letters_to_find(&self, at: usize) -> Vec<char> {
        let mut letters = Vec::new();
        let mut set = self.all();
        while size(set) > 1
            && let Some((letter, split)) =
                self.letters_up_to_a_best(set).and_then(|mut all| all.pop())
        {
            letters.push(letter);
            let mut left = split.answers().map(|(set, _)| set);
            set = left.find(|set| set >> at & 1 == 1).unwrap_or_default();
        }
        letters
    }

    /// For each word, the letters that would be asked, and the errors among them.
    pub(super) fn plan_sketch(&self) -> Sketch {
        let headings = [t!(" você pede", " you ask"), t!(" erros", " errors")];
        let headings = headings.map(|heading| (Ink::Quiet, heading));
        let mut rows = vec![(t!("se for", "if it is"), headings.into())];
        for at in self.members(self.all()) {
            let (word, letters) = (self.words[at], self.letters_to_find(at));
            let errors = letters.iter().filter(|&&letter| !word.has(letter)).count();
            let cells = vec![
                (Ink::Strong, joined(letters, " ")),
                (Ink::CLUE, errors.to_string()),
            ];
            rows.push((word.letters().collect(), cells));
        }
        Sketch::table(rows).with_the_board()
    }

    /// The words over each other, with the letters that they all have lit.
    pub(super) fn shared_letters_sketch(&self, set: Set) -> Sketch {
        let is_shared = |letter| self.members(set).all(|at| self.words[at].has(letter));
        let words = self.members(set).map(|at| self.spelt(at, is_shared));
        let heading = Line::new(
            Ink::Quiet,
            t!(
                "que letras todas têm?",
                "which letters do all of them have?"
            ),
        );
        Sketch::of(vec![heading])
            .over(Sketch::of(words.collect()))
            .with_the_board()
    }
}
