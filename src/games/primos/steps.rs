//! Primos' deductions, put into words.

use super::Primos;
use super::logic::{Rule, SeatLogic, Seated, Seats};
use crate::picture::{Mark, Spot};
use crate::rules::{HintStep, Reasoning};
use crate::solvers::deduction::{Deducible, Deduction, Inference, Proof, Refutation};
use crate::text::{all_of, joined, one_of, t};

/// From the position to the numbers that may take the next seat.
pub fn steps(primos: &Primos) -> Vec<HintStep> {
    let logic = SeatLogic::new(primos);
    let mut proof = Proof::find(&logic, &SeatLogic::start(primos));
    if !logic.is_enough(&proof.known) {
        logic.drop_the_useless(&mut proof);
    }
    let mut steps: Vec<HintStep> = proof
        .deductions
        .iter()
        .map(|deduction| step(&logic, deduction))
        .collect();
    let seat = logic.next_seat + 1;
    let good = one_of(logic.good.iter());
    let cases = proof.known[logic.next_seat];
    if !logic.is_enough(&proof.known) {
        let words = t!(
            "Daqui em diante, só testando. Os casos do lugar {seat} são {}, e a fila só fecha com {good}.",
            "From here on, only search will do. The cases for seat {seat} are {}, and the row closes only with {good}.",
            all_of(cases.iter())
        );
        let bad = cases.iter().filter(|&number| !logic.good.contains(number));
        steps.push(
            HintStep::new(Reasoning::Search, words)
                .proving(Mark::Out, bad.map(|number| Spot::of([number, seat]))),
        );
    } else if logic.good.len() > 1 {
        steps.push(HintStep::direct(t!(
            "Para o lugar {seat} servem {good}: com qualquer deles dá para terminar.",
            "Seat {seat} can take {good}: with any of them the row can be finished."
        )));
    } else if steps.is_empty() {
        steps.push(HintStep::direct(t!(
            "Só falta um número, e só há um lugar para ele.",
            "Only one number is missing, and there is one seat for it."
        )));
    }
    steps
}

fn step(logic: &SeatLogic, deduction: &Deduction<SeatLogic>) -> HintStep {
    let step = match deduction {
        Deduction::Inferred(inference) => {
            let reasoning = match inference.rule {
                Rule::Parity | Rule::OnlyNumberFor(_) | Rule::Narrow(_) => Reasoning::Direct,
                Rule::OnlySeatFor(_) => Reasoning::Comparison,
            };
            HintStep::new(reasoning, sentence(logic, inference))
        }
        Deduction::Refuted(refutation) => {
            HintStep::new(Reasoning::Supposition, supposition(logic, refutation))
        }
    };
    HintStep {
        findings: findings(deduction),
        ..step
    }
}

pub fn findings(deduction: &Deduction<SeatLogic>) -> Vec<(Spot, Mark)> {
    let mut findings = Vec::new();
    for (seat, (before, after)) in (1..).zip(deduction.before().iter().zip(deduction.after())) {
        if after.len() == 1 && before != after {
            findings.extend(
                after
                    .iter()
                    .map(|number| (Spot::of([number, seat]), Mark::Sure)),
            );
        }
        let dropped = before.iter().filter(|&number| !after.contains(number));
        findings.extend(dropped.map(|number| (Spot::of([number, seat]), Mark::Out)));
    }
    findings
}

/// From 1.
fn seat_of(number: usize, seats: &Seats) -> usize {
    seats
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
    match *rule {
        Rule::Parity => parity(logic, before),
        Rule::OnlyNumberFor(seat) | Rule::Narrow(seat) => {
            let mut neighbours: Vec<String> = logic
                .beside(seat)
                .into_iter()
                .map(|other| t!("com {}", "with {}", one_of(before[other].iter())))
                .collect();
            if neighbours.len() == 2 && neighbours[0] == neighbours[1] {
                neighbours = vec![t!("de cada lado, {}", "on each side, {}", neighbours[0])];
            }
            t!(
                "O lugar {} tem de somar um primo {}. Dos que sobram para ele, só serve {}.",
                "Seat {} has to make a prime {}. Of those left for it, only {} will do.",
                seat + 1,
                joined(neighbours, &t!(", e ", ", and ")),
                one_of(after[seat].iter())
            )
        }
        Rule::OnlySeatFor(number) => t!(
            "Ao lado do {number} só cabe {}. O único lugar em que ele ainda acha vizinhos é o {}.",
            "Only {} can stand beside {number}. The only seat where it still finds its neighbours is {}.",
            one_of(logic.numbers.partners_of(number).iter()),
            seat_of(number, after)
        ),
    }
}

fn parity(logic: &SeatLogic, seats: &Seats) -> String {
    let first_odd_seat = if logic.first_parity(seats) == Some(1) {
        1
    } else {
        2
    };
    let odd_seats = all_of((first_odd_seat..=seats.len()).step_by(2));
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
        "Só par com ímpar soma um primo, então eles se alternam. {cause}, os ímpares ficam nos lugares {odd_seats}.",
        "Only odd with even makes a prime, so they alternate. {cause}, the odd numbers take seats {odd_seats}."
    )
}

fn supposition(logic: &SeatLogic, refutation: &Refutation<SeatLogic>) -> String {
    let Seated { number, seat } = refutation.claim;
    let seat = seat + 1;
    let mut words = t!(
        "Suponha o {number} no lugar {seat}.",
        "Suppose {number} in seat {seat}."
    );
    for inference in &refutation.chain {
        words += &match inference.rule {
            Rule::Parity => format!(" {}", parity(logic, &inference.before)),
            Rule::OnlyNumberFor(seat) | Rule::Narrow(seat) => t!(
                " No lugar {} só cabe {}.",
                " Seat {} can only take {}.",
                seat + 1,
                one_of(inference.after[seat].iter())
            ),
            Rule::OnlySeatFor(number) => t!(
                " O {number} só cabe no lugar {}.",
                " {number} can only take seat {}.",
                seat_of(number, &inference.after)
            ),
        };
    }
    let failure = match refutation.broken {
        Rule::Parity => t!(
            "pares e ímpares não se alternam",
            "odd and even do not alternate"
        ),
        Rule::OnlyNumberFor(seat) | Rule::Narrow(seat) => {
            t!("nada serve no lugar {}", "nothing suits seat {}", seat + 1)
        }
        Rule::OnlySeatFor(number) => t!("o {number} fica sem lugar", "{number} has no seat"),
    };
    t!(
        "{words} Mas aí {failure}. Então o {number} não fica no lugar {seat}.",
        "{words} But then {failure}. So {number} is not in seat {seat}."
    )
}
