//! The puzzles of a worksheet: stages that need nobody to answer, or words to complete.

use crate::dealing::{Batch, start};
use crate::dice::Seed;
use crate::picture::scene::SceneRequest;
use crate::round::Round;
use crate::round::deal::Deal;
use crate::round::log::Action;
use crate::rules::options::LAST_STAGE;
use crate::rules::price::Grade;
use crate::rules::secret::split_clue;
use crate::rules::stage::WorksheetTask;
use crate::rules::{GameEntry, Hint, Position, Turn};
use crate::stop::Result;
use crate::text::{joined, t};

/// After so many stages in a row that need someone to answer, there are taken to be none for paper.
const MOST_PASSED_OVER: usize = 200;

const PAGE_COLUMNS: usize = 72;

pub struct Puzzle {
    pub title: String,
    /// A stage's rule, or a word's clue.
    pub introduction: Option<String>,
    pub picture: String,
    pub question: String,
    pub answer: String,
}

fn is_a_best_move(position: &dyn Position, mv: &str) -> bool {
    let Ok(played) = position.play(mv) else {
        return false;
    };
    // A flag is neither counted nor answered, so it is no answer to the question.
    let is_counted = played.position.count() > position.count();
    let is_answered = matches!(played.position.turn(), Turn::Computer);
    (is_counted || is_answered)
        && position
            .price(mv)
            .is_some_and(|price| price.grade == Grade::Best)
}

/// Plays the round to its end.
fn moves_of_the_coach(round: &mut Round) -> Vec<String> {
    let mut moves = Vec::new();
    while round.outcome().is_none()
        && let Hint::Play { mv, .. } = round.position().hint()
        && round.act(&Action::Move(mv.clone())).is_ok()
    {
        round.let_computer_move();
        moves.push(mv);
    }
    moves
}

fn answer(mut round: Round, task: WorksheetTask) -> String {
    let position = round.position();
    if let WorksheetTask::NextMove = task {
        let mut moves = position.moves().unwrap_or_default();
        moves.retain(|mv| is_a_best_move(position, mv));
        return moves.join(&t!(" ou ", " or "));
    }
    match position.reveal().secret {
        Some(secret) => secret,
        None => moves_of_the_coach(&mut round).join(", "),
    }
}

fn picture(round: &Round) -> String {
    // Shading what is ruled out would give the answer away.
    let request = SceneRequest {
        shades: Some(false),
        ..SceneRequest::for_text(PAGE_COLUMNS)
    };
    let lines = round.position().scene(&request).lines();
    joined(
        lines.iter().map(|line| line.text().trim_end().to_owned()),
        "\n",
    )
}

/// `None` if the stage does not work on paper.
fn of_stage(round: Round, title: String) -> Option<Puzzle> {
    let stage = round.stage.as_ref()?;
    let question = stage.paper.clone()?;
    Some(Puzzle {
        title,
        introduction: Some(stage.rule.clone()),
        picture: picture(&round),
        question: question.words,
        answer: answer(round, question.task),
    })
}

/// A word with its first letter and every third one shown.
fn of_word(number: usize, secret: &str) -> Puzzle {
    let (word, clue) = split_clue(secret);
    let mut slots = Vec::new();
    for (at, character) in word.chars().enumerate() {
        let is_hidden = character.is_alphabetic() && (at % 3 > 0 || word.len() == 1);
        slots.push(if is_hidden { '_' } else { character });
    }
    Puzzle {
        title: t!("Palavra {number}", "Word {number}"),
        introduction: (!clue.is_empty()).then(|| t!("Pista: {clue}", "Clue: {clue}")),
        picture: joined(slots, " ").to_uppercase(),
        question: t!("Complete a palavra.", "Complete the word."),
        answer: word.to_owned(),
    }
}

/// Up to `count` of the words, drawn without repeats.
pub fn of_words(mut secrets: Vec<String>, count: usize, seed: Seed) -> Vec<Puzzle> {
    let count = count.min(secrets.len());
    (1..)
        .zip(seed.dice().choose(&mut secrets, count))
        .map(|(number, secret)| of_word(number, secret))
        .collect()
}

/// Up to `count` of the stages that work on paper, from stage `first` on.
pub fn of_stages(game: &'static GameEntry, first: usize, count: usize) -> Result<Vec<Puzzle>> {
    let mut found = Vec::new();
    let mut passed_over = 0;
    for number in first..=LAST_STAGE {
        match of_stage(
            start(Deal::stage(game, number))?,
            t!("Fase {number}", "Stage {number}"),
        ) {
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

/// In a game whose puzzles are words, they are words to complete.
pub fn of_a_difficulty(batch: &Batch, count: usize, seed: Seed) -> Result<Vec<Puzzle>> {
    let mut puzzles = Vec::new();
    for number in 1..=count {
        let round = batch.round(number - 1, seed)?;
        let word = round
            .position()
            .reveal()
            .secret
            .filter(|_| batch.game.list_option().is_some());
        puzzles.extend(match word {
            Some(word) => Some(of_word(number, &word)),
            None => of_stage(round, t!("Enigma {number}", "Puzzle {number}")),
        });
    }
    Ok(puzzles)
}
