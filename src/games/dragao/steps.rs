//! Dragão's hints, step by step.

use super::blow::{BLOWS, Blow, HEADS, NOTHING, Parts, TAILS};
use super::counting::{Counting, Sum, SumKind, Times};
use super::techniques::{CASES, GROUPS};
use super::{Dragao, is_within_limit};
use crate::kit::picture::{Mark, Spot};
use crate::kit::rules::{HintStep, SEARCH};
use crate::kit::text::{Noun, all_of, by_count, joined, one_of, t};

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

/// `dois golpes C`
fn blows_of(times: usize, blow: Blow) -> String {
    let (count, name) = (BLOWS.number(times), blow.name());
    by_count!(
        times,
        ["{count} golpe {name}", "{count} golpes {name}"],
        ["{count} {name} blow", "{count} {name} blows"]
    )
}

/// How so many parts are made up to whole groups, and cut.
fn in_groups(
    noun: Noun,
    [before, after]: [usize; 2],
    (added, adding): (usize, Blow),
    cutting: Blow,
) -> String {
    let group = cutting.cuts.total();
    let mut words = t!(
        "Só o golpe {} acaba com elas, e ele corta {} de uma vez.",
        "Only blow {} gets rid of them, and it cuts {} at a time.",
        cutting.name(),
        noun.number(group)
    );
    if let Some(each) = (after - before).checked_div(added) {
        if !before.is_multiple_of(group) {
            words += &t!(
                " Cortando de {group} em {group}, você ficaria com {} que ele não corta.",
                " Cutting {group} at a time would leave {} that it can't cut.",
                noun.spelt(before % group)
            );
        }
        words += &t!(
            " O golpe {} corta {} e faz nascer {}, então acrescenta {}. Com {}, o total vai a {after}.",
            " Blow {} cuts {} and grows {}, so it adds {}. With {}, the total becomes {after}.",
            adding.name(),
            adding.cuts.words(),
            adding.grows.words(),
            noun.spelt(each),
            blows_of(added, adding)
        );
    }
    words
        + &t!(
            " Para cortar {}, use {}.",
            " To cut {}, use {}.",
            noun.count(after),
            blows_of(after / group, cutting)
        )
}

fn heads_in_all(dragon: &Dragao, times: Times, all: usize) -> String {
    let (own, d) = (HEADS.count(dragon.parts.heads), dragon.blows[3]);
    match all.abs_diff(dragon.parts.heads) {
        0 => t!(
            "Olhe as cabeças: o dragão tem {own}.",
            "Look at the heads: the dragon has {own}."
        ),
        grown if grown == times.d * d.grows.heads => t!(
            "Agora as cabeças. O dragão tem {own}, e com {} vai ganhar mais {grown}, somando {all}.",
            "Now the heads. The dragon has {own}, and {} will add {grown} more, making {all}.",
            blows_of(times.d, d)
        ),
        _ => t!(
            "Agora as cabeças. Contando as que esses golpes cortam e as que nascem, o total é {all}.",
            "Now the heads. Counting those that these blows cut and those that grow, the total is {all}."
        ),
    }
}

fn sum_step(dragon: &Dragao, sum: &Sum, goal: usize) -> HintStep {
    let [a, b, c, d] = dragon.blows;
    let (words, blows) = match sum.kind {
        SumKind::Tails { before, after } => {
            let tails = TAILS.count(before);
            let start = match sum.times.a {
                0 if sum.technique == &CASES => t!(
                    "Tente de novo, com mais caudas. O dragão tem {tails}.",
                    "Try again, with more tails. The dragon has {tails}."
                ),
                0 => t!(
                    "Faça primeiro a conta das caudas, pois ela pode mudar a das cabeças. O dragão tem {tails}.",
                    "Work out the tails first, since that may change the count of heads. The dragon has {tails}."
                ),
                trades => t!(
                    "Experimente usar {}. O dragão fica com {tails}.",
                    "Try using {}. That gives the dragon {tails}.",
                    blows_of(trades, a)
                ),
            };
            (
                format!(
                    "{start} {}",
                    in_groups(TAILS, [before, after], (sum.times.c, c), d)
                ),
                [c, d],
            )
        }
        SumKind::Heads {
            before,
            after,
            more,
        } => {
            let mut words = format!(
                "{} {}",
                heads_in_all(dragon, sum.times, before),
                in_groups(HEADS, [before, after], (more, a), b)
            );
            let total = sum.times.total();
            if total > goal {
                words += &t!(
                    " Mas, ao todo, isso dá {total} golpes, e o ouro só permite {goal}.",
                    " But that comes to {total} blows in all, and gold allows only {goal}."
                );
            }
            (words, [a, b])
        }
        SumKind::HeadsLeftOver(heads) => {
            let group = b.cuts.heads;
            let words = t!(
                "{} O golpe B corta de {group} em {group}, e o golpe A não conserta o que sobra. Assim não dá.",
                "{} Blow B cuts {group} at a time, and blow A can't make up the rest. That won't work.",
                heads_in_all(dragon, sum.times, heads)
            );
            (words, [a, b])
        }
    };
    HintStep::by(sum.technique, words).pointing_at(blows)
}

fn by_counting(dragon: &Dragao, counting: &Counting) -> Vec<HintStep> {
    let mut steps = Vec::from_iter(
        counting
            .sums
            .iter()
            .map(|sum| sum_step(dragon, sum, counting.goal)),
    );
    let plan = all_of(
        counting
            .needed
            .iter()
            .map(|&(blow, times)| blows_of(times, blow)),
    );
    let mut left = counting.needed.clone();
    left.sort_by_key(|&(blow, _)| blow != counting.first_blow);
    let order = in_order(dragon.parts, &mut left).unwrap_or_default();
    let words = t!(
        "Então o plano é: {plan}. Na hora de cada golpe, tem de haver o que cortar, e o dragão não pode passar do limite. Uma ordem que funciona: {}.",
        "So the plan is: {plan}. Each blow needs enough to cut, and the dragon must stay within its limit. One order that works: {}.",
        joined(order.iter().map(|blow| blow.name()), ", ")
    );
    steps.push(
        HintStep::by(&GROUPS, words)
            .pointing_at([counting.first_blow])
            .leading_to(counting.first_blow),
    );
    steps
}

/// An order in which each blow can be struck so many times. It prefers the earlier ones.
fn in_order(parts: Parts, left: &mut [(Blow, usize)]) -> Option<Vec<Blow>> {
    if left.iter().all(|&(_, times)| times == 0) {
        return Some(Vec::new());
    }
    for at in 0..left.len() {
        let (blow, times) = left[at];
        if times > 0
            && let Some(after) = parts.after(blow).filter(|&after| is_within_limit(after))
        {
            left[at].1 -= 1;
            let rest = in_order(after, left);
            left[at].1 += 1;
            if let Some(rest) = rest {
                return Some([vec![blow], rest].concat());
            }
        }
    }
    None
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
    HintStep::direct(words)
        .pointing_at(&finishers)
        .proving(Mark::Sure, finishers.iter().map(|blow| spot(blow.cuts)))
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
            counts.push(blows_of(times, blow));
        }
    }
    counts.join(", ")
}

pub fn times_in(solution: &[Blow], blow: Blow) -> usize {
    solution.iter().filter(|&&other| other == blow).count()
}
