//! One line of a lesson, which is a call as it would follow `jogos`.

use std::ffi::OsString;

use super::values::{self, value_or_default};
use super::{Arguments, errors, names, spec};
use crate::engine::deal::setup::{DIFFICULTY, STAGE};
use crate::games;
use crate::kit::text::decode::excerpt;
use crate::kit::text::{Refusal, refusal, typed};
use crate::teaching::lesson::LessonLine;

/// A range stands for no more calls than this.
const LONGEST_RANGE: usize = 200;

/// A word processor makes a dash of two hyphens, and a person may write `--fase=2`.
fn words_of(line: &str) -> Result<Vec<String>, Refusal> {
    let mut words = Vec::new();
    for word in typed::words_of_a_call(line)
        .map_err(|problem| refusal!("Ali, {problem}.", "There, {problem}."))?
    {
        let word = word.strip_prefix(['–', '—']).map_or(word.clone(), |rest| {
            format!("--{}", rest.trim_start_matches('-'))
        });
        match word.split_once('=') {
            Some((flag, value)) if takes_a_range(flag) => {
                words.extend([flag, value].map(str::to_owned))
            }
            _ if words.is_empty() && word.eq_ignore_ascii_case("jogos") => {}
            _ => words.push(word),
        }
    }
    Ok(words)
}

fn takes_a_range(flag: &str) -> bool {
    flag.strip_prefix("--")
        .is_some_and(|name| typed::is_any_of(&[STAGE.name, DIFFICULTY.name], name))
}

/// One call for each number of a range such as `--fase 1-3`.
fn calls_in(words: Vec<String>) -> Result<Vec<Vec<String>>, Refusal> {
    let range = (1..words.len())
        .filter(|&at| takes_a_range(&words[at - 1]))
        .find_map(|at| {
            let (first, last) = words[at].split_once(['-', '–'])?;
            Some((
                at,
                first.parse::<usize>().ok()?,
                last.parse::<usize>().ok()?,
            ))
        });
    let Some((at, first, last)) = range else {
        return Ok(vec![words]);
    };
    if last < first || last - first >= LONGEST_RANGE {
        return Err(refusal!(
            "Um intervalo vai do menor ao maior, com até {LONGEST_RANGE} números.",
            "A range goes from low to high, with at most {LONGEST_RANGE} numbers."
        ));
    }
    let with = |number: usize| [&words[..at], &[number.to_string()], &words[at + 1..]].concat();
    Ok((first..=last).map(with).collect())
}

fn read_call(words: Vec<String>) -> Result<LessonLine, Refusal> {
    let name = words.first().cloned().unwrap_or_default();
    let game = games::named(&name).ok_or_else(|| {
        refusal!(
            "{} não é um jogo. Um título começa com #.",
            "{} is not a game. A title starts with #.",
            excerpt(&name)
        )
    })?;
    let arguments = Arguments::read(words.into_iter().map(OsString::from));
    let top = spec::lesson_line(game).try_get_matches_from(arguments.for_clap());
    let top = top.map_err(|error| errors::reword(&error, &arguments))?;
    let matches = top.subcommand().map_or(&top, |(_, matches)| matches);
    Ok(LessonLine {
        setup: values::setup(game, matches)?,
        secret: values::text(matches, names::SECRET).map(|secret| secret.trim().to_owned()),
        seed: values::seed(matches)?,
        count: value_or_default(matches, &names::LESSON_ROUNDS)?,
    })
}

pub fn read(line: &str) -> Result<Vec<LessonLine>, Refusal> {
    calls_in(words_of(line)?)?
        .into_iter()
        .map(read_call)
        .collect()
}
