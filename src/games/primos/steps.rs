//! Primos' deductions, put into words.

use super::argument::Argument;
use super::logic::{Known, SeatLogic, SeatRule, Seated, findings};
use super::seats::key_of;
use super::{Primos, techniques};
use crate::games::solvers::deduction::{Deducible, Deduction, Inference, Proof, Refutation};
use crate::kit::picture::{Mark, Spot};
use crate::kit::rules::{HintStep, Remark, SEARCH};
use crate::kit::text::{all_named, one_named, one_of, t};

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
    let seated = |known: &Known| known.seats.iter().filter(|own| own.len() == 1).count();
    let has_seated_one =
        |deduction: &Deduction<SeatLogic>| seated(deduction.after()) > seated(deduction.before());
    if let Some(at) = proof.deductions.iter().position(has_seated_one)
        && let (Some(next), Some(deduction)) = (steps.get_mut(at + 1), proof.deductions.get(at + 1))
    {
        let words = t!(
            "Quando um número ganha o seu lugar, ele sai das opções de todos os outros lugares.",
            "Once a number has its seat, it is no longer an option for any other seat."
        );
        let known = deduction.before();
        next.lead_in.insert(
            0,
            Remark::general(words).sketching(outright(&logic, known).board()),
        );
    }
    let seat = logic.next_seat + 1;
    let good = one_named(logic.good.iter());
    let cases = proof.known.seats[logic.next_seat];
    if !logic.is_enough(&proof.known) {
        let words = t!(
            "Daqui em diante, só testando. No lugar {seat}, só dá para terminar pondo {good}.",
            "From here on you have to try things out. In seat {seat}, only {good} lets you finish."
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
            "No lugar {seat}, você pode pôr {good}. Com qualquer um deles, dá para terminar.",
            "In seat {seat} you can put {good}. With any of them you can finish."
        )));
    } else {
        let last = steps.pop().unwrap_or_else(|| {
            HintStep::by(
                &techniques::ONLY_NUMBER,
                t!(
                    "Só falta um número, e só há um lugar para ele.",
                    "Only one number is left, and there is only one seat for it."
                ),
            )
            .pointing_at(cases.iter())
        });
        steps.push(last.leading_to(one_of(cases.iter())));
    }
    steps
}

/// With nothing supposed.
fn outright<'a>(logic: &'a SeatLogic, known: &'a Known) -> Argument<'a> {
    Argument {
        logic,
        known,
        real: known,
    }
}

fn step(logic: &SeatLogic, deduction: &Deduction<SeatLogic>) -> HintStep {
    let mut step = match deduction {
        Deduction::Inferred(Inference { rule, before, .. }) => {
            let step =
                HintStep::of_remarks(rule.technique(), outright(logic, before).remarks(*rule));
            match rule {
                SeatRule::Parity => step.given_that(techniques::PARITY.lesson.to_string()),
                _ => step,
            }
        }
        Deduction::Refuted(refutation) => supposition(logic, refutation),
    };
    let told = match deduction {
        Deduction::Inferred(inference) => settled_by(inference.rule, &inference.after),
        Deduction::Refuted(refutation) => Some(refutation.claim.seat),
    };
    step.words += &left_alone(deduction.before(), deduction.after(), told);
    HintStep {
        findings: findings(deduction),
        ..step
    }
}

/// The seat that a rule's own words settle.
fn settled_by(rule: SeatRule, after: &Known) -> Option<usize> {
    match rule {
        SeatRule::OnlyNumberFor(seat) | SeatRule::FewFor(seat) | SeatRule::Narrow(seat) => {
            Some(seat)
        }
        SeatRule::OnlySeatFor(number) => after.seats.iter().position(|own| own.contains(number)),
        SeatRule::Parity | SeatRule::Link(_) => None,
    }
}

/// The seats, other than the one that was `told`, for which a step leaves one number.
fn left_alone(before: &Known, after: &Known, told: Option<usize>) -> String {
    let is_settled = |&seat: &usize| {
        Some(seat) != told && before.seats[seat].len() > 1 && after.seats[seat].len() == 1
    };
    let sentence = |seat: usize| {
        t!(
            " Agora olhe o lugar {}. Os números que ainda podiam ir para lá eram {}. Com isso, só sobra {}.",
            " Now look at seat {}. The numbers that could still go there were the {}. That leaves just the {}.",
            seat + 1,
            all_named(before.seats[seat].iter()),
            all_named(after.seats[seat].iter())
        )
    };
    (0..before.seats.len())
        .filter(is_settled)
        .map(sentence)
        .collect()
}

fn newly_seated(real: &Known, known: &Known) -> Vec<(Spot, Mark)> {
    let seated = (1..)
        .zip(&known.seats)
        .filter(|(seat, numbers)| numbers.len() == 1 && real.seats[seat - 1].len() > 1);
    Vec::from_iter(seated.flat_map(|(seat, numbers)| {
        numbers
            .iter()
            .map(move |number| (Spot::of([number, seat]), Mark::Sure))
    }))
}

fn supposition(logic: &SeatLogic, refutation: &Refutation<SeatLogic>) -> HintStep {
    let Seated { number, seat } = refutation.claim;
    let options = one_named(refutation.before.seats[seat].iter());
    let (place, real) = (seat + 1, &refutation.before);
    let start = t!(
        "Para avançar, vamos testar uma opção. Se der errado, nós a riscamos. Se não der, nada fica provado, e testamos outra. O lugar {place} pode receber {options}. Faça de conta que é o {number}. Assim, o {number} sai das opções dos outros lugares.",
        "To get further, let's test an option. If it goes wrong, we cross it out. If not, that proves nothing, and we test another. Seat {place} could get {options}. Pretend that it is the {number}. Then no other seat can get the {number}."
    );
    let mut known = logic.settle(&refutation.before, refutation.claim, true);
    let mut lead_in = vec![
        Remark::pointing_at(
            start + &left_alone(&refutation.before, &known, Some(seat)),
            [key_of(seat), number.to_string()],
        )
        .sketching(
            Argument {
                logic,
                known: &known,
                real,
            }
            .board(),
        )
        .pretending([(Spot::of([number, place]), Mark::Sure)]),
    ];
    for link in refutation.chain.iter().map(Some).chain([None]) {
        let rule = link.map_or(refutation.broken, |link| link.rule);
        let mut remarks = Argument {
            logic,
            known: &known,
            real,
        }
        .remarks(rule);
        remarks[0].words = t!(
            "Ainda fazendo de conta. {}",
            "Still pretending. {}",
            remarks[0].words
        );
        if let (Some(link), Some(last)) = (link, remarks.last_mut()) {
            last.words += &left_alone(&known, &link.after, settled_by(link.rule, &link.after));
        }
        let pins = newly_seated(real, &known);
        lead_in.extend(
            remarks
                .into_iter()
                .map(|remark| remark.pretending(pins.clone())),
        );
        known = link.map_or(known, |link| link.after.clone());
    }
    let left = one_named(refutation.after.seats[seat].iter());
    let words = t!(
        "Pôr o {number} no lugar {place} levou a algo impossível. Então o {number} não fica ali. Apague o que veio desse teste. O lugar {place} só pode receber {left}.",
        "Putting {number} in seat {place} led to something impossible. So {number} does not go there. Rub out what came from that test. Seat {place} can only get {left}."
    );
    HintStep::by(&techniques::SUPPOSING, words)
        .after_saying(lead_in)
        .sketching(outright(logic, &refutation.after).board())
        .pointing_at([key_of(seat)])
}
