//! A lesson's text, in its parts: a title, an id, one call to a line, lists of words and the pupils.

use std::path::Path;

use crate::engine::deal::id::Id;
use crate::kit::text::decode::clean;
use crate::kit::text::{Phrase, Refusal, refusal};
use crate::teaching::table_file::{self, Contents};

const WORDS: Phrase = Phrase::new("palavras", "words");
const PUPILS: Phrase = Phrase::new("alunos", "pupils");
const LONGEST_TITLE: usize = 80;

/// It stands before each word and each name, so that none is taken for a heading or a comment.
const BULLET: &str = "- ";

#[derive(Clone, Default)]
pub struct Draft {
    pub title: Option<String>,
    /// With one, it stays the same lesson whatever else is changed.
    pub id: Option<Id>,
    /// Its calls and its comments.
    pub lines: Vec<NumberedLine>,
    pub lists: Vec<WordList>,
    pub pupils: Vec<String>,
}

#[derive(Clone)]
pub struct NumberedLine {
    pub number: usize,
    pub text: String,
}

#[derive(Clone)]
pub struct WordList {
    /// What `--palavras` calls it.
    pub name: String,
    /// Each is `word` or `word;clue`.
    pub entries: Vec<NumberedLine>,
}

enum Part {
    Calls,
    Words,
    Pupils,
}

impl NumberedLine {
    /// For one that is in no file yet.
    pub fn new(text: String) -> Self {
        Self { number: 0, text }
    }

    pub fn is_a_comment(&self) -> bool {
        self.text.starts_with('#')
    }
}

pub fn title_of(text: &str) -> String {
    clean(
        &text
            .trim_start_matches('#')
            .trim()
            .chars()
            .take(LONGEST_TITLE)
            .collect::<String>(),
    )
}

impl Draft {
    /// A refusal goes on from the file's name.
    pub fn open(path: &Path) -> Result<Self, Refusal> {
        match table_file::open(path)? {
            Contents::Text(text) => Ok(Self::of_text(&text)),
            Contents::Sheets(_) => Err(refusal!(
                "não é um arquivo de texto; salve-o como TXT",
                "it is not a text file; save it as TXT"
            )),
        }
    }

    pub fn of_text(text: &str) -> Self {
        let mut draft = Self::default();
        let mut lines = (1..)
            .zip(text.lines().map(clean))
            .filter(|(_, line)| !line.is_empty())
            .peekable();
        draft.title = lines
            .next_if(|(_, line)| line.starts_with('#'))
            .map(|(_, line)| title_of(&line));
        let mut part = Part::Calls;
        for (number, text) in lines {
            if let Some(next) = draft.begin_part(&text) {
                part = next;
            } else {
                draft.add(&part, NumberedLine { number, text });
            }
        }
        draft
    }

    /// If the line is a heading, such as `[palavras ciencias]`.
    fn begin_part(&mut self, line: &str) -> Option<Part> {
        let heading = line.strip_prefix('[')?.strip_suffix(']')?.trim();
        if PUPILS.matches(heading) {
            return Some(Part::Pupils);
        }
        let (_, name) = heading
            .split_once(' ')
            .filter(|(kind, _)| WORDS.matches(kind))?;
        self.lists.push(WordList {
            name: name.trim().to_owned(),
            entries: Vec::new(),
        });
        Some(Part::Words)
    }

    fn add(&mut self, part: &Part, line: NumberedLine) {
        let entry = line
            .text
            .strip_prefix(BULLET)
            .unwrap_or(&line.text)
            .trim()
            .to_owned();
        match part {
            Part::Calls => match line
                .text
                .to_lowercase()
                .strip_prefix("id ")
                .and_then(|id| Id::read(id.trim()))
            {
                Some(id) => self.id = Some(id),
                None => self.lines.push(line),
            },
            _ if line.is_a_comment() => {}
            Part::Words => {
                let list = self.lists.last_mut().expect("its heading has made one");
                list.entries.push(NumberedLine {
                    text: entry,
                    ..line
                });
            }
            Part::Pupils => self.pupils.push(entry),
        }
    }

    pub fn calls(&self) -> impl Iterator<Item = &NumberedLine> {
        self.lines.iter().filter(|line| !line.is_a_comment())
    }

    pub fn list(&self, name: &str) -> Option<&WordList> {
        self.lists.iter().find(|list| list.name == name)
    }

    pub fn text(&self) -> String {
        let mut lines = Vec::from_iter(self.title.as_ref().map(|title| format!("# {title}")));
        lines.extend(self.id.map(|id| format!("id {id}")));
        lines.extend(self.lines.iter().map(|line| line.text.clone()));
        for list in &self.lists {
            lines.push(format!("\n[{WORDS} {}]", list.name));
            lines.extend(
                list.entries
                    .iter()
                    .map(|entry| format!("{BULLET}{}", entry.text)),
            );
        }
        if !self.pupils.is_empty() {
            lines.push(format!("\n[{PUPILS}]"));
            lines.extend(self.pupils.iter().map(|name| format!("{BULLET}{name}")));
        }
        lines.join("\n") + "\n"
    }
}
