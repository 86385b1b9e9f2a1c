//! Primos' deductions, put into words.

use super::logic::{Known, SeatLogic, SeatRule, Seated, findings};
use super::numbers::NumberSet;
use super::obstacle::{Obstacle, seat_of};
use super::picture::SEATS;
use super::seats::key_of;
use super::{Primos, techniques};
use crate::games::solvers::deduction::{Deducible, Deduction, Inference, Proof, Refutation};
use crate::kit::picture::{Mark, Spot};
use crate::kit::rules::{HintStep, Remark, SEARCH};
use crate::kit::text::{all_named, by_count, capitalised, joined, one_named, one_of, t};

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

fn step(logic: &SeatLogic, deduction: &Deduction<SeatLogic>) -> HintStep {
    let mut step = match deduction {
        Deduction::Inferred(Inference {
            rule: SeatRule::Parity,
            before,
            ..
        }) => HintStep::of_remarks(
            &techniques::PARITY,
            vec![
                Remark::general(techniques::PARITY.lesson.to_string()),
                argued(logic, SeatRule::Parity, before),
            ],
        ),
        Deduction::Inferred(Inference { rule, before, .. }) => {
            HintStep::of_remarks(rule.technique(), vec![argued(logic, *rule, before)])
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
            " No lugar {}, só cabia {}, então agora só sobra {} para ele.",
            " Seat {} could only get {}, so now just the {} is left for it.",
            seat + 1,
            one_named(before.seats[seat].iter()),
            all_named(after.seats[seat].iter())
        )
    };
    (0..before.seats.len())
        .filter(is_settled)
        .map(sentence)
        .collect()
}

/// It ends in a conclusion, or else in the reason why the rule is broken.
fn argued(logic: &SeatLogic, rule: SeatRule, known: &Known) -> Remark {
    match rule {
        SeatRule::Parity => Remark::pointing_at(
            parity(logic, known),
            (0..known.seats.len()).step_by(2).map(key_of),
        ),
        SeatRule::OnlyNumberFor(seat) | SeatRule::FewFor(seat) | SeatRule::Narrow(seat) => {
            Remark::pointing_at(numbers_for(logic, known, seat), [key_of(seat)])
        }
        SeatRule::OnlySeatFor(number) => {
            Remark::pointing_at(seats_for(logic, known, number), [number])
        }
        SeatRule::Link(number) => {
            Remark::pointing_at(neighbours_of(logic, known, number), [number])
        }
    }
}

fn parity(logic: &SeatLogic, known: &Known) -> String {
    let seats = &known.seats;
    let first_odd = if logic.first_parity(seats) == Some(1) {
        1
    } else {
        2
    };
    let odd_seats = SEATS.the(&Vec::from_iter((first_odd..=seats.len()).step_by(2)));
    let cause = match seats.iter().position(|numbers| numbers.len() == 1) {
        Some(seat) => t!(
            "{} está no lugar {}. Alternando a partir dele,",
            "The {} is in seat {}. Taking turns from there,",
            capitalised(&all_named(seats[seat].iter())),
            seat + 1
        ),
        None if first_odd == 1 => t!(
            "Há um ímpar a mais que pares, então a fila começa com um ímpar. Alternando,",
            "There is one more odd number than even, so the row starts with an odd one. Taking turns,"
        ),
        None => t!(
            "Há um par a mais que ímpares, então a fila começa com um par. Alternando,",
            "There is one more even number than odd, so the row starts with an even one. Taking turns,"
        ),
    };
    let broken = if logic.apply(known, SeatRule::Parity).is_none() {
        t!(
            " Mas assim um lugar fica sem número!",
            " But then some seat has no number!"
        )
    } else {
        String::new()
    };
    t!(
        "{cause} os números ímpares ocupam {odd_seats}, e os pares ficam com os outros.{broken}",
        "{cause} the odd numbers take {odd_seats}, and the even ones take the rest.{broken}"
    )
}

