//! The puzzles of a worksheet: stages that need nobody to answer, or words to complete.

mod blanks;
pub mod page;

use rustc_hash::FxHashSet;

use crate::kit::picture::Spot;
use crate::kit::rules::{HintStep, Telling, told_in_turn};
use crate::teaching::batch::Batch;

use crate::engine::deal::Deal;
use crate::engine::round::Round;
use crate::kit::dice::Seed;
use crate::kit::picture::Mark;
use crate::kit::picture::figure::Figure;
use crate::kit::picture::scene::{Purpose, SceneRequest};
use crate::kit::rules::price::Grade;
use crate::kit::rules::puzzle::WorksheetTask;
use crate::kit::rules::secret::{clue_without, split_clue};
use crate::kit::rules::stage::LAST_STAGE;
use crate::kit::rules::{GameEntry, Position, Turn};
use crate::kit::text::{joined, t};
use crate::system::stop::Result;

/// After so many stages in a row that need someone to answer, there are taken to be none for paper.
const MOST_PASSED_OVER: usize = 200;

const PAGE_COLUMNS: usize = 56;

pub struct Worksheet {
    pub game: &'static GameEntry,
    /// Each copy has other puzzles.
    pub copies: Vec<Vec<Exercise>>,
    /// Where it chose the puzzles. It tells which key goes with which sheet.
    pub seed: Option<Seed>,
}

pub enum Picture {
    Text(String),
    Figure(Figure),
}

pub struct Exercise {
    pub title: String,
    /// Of a puzzle's rule, or a word's clue.
    pub facts: Vec<String>,
    pub picture: Picture,
    pub question: String,
    pub answer: String,
    /// The characters that a pupil has to write.
    pub answer_length: usize,
    /// How the answer is found.
    pub steps: Vec<String>,
}

fn is_a_best_move(position: &dyn Position, mv: &str) -> bool {
    let Ok(played) = position.play(mv) else {
        return false;
    };
    // A move that is neither counted nor answered is only a mark, and no answer to the question.
    let is_counted = played.position.count() > position.count();
    let is_answered = matches!(played.position.turn(), Turn::Computer);
    (is_counted || is_answered)
        && position
            .price(mv)
            .is_some_and(|price| price.grade == Grade::Best)
}

/// Adds the steps of this position that prove something new, and gives the move that they lead to.
fn explain(position: &dyn Position, steps: &mut Vec<HintStep>) -> Option<String> {
    let mv = position.hint().into_move()?;
    let told_before = steps.len();
    for step in position.steps() {
        let is_new =
            |finding: &(Spot, Mark)| !steps.iter().any(|told| told.findings.contains(finding));
        if told_before == 0
            || step
                .findings
                .iter()
                .any(|finding| finding.1 == Mark::Sure && is_new(finding))
        {
            steps.push(step);
        }
    }
    if steps.len() > told_before {
        steps.push(HintStep::direct(t!(
            "Então, a jogada é: {}.",
            "So the move is: {}.",
            position.name_move(&mv)
        )));
    }
    Some(mv)
}

/// The answer, and the steps to it.
fn solve(mut round: Round, task: WorksheetTask) -> (String, Vec<String>) {
    let mut steps = Vec::new();
    if let WorksheetTask::NextMove = task {
        let position = round.position();
        explain(position, &mut steps);
        let mut moves = position.moves().unwrap_or_default();
        moves.retain(|mv| is_a_best_move(position, mv));
        return (moves.join(&t!(" ou ", " or ")), told_in_turn(&steps));
    }
    let secret = round.position().reveal().secret;
    let mut moves = Vec::new();
    let explained = |position: &dyn Position| {
        explain(position, &mut steps).inspect(|mv| moves.push(mv.clone()))
    };
    round
        .play_out(explained)
        .expect("the coach advises only legal moves");
    (
        secret.unwrap_or_else(|| moves.join(", ")),
        told_in_turn(&steps),
    )
}

