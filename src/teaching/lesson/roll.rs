//! A teacher's table of pupils: which of its rows and columns hold their names.

use std::path::Path;

use super::file::MOST_PUPILS;
use super::names::{Likeness, Name};
use crate::kit::text::decode::{clean, shown};
use crate::kit::text::{Refusal, fold, joined, refusal};
use crate::teaching::table_file::{self, Contents, Row, delimited};
use crate::teaching::word_list::lines::{is_comment, unlisted};
use crate::teaching::word_list::reading::{Told, WordsIn, heads_a_column_of_numbers, text_columns};

/// How far down a header is looked for.
const HEADER_WITHIN: usize = 10;

const NAMES: &str = "nome aluno aluna estudante name pupil student";

pub struct Roll {
    pub rows: Vec<Row>,
    /// The place of the row that names the columns.
    pub header: Option<usize>,
    /// Those whose cells make up a name.
    pub columns: Vec<usize>,
    pub pupils: Vec<Listed>,
}

pub struct Listed {
    pub name: String,
    /// Its place among the rows.
    pub row: usize,
    /// A gradebook may have rows of its own under the header, which are not shaped as a pupil's is.
    pub is_like_the_rest: bool,
}

/// Whether a cell is made of the words that head a column of names.
fn is_a_header(cell: &str, heads: &str) -> bool {
    let folded = fold(&clean(cell));
    let mut words = folded
        .split(|c: char| !c.is_alphabetic())
        .filter(|word| !word.is_empty());
    let is_among = |names: &str, word: &str| {
        names
            .split(' ')
            .any(|name| name == word.trim_end_matches('s'))
    };
    words.clone().any(|word| is_among(heads, word))
        && words.all(|word| {
            is_among(heads, word)
                || is_among(
                    "a da de do of completo lista list full first primeiro aluno",
                    word,
                )
        })
}

pub fn refuse(path: &Path, problem: Refusal) -> Refusal {
    refusal!(
        "Não dá para usar a lista de alunos: {}, {problem}.",
        "The list of pupils cannot be used: {}, {problem}.",
        shown(path)
    )
}

/// A refusal goes on from the file's name, here and below.
pub fn rows_of(path: &Path) -> Result<Vec<Row>, Refusal> {
    let rows = match table_file::open(path)? {
        Contents::Text(text) => delimited::rows(&text, delimited::separator(&text))?,
        Contents::Sheets(sheets) => sheets
            .into_iter()
            .next()
            .map(|sheet| sheet.rows)
            .unwrap_or_default(),
    };
    if rows.len() > MOST_PUPILS + HEADER_WITHIN {
        return Err(refusal!(
            "passa de {MOST_PUPILS} nomes",
            "it is over {MOST_PUPILS} names"
        ));
    }
    Ok(rows)
}

fn column_headed(row: &Row, heads: &str) -> Option<usize> {
    row.cells.iter().position(|cell| is_a_header(cell, heads))
}

fn name_in(row: &Row, columns: &[usize]) -> Option<String> {
    let name = clean(&joined(columns.iter().map(|&column| row.cell(column)), " "));
    let name = unlisted(&name).trim_start_matches(|c: char| c.is_ascii_digit() || c == ' ');
    (name.contains(char::is_alphabetic) && !is_comment(row.cell(0)))
        .then(|| joined(name.split_whitespace(), " "))
}

/// The only way to read the rows under which the pupils who handed in are found.
fn columns_that_hold(rows: &[Row], pupils: &[Name]) -> Option<Vec<usize>> {
    let all = text_columns(rows);
    let holds_a_pupil = |columns: &Vec<usize>| {
        let mut names = rows
            .iter()
            .filter_map(|row| name_in(row, columns))
            .map(|name| Name::new(&name));
        names.any(|name| {
            pupils
                .iter()
                .any(|pupil| pupil.likeness_to(&name) <= Likeness::Shorter)
        })
    };
    let mut alone: Vec<Vec<usize>> = all
        .iter()
        .map(|&column| vec![column])
        .filter(holds_a_pupil)
        .collect();
    match alone.len() {
        0 => Some(all).filter(|all| all.len() == 2 && holds_a_pupil(all)),
        1 => alone.pop(),
        _ => None,
    }
}

impl Roll {
    /// There is none where the column of names is in doubt. `pupils` are those who handed in.
    pub fn of(rows: &[Row], told: Told, pupils: &[Name]) -> Option<Self> {
        let named = rows
            .iter()
            .take(HEADER_WITHIN)
            .rposition(|row| column_headed(row, NAMES).is_some());
        let header = match told.has_header {
            Some(false) => None,
            Some(true) => named.or(Some(0)).filter(|_| !rows.is_empty()),
            None => named.or(heads_a_column_of_numbers(rows).then_some(0)),
        };
        let top = header.map_or(0, |at| at + 1);
        let body = &rows[top..];
        let columns = match (told.words, named.filter(|_| header.is_some())) {
            (Some(WordsIn::Column(column)), _) => vec![column],
            (Some(WordsIn::EveryCell), _) => text_columns(body),
            (None, Some(at)) => [NAMES, "sobrenome surname"]
                .iter()
                .filter_map(|heads| column_headed(&rows[at], heads))
                .collect(),
            (None, None) if text_columns(body).len() <= 1 => text_columns(body),
            (None, None) => columns_that_hold(body, pupils)?,
        };
        // The first rows may be a gradebook's own, and the last one a total.
        let mut latter = &body[body.len() / 2..];
        if latter.len() > 1 {
            latter = &latter[..latter.len() - 1];
        }
        let always_filled: Vec<usize> = (0..latter.first().map_or(0, |row| row.cells.len()))
            .filter(|&column| latter.iter().all(|row| !row.cell(column).is_empty()))
            .collect();
        let first_whole = body
            .iter()
            .position(|row| {
                always_filled
                    .iter()
                    .all(|&column| !row.cell(column).is_empty())
            })
            .unwrap_or(0);
        let listed = |(at, row): (usize, &Row)| {
            Some(Listed {
                name: name_in(row, &columns)?,
                row: top + at,
                is_like_the_rest: at >= first_whole,
            })
        };
        Some(Self {
            pupils: body.iter().enumerate().filter_map(listed).collect(),
            rows: rows.to_vec(),
            header,
            columns,
        })
    }

    /// They are kept, so that the marks stay beside the teacher's own rows.
    pub fn blank_rows_before(&self, place: usize) -> usize {
        const MOST: usize = 50;
        let next_line = self.rows[..place].last().map_or(1, |row| {
            row.line + 1 + row.cells.concat().matches('\n').count()
        });
        self.rows[place].line.saturating_sub(next_line).min(MOST)
    }

    /// For a class that is known by its names alone.
    pub fn of_names(names: &[String]) -> Self {
        let listed = |(row, name): (usize, &String)| Listed {
            name: name.clone(),
            row,
            is_like_the_rest: true,
        };
        Self {
            rows: (1..)
                .zip(names)
                .map(|(line, name)| Row::new(line, [name]))
                .collect(),
            header: None,
            columns: vec![0],
            pupils: names.iter().enumerate().map(listed).collect(),
        }
    }
}
