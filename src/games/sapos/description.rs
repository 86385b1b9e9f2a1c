//! A puzzle of Sapos as data, such as `lago=dde_ee/ouro=atravessar`.

use super::Sapos;
use super::pond::{Aim, Pond, Stone};
use crate::kit::rules::description::{Description, no_solution};
use crate::kit::rules::fields::{Fields, GOLD_FIELD, LineWriter, Names};
use crate::kit::rules::goal::Goal;
use crate::kit::rules::puzzle::{Puzzle, WorksheetTask};
use crate::kit::rules::{MOVES, Rule};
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
        let rule = with_how_to_play(match self.aim {
            Aim::FewestMoves => {
                Rule::named(Phrase::new("O caminho mais curto", "The shortest way")).twist(t!(
                    "Cada jogada conta, e um salto vai mais longe que um passo.",
                    "Every move counts, and a jump goes further than a step."
                ))
            }
            Aim::Crossing => Rule::named(Phrase::new("A travessia", "The crossing")).twist(t!(
                "Os sapos começam misturados, e uma jogada errada pode deixá-los presos.",
                "The frogs start mixed up, and one wrong move can leave them stuck."
            )),
        });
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
                let aim = t!(
                    "conseguir sem desfazer jogadas",
                    "do it without undoing a move"
                );
                let question = t!(
                    "Escreva as pedras dos sapos que se movem, até a travessia.",
                    "Write the stones of the frogs that move, until all have crossed."
                );
                Puzzle::new(start, rule, Goal::Flawless, aim)
                    .on_paper(WorksheetTask::Solution, question)
            }
        })
    }
}

pub fn with_how_to_play(rule: Rule) -> Rule {
    rule.fact(t!(
        "Leve os sapos que olham para a direita até a ponta direita. Leve os outros até a esquerda.",
        "Get every right-facing frog to the right end, and every left-facing frog to the left end."
    ))
    .fact(t!(
        "O sapo só vai para onde olha, até uma pedra vazia. Ele dá um passo, ou salta por cima de um só sapo, seja qual for.",
        "A frog only goes forward, onto an empty stone: by one step, or by jumping over a single frog of either kind."
    ))
}
