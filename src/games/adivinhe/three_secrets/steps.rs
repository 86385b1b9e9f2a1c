//! A riddle's proof, as steps.

use super::comparison::{Letter, name_of};
use super::logic::{Bounds, Logic};
use super::marks::spot_of;
use super::riddle::Riddle;
use super::trial::Trial;
use super::words;
use crate::games::solvers::deduction::Inference;
use crate::kit::picture::Mark;
use crate::kit::rules::{HintStep, Remark, SEARCH};
use crate::kit::text::{joined, one_of, t};

/// The number that was tested, and those beyond it.
fn what_fails(trial: &Trial, before: Bounds, after: Bounds) -> String {
    let (letter, number) = (trial.letter, trial.number);
    let name = name_of(letter);
    let (beyond, passing, worse) = match number < after.least {
        true => (
            number - 1,
            after.least,
            t!(
                "Um {name} menor é pior ainda",
                "A smaller {name} is worse still"
            ),
        ),
        false => (
            number + 1,
            after.most,
            t!(
                "Um {name} maior é pior ainda",
                "A bigger {name} is worse still"
            ),
        ),
    };
    let mut sentences = vec![t!(
        "Logo, {name} não é {number}.",
        "So {name} is not {number}."
    )];
    if before.numbers().contains(&beyond) {
        sentences.push(match trial.limits_with(beyond) {
            Some(limits) => t!(
                "{worse}: com {beyond}, {limits}.",
                "{worse}: with {beyond}, {limits}."
            ),
            None => worse + ".",
        });
    }
    sentences.extend(trial.limits_with(passing).map(|limits| {
        t!(
            "Já com {passing}, {limits}, e isso é possível.",
            "But with {passing}, {limits}, which is possible."
        )
    }));
    joined(sentences, " ")
}

fn what_is_left(letter: Letter, Bounds { least, most }: Bounds) -> String {
    let name = name_of(letter);
    if least == most {
        return t!(
            "Para {name}, só sobra o {least}.",
            "Only {least} is left for {name}."
        );
    }
    let numbers = if most - least == 1 {
        one_of([least, most])
    } else {
        t!("de {least} a {most}", "from {least} to {most}")
    };
    t!(
        "Agora {name} só pode ser {numbers}.",
        "Now {name} can only be {numbers}."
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
    let trial = Trial {
        riddle,
        combination,
        known: &inference.before,
        letter,
        number: if before.least < after.least {
            after.least - 1
        } else {
            after.most + 1
        },
    };
    let method = t!(
        "Vamos riscar números até sobrar um para cada letra. Cada pista põe limites nas letras, e o que passa do limite é riscado.",
        "We will cross numbers out until each letter has one left. The clues set limits on the letters, and we cross out whatever goes past a limit."
    );
    let left = what_is_left(letter, after);
    let step = if trial.is_read_off() {
        let (name, Bounds { least, most }) = (name_of(letter), after);
        let words = match before.least < least {
            true => t!(
                "Como {name} é pelo menos {least}, risque os números menores que {least}. {left}",
                "Since {name} is at least {least}, cross out the numbers below {least}. {left}"
            ),
            false => t!(
                "Como {name} é no máximo {most}, risque os números maiores que {most}. {left}",
                "Since {name} is at most {most}, cross out the numbers above {most}. {left}"
            ),
        };
        HintStep::by(combination.technique, words).after_saying(trial.remarks())
    } else {
        let table = trial.sketch(after);
        let search = Remark::from(trial.look());
        let why_test = t!(
            "Quando uma pista sozinha não basta, dá para testar números: escolher um para uma letra, e ver se várias pistas o aceitam ao mesmo tempo.",
            "When one clue by itself is not enough, you can test numbers: choose one for a letter, and see if several clues accept it at once."
        );
        let verdict = format!("{} {left}", what_fails(&trial, before, after));
        HintStep::by(combination.technique, verdict)
            .after_saying(
                [search]
                    .into_iter()
                    .chain(trial.remarks())
                    .map(|remark| remark.sketching(table.clone())),
            )
            .sketching(table)
            .given_that(why_test)
    };
    let step = step
        .given_that(method)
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
