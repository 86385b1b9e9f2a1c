//! `jogos folha`: puzzles to print, as one HTML page, with the answers on a page of their own.

use crate::dealing::{Batch, Secrets, start};
use crate::dice::Seed;
use crate::picture::Line;
use crate::round::Round;
use crate::round::deal::Deal;
use crate::round::log::Action;
use crate::rules::options::LAST_STAGE;
use crate::rules::price::Grade;
use crate::rules::secret::split_clue;
use crate::rules::stage::{WorksheetQuestion, WorksheetTask};
use crate::rules::{Hint, Turn};
use crate::stop::{Result, Stop};
use crate::text::{Phrase, joined, t};
use crate::ui;

const STYLE: &str = "body{font:12pt/1.35 sans-serif;max-width:46em;margin:1em auto}h1{font-size:16pt}h2{font-size:12pt;margin:0}\
    section{break-inside:avoid;border-top:1px solid;padding:.7em 0}p{margin:.3em 0}pre{font:11pt/1.15 monospace;margin:.5em 0}\
    .blank{border-bottom:1px dotted;height:1.6em}#answers{break-before:page}";
/// After so many stages in a row that need someone to answer, there are taken to be none for paper.
const MOST_PASSED_OVER: usize = 200;

struct Puzzle {
    title: String,
    sentences: Vec<String>,
    picture: String,
    question: String,
    answer: String,
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}

fn answer(round: &mut Round, paper: WorksheetTask) -> String {
    let position = round.position();
    if let WorksheetTask::NextMove = paper {
        let is_right = |mv: &String| {
            // A flag is neither counted nor answered.
            let counts = position.play(mv).is_ok_and(|played| {
                played.position.count() > position.count()
                    || matches!(played.position.turn(), Turn::Computer)
            });
            counts
                && position
                    .price(mv)
                    .is_some_and(|price| price.grade == Grade::Best)
        };
        return joined(
            position
                .moves()
                .unwrap_or_default()
                .into_iter()
                .filter(is_right),
            &t!(" ou ", " or "),
        );
    }
    if let Some(secret) = position.reveal().secret {
        return secret;
    }
    let mut moves = Vec::new();
    while let (None, Hint::Play { mv, .. }) = (round.outcome(), round.position().hint()) {
        if round.act(&Action::Move(mv.clone())).is_err() {
            break;
        }
        round.let_computer_move();
        moves.push(mv);
    }
    moves.join(", ")
}

fn of_stage(mut round: Round) -> Option<Puzzle> {
    let stage = round.stage.as_ref()?;
    let WorksheetQuestion {
        task: paper,
        words: question,
    } = stage.paper.clone()?;
    let rule = stage.rule.clone();
    let text = |line: &Line| {
        line.0
            .iter()
            .map(|(_, text)| text.as_str())
            .collect::<String>()
    };
    let picture = joined(round.view().picture.iter().map(text), "\n");
    let title = t!("Fase {}", "Stage {}", round.stage_number()?);
    Some(Puzzle {
        title,
        sentences: vec![rule],
        picture,
        question,
        answer: answer(&mut round, paper),
    })
}

/// A word with its first letter and every third one shown.
fn of_word(number: usize, secret: &str) -> Puzzle {
    let (word, clue) = split_clue(secret);
    let slots = word.chars().enumerate().map(|(at, c)| {
        if c.is_alphabetic() && (at % 3 > 0 || word.len() == 1) {
            '_'
        } else {
            c
        }
    });
    let sentences = (!clue.is_empty())
        .then(|| t!("Pista: {clue}", "Clue: {clue}"))
        .into_iter()
        .collect();
    let title = t!("Palavra {number}", "Word {number}");
    let question = t!("Complete a palavra.", "Complete the word.");
    Puzzle {
        title,
        sentences,
        picture: joined(slots, " ").to_uppercase(),
        question,
        answer: word.to_owned(),
    }
}

fn puzzles(batch: &Batch, count: usize, seed: Seed) -> Result<Vec<Puzzle>> {
    let game = batch.game;
    let options = &batch.options;
    if let (Secrets::Every(secrets), None) = (&batch.secrets, options.stage()) {
        let (mut secrets, count) = (secrets.clone(), count.min(secrets.len()));
        return Ok((1..)
            .zip(seed.dice().choose(&mut secrets, count))
            .map(|(number, secret)| of_word(number, secret))
            .collect());
    }
    let mut found = Vec::new();
    let mut passed_over = 0;
    for number in options.stage().unwrap_or(1)..=LAST_STAGE {
        match of_stage(start(Deal::stage(game, number))?) {
            Some(puzzle) => {
                found.push(puzzle);
                passed_over = 0;
            }
            None => passed_over += 1,
        }
        if found.len() == count || passed_over == MOST_PASSED_OVER {
            break;
        }
    }
    Ok(found)
}

pub fn run(batch: &Batch, count: usize, seed: Seed) -> Result {
    let name = batch.game.info.name;
    let puzzles = puzzles(batch, count, seed)?;
    if puzzles.is_empty() {
        return Err(Stop::BadCall(t!(
            "As fases de {name} precisam de alguém que responda: não servem para o papel.",
            "The stages of {name} need someone to answer: they do not work on paper."
        )));
    }
    let paragraph = |text: &String| format!("<p>{}</p>", escaped(text));
    let section = |Puzzle {
                       title,
                       sentences,
                       picture,
                       question,
                       ..
                   }: &Puzzle| {
        let sentences: String = sentences.iter().map(paragraph).collect();
        format!(
            "<section><h2>{title}</h2>{sentences}<pre>\n{}</pre>{}<div class=\"blank\"></div></section>",
            escaped(picture),
            paragraph(question)
        )
    };
    let answers = puzzles
        .iter()
        .map(|puzzle| paragraph(&format!("{}: {}", puzzle.title, puzzle.answer)));
    ui::print(&format!(
        "<!DOCTYPE html>\n<html lang=\"{}\"><meta charset=\"utf-8\"><title>{name}</title><style>{STYLE}</style>\n<h1>{name}</h1>{}{}\n{}\n<div id=\"answers\"><h1>{}</h1>{}\n{}</div></html>",
        Phrase::new("pt-BR", "en"),
        paragraph(&t!(
            "Nome: ________________________________",
            "Name: ________________________________"
        )),
        paragraph(
            &batch
                .game
                .info
                .on_paper
                .unwrap_or(batch.game.info.pitch)
                .to_string()
        ),
        joined(puzzles.iter().map(section), "\n"),
        t!("Respostas", "Answers"),
        paragraph(&t!(
            "Uma sequência de jogadas pode não ser a única que serve.",
            "A series of moves may not be the only one that works."
        )),
        joined(answers, "\n")
    ))
}
