//! Three secrets as data, such as `segredos=2/ate=9/pistas=a_b:min:16.a:min:b_2`.

use super::comparison::{Comparison, MOST_SECRETS, Relation, Sum, Term, Tie, name_of};
use super::position::{Answer, ThreeSecrets};
use super::riddle::{HIGHEST, Riddle};
use super::words;
use crate::games::guessing::no_secret_fits;
use crate::kit::rules::description::Description;
use crate::kit::rules::fields::{self, CLUES_FIELD, Fields, LineWriter, Names};
use crate::kit::rules::goal::Goal;
use crate::kit::rules::puzzle::{Puzzle, WorksheetTask};
use crate::kit::rules::{NUMBERS, Rule};
use crate::kit::text::{Phrase, Refusal, joined, refusal, t};

/// Only a line of this form has it.
pub const SECRETS: Phrase = Phrase::new("segredos", "secrets");
const UP_TO: Phrase = Phrase::new("até", "up to");
const RELATIONS: Names<(Relation, Tie)> = Names(&[
    ((Relation::Less, Tie::Fails), Phrase::new("menor", "less")),
    ((Relation::More, Tie::Fails), Phrase::new("maior", "more")),
    ((Relation::Less, Tie::Holds), Phrase::new("max", "max")),
    ((Relation::More, Tie::Holds), Phrase::new("min", "min")),
]);

const LARGEST_IN_A_CLUE: usize = 30;
const MOST_CLUES: usize = 6;

fn read_sum(text: &str, secrets: usize) -> Result<Sum, Refusal> {
    let read_term = |text: &str| {
        let letter =
            (0..secrets).find(|&letter| text.eq_ignore_ascii_case(&name_of(letter).to_string()));
        let number = fields::number(text, 1..=LARGEST_IN_A_CLUE).ok();
        letter
            .map(Term::Letter)
            .or(number.map(|number| Term::Number(number as i32)))
    };
    let terms: Option<Vec<Term>> = text.split('_').map(read_term).collect();
    terms.map(Sum).ok_or_else(|| {
        refusal!(
            "somas como a_b ou b_3, com as letras {} e números de 1 a {LARGEST_IN_A_CLUE}",
            "sums such as a_b or b_3, with the letters {} and numbers from 1 to {LARGEST_IN_A_CLUE}",
            words::letters(secrets)
        )
    })
}

fn read_clue(text: &str, secrets: usize) -> Result<Comparison, Refusal> {
    let [left, relation, right] = fields::parts(text)?;
    let (left, right) = (read_sum(left, secrets)?, read_sum(right, secrets)?);
    let comes_once = |letter| left.times_it_has(letter) + right.times_it_has(letter) <= 1;
    let is_plain = matches!(left.0[0], Term::Letter(_))
        && (0..secrets).all(comes_once)
        && left.numbers().chain(right.numbers()).count() <= 1;
    if !is_plain {
        return Err(refusal!(
            "pistas que comecem por uma letra, sem letra repetida e com um número no máximo",
            "clues that start with a letter, repeat no letter and have one number at most"
        ));
    }
    let (relation, tie) = RELATIONS.read(relation)?;
    Ok(Comparison {
        left,
        relation,
        tie,
        right,
    })
}

fn sum_text(sum: &Sum) -> String {
    let text = |term: &Term| match *term {
        Term::Letter(letter) => name_of(letter).to_ascii_lowercase().to_string(),
        Term::Number(number) => number.to_string(),
    };
    joined(sum.0.iter().map(text), "_")
}

fn rule(riddle: &Riddle) -> Rule {
    let name = match riddle.secrets {
        2 => Phrase::new("Dois segredos", "Two secrets"),
        _ => Phrase::new("Três segredos", "Three secrets"),
    };
    let (count, letters) = (
        NUMBERS.spelt(riddle.secrets),
        words::letters(riddle.secrets),
    );
    let highest = riddle.highest;
    let example = joined([2, 1, 2].iter().take(riddle.secrets), " ");
    Rule::named(name)
        .twist(t!(
            "Escondi {count}, {letters}, cada um de 1 a {highest}. Eles podem se repetir.",
            "I have hidden {count}, {letters}, each from 1 to {highest}. They need not be different."
        ))
        .fact(t!(
            "Todas as pistas são verdadeiras, e só uma resposta combina com todas.",
            "Every clue is true, and only one answer fits them all."
        ))
        .in_play(t!(
            "Digite os números na ordem das letras, como {example}.",
            "Type the numbers in the letters' order, such as {example}."
        ))
}

impl Description for Riddle {
    fn read(fields: &mut Fields) -> Result<Self, Refusal> {
        let secrets = fields.required(SECRETS, |text| fields::number(text, 2..=MOST_SECRETS))?;
        Ok(Self {
            secrets,
            highest: fields.required(UP_TO, |text| fields::number(text, 2..=HIGHEST as usize))?
                as i32,
            clues: fields.list(CLUES_FIELD, 1..=MOST_CLUES, |text| read_clue(text, secrets))?,
        })
    }

    fn write(&self, line: &mut LineWriter) {
        line.value(SECRETS, self.secrets);
        line.value(UP_TO, self.highest);
        let clue_text = |clue: &Comparison| {
            let (left, right) = (sum_text(&clue.left), sum_text(&clue.right));
            format!("{left}:{}:{right}", RELATIONS.of((clue.relation, clue.tie)))
        };
        line.list(CLUES_FIELD, self.clues.iter().map(clue_text));
    }

    fn build(&self) -> Result<Puzzle, Refusal> {
        let solution = match &self.first_solutions()[..] {
            [] => return Err(no_secret_fits()),
            [only] => Answer(only.clone()),
            _ => {
                return Err(refusal!(
                    "Esse enigma tem mais de uma resposta: faltam pistas",
                    "That puzzle has more than one answer: it needs more clues"
                ));
            }
        };
        let start = ThreeSecrets::new(self.clone(), solution);
        let aim = t!("acertar de primeira", "get it right on your first try");
        let letters = words::letters(self.secrets);
        let question = t!("Quanto valem {letters}?", "What are {letters}?");
        Ok(Puzzle::new(start, rule(self), Goal::Within(1), aim)
            .on_paper(WorksheetTask::Solution, question))
    }
}
