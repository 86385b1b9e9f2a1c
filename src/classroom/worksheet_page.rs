//! A worksheet as one HTML page, with the answers on a printed page of their own.

use super::worksheet::Puzzle;
use crate::rules::GameEntry;
use crate::text::{Phrase, joined, t};

const STYLE: &str = "body{font:12pt/1.35 sans-serif;max-width:46em;margin:1em auto}h1{font-size:16pt}h2{font-size:12pt;margin:0}\
    section{break-inside:avoid;border-top:1px solid;padding:.7em 0}p{margin:.3em 0}pre{font:11pt/1.15 monospace;margin:.5em 0}\
    .blank{border-bottom:1px dotted;height:1.6em}#answers{break-before:page}";

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}

fn paragraph(text: &str) -> String {
    format!("<p>{}</p>", escaped(text))
}

fn section(puzzle: &Puzzle) -> String {
    let title = &puzzle.title;
    let introduction = puzzle
        .introduction
        .as_deref()
        .map(paragraph)
        .unwrap_or_default();
    let picture = escaped(&puzzle.picture);
    let question = paragraph(&puzzle.question);
    format!(
        "<section><h2>{title}</h2>{introduction}<pre>\n{picture}</pre>{question}\
         <div class=\"blank\"></div></section>"
    )
}

fn answers(puzzles: &[Puzzle]) -> String {
    let title = t!("Respostas", "Answers");
    let caveat = paragraph(&t!(
        "Uma sequência de jogadas pode não ser a única que serve.",
        "A series of moves may not be the only one that works."
    ));
    let mut html = format!("<div id=\"answers\"><h1>{title}</h1>{caveat}");
    for puzzle in puzzles {
        html += "\n";
        html += &paragraph(&format!("{}: {}", puzzle.title, puzzle.answer));
    }
    html + "</div>"
}

pub fn html(game: &GameEntry, puzzles: &[Puzzle], has_answers: bool) -> String {
    let lang = Phrase::new("pt-BR", "en");
    let name = game.info.name;
    let pupil = paragraph(&t!(
        "Nome: ________________________________",
        "Name: ________________________________"
    ));
    let rules = paragraph(game.info.on_paper.unwrap_or(game.info.pitch).get());
    let sections = joined(puzzles.iter().map(section), "\n");
    let answers = if has_answers {
        answers(puzzles)
    } else {
        String::new()
    };
    format!(
        "<!DOCTYPE html>\n\
         <html lang=\"{lang}\"><meta charset=\"utf-8\"><title>{name}</title><style>{STYLE}</style>\n\
         <h1>{name}</h1>{pupil}{rules}\n\
         {sections}\n\
         {answers}</html>"
    )
}
