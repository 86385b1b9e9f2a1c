//! A list in JSON: of words, of pairs or of objects, perhaps inside an object; or an object of clues.

use serde_json::{Map, Value};

use super::columns;
use super::lines::is_comment;
use super::table::Table;
use crate::kit::rules::secret::split_clue;
use crate::kit::text::{Refusal, joined, refusal};
use crate::teaching::table_file::Row;

/// Parsed, it takes many times its size.
const LARGEST_MB: usize = 4;

const MOST_FIELDS: usize = 20;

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
    Ok(table_of(&value))
}

fn numbered(rows: impl IntoIterator<Item = Vec<String>>) -> Vec<Row> {
    (1..)
        .zip(rows)
        .map(|(item, cells)| Row::new(item, cells))
        .collect()
}

/// The words of an item, each with its clue. An object that holds a list is a theme and its words.
fn pairs(item: &Value) -> Vec<Vec<String>> {
    match item {
        Value::Array(pair) => vec![vec![text_of(pair.first()), text_of(pair.get(1))]],
        Value::Object(fields) => {
            let theme = text_of(fields.values().find(|value| value.is_string()));
            let words = fields.values().filter_map(Value::as_array).flatten();
            words
                .map(|word| vec![text_of(Some(word)), theme.clone()])
                .collect()
        }
        _ => vec![
            <[&str; 2]>::from(split_clue(&text_of(Some(item))))
                .map(str::to_owned)
                .into(),
        ],
    }
}

/// Objects that are alike are the rows of a table, whose header is their names.
fn of_items(items: &[&Value]) -> Table {
    let first = items.first().and_then(|item| item.as_object());
    let Some(fields) = first.filter(|fields| {
        !fields.values().any(Value::is_array)
            || fields
                .keys()
                .any(|name| columns::is_word(name) && fields[name].is_string())
    }) else {
        return Table::of_pairs(numbered(items.iter().flat_map(|item| pairs(item))));
    };
    let mut names: Vec<&String> = fields.keys().collect();
    let others = items
        .iter()
        .filter_map(|item| item.as_object())
        .flat_map(Map::keys);
    for name in others.filter(|name| columns::is_a_name(name)) {
        if !names.contains(&name) && names.len() < MOST_FIELDS {
            names.push(name);
        }
    }
    names.truncate(MOST_FIELDS);
    let mut rows = numbered(
        items
            .iter()
            .map(|item| names.iter().map(|&name| text_of(item.get(name))).collect()),
    );
    rows.insert(0, Row::new(0, names));
    Table::with_header(rows)
}

fn table_of(value: &Value) -> Table {
    match value {
        Value::Object(fields)
            if fields
                .keys()
                .all(|name| columns::is_a_name(name) && fields[name].is_string()) =>
        {
            of_items(&[value])
        }
        Value::Object(fields) if fields.values().all(Value::is_string) => {
            Table::of_pairs(numbered(
                fields
                    .iter()
                    .map(|(word, clue)| vec![word.clone(), text_of(Some(clue))]),
            ))
        }
        Value::Object(fields) => of_items(&Vec::from_iter(
            fields.values().filter_map(Value::as_array).flatten(),
        )),
        _ => of_items(&Vec::from_iter(value.as_array().into_iter().flatten())),
    }
}
