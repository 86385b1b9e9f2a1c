//! The grammar of a puzzle's line, such as `numeros=1-20/mentira/pistas=7:alto.12:baixo`.
//!
//! A slash parts the fields, a dot the items of a list, and a colon the parts of an item. No
//! shell gives any of them a meaning.

use std::fmt::Display;
use std::ops::RangeInclusive;

use percent_encoding::{percent_decode_str, percent_encode_byte};

use crate::kit::text::decode::excerpt;
use crate::kit::text::{Phrase, Refusal, joined, one_of, refusal, slug, typed};

/// In bytes. The largest minefield fits.
pub const LONGEST_LINE: usize = 900;

/// The fields of a line that are yet to be read. A refusal never quotes a value, which may be
/// the answer.
pub struct Fields<'a>(Vec<Field<'a>>);

struct Field<'a> {
    name: &'a str,
    /// A flag has none.
    value: Option<&'a str>,
}

impl<'a> Fields<'a> {
    pub fn of(line: &'a str) -> Result<Self, Refusal> {
        if line.len() > LONGEST_LINE {
            return Err(refusal!(
                "A linha passa de {LONGEST_LINE} caracteres",
                "The line is over {LONGEST_LINE} characters"
            ));
        }
        let mut fields = Vec::new();
        for text in line.trim().split('/').filter(|text| !text.is_empty()) {
            fields.push(match text.split_once('=') {
                Some((name, value)) => Field {
                    name,
                    value: Some(value),
                },
                None => Field {
                    name: text,
                    value: None,
                },
            });
        }
        Ok(Self(fields))
    }

    fn take(&mut self, name: Phrase) -> Option<Field<'a>> {
        let at = self.0.iter().position(|field| name.matches(field.name))?;
        Some(self.0.remove(at))
    }

    pub fn flag(&mut self, name: Phrase) -> Result<bool, Refusal> {
        match self.take(name) {
            Some(Field { value: Some(_), .. }) => Err(refusal!(
                "O campo {} vai sozinho, sem valor",
                "The field {} stands alone, with no value",
                word(name)
            )),
            field => Ok(field.is_some()),
        }
    }

    /// A refusal of `read` says what was wanted, as those of the readers below do.
    pub fn optional<T>(
        &mut self,
        name: Phrase,
        read: impl Fn(&str) -> Result<T, Refusal>,
    ) -> Result<Option<T>, Refusal> {
        let Some(field) = self.take(name) else {
            return Ok(None);
        };
        match read(field.value.unwrap_or_default()) {
            Ok(value) => Ok(Some(value)),
            Err(wanted) => Err(refusal!(
                "O campo {} espera {wanted}",
                "The field {} wants {wanted}",
                word(name)
            )),
        }
    }

    pub fn required<T>(
        &mut self,
        name: Phrase,
        read: impl Fn(&str) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        self.optional(name, read)?
            .ok_or_else(|| refusal!("Falta o campo {}", "The field {} is missing", word(name)))
    }

    /// A list that may be empty is then left out of the line.
    pub fn list<T>(
        &mut self,
        name: Phrase,
        lengths: RangeInclusive<usize>,
        read: impl Fn(&str) -> Result<T, Refusal>,
    ) -> Result<Vec<T>, Refusal> {
        let (fewest, most) = lengths.clone().into_inner();
        let read_all = |text: &str| {
            if !lengths.contains(&text.split('.').count()) {
                return Err(refusal!(
                    "de {} a {most} itens, separados por ponto",
                    "{} to {most} items, with a dot between them",
                    fewest.max(1)
                ));
            }
            text.split('.').map(&read).collect()
        };
        if fewest == 0 {
            Ok(self.optional(name, read_all)?.unwrap_or_default())
        } else {
            self.required(name, read_all)
        }
    }

    /// Refuses a field that nothing has read.
    pub fn finish(self) -> Result<(), Refusal> {
        match self.0.first() {
            None => Ok(()),
            Some(field) => Err(refusal!(
                "O campo {} está repetido, ou não existe neste enigma",
                "The field {} is repeated, or does not belong in this puzzle",
                excerpt(field.name)
            )),
        }
    }
}

