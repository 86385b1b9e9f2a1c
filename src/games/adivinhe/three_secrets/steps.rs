//! A riddle's proof, in sentences.

use super::combination::{Combination, Helper};
use super::comparison::{Comparison, Letter, Relation, Sum, Term, name_of};
use super::logic::{Bounds, Known, Logic};
use super::marks::spot_of;
use super::riddle::Riddle;
use super::words;
use crate::games::solvers::deduction::Inference;
use crate::kit::picture::Mark;
use crate::kit::rules::{HintStep, Remark, SEARCH};
use crate::kit::text::{all_of, one_of, t};

fn quoted(riddle: &Riddle, clue: usize) -> String {
    let words = words::comparison(&riddle.clues[clue]);
    t!(
        "Pela pista {}, {words}",
        "Clue {} says that {words}",
        clue + 1
    )
}

/// The helper's clue, and the limit that it sets.
fn limit_of(riddle: &Riddle, helper: &Helper) -> String {
    let restated = &helper.restated;
    let mut told = quoted(riddle, helper.clue);
    if *restated != riddle.clues[helper.clue] {
        told += &t!(". Então {}", ". So {}", words::comparison(restated));
    }
    t!(
        "{told}, ou seja, {} {}.",
        "{told}, which means {} {}.",
        words::at_the_limit(restated.relation),
        words::sum(&restated.limit())
    )
}

fn addition(riddle: &Riddle, base: usize, added: &Helper, third: usize) -> Remark {
    let clues = [added.clue + 1, base + 1];
    let words = t!(
        "Some as pistas {}, para depois comparar com a pista {}. {} {}. Somando lado com lado, {}.",
        "Add clues {}, to compare them with clue {}. {} {}. Adding side to side, {}.",
        all_of(clues),
        third + 1,
        limit_of(riddle, added),
        quoted(riddle, base),
        words::comparison(&added.result)
    );
    Remark::citing(words, clues)
}

/// `place` is where the swap is made.
fn swap(place: &str, helper: &Helper) -> String {
    let restated = &helper.restated;
    let (limit, replaced) = (words::sum(&restated.limit()), words::sum(&restated.left));
    let result = words::comparison(&helper.result);
    match restated.relation {
        Relation::More => t!(
            "{place}, troque {replaced} pelo mínimo que pode valer: {limit}. Isso só pode diminuir o lado que já era o menor, então {result}.",
            "{place}, swap {replaced} for the least that it can be: {limit}. That can only shrink the side of the clue that is less, so {result}."
        ),
        Relation::Less => t!(
            "{place}, troque {replaced} pelo máximo que pode valer: {limit}. Isso só pode aumentar o lado que já era o maior, então {result}.",
            "{place}, swap {replaced} for the most that it can be: {limit}. That can only raise the side of the clue that is more, so {result}."
        ),
    }
}

/// What comes before the last part of a step, and the first sentences of that part.
fn putting_together(riddle: &Riddle, combination: &Combination) -> (Vec<Remark>, String) {
    let base = combination.base;
    let quoted = quoted(riddle, base) + ".";
    let Some(swapped) = &combination.swapped else {
        return (Vec::new(), quoted);
    };
    let limit = limit_of(riddle, swapped);
    let Some(added) = &combination.added else {
        let clues = all_of(combination.clues().iter().map(|clue| clue + 1));
        let shared = words::sum(&swapped.restated.left);
        let look = t!(
            "Junte as pistas {clues}: as duas falam de {shared}. {quoted} {limit}",
            "Put clues {clues} together: both have {shared}. {quoted} {limit}"
        );
        let place = t!("Na pista {}", "In clue {}", base + 1);
        return (vec![look.into()], swap(&place, swapped));
    };
    let place = t!("Na soma das duas pistas", "In the sum of the two clues");
    let swapping = format!("{limit} {}", swap(&place, swapped));
    let adding = addition(riddle, base, added, swapped.clue);
    (vec![adding, swapping.into()], String::new())
}

