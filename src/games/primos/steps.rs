//! Primos' deductions, put into words.

use super::argument::Argument;
use super::logic::{Known, SeatLogic, SeatRule, Seated, findings};
use super::obstacle::{only_number_of, options_of, seat_of, seats_of};
use super::seats::key_of;
use super::{Primos, techniques};
use crate::games::solvers::deduction::{Deducible, Deduction, Inference, Proof, Refutation};
use crate::kit::picture::{Mark, Spot};
use crate::kit::rules::{HintStep, Remark, SEARCH};
use crate::kit::text::{all_named, all_of, one_named, one_of, t};

/// Long lists are for the rows that the techniques do not solve.
fn prove(primos: &Primos) -> (SeatLogic, Proof<SeatLogic>) {
    let start = SeatLogic::start(primos);
    if primos.seating.is_some() {
        let logic = SeatLogic::by_techniques(primos, usize::MAX).for_the_next_seat(primos);
        let proof = Proof::find(&logic, &start);
        if logic.is_enough(&proof.known) {
            let proof = with_the_easy_seats_first(&logic, &start, proof);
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

/// A person sorts odd from even before anything deeper, and supposes nothing before checking the
/// seats beside the numbers that are in place.
fn with_the_easy_seats_first(
    logic: &SeatLogic,
    start: &Known,
    proof: Proof<SeatLogic>,
) -> Proof<SeatLogic> {
    let supposes = |deduction: &Deduction<SeatLogic>| matches!(deduction, Deduction::Refuted(_));
    let is_deep = |deduction: &Deduction<SeatLogic>| match deduction {
        Deduction::Inferred(Inference { rule, .. }) => {
            rule.technique().depth > techniques::PARITY.depth
        }
        Deduction::Refuted(_) => false,
    };
    if !proof.deductions.iter().any(supposes) {
        return match proof.deductions.iter().any(is_deep) {
            true => Proof::find_after(logic, start, [SeatRule::Parity].into_iter()),
            false => proof,
        };
    }
    let is_taken = |seat: usize| start.seats[seat].len() == 1;
    let is_easy =
        |&seat: &usize| !is_taken(seat) && logic.beside(seat).into_iter().flatten().any(is_taken);
    let easy = (0..start.seats.len()).filter(is_easy);
    let rules = easy.flat_map(|seat| [SeatRule::OnlyNumberFor(seat), SeatRule::FewFor(seat)]);
    Proof::find_after(logic, start, [SeatRule::Parity].into_iter().chain(rules))
}

/// From the position to the numbers that may take the next seat.
pub fn steps(primos: &Primos) -> Vec<HintStep> {
    let (logic, proof) = prove(primos);
    let mut steps = steps_of(&logic, &proof);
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

fn steps_of(logic: &SeatLogic, proof: &Proof<SeatLogic>) -> Vec<HintStep> {
    let (mut deductions, mut steps): (Vec<_>, Vec<HintStep>) = Default::default();
    for deduction in &proof.deductions {
        match steps.last_mut() {
            Some(last) if !shows_something(logic, deduction) => {
                last.findings.extend(findings(deduction))
            }
            _ => {
                deductions.push(deduction);
                steps.push(step(logic, deduction));
            }
        }
    }
    let after_parity = |deduction: &&Deduction<SeatLogic>| {
        !matches!(
            deduction,
            Deduction::Inferred(Inference {
                rule: SeatRule::Parity,
                ..
            })
        )
    };
    if let Some(at) = deductions.iter().position(after_parity) {
        let board = outright(logic, deductions[at].before()).board();
        let options = Remark::general(what_options_are()).sketching(board);
        steps[at].lead_in.insert(0, options);
    }
    steps
}

/// The logic takes a rule to strike a seated number from another seat, where the player has just seen it go.
fn shows_something(logic: &SeatLogic, deduction: &Deduction<SeatLogic>) -> bool {
    let (before, after) = (deduction.before(), deduction.after());
    let changes = |seat| options_of(seat, before) != options_of(seat, after);
    let is_seated = |seat: usize| before.seats[seat].len() > 1 && after.seats[seat].len() == 1;
    before.links != after.links
        || logic.is_enough(after)
        || (0..before.seats.len()).any(|seat| changes(seat) || is_seated(seat))
}

fn what_options_are() -> String {
    t!(
        "As opções de um lugar são os números que ainda podem ir para ele. Vamos riscá-las até sobrar uma. Um número que ganha o seu lugar sai das opções dos outros. Passe pelos lugares, e confira as opções de cada um com os vizinhos.",
        "A seat's options are the numbers that could still go there. We will cross them out until one is left. A number that gets its seat is no longer an option for the others. Go through the seats, and check each one's options against its neighbours."
    )
}

fn starts_from_a_number(rule: SeatRule) -> bool {
    matches!(rule, SeatRule::OnlySeatFor(_) | SeatRule::Link(_))
}

fn from_a_number() -> String {
    t!(
        "Também dá para partir de um número, em vez de um lugar. Para cada número, anote com quais outros ele forma um primo: só esses podem ser vizinhos dele. Depois veja em que lugares ele teria vizinhos assim.",
        "You can also start from a number, instead of a seat. For each number, note which others make a prime with it: only those can be its neighbours. Then see in which seats it could have such neighbours."
    )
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
            let mut step =
                HintStep::of_remarks(rule.technique(), outright(logic, before).remarks(*rule));
            match rule {
                SeatRule::Parity => step.given_that(techniques::PARITY.lesson.to_string()),
                _ if starts_from_a_number(*rule) => {
                    let method =
                        Remark::general(from_a_number()).sketching(outright(logic, before).board());
                    step.lead_in.insert(0, method);
                    step
                }
                _ => step,
            }
        }
        Deduction::Refuted(refutation) => supposition(logic, refutation),
    };
    let told = match deduction {
        Deduction::Inferred(inference) => settled_by(inference.rule, &inference.after),
        Deduction::Refuted(refutation) => Some(refutation.claim.seat),
    };
    let aftermath = left_alone(logic, [deduction.before(), deduction.after()], told);
    if !aftermath.is_empty() {
        let board = outright(logic, deduction.after()).board();
        let remark = Remark::pointing_at(aftermath.trim_start().to_owned(), step.targets.clone());
        step = step.followed_by(remark.sketching(board));
    }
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
/// Once the next seat has its number, no other matters to the move.
fn left_alone(logic: &SeatLogic, [before, after]: [&Known; 2], told: Option<usize>) -> String {
    let is_settled = |&seat: &usize| {
        Some(seat) != told && before.seats[seat].len() > 1 && after.seats[seat].len() == 1
    };
    let sentence = |seat: usize| {
        t!(
            " O lugar {} tinha as opções {}. Agora só lhe resta {}.",
            " Seat {} had the options {}. Now it has only the {} left.",
            seat + 1,
            all_of(before.seats[seat].iter()),
            all_named(after.seats[seat].iter())
        )
    };
    let matters = |&seat: &usize| seat == logic.next_seat || !logic.is_enough(after);
    (0..before.seats.len())
        .filter(is_settled)
        .filter(matters)
        .map(sentence)
        .collect()
}

/// What would lead a person to test this number in this seat.
fn why_test(Seated { number, seat }: Seated, known: &Known) -> String {
    let (place, options) = (seat + 1, known.seats[seat]);
    let (numbers, seats) = (one_named(options.iter()), seats_of(number, known));
    if options.len() == 2 {
        t!(
            "O lugar {place} só pode receber {numbers}. Teste um deles: se falhar, é o outro.",
            "Seat {place} can only get the {numbers}. Test one: if it fails, it is the other."
        )
    } else if seats.len() == 2 {
        t!(
            "O número {number} só pode ficar no lugar {}. São só duas opções, então vale a pena testar uma.",
            "The number {number} can only go in seat {}. With only two choices, it is worth testing one.",
            one_of(seats)
        )
    } else {
        t!(
            "O lugar {place} pode receber {numbers}. Teste um de cada vez. Vou mostrar um que falha.",
            "Seat {place} could get the {numbers}. Test them one at a time. I will show you one that fails."
        )
    }
}

/// A person sees this at once, where the logic takes another rule or two.
fn two_seats_with_one_number(known: &Known) -> Option<String> {
    (0..known.seats.len()).find_map(|later| {
        let number = only_number_of(later, known)?;
        let first = seat_of(number, known).filter(|&first| first < later)?;
        Some(t!(
            "Agora os lugares {} e {} precisam do {number}. Mas só existe um {number}!",
            "Now seats {} and {} both need the {number}. But there is only one {number}!",
            first + 1,
            later + 1
        ))
    })
}

fn seat_with_no_number(known: &Known) -> Option<String> {
    let seat = 1 + known.seats.iter().position(|numbers| numbers.is_empty())?;
    Some(t!(
        "Agora todas as opções do lugar {seat} foram para outros lugares. Não sobra número para ele!",
        "Now all the options of seat {seat} have gone to other seats. No number is left for it!"
    ))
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

/// From what is `known` once the claim is supposed, to what can't be.
fn consequences<'a>(
    logic: &SeatLogic,
    refutation: &'a Refutation<SeatLogic>,
    mut known: &'a Known,
) -> Vec<Remark> {
    let real = &refutation.before;
    let mut told = Vec::new();
    for link in refutation.chain.iter().map(Some).chain([None]) {
        let argument = Argument { logic, known, real };
        let pretended = |remark: Remark| remark.pretending(newly_seated(real, known));
        if let Some(words) = two_seats_with_one_number(known).or_else(|| seat_with_no_number(known))
        {
            told.push(pretended(Remark::from(words).sketching(argument.board())));
            break;
        }
        let rule = link.map_or(refutation.broken, |link| link.rule);
        let mut remarks = argument.remarks(rule);
        remarks[0].words = t!(
            "Ainda fazendo de conta. {}",
            "Still pretending. {}",
            remarks[0].words
        );
        let link = link.filter(|_| !argument.empties_a_seat(rule));
        if let (Some(link), Some(last)) = (link, remarks.last_mut()) {
            let settled = settled_by(link.rule, &link.after);
            last.words += &left_alone(logic, [known, &link.after], settled);
        }
        told.extend(remarks.into_iter().map(pretended));
        let Some(link) = link else { break };
        known = &link.after;
    }
    told
}

fn supposition(logic: &SeatLogic, refutation: &Refutation<SeatLogic>) -> HintStep {
    let Seated { number, seat } = refutation.claim;
    let (place, real) = (seat + 1, &refutation.before);
    let method = t!(
        "Outro jeito de riscar uma opção é testá-la: fazer de conta que ela é a certa, e ver o que acontece. Se der em algo impossível, nós a riscamos. Se não der, nada fica provado, e testamos outra.",
        "Another way to cross out an option is to test it: pretend that it is right, and see what follows. If that leads to something impossible, we cross it out. If not, it proves nothing, and we test another."
    );
    let start = t!(
        "{} Faça de conta que o {number} fica no lugar {place}.",
        "{} Pretend that the {number} is in seat {place}.",
        why_test(refutation.claim, real)
    );
    let known = &logic.settle(real, refutation.claim, true);
    let start = start + &left_alone(logic, [real, known], Some(seat));
    let mut lead_in = vec![
        Remark::general(method).sketching(outright(logic, real).board()),
        Remark::pointing_at(start, [key_of(seat), number.to_string()])
            .sketching(Argument { logic, known, real }.board())
            .pretending([(Spot::of([number, place]), Mark::Sure)]),
    ];
    lead_in.extend(consequences(logic, refutation, known));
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
