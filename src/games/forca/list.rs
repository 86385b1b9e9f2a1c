//! A teacher's own word list, as people write it: which rows and columns hold words and clues.

use serde_json::Value;

use super::rows::{LONGEST_LINE, Row, Rows};
use super::word::Word;
use crate::rules::options::SecretList;
use crate::text::{Refusal, decode, fold, joined, refusal, t};

/// How far down a header is looked for. What stands above it is a title.
const HEADER_WITHIN: usize = 10;
/// The rows that decide how a list with no header is laid out.
const SAMPLE: usize = 200;
const LARGEST_JSON: usize = 4 << 20;

const WORD: &[&str] = &[
    "palavra",
    "termo",
    "vocabulo",
    "vocabulario",
    "expressao",
    "expressoe",
    "frase",
    "resposta",
    "word",
    "term",
    "vocabulary",
    "phrase",
    "answer",
];
const CLUE: &[&str] = &[
    "dica",
    "pista",
    "definicao",
    "definicoe",
    "significado",
    "descricao",
    "descricoe",
    "traducao",
    "traducoe",
    "pergunta",
    "clue",
    "hint",
    "definition",
    "meaning",
    "description",
    "translation",
    "question",
];
const THEME: &[&str] = &[
    "tema",
    "categoria",
    "assunto",
    "grupo",
    "theme",
    "category",
    "categorie",
    "topic",
    "subject",
    "group",
];
const LANGUAGE: &[&str] = &[
    "ingle",
    "portugue",
    "espanhol",
    "france",
    "english",
    "portuguese",
    "spanish",
    "french",
];
const COUNTER: &[&str] = &[
    "", "n", "no", "nº", "n°", "num", "numero", "number", "id", "item", "unidade", "unit",
];
const TITLE: &[&str] = &[
    "lista de ",
    "palavras d",
    "palavras para ",
    "vocabulario d",
    "word list",
    "list of ",
    "words for ",
    "spelling words",
    "spelling list",
];
const CLUE_MARKS: [&str; 9] = [" - ", " – ", " — ", " -> ", " → ", ": ", "=", "|", "—"];

/// Singular or plural, and whatever marks stand around it.
fn is_named(names: &[&str], field: &str) -> bool {
    let name = fold(&decode::clean(field));
    let name = name
        .split('(')
        .next()
        .unwrap_or_default()
        .trim_matches(|c: char| !c.is_alphanumeric());
    names.contains(&name)
        || name
            .strip_suffix('s')
            .is_some_and(|one| names.contains(&one))
}

/// The columns of the word and of its clue, among these names.
fn named_columns(names: &[String]) -> Option<(usize, Option<usize>)> {
    let find =
        |kind: &[&str], from: usize| (from..names.len()).find(|&at| is_named(kind, &names[at]));
    let clue = find(CLUE, 0).or(find(THEME, 0));
    match (find(WORD, 0), find(LANGUAGE, 0)) {
        (Some(word), language) => Some((word, clue.or(language))),
        (None, Some(first)) => Some((first, Some(find(LANGUAGE, first + 1).or(clue)?))),
        (None, None) => None,
    }
}