fn by_obstacle(
    logic: &SeatLogic,
    known: &Known,
    stopped: Vec<usize>,
    seat: usize,
) -> Vec<(Obstacle, Vec<usize>)> {
    let mut groups: Vec<(Obstacle, Vec<usize>)> = Vec::new();
    for number in stopped {
        let obstacle = Obstacle::of(logic, known, number, seat);
        match groups.iter_mut().find(|(own, _)| *own == obstacle) {
            Some((_, numbers)) => numbers.push(number),
            None => groups.push((obstacle, vec![number])),
        }
    }
    groups
}

fn numbers_for(logic: &SeatLogic, known: &Known, seat: usize) -> String {
    let suits = |&number: &usize| logic.suits(known, number, seat);
    // The logic may not yet have struck out a number that the board shows in another seat.
    let is_elsewhere = |number: &usize| seat_of(*number, known).is_some_and(|own| own != seat);
    let mut open = Vec::from_iter(known.seats[seat].iter());
    if !open.iter().all(is_elsewhere) {
        open.retain(|number| suits(number) || !is_elsewhere(number));
    }
    let (suiting, stopped): (Vec<usize>, Vec<usize>) = open.iter().copied().partition(suits);
    let (place, candidates) = (seat + 1, one_named(&open));
    if known.seats[seat].is_empty() {
        return t!(
            "Não sobra nenhum número para o lugar {place}!",
            "No number is left for seat {place}!"
        );
    }
    let groups = by_obstacle(logic, known, stopped, seat);
    let reasons = joined(
        groups
            .iter()
            .map(|(obstacle, numbers)| obstacle.as_a_sentence(numbers, known)),
        " ",
    );
    let result = match suiting[..] {
        [] => t!(
            "Não sobra número para esse lugar!",
            "No number is left for this seat!"
        ),
        [only] => t!(
            "Então o lugar {place} é do {only}{}.",
            "So seat {place} gets {only}{}.",
            sum_beside(logic, known, only, seat)
        ),
        _ => t!(
            "Então no lugar {place} só pode ficar {}.",
            "So seat {place} can only get {}.",
            one_named(&suiting)
        ),
    };
    if known.seats[seat].len() == 1 && suiting.is_empty() {
        let why = |(obstacle, numbers): &(Obstacle, Vec<usize>)| {
            capitalised(&obstacle.stopping(numbers, known)) + "."
        };
        let reasons = joined(groups.iter().map(why), " ");
        return t!(
            "Mas olhe {candidates}, no lugar {place}. {reasons} Isso não pode acontecer!",
            "But look at the {candidates}, in seat {place}. {reasons} That can't be!"
        );
    }
    if known.seats[seat].len() == 1 {
        return t!(
            "Como o lugar {place} é d{candidates}, esse número sai das opções dos outros lugares.",
            "Since seat {place} has the {candidates}, that number is no longer an option for any other seat."
        );
    }
    t!(
        "Olhe o lugar {place}, que ainda podia receber {candidates}. {reasons} {result}",
        "Look at seat {place}, which could still get {candidates}. {reasons} {result}"
    )
}

/// With a neighbour that is known, if there is one.
fn sum_beside(logic: &SeatLogic, known: &Known, number: usize, seat: usize) -> String {
    let neighbour = logic
        .beside(seat)
        .into_iter()
        .flatten()
        .map(|side| known.seats[side])
        .find(|numbers| numbers.len() == 1);
    let sum = |other: usize| {
        t!(
            ": {other} mais {number} dá {}, que é primo",
            ": {other} plus {number} is {}, a prime",
            other + number
        )
    };
    neighbour
        .and_then(|numbers| numbers.iter().next())
        .map(sum)
        .unwrap_or_default()
}

fn partners_sentence(logic: &SeatLogic, number: usize) -> String {
    t!(
        "Olhe o {number}. Ele só forma primo com {}.",
        "Look at the {number}. It makes a prime only with {}.",
        all_named(logic.numbers.partners_of(number).iter())
    )
}

