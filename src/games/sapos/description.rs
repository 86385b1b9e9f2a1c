//! A puzzle of Sapos as data, such as `lago=dde_ee/ouro=atravessar`.

use super::Sapos;
use super::pond::{Aim, Pond, Stone};
use crate::kit::rules::MOVES;
use crate::kit::rules::description::{Description, no_solution};
use crate::kit::rules::fields::{Fields, GOLD_FIELD, LineWriter, Names};
use crate::kit::rules::goal::Goal;
use crate::kit::rules::puzzle::{Puzzle, WorksheetTask};
use crate::kit::text::{Phrase, Refusal, joined, refusal, t};

/// Beyond these, the search for the shortest way is too slow.
const MOST_STONES: usize = 15;
const MOST_GAPS: usize = 3;

const POND: Phrase = Phrase::new("lago", "pond");
const STONES: Names<Stone> = Names(&[
    (Stone::GoingRight, Phrase::new("d", "r")),
    (Stone::GoingLeft, Phrase::new("e", "l")),
    (Stone::Empty, Phrase::new("_", "_")),
]);
const AIMS: Names<Aim> = Names(&[
    (
        Aim::FewestMoves,
        Phrase::new("menos jogadas", "fewest moves"),
    ),
    (Aim::Crossing, Phrase::new("atravessar", "crossing")),
]);

#[derive(Debug)]
pub struct PondPuzzle {
    pub pond: Pond,
    pub aim: Aim,
}

fn read_pond(text: &str) -> Result<Pond, Refusal> {
    let mut row = Vec::new();
    for letter in text.chars() {
        row.push(STONES.read(&letter.to_string())?);
    }
    let gaps = row.iter().filter(|&&stone| stone == Stone::Empty).count();
    if row.len() > MOST_STONES || !(1..=MOST_GAPS).contains(&gaps) {
        return Err(refusal!(
            "até {MOST_STONES} pedras, sendo de 1 a {MOST_GAPS} vazias",
            "up to {MOST_STONES} stones, of which 1 to {MOST_GAPS} are empty"
        ));
    }
    Ok(Pond::of(&row))
}

impl Description for PondPuzzle {
    fn read(fields: &mut Fields) -> Result<Self, Refusal> {
        Ok(Self {
            pond: fields.required(POND, read_pond)?,
            aim: fields.required(GOLD_FIELD, |text| AIMS.read(text))?,
        })
    }

    fn write(&self, line: &mut LineWriter) {
        let stones = self
            .pond
            .places()
            .map(|place| STONES.of(self.pond.stone(place)));
        line.value(POND, joined(stones, ""));
        line.value(GOLD_FIELD, AIMS.of(self.aim));
    }

    fn build(&self) -> Result<Puzzle, Refusal> {
        let moves = self.pond.solution().ok_or_else(no_solution)?.len();
        if moves == 0 {
            return Err(refusal!(
                "Os sapos já atravessaram",
                "The frogs have crossed already"
            ));
        }
        let start = Sapos {
            aim: self.aim,
            ..Sapos::new(self.pond)
        };
        let rule = t!(
            "Leve cada família até a ponta para a qual ela olha.",
            "Take each family to the end that it faces."
        );
        Ok(match self.aim {
            Aim::FewestMoves => {
                let question = t!(
                    "Escreva as pedras dos sapos que se movem, em {moves} jogadas.",
                    "Write the stones of the frogs that move, in {moves} moves."
                );
                Puzzle::within(start, rule, moves, MOVES)
                    .on_paper(WorksheetTask::Solution, question)
            }
            Aim::Crossing => {
                let aim = t!("atravessar sem voltar atrás", "crossing without going back");
                let question = t!(
                    "Escreva as pedras dos sapos que se movem, até a travessia.",
                    "Write the stones of the frogs that move, until all have crossed."
                );
                Puzzle::new(start, rule.clone(), Goal::Flawless, aim)
                    .by_ear(rule)
                    .on_paper(WorksheetTask::Solution, question)
            }
        })
    }
}
