//! Dragão's hints, step by step.

use super::Dragao;
use super::blow::{Blow, NOTHING, Parts};
use super::counting::Counting;
use crate::picture::{Mark, Spot};
use crate::rules::{HintStep, SEARCH};
use crate::text::{one_of, t};

pub fn steps(dragon: &Dragao) -> Vec<HintStep> {
    if let Some((_, steps)) = Counting::steps(dragon) {
        return steps;
    }
    vec![
        from_the_end(dragon),
        counts(dragon, &dragon.solution().unwrap_or_default()),
        cases(dragon),
    ]
}

fn spot(parts: Parts) -> Spot {
    Spot::of([parts.heads, parts.tails])
}

fn from_the_end(dragon: &Dragao) -> HintStep {
    let finishers: Vec<Blow> = dragon
        .blows
        .into_iter()
        .filter(|blow| blow.grows == NOTHING)
        .collect();
    let words = t!(
        "Pense do fim: só depois do golpe {} nada nasce, então antes do último golpe o dragão tem só {}.",
        "Think from the end: only after blow {} does nothing grow, so before the last blow the dragon has just {}.",
        one_of(finishers.iter().map(|blow| blow.name())),
        one_of(finishers.iter().map(|blow| blow.cuts.words()))
    );
    HintStep::direct(words).proving(Mark::Sure, finishers.iter().map(|blow| spot(blow.cuts)))
}

/// The order hardly matters, so the heart of it is how often each blow is struck.
fn counts(dragon: &Dragao, solution: &[Blow]) -> HintStep {
    let cut = |part: fn(Parts) -> usize| solution.iter().map(|blow| part(blow.cuts)).sum::<usize>();
    let cut = Parts {
        heads: cut(|parts| parts.heads),
        tails: cut(|parts| parts.tails),
    };
    let grown = Parts {
        heads: cut.heads - dragon.parts.heads,
        tails: cut.tails - dragon.parts.tails,
    };
    let words = t!(
        "Os cortes têm de somar o que há mais o que nasce. Testando quantas vezes usar cada golpe, a conta mais curta é {}: corta {}, e nascem {}.",
        "The cuts must add up to what there is and what grows. Trying how often to use each blow, the shortest sum is {}: it cuts {}, and {} grow.",
        tally(dragon.blows, solution),
        cut.both(),
        grown.both()
    );
    HintStep::by(&SEARCH, words)
}

/// What each blow would leave, and how far from the end that is.
fn cases(dragon: &Dragao) -> HintStep {
    let mut cases = Vec::new();
    let mut findings = Vec::new();
    for blow in dragon.blows {
        let name = blow.name();
        let Some(after) = dragon.after(blow) else {
            cases.push(t!("{name} não cabe agora", "{name} cannot be struck now"));
            continue;
        };
        let rest = dragon.solver.blows_to_kill(after);
        cases.push(match rest {
            Some(rest) => t!(
                "depois de {name} faltam {rest}",
                "after {name} there are {rest} to go"
            ),
            None => t!(
                "depois de {name} não há saída",
                "after {name} there is no way out"
            ),
        });
        findings.push((
            spot(after),
            if rest.is_some() {
                Mark::Sure
            } else {
                Mark::Out
            },
        ));
    }
    let words = t!(
        "Falta a ordem. Caso a caso: {}.",
        "The order remains. Case by case: {}.",
        cases.join("; ")
    );
    HintStep {
        findings,
        ..HintStep::by(&SEARCH, words)
    }
}

/// How many times a solution uses each blow.
pub fn tally(blows: [Blow; 4], solution: &[Blow]) -> String {
    let mut counts = Vec::new();
    for blow in blows {
        let times = times_in(solution, blow);
        if times > 0 {
            counts.push(t!("{times} do golpe {}", "{times} of blow {}", blow.name()));
        }
    }
    counts.join(", ")
}

pub fn times_in(solution: &[Blow], blow: Blow) -> usize {
    solution.iter().filter(|&&other| other == blow).count()
}
