//! Asking a person how their list of words, or of pupils, is to be read.

use std::path::Path;

use crate::app::session::Session;
use crate::app::session::choices::Choices;
use crate::kit::text::decode::excerpt;
use crate::kit::text::{Phrase, joined, refusal, t};
use crate::system::stop::{Result, Stop};
use crate::system::terminal;
use crate::teaching::lesson::names::Name;
use crate::teaching::lesson::roll::{self, Roll};
use crate::teaching::table_file::Row;
use crate::teaching::word_list::reading::{
    Certainty, Reading, Told, WordsIn, heads_a_column_of_numbers, text_columns,
};
use crate::teaching::word_list::{OpenList, Table};

const ROWS_SHOWN: usize = 3;
const MOST_COLUMNS: usize = 9;

/// Each column, with its first cells.
fn columns<T: Copy>(rows: &[Row], value: impl Fn(usize) -> T) -> Choices<T> {
    let mut choices = Choices::new();
    let width = text_columns(rows).last().map_or(1, |last| last + 1);
    for column in 0..width.min(MOST_COLUMNS) {
        let cells = rows
            .iter()
            .take(ROWS_SHOWN)
            .map(|row| excerpt(row.cell(column)));
        choices.add_text(
            &t!("coluna {}", "column {}", column + 1),
            joined(cells, ", "),
            value(column),
        );
    }
    choices
}

/// On a terminal, a person settles whatever is in doubt.
pub fn settle(session: &mut Session, list: &mut OpenList) -> Result {
    let reading = Reading::of(&list.table, list.told);
    if reading.certainty != Certainty::Plain && terminal::is_attended() {
        list.told = ask(session, &list.table, &reading)?;
    }
    Ok(())
}

/// Where the column of names is in doubt, a person says which it is. `pupils` are those who handed in.
pub fn roll(session: &mut Session, path: &Path, mut told: Told, pupils: &[Name]) -> Result<Roll> {
    let refuse = |problem| roll::refuse(path, problem);
    let rows = roll::rows_of(path).map_err(refuse)?;
    if Roll::of(&rows, told, pupils).is_none() && terminal::is_attended() {
        told.has_header = Some(ask_for_a_header(
            session,
            &rows,
            heads_a_column_of_numbers(&rows),
        )?);
        let mut choices = columns(&rows, WordsIn::Column);
        choices.add(
            Phrase::new("todas", "all"),
            t!(
                "o nome está repartido entre elas",
                "the name is spread over them"
            ),
            WordsIn::EveryCell,
        );
        told.words = Some(
            choices
                .pick_in_a_form(session, &t!("Onde estão os nomes", "Where are the names"))?
                .ok_or(Stop::Back)?,
        );
    }
    match Roll::of(&rows, told, pupils) {
        Some(roll) if roll.pupils.is_empty() => Err(refuse(refusal!("não tem nomes", "it has no names")).into()),
        Some(roll) => Ok(roll),
        None => Err(refuse(refusal!(
            "não sei qual coluna tem os nomes; diga com --coluna N, e use --cabecalho se a primeira linha for um",
            "I cannot tell which column has the names; say so with --column N, and add --header if its first row is one"
        )).into()),
    }
}

fn ask_for_a_header(session: &mut Session, rows: &[Row], is_likely: bool) -> Result<bool> {
    session.ui.begin_form(&t!("A sua lista", "Your list"));
    session.say(&t!("A lista começa assim:", "The list starts like this:"))?;
    for row in rows.iter().take(ROWS_SHOWN) {
        session.say(&joined(row.filled().take(MOST_COLUMNS).map(excerpt), "; "))?;
    }
    let mut first_row = Choices::new()
        .with(Phrase::new("Não", "No"), false)
        .with(Phrase::new("Sim", "Yes"), true);
    first_row.default_to_value(is_likely);
    let question = t!(
        "A primeira linha é um título ou cabeçalho",
        "Is the first row a title or a header"
    );
    first_row
        .pick_in_a_form(session, &question)?
        .ok_or(Stop::Back)
}

/// Enter takes the likeliest reading at each question.
fn ask(session: &mut Session, table: &Table, likeliest: &Reading) -> Result<Told> {
    let rows = &table.rows;
    let has_header = ask_for_a_header(
        session,
        rows,
        likeliest.top > 0 || heads_a_column_of_numbers(rows),
    )?;
    let mut told = Told {
        has_header: Some(has_header),
        ..Told::default()
    };
    if text_columns(rows).len() < 2 {
        return Ok(told);
    }

    let mut of_words = columns(rows, WordsIn::Column);
    of_words.add(
        Phrase::new("todas", "all"),
        t!("cada célula é uma palavra", "every cell is a word"),
        WordsIn::EveryCell,
    );
    of_words.default_to_value(likeliest.words);
    told.words = Some(
        of_words
            .pick_in_a_form(
                session,
                &t!("Onde estão as palavras", "Where are the words"),
            )?
            .ok_or(Stop::Back)?,
    );
    if told.words != Some(WordsIn::EveryCell) {
        let mut of_clues = columns(rows, Some).with(Phrase::new("nenhuma", "none"), None);
        of_clues.default_to_value(Reading::of(table, told).clue.map(|clue| clue.start));
        told.clue = Some(
            of_clues
                .pick_in_a_form(session, &t!("Onde estão as pistas", "Where are the clues"))?
                .ok_or(Stop::Back)?,
        );
    }
    session.say(&t!(
        "Para pular estas perguntas, use {}.",
        "To skip these questions, use {}.",
        told.as_flags()
    ))?;
    Ok(told)
}
