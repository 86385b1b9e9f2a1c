//! A teacher's file into words: its text or workbook into rows, the rows into a reading, and that
//! into words. docs/word-lists.md states the rules.

mod anki;
mod columns;
mod glossary;
mod json;
pub mod lines;
pub mod reading;
mod rows;
mod table;
mod words;

use std::path::PathBuf;

use reading::{CLUE, COLUMN, Certainty, HEADER, Reading, Told};
pub use table::Table;
use words::Words;

use crate::kit::options::MakeSecret;
use crate::kit::text::decode::{excerpt, shown};
use crate::kit::text::{Refusal, refusal, slug, t};
use crate::teaching::table_file::{self, Contents, Sheet};

#[derive(Clone)]
pub struct ListFile {
    pub path: PathBuf,
    /// What stands between a word and its clue, if the user has named it.
    pub separator: Option<String>,
    pub told: Told,
}

/// The sheet with the most rows that have text, and the first of those that tie.
fn longest_sheet(sheets: Vec<Sheet>, notices: &mut Vec<String>) -> Table {
    let is_one_of_several = sheets.len() > 1;
    let length = |sheet: &Sheet| {
        sheet
            .rows
            .iter()
            .filter(|row| row.filled().any(|cell| cell.contains(char::is_alphabetic)))
            .count()
    };
    let Some(sheet) = sheets.into_iter().rev().max_by_key(length) else {
        return Table::of(Vec::new());
    };
    if is_one_of_several {
        notices.push(t!("Li só a planilha {}, que tem mais palavras. Para usar outra, salve-a sozinha.", "I read only the sheet {}, which has the most words. To use another, save it by itself.", excerpt(&sheet.name)));
    }
    Table::of(rows::without_headings(sheet.rows))
}

/// A list that has been read as far as its rows.
pub struct OpenList<'a> {
    file: &'a ListFile,
    pub table: Table,
    pub told: Told,
    notices: Vec<String>,
}

impl ListFile {
    fn refuse(&self, problem: Refusal) -> Refusal {
        refusal!(
            "Não dá para usar a lista: {}, {problem}.",
            "The list cannot be used: {}, {problem}.",
            shown(&self.path)
        )
    }

    pub fn open(&self) -> Result<OpenList<'_>, Refusal> {
        let mut notices = Vec::new();
        let table = table_file::open(&self.path).and_then(|contents| match contents {
            Contents::Text(text) => rows::of_text(&text, self.separator.as_deref()),
            Contents::Sheets(sheets) => Ok(longest_sheet(sheets, &mut notices)),
        });
        let table = table.map_err(|problem| self.refuse(problem))?;
        Ok(OpenList {
            file: self,
            table,
            told: self.told,
            notices,
        })
    }
}

impl OpenList<'_> {
    /// `warn` hears of each row that is skipped, and of a reading that is in doubt.
    pub fn secrets(
        mut self,
        make: MakeSecret,
        warn: &mut dyn FnMut(&str),
    ) -> Result<Vec<String>, Refusal> {
        let reading = Reading::of(&self.table, self.told);
        let header = slug(HEADER.get());
        match reading.certainty {
            Certainty::Plain => {}
            Certainty::Likely => self.notices.push(t!(
                "Li {}. Para mudar isso, use --{COLUMN}, --{CLUE} ou --{header}.",
                "I read {}. To change that, use --{COLUMN}, --{CLUE} or --{header}.",
                reading.in_words()
            )),
            Certainty::Open => {
                return Err(self.file.refuse(refusal!(
                    "tem várias colunas, e não sei qual tem as palavras; diga com --{COLUMN} N ou --{COLUMN} todas, e use --{header} se a primeira linha for um",
                    "it has several columns, and I cannot tell which has the words; say so with --{COLUMN} N or --{COLUMN} all, and add --{header} if its first row is one"
                )));
            }
        }
        let words = Words::of(&self.table.rows, &reading, make)
            .map_err(|problem| self.file.refuse(problem))?;
        self.notices
            .iter()
            .chain(&words.notices)
            .for_each(|notice| warn(notice));
        match (words.secrets.is_empty(), words.notices.is_empty()) {
            (true, true) => Err(self.file.refuse(refusal!("está vazia", "it is empty"))),
            (true, false) => Err(self
                .file
                .refuse(refusal!("nenhuma linha serve", "no row is usable"))),
            (false, _) => Ok(words.secrets),
        }
    }
}
