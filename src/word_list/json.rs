//! A list in JSON: of words, of pairs or of objects, perhaps inside an object; or an object of clues.

use serde_json::{Map, Value};

use super::columns;
use super::lines::is_comment;
use super::table::Table;
use crate::rules::secret::split_clue;
use crate::table_file::Row;
use crate::text::decode::excerpt;
use crate::text::{Refusal, joined, refusal, t};

/// Parsed, it takes many times its size.
const LARGEST_MB: usize = 4;

/// JSON has no comments, but people write them.
fn lines_without_comments(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(|line| {
        if is_comment(line.trim_start()) {
            ""
        } else {
            line
        }
    })
}

pub fn is_json(text: &str) -> bool {
    let characters = lines_without_comments(text).flat_map(str::chars);
    let start: String = characters.filter(|c| !c.is_whitespace()).take(3).collect();
    ["[\"", "[{", "[[\"", "[]", "{\""]
        .iter()
        .any(|opening| start.starts_with(opening))
}

fn text_of(value: Option<&Value>) -> String {
    match value {
        Some(Value::String(text)) => text.clone(),
        Some(Value::Number(number)) => number.to_string(),
        _ => String::new(),
    }
}

fn named_fields(fields: &Map<String, Value>) -> Option<[String; 2]> {
    let names: Vec<String> = fields.keys().cloned().collect();
    let named = columns::named(&names)?;
    let clue = named.clue.and_then(|clue| fields.values().nth(clue));
    Some([text_of(fields.values().nth(named.word)), text_of(clue)])
}

/// The word and the clue of one item of a list.
fn entry(item: &Value, doubts: &mut Vec<String>) -> [String; 2] {
    match item {
        Value::Array(pair) => [text_of(pair.first()), text_of(pair.get(1))],
        Value::Object(fields) => named_fields(fields).unwrap_or_else(|| {
            if let Some(name) = fields.keys().next().filter(|_| doubts.is_empty()) {
                doubts.push(t!(
                    "Li o campo {} como a palavra.",
                    "I read the field {} as the word.",
                    excerpt(name)
                ));
            }
            [text_of(fields.values().next()), String::new()]
        }),
        _ => <[&str; 2]>::from(split_clue(&text_of(Some(item)))).map(str::to_owned),
    }
}

fn entries(value: &Value, doubts: &mut Vec<String>) -> Vec<[String; 2]> {
    match value {
        Value::Array(items) => items.iter().map(|item| entry(item, doubts)).collect(),
        Value::Object(fields) if fields.values().all(Value::is_string) => {
            match named_fields(fields)
                .filter(|_| fields.keys().all(|name| columns::is_a_name(name)))
            {
                Some(only) => vec![only],
                None => fields
                    .iter()
                    .map(|(word, clue)| [word.clone(), text_of(Some(clue))])
                    .collect(),
            }
        }
        Value::Object(fields) => fields
            .values()
            .filter(|value| value.is_array())
            .flat_map(|list| entries(list, doubts))
            .collect(),
        _ => Vec::new(),
    }
}

/// Its rows are numbered by item.
pub fn table(text: &str) -> Result<Table, Refusal> {
    if text.len() > LARGEST_MB << 20 {
        return Err(refusal!(
            "o JSON passa de {LARGEST_MB} MB",
            "the JSON is over {LARGEST_MB} MB"
        ));
    }
    let value =
        serde_json::from_str(&joined(lines_without_comments(text), "\n")).map_err(|error| {
            refusal!(
                "o JSON tem um erro na linha {}",
                "the JSON has an error on line {}",
                error.line()
            )
        })?;
    let mut doubts = Vec::new();
    let rows = (1..)
        .zip(entries(&value, &mut doubts))
        .map(|(item, entry)| Row::new(item, entry))
        .collect();
    Ok(Table {
        doubts,
        ..Table::settled(rows)
    })
}
