//! One count of Senha's logic, argued in sentences: what the clues say, what is known, and what follows.

mod differences;
mod sums;

use super::logic::{Clue, CodeLogic, Count, Fact, Facts, Knowledge, Source};
use super::score::DIGITS;
use super::statements::{all_stated, in_position, names, not_here, not_the_one, recalled};
use crate::kit::rules::paragraph;
use crate::kit::text::{all_named, by_count, joined, t};

pub struct Argument<'a> {
    pub logic: &'a CodeLogic,
    pub clues: &'a [Clue],
    pub length: usize,
    pub count: Count,
    pub known: Knowledge,
    /// Some of what is known comes from a supposition.
    pub is_pretending: bool,
}

impl Argument<'_> {
    /// It ends in a conclusion, or else in the reason why the count cannot be met.
    pub fn paragraphs(&self) -> Vec<String> {
        let new = self.count.conclusions(self.known);
        match self.count.source {
            Source::Misplaced(clue) => self.of_the_misplaced(clue, new),
            Source::DigitsDiffer(first, second) | Source::PlacesDiffer(first, second) => {
                self.of_a_difference([first, second], new)
            }
            Source::DigitsOutsideBoth(first, second) => self.of_a_sum([first, second], new),
            Source::Digit(digit) => vec![paragraph(self.of_a_digit(digit, new))],
            _ => self.of_a_plain_count(new),
        }
    }

    /// What a clue says, and what is already known of its digits.
    pub fn so_far(&self) -> String {
        paragraph([self.statement(), self.recall(self.count.added)])
    }

    fn names(&self, facts: Facts) -> String {
        names(&self.logic.listed(facts))
    }

    fn size(&self, facts: Facts) -> usize {
        self.logic.listed(facts).len()
    }

    fn hits(&self, clue: usize) -> usize {
        let score = self.clues[clue].answer;
        score.right_place + score.wrong_place
    }

    fn so(&self, new: Knowledge) -> String {
        t!("Então {}.", "So {}.", all_stated(self.logic, new))
    }

    /// What is known of these facts. It is empty if nothing is.
    fn recall(&self, facts: Facts) -> String {
        match recalled(self.logic, facts, self.known) {
            nothing if nothing.is_empty() => nothing,
            known if self.is_pretending => t!("Neste teste, {known}.", "In this test, {known}."),
            known => t!("Lembre que {known}.", "Remember that {known}."),
        }
    }

    /// Why it is none of these. Where they are digits in places, each gets its own reason.
    fn dismissed(&self, absent: Facts) -> String {
        let facts = self.logic.listed(absent);
        match self.count.source {
            Source::RightPlaces(_) => joined(
                facts
                    .iter()
                    .map(|&fact| not_the_one(self.logic, fact, self.known)),
                " ",
            ),
            Source::Place(_) => not_here(self.logic, &facts, self.known),
            _ => self.recall(absent),
        }
    }

    /// `A pista 2 (4 1 5)`
    fn clue(&self, clue: usize) -> String {
        let (number, guess) = (clue + 1, self.clues[clue].guess);
        t!("A pista {number} ({guess:#})", "Clue {number} ({guess:#})")
    }

    fn premise(&self) -> String {
        let question = match self.count.source {
            Source::RightPlaces(clue) => match self.clues[clue].answer.right_place {
                0 => String::new(),
                right => by_count!(right, ["Qual?", "Quais?"], ["Which one?", "Which ones?"]),
            },
            _ => String::new(),
        };
        paragraph([self.statement(), question])
    }

    fn statement(&self) -> String {
        let length = DIGITS.spelt(self.length);
        match self.count.source {
            Source::RightDigits(clue) => match self.hits(clue) {
                0 => t!(
                    "{} não acertou nenhum algarismo.",
                    "{} got no digit right.",
                    self.clue(clue)
                ),
                hits => t!(
                    "{} tem {} da senha, no lugar certo ou não.",
                    "{} has {} of the code, in the right place or not.",
                    self.clue(clue),
                    DIGITS.spelt(hits)
                ),
            },
            Source::RightPlaces(clue) => match self.clues[clue].answer.right_place {
                0 => t!(
                    "{} não tem nenhum algarismo no lugar certo.",
                    "{} has no digit in the right place.",
                    self.clue(clue)
                ),
                right => t!(
                    "{} tem {} no lugar certo.",
                    "{} has {} in the right place.",
                    self.clue(clue),
                    DIGITS.spelt(right)
                ),
            },
            Source::DigitsOutside(clue) => self.premise_of_the_outside(clue),
            Source::Place(place) => t!("Quem fica {}?", "Which digit goes {}?", in_position(place)),
            _ => t!("A senha tem {length}.", "The code has {length}."),
        }
    }

    fn premise_of_the_outside(&self, clue: usize) -> String {
        let (named, hits) = (self.clue(clue), self.hits(clue));
        let (length, unused) = (DIGITS.number(self.length), self.names(self.count.added));
        let (found, missing) = (DIGITS.number(hits), DIGITS.number(self.length - hits));
        if hits == self.length {
            return t!(
                "{named} já tem todos os {length} algarismos da senha.",
                "{named} already has all {length} digits of the code."
            );
        }
        let named = named.to_lowercase();
        by_count!(
            self.length - hits,
            [
                "A senha tem {length} algarismos, e {named} tem {found} deles. Falta {missing}, que tem de estar entre os que essa pista não usou. Ela não usou {unused}.",
                "A senha tem {length} algarismos, e {named} tem {found} deles. Faltam {missing}, que têm de estar entre os que essa pista não usou. Ela não usou {unused}."
            ],
            [
                "The code has {length} digits, and {named} has {found} of them. The other {missing} must be among the digits that this clue did not use. It did not use {unused}.",
                "The code has {length} digits, and {named} has {found} of them. The other {missing} must be among the digits that this clue did not use. It did not use {unused}."
            ]
        )
    }

    /// For a screen that may follow the one that dismissed the others.
    fn those_left(&self, candidates: Facts) -> String {
        let left = all_named(self.logic.listed(candidates).into_iter().map(Fact::digit));
        match self.count.source {
            Source::RightPlaces(clue) => by_count!(
                self.size(candidates),
                [
                    "Na pista {}, só {left} pode estar no lugar certo.",
                    "Na pista {}, só {left} podem estar no lugar certo."
                ],
                [
                    "In clue {}, only the {left} can be in the right place.",
                    "In clue {}, only the {left} can be in the right place."
                ],
                clue + 1
            ),
            _ => by_count!(
                self.size(candidates),
                ["Só sobra {left}.", "Só sobram {left}."],
                ["That leaves only {left}.", "That leaves only {left}."]
            ),
        }
    }

    fn none_is_left(&self) -> String {
        match self.count.source {
            Source::RightPlaces(clue) => t!(
                "Então a pista {0} não teria nenhum algarismo no lugar certo. Mas ela diz que tem {1}!",
                "So clue {0} would have no digit in the right place. But it says that it has {1}!",
                clue + 1,
                DIGITS.number(self.clues[clue].answer.right_place)
            ),
            Source::Place(place) => t!(
                "Então nenhum algarismo ficaria {}, e alguém tem de ficar!",
                "So no digit could go {}, and one has to!",
                in_position(place)
            ),
            _ => t!(
                "Então nenhum desses estaria na senha, mas precisamos de {}!",
                "So none of those would be in the code, but we need {}!",
                DIGITS.number(self.count.total.unsigned_abs() as usize)
            ),
        }
    }

    /// Why the true ones among a count's facts are too many.
    fn excess(&self, present: Facts) -> String {
        let (found, room) = (self.size(present), self.count.total.unsigned_abs() as usize);
        match self.count.source {
            Source::DigitsOutside(_) => t!(
                "Seriam {} de fora dessa pista, mas só há vaga para {}!",
                "That would be {} from outside this clue, but there is room for only {}!",
                DIGITS.spelt(found),
                DIGITS.number(room)
            ),
            _ => too_many(found, room),
        }
    }

    /// Of these facts, just so many are true.
    fn of_a_plain_count(&self, new: Option<Knowledge>) -> Vec<String> {
        let added = self.count.added;
        let (present, absent) = (
            added.shared_with(self.known.yes),
            added.shared_with(self.known.no),
        );
        let candidates = added.less(absent);
        let (grounds, ending) = match new {
            Some(new) if new.yes.is_empty() => (
                self.recall(present),
                paragraph([
                    no_other(self.count.source, self.size(present)),
                    self.so(new),
                ]),
            ),
            Some(new) if absent.is_empty() => (
                t!("Não há outra escolha.", "There is no other choice."),
                self.so(new),
            ),
            Some(new) => {
                // Those that were known are said again, so that the count comes out.
                let all = Knowledge {
                    yes: candidates,
                    ..new
                };
                (
                    self.dismissed(absent),
                    paragraph([self.those_left(candidates), self.so(all)]),
                )
            }
            None if self.size(present) as i32 > self.count.total => {
                (self.recall(present), self.excess(present))
            }
            None if candidates.is_empty() => (self.dismissed(absent), self.none_is_left()),
            None => (
                self.dismissed(absent),
                t!(
                    "{} Mas precisamos de {}!",
                    "{} But we need {}!",
                    self.those_left(candidates),
                    DIGITS.spelt(self.count.total.unsigned_abs() as usize)
                ),
            ),
        };
        vec![paragraph([self.premise(), grounds]), ending]
    }

    /// A digit has a place for each time that it is in the code.
    fn of_a_digit(&self, digit: u8, new: Option<Knowledge>) -> Vec<String> {
        let look = t!(
            "Veja onde o {digit} ainda cabe.",
            "See where {digit} still fits."
        );
        let ending = match new {
            Some(new) if new.yes.is_empty() && !self.logic.may_repeat() => t!(
                "Não sobra posição para ele. {}",
                "No position is left for it. {}",
                self.so(new)
            ),
            Some(new) if !self.logic.may_repeat() => t!(
                "Só sobra uma posição para ele. {}",
                "Only one position is left for it. {}",
                self.so(new)
            ),
            Some(new) => t!(
                "Cada {digit} da senha precisa de uma posição. {}",
                "Each {digit} in the code needs a position. {}",
                self.so(new)
            ),
            None => t!("Falta posição para ele!", "There is no position for it!"),
        };
        vec![
            look,
            self.recall(
                self.count
                    .taken
                    .shared_with(self.known.yes)
                    .and(self.count.added),
            ),
            ending,
        ]
    }

    fn of_the_misplaced(&self, clue: usize, new: Option<Knowledge>) -> Vec<String> {
        let (named, total) = (self.clue(clue), self.clues[clue].answer.wrong_place);
        let premise = has_misplaced(&named, total);
        let (mut found, mut excluded, mut open) = (Vec::new(), Facts::default(), Vec::new());
        for at in self.logic.listed(self.count.taken) {
            let has = Fact::Has {
                digit: at.digit(),
                times: 1,
            };
            if self.known.yes.contains(has) && self.known.no.contains(at) {
                found.push(has);
            } else if self.known.no.contains(has) {
                excluded = excluded.with(has);
            } else if self.known.yes.contains(at) {
                excluded = excluded.with(at);
            } else {
                open.push((has, at));
            }
        }
        let found_sentence = self.why_misplaced(&found);
        let rest = match new {
            None if found.len() > total => vec![found_sentence, too_many(found.len(), total)],
            None => vec![
                self.recall(excluded),
                t!(
                    "Não sobram tantos para estar no lugar errado!",
                    "Too few are left to be in the wrong place!"
                ),
            ],
            Some(_) if found.len() == total => {
                let others = match total {
                    0 => t!(
                        "Então cada algarismo dela ou já está no lugar certo, ou não está na senha.",
                        "So each of its digits is either in the right place already, or not in the code."
                    ),
                    _ => t!(
                        "Na pista {}, nenhum outro algarismo está no lugar errado. Então cada um dos demais ou já está no lugar certo, ou não está na senha.",
                        "In clue {}, no other digit is in the wrong place. So each of the rest is either in the right place already, or not in the code.",
                        clue + 1
                    ),
                };
                let opening = vec![paragraph([premise, found_sentence]), others];
                return [opening, self.each_stays_or_goes(clue, &open)].concat();
            }
            Some(new) => {
                let left = names(&[found, open.iter().map(|&(has, _)| has).collect()].concat());
                vec![
                    self.recall(excluded),
                    only_these_are_misplaced(total, &left),
                    self.so(new),
                ]
            }
        };
        vec![paragraph([vec![premise], rest].concat())]
    }

    /// `found` are the digits of the clue that are known to be in the code, and elsewhere.
    fn why_misplaced(&self, found: &[Fact]) -> String {
        let places = self.logic.listed(self.count.taken).into_iter();
        let their_places = places.filter(|at| found.iter().any(|has| has.digit() == at.digit()));
        let recalled = self.recall(their_places.chain(found.iter().copied()).collect());
        format!("{recalled} {}", known_to_be_misplaced(found))
            .trim()
            .to_owned()
    }

    /// Each has a digit's being in the code, and its being where the clue has it.
    fn each_stays_or_goes(&self, clue: usize, open: &[(Fact, Fact)]) -> Vec<String> {
        let number = clue + 1;
        let mut paragraphs = Vec::new();
        for &(has, at) in open {
            let Fact::At { digit, place } = at else {
                continue;
            };
            let position = in_position(place);
            if self.known.no.contains(at) {
                paragraphs.push(t!(
                    "O {digit} só poderia ficar onde a pista {number} o põe, {position}. Já descartamos isso, então ele não está na senha.",
                    "The {digit} could only go where clue {number} has it, {position}. We have ruled that out, so it is not in the code."
                ));
            } else if self.known.yes.contains(has) {
                paragraphs.push(t!(
                    "O {digit} está na senha, então fica onde a pista {number} o põe: {position}.",
                    "The {digit} is in the code, so it goes where clue {number} has it: {position}."
                ));
            } else {
                paragraphs.push(t!(
                    "Se o {digit} estiver na senha, só pode ficar {position}.",
                    "If the {digit} is in the code, it can only go {position}."
                ));
            }
        }
        paragraphs
    }
}

