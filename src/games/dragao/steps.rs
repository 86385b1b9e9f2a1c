//! Dragão's hints, step by step.

use super::Dragao;
use super::blow::{B, Blow, C, HEADS, NOTHING, Parts, TAILS, USUAL_BLOWS};
use crate::picture::{Mark, Spot};
use crate::rules::{HintStep, Reasoning};
use crate::text::{one_of, t};

pub fn steps(dragon: &Dragao) -> Vec<HintStep> {
    let solution = dragon.solution().unwrap_or_default();
    if dragon.blows == USUAL_BLOWS {
        by_parity(dragon.parts, &solution)
    } else {
        vec![
            from_the_end(dragon),
            counts(dragon, &solution),
            cases(dragon),
        ]
    }
}

fn spot(parts: Parts) -> Spot {
    Spot::of([parts.heads, parts.tails])
}

/// With the usual blows, heads and tails only go in pairs.
fn by_parity(Parts { heads, tails }: Parts, solution: &[Blow]) -> Vec<HintStep> {
    let mut steps = vec![HintStep::direct(t!(
        "Só depois do golpe {} nada nasce, e ele corta cabeças aos pares. No fim, elas têm de ser em número par.",
        "Only after blow {} does nothing grow, and it cuts heads in pairs. In the end, they have to be even.",
        B.name()
    ))];
    if tails == 0 {
        return steps;
    }
    let added = solution.iter().filter(|&&blow| blow == C).count();
    for supposed in tails..=tails + added {
        let all_heads = heads + supposed / 2;
        let result = match (supposed % 2, all_heads % 2) {
            (1, _) => t!(
                "sobra uma cauda: não serve",
                "one tail is left over: that will not do"
            ),
            (_, 1) => t!(
                "o total é de {}, ímpar: não serve",
                "that makes {} in all, which is odd: that will not do",
                HEADS.count(all_heads)
            ),
            _ => t!(
                "o total é de {}, par: serve",
                "that makes {} in all, which is even: that will do",
                HEADS.count(all_heads)
            ),
        };
        let tails_then = TAILS.count(supposed);
        steps.push(HintStep::direct(if supposed == tails {
            t!(
                "Cada 2 caudas viram 1 cabeça. Com {tails_then}, {result}.",
                "Every 2 tails become 1 head. With {tails_then}, {result}."
            )
        } else {
            t!(
                "O golpe C dá uma cauda a mais. Com {tails_then}, {result}.",
                "Blow C gives one more tail. With {tails_then}, {result}."
            )
        }));
    }
    steps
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
    HintStep::new(Reasoning::Search, words)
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
        ..HintStep::new(Reasoning::Search, words)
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