#[derive(Clone, Copy)]
enum Layout {
    /// A clue in the last column runs to the end of its row, as it may hold an unquoted separator.
    Columns {
        word: usize,
        clue: (usize, usize),
        commas_part: bool,
    },
    Marked(&'static str),
    OneLine,
}

fn is_title(row: &Row) -> bool {
    row.filled().count() == 1
        && TITLE
            .iter()
            .any(|start| fold(row.text.trim_matches(['"', ' '])).starts_with(start))
}

/// A comment, or the heading of a section.
fn is_heading(row: &Row) -> bool {
    let text = row.text.trim().trim_end_matches([';', ',', '\t']);
    let is_framed = text.starts_with('[') && text.ends_with(']')
        || ["==", "--", "**"]
            .iter()
            .any(|rule| text.starts_with(rule) && text.ends_with(rule));
    // `#;palavra` is a header, and `#N/A;gato` a row with a spreadsheet's error in it.
    let is_comment = text.starts_with("# ") || text.starts_with("//");
    is_comment
        || row.filled().count() == 1 && (is_framed || text.starts_with('#') || text.ends_with(':'))
}

/// A lone `palavra` is a header only at the top; further down it is a word like any other.
fn header(row: &Row, is_first: bool, below: &[Row]) -> Option<Layout> {
    let (word, clue) = named_columns(&row.fields)?;
    let last = row
        .fields
        .iter()
        .rposition(|field| !field.trim().is_empty())?;
    let are_known = (0..=last).all(|at| at == word || is_named(COUNTER, &row.fields[at]));
    // `termo;nome de uma parcela` is an entry, where `palavra;turma` is a header.
    let is_plain = is_named(&["palavra", "word"], &row.fields[word])
        && row.filled().all(|field| !field.contains(' '));
    let first = clue.or((is_first && (are_known || is_plain)).then_some(word + 1))?;
    let has_commas = 2 * below.iter().filter(|row| row.is_parted_by(&[','])).count() > below.len();
    let clue = match clue {
        None if are_known && first <= last => (last + 1, last),
        _ => (first, if first < last { first } else { usize::MAX }),
    };
    Some(Layout::Columns {
        word,
        clue,
        commas_part: last > 0 || has_commas,
    })
}

fn has_letters(row: &Row, at: usize) -> bool {
    row.fields
        .get(at)
        .is_some_and(|field| field.chars().any(char::is_alphabetic))
}

fn has_mark(row: &Row, mark: &str) -> bool {
    !row.is_parted_by(&['\t', ';'])
        && row
            .fields
            .first()
            .is_some_and(|field| unlisted(field).contains(mark))
}

/// The layout of a list with no header, and what to tell of it if it could be read another way.
fn guessed(rows: &[Row]) -> (Layout, Option<String>) {
    let most = |is_so: &dyn Fn(&Row) -> bool| {
        2 * rows.iter().filter(|row| is_so(row)).count() > rows.len()
    };

    let word = (0..10)
        .find(|&at| rows.iter().any(|row| has_letters(row, at)))
        .unwrap_or(0);
    let columns = |commas_part| Layout::Columns {
        word,
        clue: (word + 1, usize::MAX),
        commas_part,
    };
    let is_marked = |mark: &&str| most(&|row| has_mark(row, mark));
    let has_comma = |row: &Row| row.is_parted_by(&[',']);
    let is_one_column = !most(&has_comma) && !rows.iter().any(|row| row.is_parted_by(&['\t', ';']));
    match (rows, CLUE_MARKS.into_iter().find(is_marked)) {
        (_, Some(mark)) => (
            Layout::Marked(mark),
            Some(t!(
                "Li como pista o que vem depois de {:?}.",
                "I read what follows {:?} as a clue.",
                mark.trim()
            )),
        ),
        ([row], _)
            if word == 0
                && row.filled().count() > 2
                && row.filled().all(|field| field.split(' ').count() <= 3) =>
        {
            (
                Layout::OneLine,
                Some(t!(
                    "Li a única linha como várias palavras, sem pistas.",
                    "I read the only line as several words, with no clues."
                )),
            )
        }
        _ if is_one_column
            && rows
                .iter()
                .any(|row| has_comma(row) && row.text.contains(", ")) =>
        {
            (
                columns(false),
                Some(t!(
                    "Li as vírgulas como parte das frases.",
                    "I read the commas as part of the phrases."
                )),
            )
        }
        _ => (columns(true), None),
    }
}

/// Without its number or bullet.
fn unlisted(text: &str) -> &str {
    let text = text.trim();
    let after_digits = text
        .trim_start_matches('(')
        .trim_start_matches(|c: char| c.is_ascii_digit());
    let is_numbered = text.trim_start_matches('(').len() > after_digits.len();
    let numbered = [".", ")", " - ", "- ", " – "]
        .iter()
        .find_map(|mark| after_digits.strip_prefix(mark))
        .filter(|_| is_numbered);
    let lettered = text.get(1..).and_then(|rest| rest.strip_prefix(") "));
    let bulleted = text
        .strip_prefix(['•', '·', '◦', '▪', '●', '‣'])
        .or_else(|| {
            text.strip_prefix(['-', '*', '–', '—', '+'])?
                .strip_prefix(' ')
        });
    numbered.or(lettered).or(bulleted).unwrap_or(text).trim()
}

fn words(row: &Row, layout: Layout) -> Vec<Result<Word, Refusal>> {
    let field = |at: usize| row.fields.get(at).map_or("", |field| field.trim());
    vec![match layout {
        _ if row.text.len() > LONGEST_LINE => {
            Err(refusal!("A linha é longa demais", "It is too long"))
        }
        _ if row.fields.is_empty() => Err(refusal!(
            "As aspas não se fecham",
            "Its quotes are not closed"
        )),
        Layout::OneLine => {
            return row
                .filled()
                .map(|word| Word::new(unlisted(word).trim_end_matches('.'), ""))
                .collect();
        }
        Layout::Marked(mark) => {
            let text = unlisted(if row.fields.len() == 1 {
                field(0)
            } else {
                row.text
            });
            let (word, clue) = text.split_once(mark).unwrap_or((text, ""));
            Word::new(word, clue)
        }
        Layout::Columns {
            commas_part: false, ..
        } if row.fields.len() > 1 && !row.is_parted_by(&['\t', ';']) && !row.text.contains('"') => {
            Word::new(unlisted(row.text).trim_end_matches(','), "")
        }
        Layout::Columns {
            word,
            clue: (first, last),
            ..
        } => {
            let parts = (first..=last.min(row.fields.len()))
                .map(field)
                .filter(|part| !part.is_empty());
            Word::new(unlisted(field(word)), &joined(parts, ", "))
        }
    }]
}

/// A list of words, of pairs or of objects, perhaps inside an object; or an object of clues.
fn json_words(value: &Value) -> Vec<Result<Word, Refusal>> {
    let text = |value: Option<&Value>| value.and_then(Value::as_str).unwrap_or_default().to_owned();
    let word = |item: &Value| match item {
        Value::Array(pair) => Word::new(&text(pair.first()), &text(pair.get(1))),
        Value::Object(fields) => {
            let (word, clue) =
                named_columns(&fields.keys().cloned().collect::<Vec<_>>()).unwrap_or((0, None));
            Word::new(
                &text(fields.values().nth(word)),
                &text(clue.and_then(|clue| fields.values().nth(clue))),
            )
        }
        _ => text(Some(item)).parse(),
    };
    match value {
        Value::Object(fields) if fields.values().all(Value::is_string) => fields
            .iter()
            .map(|(word, clue)| Word::new(word, &text(Some(clue))))
            .collect(),
        Value::Object(fields) => fields
            .values()
            .filter(|value| value.is_array())
            .flat_map(json_words)
            .collect(),
        _ => value.as_array().into_iter().flatten().map(word).collect(),
    }
}

pub fn read(text: &str) -> SecretList {
    let mut list = SecretList::default();
    let start: String = text
        .chars()
        .filter(|c| !c.is_whitespace())
        .take(2)
        .collect();
    if ["[\"", "[{", "[[", "[]", "{\""].contains(&start.as_str()) {
        match Some(text)
            .filter(|text| text.len() <= LARGEST_JSON)
            .map(serde_json::from_str)
        {
            Some(Ok(value)) => (1..)
                .zip(json_words(&value))
                .for_each(|(item, word)| list.add(item, word)),
            Some(Err(error)) => list.add::<Word>(
                error.line(),
                Err(refusal!(
                    "O JSON tem um erro aí",
                    "The JSON has an error there"
                )),
            ),
            None => list.add::<Word>(
                1,
                Err(refusal!("O JSON passa de 4 MB", "The JSON is over 4 MB")),
            ),
        }
        return list;
    }
    let mut rows = Rows::new(text)
        .filter(|row| row.fields.is_empty() || row.filled().next().is_some() && !is_heading(row));
    let mut top: Vec<Row> = rows.by_ref().take(SAMPLE).collect();
    let titles = top.iter().take_while(|row| is_title(row)).count();
    let found = (0..top.len().min(HEADER_WITHIN))
        .find_map(|at| Some((at + 1, header(&top[at], at == titles, &top[at + 1..])?)));
    let (above, layout) = found.unwrap_or_else(|| {
        let (layout, note) = guessed(&top[titles..]);
        let title = (titles > 0).then(|| {
            t!(
                "Li a primeira linha como um título.",
                "I read the first line as a title."
            )
        });
        list.notes.extend(title.into_iter().chain(note));
        (titles, layout)
    });
    if !list.notes.is_empty() {
        list.notes.push(t!(
            "Se não for isso, comece a lista com a linha palavra;dica e ponha ponto e vírgula antes de cada pista.",
            "If that is wrong, start the list with the line word;clue and put a semicolon before each clue."
        ));
    }
    for row in top.drain(above..).chain(rows) {
        words(&row, layout)
            .into_iter()
            .for_each(|word| list.add(row.line, word));
    }
    list
}
