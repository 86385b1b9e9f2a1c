//! The bots of a tournament, from a file with `name;command` on each line.

use std::path::Path;

use crate::kit::text::decode::{self, excerpt, shown};
use crate::kit::text::{Refusal, fold, refusal, typed};
use crate::teaching::document::listing;
use crate::teaching::table_file::{self, Contents, Row, delimited};

const MOST_BOTS: usize = 1000;
/// How far down a header is looked for. What stands above it is a title.
const HEADER_WITHIN: usize = 10;
const NAME: [&str; 7] = ["nome", "robo", "aluno", "name", "bot", "student", "pupil"];
const COMMAND: [&str; 4] = ["comando", "programa", "command", "program"];

pub struct Entrant {
    pub name: String,
    /// The program and its arguments.
    pub call: Vec<String>,
}

/// Whether a spreadsheet has quoted it, and not a person who quoted a path.
fn is_one_quoted_cell(text: &str) -> bool {
    let inner = text
        .strip_prefix('"')
        .and_then(|rest| rest.strip_suffix('"'));
    inner.is_some_and(|inner| !inner.replace("\"\"", "").contains('"'))
}

/// A typed command may hold quotes and separators, so in the last column it is taken as it was typed.
fn rows_of_text(text: &str) -> Result<Vec<Row>, Refusal> {
    let separator = delimited::separator(text);
    let lines: Vec<&str> = text.lines().collect();
    let mut rows = delimited::rows(text, separator)?;
    let separator = char::from(separator);
    let has_more_columns = header(&rows).is_some_and(|(at, ..)| rows[at].cells.len() > 2);
    for row in rows
        .iter_mut()
        .filter(|row| !has_more_columns && !row.cell(0).contains(separator))
    {
        let line = lines.get(row.line - 1).copied().unwrap_or_default();
        let typed = line
            .split_once(separator)
            .map(|(_, rest)| rest.trim().trim_end_matches(separator));
        if let Some(typed) =
            typed.filter(|typed| !row.cell(0).is_empty() && !is_one_quoted_cell(typed))
        {
            *row = Row::new(row.line, [row.cell(0), typed]);
        }
    }
    Ok(rows)
}

/// Its place among the rows, and the columns of the name and of the command.
fn header(rows: &[Row]) -> Option<(usize, usize, usize)> {
    let column = |row: &Row, names: &[&str]| {
        row.cells.iter().position(|cell| {
            names.contains(&fold(&decode::clean(cell)).trim_matches(|c: char| !c.is_alphabetic()))
        })
    };
    let mut top = rows.iter().take(HEADER_WITHIN).enumerate();
    top.find_map(|(at, row)| Some((at, column(row, &NAME)?, column(row, &COMMAND)?)))
}

fn entrant(row: &Row, name: usize, command: usize) -> Result<Entrant, Refusal> {
    if let Some(fault) = &row.fault {
        return Err(Refusal::new(fault.to_string().to_lowercase()));
    }
    let name = decode::clean(listing::as_it_was(row.cell(name)));
    let call = words_of(row.cell(command))?;
    if name.is_empty() || call.is_empty() {
        return Err(refusal!("escreva nome;comando", "write name;command"));
    }
    Ok(Entrant { name, call })
}

fn entrants(path: &Path) -> Result<Vec<Entrant>, Refusal> {
    let mut rows = match table_file::open(path)? {
        Contents::Text(text) => rows_of_text(&text)?,
        Contents::Sheets(sheets) => sheets
            .into_iter()
            .next()
            .map(|sheet| sheet.rows)
            .unwrap_or_default(),
    };
    rows.retain(|row| !row.cell(0).starts_with('#'));
    let (top, name, command) =
        header(&rows).map_or((0, 0, 1), |(at, name, command)| (at + 1, name, command));
    if rows.len() > MOST_BOTS {
        return Err(refusal!(
            "passa de {MOST_BOTS} robôs",
            "it has over {MOST_BOTS} bots"
        ));
    }
    let mut entrants: Vec<Entrant> = Vec::new();
    for row in rows[top..]
        .iter()
        .filter(|row| top == 0 || row.cells != rows[top - 1].cells)
    {
        let on_its_line =
            |problem| refusal!("na linha {}, {problem}", "on line {}, {problem}", row.line);
        let entrant = entrant(row, name, command).map_err(on_its_line)?;
        if entrants.iter().any(|other| other.name == entrant.name) {
            let name = excerpt(&entrant.name);
            return Err(on_its_line(refusal!(
                "o nome {name} se repete",
                "the name {name} is repeated"
            )));
        }
        entrants.push(entrant);
    }
    if entrants.is_empty() {
        return Err(refusal!("está vazia", "it is empty"));
    }
    Ok(entrants)
}

/// One bad line refuses the file, so that no pupil is left out unnoticed.
pub fn read(path: &Path) -> Result<Vec<Entrant>, Refusal> {
    entrants(path).map_err(|problem| {
        refusal!(
            "Não dá para usar a lista de robôs: {}, {problem}.",
            "The list of bots cannot be used: {}, {problem}.",
            shown(path)
        )
    })
}

/// A program's path may have spaces in it.
fn words_of(command: &str) -> Result<Vec<String>, Refusal> {
    if Path::new(command).is_file() {
        Ok(vec![command.to_owned()])
    } else {
        typed::words_of_a_call(command)
    }
}
