//! Primos' deductions, put into words.

use super::logic::{Known, Rule, SHORT_LIST, SeatLogic, Seated, findings};
use super::numbers::NumberSet;
use super::{Primos, techniques};
use crate::games::solvers::deduction::{Deducible, Deduction, Inference, Proof, Refutation};
use crate::kit::picture::{Mark, Spot};
use crate::kit::rules::{HintStep, SEARCH};
use crate::kit::text::{all_of, capitalised, joined, one_of, t};

/// Long lists are for the rows that the techniques do not solve.
fn prove(primos: &Primos) -> (SeatLogic, Proof<SeatLogic>) {
    let start = SeatLogic::start(primos);
    if primos.seating.is_some() {
        let logic = SeatLogic::by_techniques(primos, usize::MAX).for_the_next_seat(primos);
        let proof = Proof::find(&logic, &start);
        if logic.is_enough(&proof.known) {
            return (logic, proof);
        }
    }
    let logic = SeatLogic::new(primos);
    let mut proof = Proof::find(&logic, &start);
    if !logic.is_enough(&proof.known) {
        logic.drop_the_useless(&mut proof);
    }
    (logic, proof)
}

/// From the position to the numbers that may take the next seat.
pub fn steps(primos: &Primos) -> Vec<HintStep> {
    let (logic, proof) = prove(primos);
    let mut steps: Vec<HintStep> = proof
        .deductions
        .iter()
        .map(|deduction| step(&logic, deduction))
        .collect();
    let seat = logic.next_seat + 1;
    let good = one_of(logic.good.iter());
    let cases = proof.known.seats[logic.next_seat];
    if !logic.is_enough(&proof.known) {
        let words = t!(
            "Daqui em diante, só testando. No lugar {seat}, a fila só fecha com {good}.",
            "From here on, only search will do. In seat {seat}, the row closes only with {good}."
        );
        steps.push(
            HintStep::by(&SEARCH, words).proving(
                Mark::Out,
                cases
                    .less(logic.good)
                    .iter()
                    .map(|number| Spot::of([number, seat])),
            ),
        );
    } else if cases.len() > 1 {
        steps.push(HintStep::direct(t!(
            "Para o lugar {seat} servem {good}: com qualquer deles dá para terminar.",
            "Seat {seat} can take {good}: with any of them the row can be finished."
        )));
    } else {
        let last = steps.pop().unwrap_or_else(|| {
            HintStep::by(
                &techniques::ONLY_NUMBER,
                t!(
                    "Só falta um número, e só há um lugar para ele.",
                    "Only one number is missing, and there is one seat for it."
                ),
            )
        });
        steps.push(last.leading_to(one_of(cases.iter())));
    }
    steps
}

fn step(logic: &SeatLogic, deduction: &Deduction<SeatLogic>) -> HintStep {
    let step = match deduction {
        Deduction::Inferred(inference) => {
            HintStep::by(inference.rule.technique(), sentence(logic, inference))
        }
        Deduction::Refuted(refutation) => supposition(logic, refutation),
    };
    HintStep {
        findings: findings(deduction),
        ..step
    }
}

/// From 1.
fn seat_of(number: usize, known: &Known) -> usize {
    known
        .seats
        .iter()
        .position(|numbers| numbers.contains(number))
        .map_or(0, |seat| seat + 1)
}

fn sentence(logic: &SeatLogic, inference: &Inference<SeatLogic>) -> String {
    let Inference {
        rule,
        before,
        after,
    } = inference;
    let needs_links = logic
        .apply(&before.without_links(), *rule)
        .is_none_or(|other| other.seats != after.seats);
    let links = if needs_links {
        t!("Contando os elos, ", "Counting the links, ")
    } else {
        String::new()
    };
    match *rule {
        Rule::Parity => parity(logic, &before.seats),
        Rule::OnlyNumberFor(seat) | Rule::FewFor(seat) | Rule::Narrow(seat) => {
            let with = |other: usize| match before.seats[other] {
                few if few.len() <= SHORT_LIST => t!("com {}", "with {}", one_of(few.iter())),
                _ => t!(
                    "com alguém do lugar {}",
                    "with someone of seat {}",
                    other + 1
                ),
            };
            let neighbours = joined(
                logic.beside(seat).into_iter().flatten().map(with),
                &t!(", e ", ", and "),
            );
            let result = capitalised(&t!(
                "{links}só serve {}.",
                "{links}only {} will do.",
                one_of(after.seats[seat].iter())
            ));
            t!(
                "O lugar {} soma primo {neighbours}. {result}",
                "Seat {} makes a prime {neighbours}. {result}",
                seat + 1
            )
        }
        Rule::OnlySeatFor(number) => capitalised(&t!(
            "{links}ao lado do {number} só cabe {}. O único lugar em que ele acha vizinhos é o {}.",
            "{links}only {} can stand beside {number}. The only seat where it finds its neighbours is {}.",
            one_of(before.partners(logic.numbers, number).iter()),
            seat_of(number, after)
        )),
        Rule::Link(number) => t!(
            "O {number} precisa de dois vizinhos, e só ainda servem {}. Então ele fica entre os dois.",
            "{number} needs two neighbours, and only {} will still do. So it sits between them.",
            all_of(after.links[number].iter())
        ),
    }
}

fn parity(logic: &SeatLogic, seats: &[NumberSet]) -> String {
    let first = if logic.first_parity(seats) == Some(1) {
        t!("ímpar", "odd")
    } else {
        t!("par", "even")
    };
    let cause = match seats.iter().position(|numbers| numbers.len() == 1) {
        Some(seat) => t!(
            "Com o {} no lugar {}",
            "With {} in seat {}",
            one_of(seats[seat].iter()),
            seat + 1
        ),
        None => t!(
            "Como um dos tipos tem um a mais",
            "As one kind has one more"
        ),
    };
    t!(
        "Pares e ímpares se alternam. {cause}, o primeiro é {first}.",
        "Odd and even alternate. {cause}, the first is {first}."
    )
}

fn supposition(logic: &SeatLogic, refutation: &Refutation<SeatLogic>) -> HintStep {
    let Seated { number, seat } = refutation.claim;
    let seat = seat + 1;
    let mut lead_in = vec![t!(
        "Suponha o {number} no lugar {seat}.",
        "Suppose {number} in seat {seat}."
    )];
    lead_in.extend(refutation.chain.iter().map(|inference| {
        t!(
            "Nesse caso: {}",
            "In that case: {}",
            sentence(logic, inference)
        )
    }));
    let failure = match refutation.broken {
        Rule::Parity => t!(
            "pares e ímpares não se alternam",
            "odd and even do not alternate"
        ),
        Rule::OnlyNumberFor(seat) | Rule::FewFor(seat) | Rule::Narrow(seat) => {
            t!("nada serve no lugar {}", "nothing suits seat {}", seat + 1)
        }
        Rule::OnlySeatFor(number) => t!("o {number} fica sem lugar", "{number} has no seat"),
        Rule::Link(number) => t!(
            "os parceiros do {number} já têm vizinhos",
            "the partners of {number} have their neighbours already"
        ),
    };
    HintStep::by(
        &techniques::SUPPOSING,
        t!(
            "Mas aí {failure}. Então o {number} não fica no lugar {seat}.",
            "But then {failure}. So {number} is not in seat {seat}."
        ),
    )
    .after_saying(lead_in)
}