/// A name or a choice, as a line has it in the current language.
pub fn word(phrase: Phrase) -> String {
    slug(phrase.get())
}

pub fn number(text: &str, range: RangeInclusive<usize>) -> Result<usize, Refusal> {
    typed::number(text, range.clone()).map_err(|_| Refusal::new(typed::a_number(range)))
}

/// `3-20`, within these limits.
pub fn span(text: &str, limits: RangeInclusive<usize>) -> Result<RangeInclusive<usize>, Refusal> {
    let (lowest, highest) = limits.into_inner();
    let read = || {
        let (first, last) = text.split_once('-')?;
        let first = typed::number(first, lowest..=highest).ok()?;
        Some(first..=typed::number(last, first..=highest).ok()?)
    };
    read().ok_or_else(|| {
        refusal!(
            "dois números em ordem, com hífen, dentro de {lowest}-{highest}",
            "two numbers in order, with a hyphen, within {lowest}-{highest}"
        )
    })
}

pub fn span_text(span: &RangeInclusive<usize>) -> String {
    format!("{}-{}", span.start(), span.end())
}

/// The parts of an item such as `7:alto`.
pub fn parts<const COUNT: usize>(text: &str) -> Result<[&str; COUNT], Refusal> {
    let parts: Vec<&str> = text.split(':').collect();
    parts.try_into().map_err(|_| {
        refusal!(
            "{COUNT} partes, separadas por dois-pontos",
            "{COUNT} parts, with a colon between them"
        )
    })
}

/// The names that a line gives to the values of a type.
pub struct Names<T: 'static>(pub &'static [(T, Phrase)]);

impl<T: Copy + PartialEq> Names<T> {
    pub fn read(&self, text: &str) -> Result<T, Refusal> {
        match self.0.iter().find(|(_, name)| name.matches(text)) {
            Some(&(value, _)) => Ok(value),
            None => Err(Refusal::new(one_of(
                self.0.iter().map(|&(_, name)| word(name)),
            ))),
        }
    }

    pub fn of(&self, wanted: T) -> String {
        let named = self.0.iter().find(|(value, _)| *value == wanted);
        named.map(|&(_, name)| word(name)).unwrap_or_default()
    }
}

/// Any text as one value. A space becomes `_`, and punctuation is percent-encoded.
pub fn escaped(text: &str) -> String {
    let mut value = String::new();
    for character in text.chars() {
        match character {
            ' ' => value.push('_'),
            _ if character == '-' || character.is_alphanumeric() => value.push(character),
            _ => value.extend(character.to_string().bytes().map(percent_encode_byte)),
        }
    }
    value
}

pub fn unescaped(value: &str) -> String {
    percent_decode_str(&value.replace('_', " "))
        .decode_utf8_lossy()
        .into_owned()
}

/// Writes a line, in the current language.
#[derive(Default)]
pub struct LineWriter(Vec<String>);

impl LineWriter {
    pub fn value(&mut self, name: Phrase, value: impl Display) {
        self.0.push(format!("{}={value}", word(name)));
    }

    pub fn optional(&mut self, name: Phrase, value: Option<impl Display>) {
        if let Some(value) = value {
            self.value(name, value);
        }
    }

    pub fn flag(&mut self, name: Phrase, is_set: bool) {
        if is_set {
            self.0.push(word(name));
        }
    }

    pub fn list(&mut self, name: Phrase, items: impl IntoIterator<Item: Display>) {
        let text = joined(items, ".");
        if !text.is_empty() {
            self.value(name, text);
        }
    }

    pub fn finish(self) -> String {
        self.0.join("/")
    }
}

/// The names of the fields that several games have.
pub const NUMBERS_FIELD: Phrase = Phrase::new("números", "numbers");
pub const CLUES_FIELD: Phrase = Phrase::new("pistas", "clues");
pub const GOLD_FIELD: Phrase = Phrase::new("ouro", "gold");
