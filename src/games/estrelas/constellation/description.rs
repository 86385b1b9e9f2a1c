//! A constellation as a line, such as `numeros=1-12/escondidos=2/pistas=4:7.6:6.7:7`, and its rule.

use super::clues::Constellation;
use super::logic::proof;
use super::moves::LISTEN;
use super::position::Stargazing;
use crate::games::estrelas::description::{read_clues, write_clues};
use crate::games::estrelas::sky::{MOST_STARS, Sky};
use crate::games::guessing::no_secret_fits;
use crate::kit::rules::description::Description;
use crate::kit::rules::fields::{self, Fields, LineWriter, NUMBERS_FIELD};
use crate::kit::rules::goal::Goal;
use crate::kit::rules::puzzle::{Puzzle, WorksheetTask};
use crate::kit::rules::{NUMBERS, Rule};
use crate::kit::text::{Phrase, Refusal, refusal, t};

/// The picture gives a number two digits.
const HIGHEST: usize = 99;
/// At 80 columns, more than 24 scroll.
const MOST_NUMBERS: usize = 30;

/// Only a constellation's line has it.
pub const HIDDEN_FIELD: Phrase = Phrase::new("escondidos", "hidden");

fn all_of_them(constellation: &Constellation) -> String {
    match constellation.hidden {
        2 => t!("os dois", "both"),
        count => t!("os {}", "all {}", NUMBERS.number(count)),
    }
}

fn rule(constellation: &Constellation) -> Rule {
    let hidden = NUMBERS.spelt(constellation.hidden);
    let (first, last) = constellation.sky.range.clone().into_inner();
    // One that has a range of distances explains those that have just one.
    let has_a_range = |&number: &usize| constellation.clue(number).answer < MOST_STARS;
    let example = (1..=constellation.clues.len())
        .find(has_a_range)
        .unwrap_or(1);
    let clue = constellation.clue(example);
    let (guess, distance) = (clue.guess, constellation.sky.distance_in_words(clue.answer));
    let all = all_of_them(constellation);
    Rule::named(Phrase::new("Constelação", "Constellation"))
        .twist(t!(
            "Escondi {hidden}, de {first} a {last}.",
"I hid {hidden}, from {first} to {last}."
        ))
        .with_the_picture(t!(
            "Cada pista dá a distância da bola ● até o meu número mais próximo. Na pista {example}, a bola está no {guess}, e a distância é de {distance}. Mais estrelas, mais perto.",
            "Each clue gives the distance from its ball ● to my nearest number. In clue {example}, the ball is at {guess}, and the distance is {distance}. More stars mean nearer."
        ))
        .with_the_picture(t!(
            "Em cada linha, pelo menos um número pintado é meu. Se uma coluna tem ● ou ×, o número dela não é meu.",
            "In each row, at least one painted number is mine. If a column has a ● or a ×, its number is not mine."
        ))
        .without_the_picture(t!(
            "Cada pista mede a distância de um número que ela diz até o mais próximo dos meus. Quanto mais estrelas, mais perto.",
            "Each clue measures the distance from a number that it names to the nearest of mine. The more stars, the nearer."
        ))
        .without_the_picture(t!(
            "Digite {all} de uma vez, com espaço entre eles.",
            "Type {all} at once, with spaces between them."
        ))
        .without_the_picture(t!(
            "Para ouvir as estrelas da pista 1, um bipe para cada uma, digite {LISTEN} 1.",
            "To hear the stars of clue 1, one beep for each, type {LISTEN} 1."
        ))
}

impl Description for Constellation {
    fn read(fields: &mut Fields) -> Result<Self, Refusal> {
        let range = fields.required(NUMBERS_FIELD, |text| fields::span(text, 1..=HIGHEST))?;
        if range.clone().count() > MOST_NUMBERS {
            return Err(refusal!(
                "O céu de uma constelação tem até {MOST_NUMBERS} números",
                "A constellation's sky has up to {MOST_NUMBERS} numbers"
            ));
        }
        let sky = Sky {
            range,
            most_stars: MOST_STARS,
        };
        Ok(Self {
            hidden: fields.required(HIDDEN_FIELD, |text| fields::number(text, 2..=3))?,
            clues: read_clues(fields, &sky, 1)?,
            sky,
        })
    }

    fn write(&self, line: &mut LineWriter) {
        line.value(NUMBERS_FIELD, fields::span_text(&self.sky.range));
        line.value(HIDDEN_FIELD, self.hidden);
        write_clues(line, &self.clues);
    }

    fn build(&self) -> Result<Puzzle, Refusal> {
        match self.solutions().len() {
            0 => return Err(no_secret_fits()),
            1 => {}
            _ => {
                return Err(refusal!(
                    "Mais de uma constelação combina com todas as pistas",
                    "More than one constellation fits all the clues"
                ));
            }
        }
        let proof = proof(self).ok_or_else(|| {
            refusal!(
                "Essa constelação só se acha testando caso a caso: dê mais uma pista",
                "That constellation can only be found by trying case after case: give one more clue"
            )
        })?;
        let aim = t!(
            "digitar {} de primeira",
            "type {} on your first try",
            all_of_them(self)
        );
        let question = t!(
            "Quais são os {} escondidos?",
            "Which {} are hidden?",
            NUMBERS.spelt(self.hidden)
        );
        let start = Stargazing::new(self.clone(), proof);
        Ok(Puzzle::new(start, rule(self), Goal::Within(1), aim)
            .on_paper(WorksheetTask::Solution, question))
    }
}