fn too_many(found: usize, allowed: usize) -> String {
    t!(
        "Isso já dá {}, mas a pista só permite {}!",
        "That makes {} already, but the clue allows only {}!",
        DIGITS.spelt(found),
        DIGITS.number(allowed)
    )
}

/// For when so many digits, which were just named, are all that a clue counts.
fn no_other(source: Source, count: usize) -> String {
    let digits = DIGITS.spelt(count);
    match source {
        _ if count == 0 => String::new(),
        Source::RightPlaces(clue) => t!(
            "A pista {} só tem {digits} no lugar certo, então os outros dela não estão no lugar certo.",
            "Clue {} has only {digits} in the right place, so its other digits are not in the right place.",
            clue + 1
        ),
        Source::RightDigits(clue) => t!(
            "A pista {} só tem {digits} da senha, então os outros dela ficam de fora.",
            "Clue {} has only {digits} of the code, so its other digits are out.",
            clue + 1
        ),
        Source::DigitsOutside(_) => by_count!(
            count,
            [
                "Então é ele o que faltava, e não há vaga para outro.",
                "Então são eles os que faltavam, e não há vaga para outro."
            ],
            [
                "So that is the missing digit, and there is no room for another.",
                "So those are the missing digits, and there is no room for another."
            ]
        ),
        _ => t!(
            "Isso já dá {digits}, então não cabe mais nenhum.",
            "That makes {digits} already, so there is no room for another."
        ),
    }
}

fn only_these_are_misplaced(total: usize, left: &str) -> String {
    by_count!(
        total,
        [
            "O algarismo no lugar errado só pode ser {left}.",
            "Os algarismos no lugar errado só podem ser {left}."
        ],
        [
            "The digit in the wrong place can only be {left}.",
            "The digits in the wrong place can only be {left}."
        ]
    )
}

fn has_misplaced(clue: &str, total: usize) -> String {
    match total {
        0 => t!(
            "{clue} não tem nenhum algarismo no lugar errado.",
            "{clue} has no digit in the wrong place."
        ),
        _ => t!(
            "{clue} tem {} no lugar errado.",
            "{clue} has {} in the wrong place.",
            DIGITS.spelt(total)
        ),
    }
}

fn known_to_be_misplaced(found: &[Fact]) -> String {
    if found.is_empty() {
        return String::new();
    }
    let moved = names(found);
    by_count!(
        found.len(),
        [
            "Então essa pista tem {moved} no lugar errado.",
            "Então essa pista tem {moved} em lugares errados."
        ],
        [
            "So this clue has the {moved} in the wrong place.",
            "So this clue has the {moved} in the wrong places."
        ]
    )
}
