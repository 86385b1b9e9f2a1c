//! A worksheet as one HTML page, with its key on a printed page of its own.

use std::f64::consts::TAU;

use html_escape::encode_text;

use super::{Exercise, Picture, Worksheet};
use crate::kit::picture::figure::{Figure, Shape, Square};
use crate::kit::text::{joined, t};
use crate::teaching::document::web_page::{self, paragraph};

const SQUARE_MM: f64 = 10.0;
/// The room for one puzzle's picture, with six puzzles on a page.
const PICTURE_MM: [f64; 2] = [84.0, 36.0];

/// As many as a child writes on a line of half a page.
const CHARACTERS_BY_HAND: usize = 30;

const STYLE: &str = "body{font-size:10pt;line-height:1.25}article+article,#answers{break-before:page}\
.puzzles{display:grid;grid-template-columns:1fr 1fr;column-gap:6mm;font-size:9pt}h2{font-size:10pt}p{margin:1mm 0}\
section{border-top:.3mm solid;padding:1.5mm 0;min-width:0}pre{font-family:monospace;line-height:1.15;margin:1mm 0}\
header{display:flex;gap:4mm;margin:3mm 0 2mm}header span{flex:1;border-bottom:.3mm solid}header span:first-child{flex:3}\
table{border-collapse:collapse;margin:1mm 0}td{width:1.9em;height:1.9em;padding:0;text-align:center;white-space:pre}\
td.given,td.blank{border:.3mm solid}.given{background:#e4e4e4;fill:#e4e4e4;font-weight:bold;print-color-adjust:exact}\
circle{stroke:#000;stroke-width:.3;fill:#fff}text{font-size:5px;text-anchor:middle;dominant-baseline:central}\
.line{border-bottom:.3mm dotted;height:6mm}#answers section{break-inside:auto}\
#answers section p{font-weight:bold}ol{margin:0}small{float:right}";

fn cell(square: &Square) -> String {
    match square {
        Square::Label(text) => format!("<td>{}</td>", encode_text(text)),
        Square::Given(text) => format!("<td class=\"given\">{}</td>", encode_text(text)),
        Square::Blank => "<td class=\"blank\"></td>".into(),
    }
}

/// Drawn in millimetres, with each seat's number outside it.
fn ring(squares: &[Square]) -> String {
    let count = squares.len() as f64;
    let radius = (count * 1.5 * SQUARE_MM / TAU).max(1.5 * SQUARE_MM);
    let half = radius + 1.2 * SQUARE_MM;
    let size = 2.0 * half;
    let mut svg = format!(
        "<svg width=\"48mm\" height=\"48mm\" viewBox=\"-{half:.1} -{half:.1} {size:.1} {size:.1}\"><circle r=\"{radius:.1}\"/>"
    );
    for (seat, square) in squares.iter().enumerate() {
        let (sine, cosine) = (TAU * seat as f64 / count).sin_cos();
        let place = |distance: f64| {
            format!(
                "transform=\"translate({:.1} {:.1})\"",
                distance * sine,
                -distance * cosine
            )
        };
        let (class, text) = match square {
            Square::Given(text) | Square::Label(text) => ("given", encode_text(text)),
            Square::Blank => ("blank", "".into()),
        };
        svg += &format!(
            "<g {}><circle class=\"{class}\" r=\"6\"/><text>{text}</text></g>",
            place(radius)
        );
        svg += &format!(
            "<text {} style=\"font-size:3px\">{}</text>",
            place(radius + 0.9 * SQUARE_MM),
            seat + 1
        );
    }
    svg + "</svg>"
}

fn figure(figure: &Figure) -> String {
    let shape = match &figure.shape {
        Shape::Rows(rows) => {
            let row = |squares: &Vec<Square>| {
                format!("<tr>{}</tr>", joined(squares.iter().map(cell), ""))
            };
            // A square is a little under twice as large as its letters.
            let across = rows.iter().map(Vec::len).max().unwrap_or(1) as f64;
            let [width, height] = PICTURE_MM;
            let millimetres =
                ((width / across).min((height + 10.0) / rows.len() as f64) / 2.0).min(4.0);
            format!(
                "<table style=\"font-size:{millimetres:.1}mm\">{}</table>",
                joined(rows.iter().map(row), "")
            )
        }
        Shape::Ring(squares) => ring(squares),
    };
    format!("{shape}<div>{}</div>", encode_text(&figure.caption))
}