/// Why a letter can help no more than it does with this number.
fn reason_for(riddle: &Riddle, letter: Letter, bounds: Bounds, number: i32) -> String {
    let name = name_of(letter);
    if bounds.only().is_some() {
        t!(
            "Já sabemos que {name} é {number}.",
            "We know that {name} is {number}."
        )
    } else if number == riddle.highest {
        t!(
            "O máximo que {name} pode valer é {number}.",
            "The most that {name} can be is {number}."
        )
    } else if number == 1 {
        t!(
            "O mínimo que {name} pode valer é 1.",
            "The least that {name} can be is 1."
        )
    } else {
        let side = if number == bounds.most {
            Relation::Less
        } else {
            Relation::More
        };
        let limit = words::at_the_limit(side);
        t!(
            "Já sabemos que {name} é {limit} {number}.",
            "We know that {name} is {limit} {number}."
        )
    }
}

/// With a letter alone against a sum of numbers, solving only repeats the comparison and adds them up.
fn is_said_again_when_solved(filled: &Comparison) -> bool {
    let is_a_letter = |side: &Sum| matches!(side.0[..], [Term::Letter(_)]);
    let terms = filled.left.0.len() + filled.right.0.len();
    terms > 2 && (is_a_letter(&filled.left) || is_a_letter(&filled.right))
}

/// Puts a number for each letter but one, and says why it may.
fn filled_in(
    riddle: &Riddle,
    comparison: &Comparison,
    letter: Letter,
    known: &Known,
) -> (Comparison, Vec<String>) {
    let mut filled = comparison.clone();
    let (mut sentences, mut supposed) = (Vec::new(), Vec::new());
    for other in riddle.letters().filter(|&other| other != letter) {
        let weight = comparison.weight_of(other);
        if weight == 0 {
            continue;
        }
        let number = known[other].kindest(weight);
        filled = filled.with_value(other, number);
        sentences.push(reason_for(riddle, other, known[other], number));
        if known[other].only().is_none() {
            supposed.push((other, number));
        }
    }
    let result = words::comparison(&filled);
    if !supposed.is_empty() {
        let with =
            all_of(supposed.iter().map(|&(other, number)| {
                t!("{} valendo {number}", "{} as {number}", name_of(other))
            }));
        let (left, right) = (words::sum(&filled.left), words::sum(&filled.right));
        let relation = words::relation(filled.relation);
        sentences.push(t!(
            "Mesmo com {with}, {left} tem de ser {relation} {right}.",
            "Even with {with}, {left} must be {relation} {right}."
        ));
    } else if !sentences.is_empty() && !is_said_again_when_solved(&filled) {
        sentences.push(t!("Então {result}.", "So {result}."));
    }
    (filled, sentences)
}

/// `B`, or `o dobro de B`.
fn multiple(times: i32, of: impl std::fmt::Display) -> String {
    match times {
        1 => of.to_string(),
        2 => t!("o dobro de {of}", "twice {of}"),
        _ => t!("{times} vezes {of}", "{times} times {of}"),
    }
}

/// Gets the letter alone, in a comparison where any other is on both sides.
fn solved(comparison: &Comparison, letter: Letter, after: Bounds) -> Vec<String> {
    let mut sentences = Vec::new();
    let on_both_sides = comparison.letters_on_both_sides();
    if !on_both_sides.is_empty() {
        let names = all_of(on_both_sides.into_iter().map(name_of));
        sentences.push(t!(
            "Tire {names} dos dois lados.",
            "Take {names} off both sides."
        ));
    }
    let is_on_the_left = comparison.left.times_it_has(letter) > 0;
    let turned = if is_on_the_left {
        comparison.clone()
    } else {
        comparison.turned()
    };
    let mut numbers = Vec::from_iter(
        turned
            .right
            .numbers()
            .chain(turned.left.numbers().map(|number| -number)),
    );
    numbers.sort_by_key(|&number| number < 0);
    let (times, total) = (turned.weight_of(letter).abs(), turned.number_on_the_right());
    let (subject, relation) = (
        multiple(times, name_of(letter)),
        words::relation(turned.relation),
    );
    if numbers.len() > 1 {
        let sum = words::sum(&Sum(numbers.into_iter().map(Term::Number).collect()));
        sentences.push(t!(
            "Logo, {subject} é {relation} {sum}, que dá {total}.",
            "Then {subject} is {relation} {sum}, which is {total}."
        ));
    } else if comparison.left.0.len() + comparison.right.0.len() > 2 {
        sentences.push(t!(
            "Logo, {subject} é {relation} {total}.",
            "Then {subject} is {relation} {total}."
        ));
    }
    if times > 1 {
        sentences.push(nearest_that_fails(times, turned.relation, after));
    }
    sentences
}

