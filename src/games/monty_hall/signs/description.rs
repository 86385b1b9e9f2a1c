//! A riddle of signs as data, such as
//! `portas=5/aberta=3/total-de-carros=2/placas=1:diferem:4:5.3:bode:2`. The line holds no answer.

use super::claim::{Claim, Pair, pair_of};
use super::known::{MOST_DOORS, Prize};
use super::position::SignedDoors;
use super::riddle::Riddle;
use super::{logic, rule};
use crate::games::monty_hall::door::DOORS;
use crate::kit::rules::description::{Description, no_solution};
use crate::kit::rules::fields::{self, Fields, LineWriter, word};
use crate::kit::rules::goal::Goal;
use crate::kit::rules::puzzle::{Puzzle, WorksheetTask};
use crate::kit::text::{Phrase, Refusal, by_count, joined, one_of, refusal, t};

const SIGNS: Phrase = Phrase::new("placas", "signs");
const OPENED: Phrase = Phrase::new("aberta", "open");
const CAR_COUNT: Phrase = Phrase::new("total de carros", "car count");

/// Whether a line is of this form, and not of a host's.
pub fn has_signs(line: &str) -> bool {
    let field = Fields::of(line).and_then(|mut fields| fields.optional(SIGNS, |_| Ok(())));
    matches!(field, Ok(Some(())))
}

impl Claim {
    /// In a line, and for programs.
    pub fn kind(self) -> Phrase {
        match self {
            Self::Has(_, prize) => prize.noun().name(),
            Self::BothHave(_, prize) => prize.noun().heading(),
            Self::Match(_, true) => Phrase::new("iguais", "match"),
            Self::Match(_, false) => Phrase::new("diferem", "differ"),
        }
    }
}

fn claims_about_one(door: usize) -> Vec<Claim> {
    Prize::BOTH.map(|prize| Claim::Has(door, prize)).into()
}

fn claims_about_two(pair: Pair) -> Vec<Claim> {
    let both = Prize::BOTH.map(|prize| Claim::BothHave(pair, prize));
    [both, [true, false].map(|alike| Claim::Match(pair, alike))].concat()
}

/// `1:diferem:4:5` is on door 1.
fn read_sign(text: &str, doors: usize) -> Result<(usize, Claim), Refusal> {
    let door = |text: &str| fields::number(text, 1..=doors);
    let (own, kind, claims) = match Vec::from_iter(text.split(':'))[..] {
        [own, kind, only] => (own, kind, claims_about_one(door(only)?)),
        [own, kind, one, other] if door(one)? != door(other)? => (
            own,
            kind,
            claims_about_two(pair_of(door(one)?, door(other)?)),
        ),
        _ => {
            return Err(refusal!(
                "a porta da placa, o que ela diz, e de qual porta ou de quais duas, como 3:bode:2 ou 1:iguais:2:3",
                "a sign's door, what it says, and of which door or which two, such as 3:goat:2 or 1:match:2:3"
            ));
        }
    };
    match claims.iter().find(|claim| claim.kind().matches(kind)) {
        Some(&claim) => Ok((door(own)?, claim)),
        None => Err(Refusal::new(one_of(
            claims.iter().map(|claim| word(claim.kind())),
        ))),
    }
}

impl Description for Riddle {
    fn read(fields: &mut Fields) -> Result<Self, Refusal> {
        let doors =
            fields.required(DOORS.heading(), |text| fields::number(text, 3..=MOST_DOORS))?;
        let mut signs = vec![None; doors];
        for (door, claim) in fields.list(SIGNS, 1..=doors, |text| read_sign(text, doors))? {
            if signs[door - 1].replace(claim).is_some() {
                return Err(refusal!(
                    "A porta {door} tem duas placas",
                    "Door {door} has two signs"
                ));
            }
            if !claim.may_hang_on(door) {
                return Err(refusal!(
                    "Da própria porta, uma placa só pode dizer iguais, diferem ou bodes",
                    "Of its own door, a sign may only say match, differ or goats"
                ));
            }
        }
        Ok(Self {
            signs,
            opened: fields.required(OPENED, |text| fields::number(text, 1..=doors))?,
            cars: fields.required(CAR_COUNT, |text| fields::number(text, 1..=doors - 2))?,
        })
    }

    fn write(&self, line: &mut LineWriter) {
        let signs = self.hung().map(|(door, claim)| {
            format!(
                "{door}:{}:{}",
                word(claim.kind()),
                joined(claim.doors(), ":")
            )
        });
        line.value(DOORS.heading(), self.signs.len());
        line.value(OPENED, self.opened);
        line.value(CAR_COUNT, self.cars);
        line.list(SIGNS, signs);
    }

    fn build(&self) -> Result<Puzzle, Refusal> {
        let mut solutions = self.answers();
        solutions.retain(|&placing| self.broken_sign(placing).is_none());
        let solution = match solutions[..] {
            [] => return Err(no_solution()),
            [only] => only,
            _ => {
                return Err(refusal!(
                    "Essas placas deixam mais de uma solução",
                    "Those signs leave more than one solution"
                ));
            }
        };
        if logic::proof(self).is_none() {
            return Err(refusal!(
                "Essas placas só se resolvem testando caso a caso",
                "Those signs can be solved only by trying case after case"
            ));
        }
        let aim = t!(
            "acertar na sua única tentativa",
            "be right with your only try"
        );
        let question = by_count!(
            self.cars,
            [
                "Em que porta está o carro?",
                "Em que portas estão os carros?"
            ],
            ["Which door hides the car?", "Which doors hide the cars?"]
        );
        let start = SignedDoors::new(self.clone(), solution);
        Ok(Puzzle::new(start, rule::rule(self), Goal::Flawless, aim)
            .on_paper(WorksheetTask::Solution, question))
    }
}