/// As large as its room allows.
fn drawing(text: &str) -> String {
    let columns = text
        .lines()
        .map(|line| line.chars().count())
        .max()
        .unwrap_or(1)
        .max(1);
    // A character is a little over six tenths as wide as it is tall.
    let [width, height] = PICTURE_MM;
    let millimetres = (width / columns as f64 / 0.61)
        .min(height / text.lines().count() as f64 / 1.15)
        .min(4.0);
    format!(
        "<pre style=\"font-size:{millimetres:.1}mm\">\n{}</pre>",
        encode_text(text)
    )
}

/// `shared` are the facts that the sheet tells once, at its top.
fn section(puzzle: &Exercise, shared: &[String]) -> String {
    const LINE: &str = "<div class=\"line\"></div>";
    let title = &puzzle.title;
    let introduction = joined(
        puzzle
            .facts
            .iter()
            .filter(|fact| !shared.contains(fact))
            .map(|fact| paragraph(fact)),
        "",
    );
    let question = paragraph(&puzzle.question);
    let lines = LINE.repeat(puzzle.answer_length.div_ceil(CHARACTERS_BY_HAND));
    let (picture, line) = match &puzzle.picture {
        Picture::Text(text) => (drawing(text), &*lines),
        Picture::Figure(drawn) => (
            figure(drawn),
            if drawn.takes_the_answer { "" } else { &lines },
        ),
    };
    format!("<section><h2>{title}</h2>{introduction}{picture}{question}{line}</section>\n")
}

fn solution(puzzle: &Exercise) -> String {
    let answer = paragraph(&format!("{}: {}", puzzle.title, puzzle.answer));
    let steps = puzzle
        .steps
        .iter()
        .map(|step| format!("<li>{}</li>", encode_text(step)));
    format!(
        "\n<section>{answer}<ol>{}</ol></section>",
        joined(steps, "")
    )
}

fn copy_name(number: usize) -> String {
    t!("Folha {number}", "Sheet {number}")
}

fn key(sheet: &Worksheet, version: &str) -> String {
    let title = t!("Respostas", "Answers");
    let caveat = paragraph(&t!(
        "Uma sequência de jogadas pode não ser a única que serve.",
        "A series of moves may not be the only one that works."
    ));
    let solutions = match &sheet.copies[..] {
        [only] => joined(only.iter().map(solution), ""),
        // The steps of every copy would fill a book.
        copies => joined(
            (1..).zip(copies).map(|(number, puzzles)| {
                let answers = puzzles
                    .iter()
                    .map(|puzzle| format!("<li>{}</li>", encode_text(&puzzle.answer)));
                format!(
                    "\n<section>{}<ol>{}</ol></section>",
                    paragraph(&copy_name(number)),
                    joined(answers, "")
                )
            }),
            "",
        ),
    };
    let solutions = if sheet.copies.len() > 1 {
        format!("<div class=\"puzzles\">{solutions}</div>")
    } else {
        solutions
    };
    format!("<div id=\"answers\">{version}<h1>{title}</h1>{caveat}{solutions}</div>")
}

pub fn html(sheet: &Worksheet, has_answers: bool) -> String {
    let info = &sheet.game.info;
    let name = info.name;
    let version = sheet
        .seed
        .map(|seed| {
            t!(
                "<small>Semente {}</small>",
                "<small>Seed {}</small>",
                seed.0
            )
        })
        .unwrap_or_default();
    let fields = [t!("Nome", "Name"), t!("Turma", "Class"), t!("Data", "Date")];
    let pupil = joined(fields.map(|field| format!("<span>{field}:</span>")), "");
    let copy = |(number, puzzles): (usize, &Vec<Exercise>)| {
        let title = if sheet.copies.len() > 1 {
            format!("{name} · {}", copy_name(number))
        } else {
            name.to_string()
        };
        let mut shared = puzzles
            .first()
            .map(|first| first.facts.clone())
            .unwrap_or_default();
        shared.retain(|fact| puzzles.iter().all(|puzzle| puzzle.facts.contains(fact)));
        let rules = if shared.is_empty() {
            paragraph(info.pitch.get())
        } else {
            joined(shared.iter().map(|fact| paragraph(fact)), "")
        };
        let sections = joined(puzzles.iter().map(|puzzle| section(puzzle, &shared)), "");
        format!(
            "<article>{version}<h1>{title}</h1><header>{pupil}</header>{rules}\n<div class=\"puzzles\">{sections}</div></article>"
        )
    };
    let copies = joined((1..).zip(&sheet.copies).map(copy), "");
    let key = if has_answers {
        key(sheet, &version)
    } else {
        String::new()
    };
    web_page::html(name.get(), STYLE, &format!("{copies}{key}"))
}