/// Seats that have one reason are told together.
fn why_not_in(logic: &SeatLogic, known: &Known, number: usize, seats: &[usize]) -> Vec<String> {
    let obstacle = |seat| Obstacle::of(logic, known, number, seat);
    let sentence = |alike: &[usize]| {
        let places = Vec::from_iter(alike.iter().map(|seat| seat + 1));
        let places = capitalised(&SEATS.the(&places));
        let reason = obstacle(alike[0]).stopping(&[number], known);
        by_count!(
            alike.len(),
            [
                "{places} não serve: {reason}.",
                "{places} não servem: {reason}."
            ],
            [
                "{places} won't do: {reason}.",
                "{places} won't do: {reason}."
            ]
        )
    };
    // The number's few partners say it more shortly than all that a seat may hold.
    let is_beside_many = |&seat: &usize| matches!(obstacle(seat), Obstacle::NoPrime(side) if known.seats[side].len() > 2);
    let (lonely, others): (Vec<usize>, Vec<usize>) =
        seats.iter().copied().partition(is_beside_many);
    let alike = others.chunk_by(|&one, &next| obstacle(one) == obstacle(next));
    let no_partner =
        (!lonely.is_empty()).then(|| with_no_partner_beside(logic, known, number, &lonely));
    no_partner.into_iter().chain(alike.map(sentence)).collect()
}

fn with_no_partner_beside(
    logic: &SeatLogic,
    known: &Known,
    number: usize,
    seats: &[usize],
) -> String {
    let partners = logic.numbers.partners_of(number);
    let whereabouts = partners.iter().map(|other| {
        let own = (1..)
            .zip(&known.seats)
            .filter(|(_, own)| own.contains(other));
        match seat_of(other, known) {
            Some(seat) => t!(
                "O {other} já está no lugar {}.",
                "The {other} is already in seat {}.",
                seat + 1
            ),
            None => t!(
                "O {other} só cabe no lugar {}.",
                "The {other} can only go in seat {}.",
                one_of(own.map(|(seat, _)| seat))
            ),
        }
    });
    let places = SEATS.the(&Vec::from_iter(seats.iter().map(|seat| seat + 1)));
    let conclusion = by_count!(
        seats.len(),
        [
            "Então {places} não serve: de um dos lados, o {number} ficaria sem vizinho que forme primo com ele.",
            "Então {places} não servem: em cada um, pelo menos de um lado, o {number} ficaria sem vizinho que forme primo com ele."
        ],
        [
            "So {places} won't do: on one side, the {number} would have no neighbour that makes a prime with it.",
            "So {places} won't do: in each, on at least one side, the {number} would have no neighbour that makes a prime with it."
        ]
    );
    joined(whereabouts.chain([conclusion]), " ")
}

fn seats_for(logic: &SeatLogic, known: &Known, number: usize) -> String {
    let open =
        Vec::from_iter((0..known.seats.len()).filter(|&seat| known.seats[seat].contains(number)));
    let mut sentences = vec![partners_sentence(logic, number)];
    if !open.is_empty() {
        sentences.push(t!(
            "Para o {number}, ainda temos {}.",
            "The {number} could still go in {}.",
            SEATS.the(&Vec::from_iter(open.iter().map(|seat| seat + 1)))
        ));
    }
    let (suiting, stopped): (Vec<usize>, Vec<usize>) = open
        .into_iter()
        .partition(|&seat| logic.suits(known, number, seat));
    sentences.extend(why_not_in(logic, known, number, &stopped));
    sentences.push(match suiting.first() {
        Some(seat) => t!(
            "Então o {number} fica no lugar {}.",
            "So {number} goes in seat {}.",
            seat + 1
        ),
        None => t!(
            "O {number} fica sem lugar!",
            "That leaves {number} with no seat!"
        ),
    });
    sentences.join(" ")
}

