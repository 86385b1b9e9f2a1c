//! Facts about a code, as clauses.

use super::logic::{CodeLogic, Fact, Facts, Knowledge};
use crate::kit::text::{
    Lang, all_named, all_of, by_count, capitalised, joined, one_of, ordinal, t,
};

/// `na segunda posição`. The place is counted from 0.
pub fn in_position(place: usize) -> String {
    t!("na {} posição", "in the {} position", ordinal(place + 1))
}

/// Without saying whether it is true.
pub fn name(fact: Fact) -> String {
    match fact {
        Fact::At { digit, place } => format!("{} {}", all_named([digit]), in_position(place)),
        Fact::Has { digit, times: 1 } => all_named([digit]),
        Fact::Has { digit, times: 2 } => t!("um segundo {digit}", "a second {digit}"),
        Fact::Has { digit, times: 3 } => t!("um terceiro {digit}", "a third {digit}"),
        Fact::Has { digit, .. } => t!("mais um {digit}", "one more {digit}"),
    }
}

pub fn names(facts: &[Fact]) -> String {
    all_of(facts.iter().copied().map(name))
}

/// `o 2 e o 5 estão na senha; o 3 não fica na primeira posição`
pub fn stated(facts: &[Fact], are_true: bool) -> Vec<String> {
    let (copies, placed): (Vec<Fact>, Vec<Fact>) = facts
        .iter()
        .partition(|fact| matches!(fact, Fact::Has { .. }));
    let mut clauses = Vec::new();
    let digits = names(&copies);
    match (copies.len(), are_true) {
        (0, _) => {}
        (count, true) => clauses.push(by_count!(
            count,
            ["{digits} está na senha", "{digits} estão na senha"],
            ["{digits} is in the code", "{digits} are in the code"]
        )),
        (count, false) => clauses.push(by_count!(
            count,
            ["{digits} não está na senha", "{digits} não estão na senha"],
            [
                "{digits} is not in the code",
                "{digits} are not in the code"
            ]
        )),
    }
    for digit in 0..=9 {
        let places = placed.iter().filter_map(|fact| match *fact {
            Fact::At { digit: own, place } if own == digit => Some(place),
            _ => None,
        });
        let places = Vec::from_iter(places.map(|place| t!("na {}", "{}", ordinal(place + 1))));
        match (places.is_empty(), are_true) {
            (true, _) => {}
            (false, true) => clauses.push(t!(
                "o {digit} fica {} posição",
                "{digit} is in the {} position",
                all_of(places)
            )),
            (false, false) => clauses.push(t!(
                "o {digit} não fica {} posição",
                "{digit} is not in the {} position",
                neither(&places)
            )),
        }
    }
    clauses
}

fn neither(items: &[String]) -> String {
    match Lang::current() {
        Lang::Pt => joined(items, " nem "),
        Lang::En => one_of(items),
    }
}

/// Both kinds, as one clause.
pub fn all_stated(logic: &CodeLogic, facts: Knowledge) -> String {
    let clauses = [
        stated(&logic.listed(facts.yes), true),
        stated(&logic.listed(facts.no), false),
    ]
    .concat();
    in_a_row(&clauses)
}

fn in_a_row(clauses: &[String]) -> String {
    match clauses {
        [first, second] => t!("{first}, e {second}", "{first}, and {second}"),
        _ => all_of(clauses),
    }
}

/// The plainest reason why a fact is false.
#[derive(PartialEq)]
enum Cause {
    NotInTheCode,
    /// This fact is true, and takes the digit or the place.
    Rival(Fact),
    ProvedBefore,
}

fn cause_of(logic: &CodeLogic, fact: Fact, known: Knowledge) -> Cause {
    let is_a_rival = |other: &Fact| match (fact, *other) {
        (
            Fact::At { digit, place },
            Fact::At {
                digit: own,
                place: own_place,
            },
        ) => place == own_place || digit == own && !logic.may_repeat(),
        _ => false,
    };
    if known.no.contains(first_copy(fact)) {
        return Cause::NotInTheCode;
    }
    let rival = logic.listed(known.yes).into_iter().find(is_a_rival);
    rival.map_or(Cause::ProvedBefore, Cause::Rival)
}

fn first_copy(fact: Fact) -> Fact {
    Fact::Has {
        digit: fact.digit(),
        times: 1,
    }
}

/// What is known of these facts, as one clause: those that are true, and why others are false.
pub fn recalled(logic: &CodeLogic, facts: Facts, known: Knowledge) -> String {
    let mut causes = Knowledge {
        yes: facts.shared_with(known.yes),
        no: Facts::default(),
    };
    for fact in logic.listed(facts.shared_with(known.no)) {
        match cause_of(logic, fact, known) {
            Cause::NotInTheCode => causes.no = causes.no.with(first_copy(fact)),
            Cause::Rival(rival) => causes.yes = causes.yes.with(rival),
            Cause::ProvedBefore => causes.no = causes.no.with(fact),
        }
    }
    all_stated(logic, causes)
}

/// Why a digit of a clue is not the one in the right place.
pub fn not_the_one(logic: &CodeLogic, fact: Fact, known: Knowledge) -> String {
    let (digit, Fact::At { place, .. }) = (fact.digit(), fact) else {
        return String::new();
    };
    let position = in_position(place);
    match cause_of(logic, fact, known) {
        Cause::NotInTheCode => t!(
            "Não é o {digit}, que está fora da senha.",
            "It is not the {digit}, which is not in the code."
        ),
        Cause::Rival(Fact::At { digit: own, place }) if own == digit => t!(
            "Não é o {digit}: a pista o põe {position}, mas ele fica {}.",
            "It is not the {digit}: the clue has it {position}, but it goes {}.",
            in_position(place)
        ),
        Cause::Rival(rival) => t!(
            "Não é o {digit}: a pista o põe {position}, que é do {}.",
            "It is not the {digit}: the clue has it {position}, where the {} goes.",
            rival.digit()
        ),
        Cause::ProvedBefore => t!(
            "Não é o {digit}, que não pode ficar {position}.",
            "It is not the {digit}, which can't go {position}."
        ),
    }
}

/// Why none of these digits goes in one place.
pub fn not_here(logic: &CodeLogic, facts: &[Fact], known: Knowledge) -> String {
    let (mut out, mut placed, mut proved) = (Vec::new(), Vec::new(), Vec::new());
    for &fact in facts {
        match cause_of(logic, fact, known) {
            Cause::NotInTheCode => out.push(first_copy(fact)),
            Cause::Rival(_) => placed.push(fact.digit()),
            Cause::ProvedBefore => proved.push(fact.digit()),
        }
    }
    let mut sentences = Vec::from_iter(
        stated(&out, false)
            .iter()
            .map(|clause| capitalised(clause) + "."),
    );
    if !placed.is_empty() {
        sentences.push(by_count!(
            placed.len(),
            ["{} já tem outra posição.", "{} já têm outras posições."],
            [
                "{} already has another position.",
                "{} already have other positions."
            ],
            capitalised(&all_named(&placed))
        ));
    }
    if !proved.is_empty() {
        sentences.push(by_count!(
            proved.len(),
            [
                "Já vimos que {} não fica aí.",
                "Já vimos que {} não ficam aí."
            ],
            [
                "We saw that {} can't go there.",
                "We saw that {} can't go there."
            ],
            all_named(&proved)
        ));
    }
    sentences.join(" ")
}