fn nearest_that_fails(times: i32, relation: Relation, after: Bounds) -> String {
    let number = match relation {
        Relation::Less => after.most + 1,
        Relation::More => after.least - 1,
    };
    let (multiple, product) = (multiple(times, number), times * number);
    match relation {
        Relation::Less => t!(
            "O {number} já é demais, pois {multiple} é {product}.",
            "That rules out {number}, as {multiple} is {product}."
        ),
        Relation::More => t!(
            "O {number} ainda é pouco, pois {multiple} é {product}.",
            "That rules out {number}, as {multiple} is {product}."
        ),
    }
}

fn what_is_left(letter: Letter, before: Bounds, after: Bounds) -> String {
    let (name, Bounds { least, most }) = (name_of(letter), after);
    if least < most {
        let numbers = if most - least == 1 {
            one_of([least, most])
        } else {
            t!("de {least} a {most}", "from {least} to {most}")
        };
        return t!(
            "Agora {name} só pode ser {numbers}.",
            "So {name} can only be {numbers}."
        );
    }
    let side = if before.least < least {
        Relation::Less
    } else {
        Relation::More
    };
    let limit = words::at_the_limit(side);
    t!(
        "Como {name} é {limit} {least}, só pode ser {least}.",
        "Since {name} is {limit} {least}, it must be {least}."
    )
}

/// Crosses out what the step has ruled out, and pins a number that is left alone.
fn with_findings(step: HintStep, letter: Letter, before: Bounds, after: Bounds) -> HintStep {
    let dropped = before
        .numbers()
        .filter(|number| !after.numbers().contains(number));
    step.proving(Mark::Out, dropped.map(|number| spot_of(letter, number)))
        .proving(
            Mark::Sure,
            after.only().map(|number| spot_of(letter, number)),
        )
}

fn step(riddle: &Riddle, logic: &Logic, inference: &Inference<Logic>) -> HintStep {
    let combination = logic.combination(inference.rule);
    let letter = inference.rule.letter;
    let (before, after) = (inference.before[letter], inference.after[letter]);
    let (lead_in, opening) = putting_together(riddle, combination);
    let (filled, filling) = filled_in(riddle, &combination.result, letter, &inference.before);
    let sentences = [
        vec![opening],
        filling,
        solved(&filled, letter, after),
        vec![what_is_left(letter, before, after)],
    ];
    let words = sentences.concat().join(" ").trim().to_owned();
    let step = HintStep::by(combination.technique, words)
        .after_saying(lead_in)
        .citing(combination.clues().iter().map(|clue| clue + 1));
    with_findings(step, letter, before, after)
}

/// For a riddle that a person wrote, which the techniques may not finish.
fn trying_the_rest(riddle: &Riddle, solution: &[i32]) -> HintStep {
    let words = t!(
        "Daqui em diante, só testando nas pistas os números que sobraram. Todas dão certo quando {}.",
        "From here, all you can do is test the numbers that are left against the clues. They all hold when {}.",
        words::answer(solution)
    );
    let pins = riddle
        .letters()
        .map(|letter| spot_of(letter, solution[letter]));
    HintStep::by(&SEARCH, words)
        .citing(1..=riddle.clues.len())
        .proving(Mark::Sure, pins)
}

pub fn proof(riddle: &Riddle, solution: &[i32]) -> Vec<HintStep> {
    let logic = Logic::of(riddle);
    let proof = logic.proof();
    let mut steps = Vec::from_iter(
        proof
            .iter()
            .map(|inference| step(riddle, &logic, inference)),
    );
    if !logic.is_finished_by(&proof) {
        steps.push(trying_the_rest(riddle, solution));
    }
    steps
}
