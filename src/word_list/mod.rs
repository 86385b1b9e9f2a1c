//! A teacher's file into words, in three steps: bytes to text, text or workbook to rows, and rows to words.
//!
//! docs/word-lists.md states the rules. The first step is `table_file`'s.

mod anki;
mod columns;
mod json;
mod layout;
mod lines;
mod rows;
mod table;
mod words;

use std::path::PathBuf;

use crate::options::MakeSecret;
use crate::table_file::{self, Contents, Sheet};
use crate::text::decode::{excerpt, shown};
use crate::text::{Refusal, refusal, t};
use table::Table;
use words::Words;

pub struct ListFile {
    pub path: PathBuf,
    /// What stands between a word and its clue, if the user has named it.
    pub separator: Option<String>,
}

/// The sheet with the most words, and the first of those that tie.
fn best_sheet(
    sheets: Vec<Sheet>,
    make: MakeSecret,
    warn: &mut dyn FnMut(&str),
) -> Result<Words, Refusal> {
    let is_one_of_several = sheets.len() > 1;
    let read = sheets
        .into_iter()
        .rev()
        .map(|sheet| (sheet.name, words::of(Table::of(sheet.rows), make)));
    let count =
        |words: &Result<Words, Refusal>| words.as_ref().map_or(0, |words| words.secrets.len());
    let Some((name, words)) = read.max_by_key(|(_, words)| count(words)) else {
        return Ok(Words::default());
    };
    if is_one_of_several {
        warn(&t!(
            "Li só a planilha {}, que tem mais palavras. Para usar outra, salve-a sozinha.",
            "I read only the sheet {}, which has the most words. To use another, save it by itself.",
            excerpt(&name)
        ));
    }
    words
}

fn secrets_of(
    file: &ListFile,
    make: MakeSecret,
    warn: &mut dyn FnMut(&str),
) -> Result<Vec<String>, Refusal> {
    let words = match table_file::open(&file.path)? {
        Contents::Text(text) => words::of(rows::of_text(&text, file.separator.as_deref())?, make)?,
        Contents::Sheets(sheets) => best_sheet(sheets, make, warn)?,
    };
    words.notices().iter().for_each(|notice| warn(notice));
    match (words.secrets.is_empty(), words.has_skipped_rows()) {
        (true, false) => Err(refusal!("está vazia", "it is empty")),
        (true, true) => Err(refusal!("nenhuma linha serve", "no row is usable")),
        (false, _) => Ok(words.secrets),
    }
}

/// The secrets. `warn` hears of each row that is skipped, and of any doubt.
pub fn read(
    file: &ListFile,
    make: MakeSecret,
    warn: &mut dyn FnMut(&str),
) -> Result<Vec<String>, Refusal> {
    secrets_of(file, make, warn).map_err(|problem| {
        refusal!(
            "Não dá para usar a lista: {}, {problem}.",
            "The list cannot be used: {}, {problem}.",
            shown(&file.path)
        )
    })
}