fn neighbours_of(logic: &SeatLogic, known: &Known, number: usize) -> String {
    let mut sentences = vec![partners_sentence(logic, number)];
    let suiting = (0..known.seats.len()).filter(|&seat| logic.suits(known, number, seat));
    let near = suiting
        .flat_map(|seat| logic.neighbours(known, number, seat))
        .flatten()
        .fold(NumberSet::default(), NumberSet::and);
    let (taken, far): (Vec<usize>, Vec<usize>) = logic
        .numbers
        .partners_of(number)
        .less(near)
        .iter()
        .partition(|&other| known.is_full(other));
    for other in taken {
        sentences.push(t!(
            "Mas o {other} já fica entre {}.",
            "But {other} already sits between {}.",
            all_named(known.links[other].iter())
        ));
    }
    if !far.is_empty() {
        sentences.push(t!(
            "Nos lugares que sobram para o {number}, ele não teria como ficar ao lado d{}.",
            "In the seats that are left for {number}, it could not be next to {}.",
            one_named(&far)
        ));
    }
    sentences.extend(why_it_has_two_neighbours(logic, known, number));
    sentences.push(t!(
        "Então o {number} fica entre {}.",
        "So {number} sits between {}.",
        all_named(near.iter())
    ));
    if logic.apply(known, SeatRule::Link(number)).is_none() {
        sentences.push(t!(
            "Mas assim um deles teria três vizinhos!",
            "But then one of them would have three neighbours!"
        ));
    }
    sentences.join(" ")
}

fn supposition(logic: &SeatLogic, refutation: &Refutation<SeatLogic>) -> HintStep {
    let Seated { number, seat } = refutation.claim;
    let options = one_named(refutation.before.seats[seat].iter());
    let place = seat + 1;
    let start = t!(
        "Agora não dá para deduzir mais nada direto, então vamos testar uma opção. Se ela der errado, nós a riscamos. Se não der, testamos outra. O lugar {place} pode receber {options}. Faça de conta que é o {number}.",
        "Nothing more follows directly now, so let's test an option. If it goes wrong, we cross it out. If not, we test another. Seat {place} could get {options}. Pretend that it is {number}."
    );
    let mut known = logic.settle(&refutation.before, refutation.claim, true);
    let mut lead_in = vec![Remark::pointing_at(
        start + &left_alone(&refutation.before, &known, Some(seat)),
        [key_of(seat), number.to_string()],
    )];
    for link in refutation.chain.iter().map(Some).chain([None]) {
        let mut remark = argued(
            logic,
            link.map_or(refutation.broken, |link| link.rule),
            &known,
        );
        remark.words = t!(
            "Ainda fazendo de conta. {}",
            "Still pretending. {}",
            remark.words
        );
        if let Some(link) = link {
            remark.words += &left_alone(&known, &link.after, settled_by(link.rule, &link.after));
        }
        let seated = (1..).zip(&known.seats).filter(|(seat, numbers)| {
            numbers.len() == 1 && refutation.before.seats[seat - 1].len() > 1
        });
        lead_in.push(remark.pretending(seated.flat_map(|(seat, numbers)| {
            numbers
                .iter()
                .map(move |number| (Spot::of([number, seat]), Mark::Sure))
        })));
        known = link.map_or(known, |link| link.after.clone());
    }
    let left = one_named(refutation.after.seats[seat].iter());
    let words = t!(
        "Pôr o {number} no lugar {place} levou a algo impossível. Então esqueça o que veio disso: o {number} não fica ali. Esse lugar só pode receber {left}.",
        "Putting {number} in seat {place} led to something impossible. So forget what followed from it: {number} does not go there. That seat can only get {left}."
    );
    HintStep::by(&techniques::SUPPOSING, words)
        .after_saying(lead_in)
        .pointing_at([key_of(seat)])
}

fn why_it_has_two_neighbours(logic: &SeatLogic, known: &Known, number: usize) -> Vec<String> {
    let ends = (0..known.seats.len()).filter(|&seat| logic.beside(seat).contains(&None));
    let (open, closed): (Vec<usize>, Vec<usize>) =
        ends.partition(|&end| known.seats[end].contains(number));
    if open.is_empty() && closed.is_empty() {
        return vec![t!(
            "Na roda, todo número tem dois vizinhos.",
            "In a ring, every number has two neighbours."
        )];
    }
    let mut sentences = why_not_in(logic, known, number, &open);
    if !closed.is_empty() {
        sentences.push(t!(
            "Já sabemos que ele não fica n{}.",
            "We already know that it does not go in {}.",
            SEATS.the(&Vec::from_iter(closed.iter().map(|end| end + 1)))
        ));
    }
    sentences.push(t!(
        "Como ele não cabe em nenhuma ponta, precisa de dois vizinhos.",
        "As it fits neither end of the row, it needs two neighbours."
    ));
    sentences
}