fn picture(round: &Round) -> Picture {
    // Shading what is ruled out would give the answer away.
    let request = SceneRequest {
        shades: Some(false),
        purpose: Purpose::Paper,
        ..SceneRequest::for_text(PAGE_COLUMNS)
    };
    let scene = round.position().scene(&request);
    let lines = scene.lines();
    let text = joined(
        lines.iter().map(|line| line.text().trim_end().to_owned()),
        "\n",
    );
    scene.figure.map_or(Picture::Text(text), Picture::Figure)
}

/// `None` if the stage does not work on paper.
fn of_stage(round: Round, title: String) -> Option<Exercise> {
    let stage = round.puzzle.as_ref()?;
    let question = stage.paper.clone()?;
    let facts = stage.rule.sentences(Telling::OnPaper);
    let title = format!("{title} · {}", stage.rule.name);
    let picture = picture(&round);
    let (answer, steps) = solve(round, question.task);
    Some(Exercise {
        title,
        facts,
        picture,
        question: question.words,
        answer_length: match question.task {
            WorksheetTask::Solution => answer.chars().count(),
            WorksheetTask::NextMove => 1,
        },
        answer,
        steps,
    })
}

/// `None` if any blank would let another word of the list fit.
fn of_word(number: usize, secret: &str, list: &[Vec<char>]) -> Option<Exercise> {
    let (word, clue) = split_clue(secret);
    let clue = clue_without(word, clue);
    Some(Exercise {
        title: t!("Palavra {number}", "Word {number}"),
        facts: Vec::from_iter((!clue.is_empty()).then(|| t!("Pista: {clue}", "Clue: {clue}"))),
        picture: Picture::Figure(blanks::figure(word, list)?),
        question: t!("Complete a palavra.", "Complete the word."),
        answer_length: word.chars().count(),
        answer: word.to_owned(),
        steps: Vec::new(),
    })
}

fn spellings(secrets: &[String]) -> Vec<Vec<char>> {
    secrets
        .iter()
        .map(|secret| blanks::spelling(split_clue(secret).0))
        .collect()
}

/// Up to `count` of the words, drawn without repeats.
pub fn of_words(mut secrets: Vec<String>, count: usize, seed: Seed) -> Vec<Exercise> {
    seed.dice().shuffle(&mut secrets);
    let list = spellings(&secrets);
    let mut seen = FxHashSet::default();
    let mut puzzles = Vec::new();
    for (secret, spelling) in secrets.iter().zip(&list).take(count + MOST_PASSED_OVER) {
        if puzzles.len() < count && seen.insert(spelling) {
            puzzles.extend(of_word(puzzles.len() + 1, secret, &list));
        }
    }
    puzzles
}

/// Up to `count` of the stages that work on paper, from stage `first` on. With a seed, their twins.
pub fn of_stages(
    game: &'static GameEntry,
    first: usize,
    count: usize,
    twins: Option<Seed>,
) -> Result<Vec<Exercise>> {
    let mut found = Vec::new();
    let mut passed_over = 0;
    for number in first..=LAST_STAGE {
        let deal = twins.map_or_else(
            || Deal::stage(game, number),
            |seed| Deal::twin(game, number, seed.nth(number)),
        );
        let round = Round::new(deal).map_err(|problem| problem.as_sentence())?;
        let question = round
            .puzzle
            .as_ref()
            .and_then(|puzzle| puzzle.paper.as_ref());
        let takes_a_search = question.is_some_and(|question| question.takes_a_search);
        let title = t!("Fase {number}", "Stage {number}");
        match (!takes_a_search).then(|| of_stage(round, title)).flatten() {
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

pub fn of_drawn_puzzles(batch: &Batch, count: usize, seed: Seed) -> Result<Vec<Exercise>> {
    let mut puzzles = Vec::new();
    for number in 1..=count {
        puzzles.extend(of_stage(
            batch.round(number - 1, seed)?,
            t!("Enigma {number}", "Puzzle {number}"),
        ));
    }
    Ok(puzzles)
}
