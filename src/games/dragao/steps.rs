//! Dragão's hints, step by step.

use super::Dragao;
use super::blow::{Blow, HEADS, NOTHING, Parts, TAILS};
use super::counting::{Counting, Sum, SumKind};
use super::techniques::GROUPS;
use crate::kit::picture::{Mark, Spot};
use crate::kit::rules::{HintStep, SEARCH};
use crate::kit::text::{all_of, one_of, t};

pub fn steps(dragon: &Dragao) -> Vec<HintStep> {
    if let Some(counting) = Counting::of(dragon) {
        return by_counting(dragon, &counting);
    }
    vec![
        from_the_end(dragon),
        counts(dragon, &dragon.solution().unwrap_or_default()),
        cases(dragon),
    ]
}

fn blows_of(times: usize, blow: Blow) -> String {
    if times == 1 {
        t!("1 golpe {}", "1 of blow {}", blow.name())
    } else {
        t!("{times} golpes {}", "{times} of blow {}", blow.name())
    }
}

/// What so many of a blow make of some parts, and how many blows then cut them.
fn in_groups(added: usize, adding: Blow, after: usize, cutting: Blow) -> String {
    let grown = match added {
        0 => String::new(),
        _ => t!(
            " Com {}, viram {after}.",
            " With {}, they become {after}.",
            blows_of(added, adding)
        ),
    };
    let group = cutting.cuts.total();
    t!(
        "{grown} De {group} em {group}, isso dá {}.",
        "{grown} By {group} at a time, that is {}.",
        blows_of(after / group, cutting)
    )
}

fn sum_in_words(dragon: &Dragao, sum: &Sum, goal: usize) -> String {
    let [a, b, c, d] = dragon.blows;
    let count_heads = |heads: usize| match heads == dragon.parts.heads {
        true => t!("São {}.", "There are {}.", HEADS.count(heads)),
        false => t!(
            "Com isso, são {} ao todo.",
            "With that, there are {} in all.",
            HEADS.count(heads)
        ),
    };
    match sum.kind {
        SumKind::Tails { before, after } => {
            let tails = TAILS.count(before);
            let start = match sum.times.a {
                0 => t!("São {tails}.", "There are {tails}."),
                trades => t!(
                    "Suponha {}: ficam {tails}.",
                    "Suppose {}: that makes {tails}.",
                    blows_of(trades, a)
                ),
            };
            start + &in_groups(sum.times.c, c, after, d)
        }
        SumKind::Heads {
            before,
            after,
            more,
        } => {
            let mut words = count_heads(before) + &in_groups(more, a, after, b);
            let total = sum.times.total();
            if total > goal {
                words += &t!(
                    " Mas são {total} golpes, e dá com {goal}.",
                    " But that is {total} blows, and {goal} will do."
                );
            }
            words
        }
        SumKind::HeadsLeftOver(heads) => {
            let group = b.cuts.heads;
            t!(
                "{} De {group} em {group} sobra {}, e essa conta não serve.",
                "{} By {group} at a time that leaves {}, so this sum will not do.",
                count_heads(heads),
                heads % group
            )
        }
    }
}

fn by_counting(dragon: &Dragao, counting: &Counting) -> Vec<HintStep> {
    let mut steps = Vec::new();
    for sum in &counting.sums {
        steps.push(HintStep::by(
            sum.technique,
            sum_in_words(dragon, sum, counting.goal),
        ));
    }
    let words = t!(
        "A conta: {}. Os que fazem nascer vão antes, então agora é o golpe {}.",
        "The sum: {}. Those that grow parts go first, so now it is blow {}.",
        all_of(
            counting
                .needed
                .iter()
                .map(|&(blow, times)| blows_of(times, blow))
        ),
        counting.first_blow.name()
    );
    steps.push(HintStep::by(&GROUPS, words).leading_to(counting.first_blow));
    steps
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
