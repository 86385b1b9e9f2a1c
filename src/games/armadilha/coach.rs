//! Armadilha's coach. A trap can hold any run of the numbers that are left, so only their count matters.

use super::{Move, Trap};
use crate::rules::Hint;
use crate::rules::price::Price;
use crate::rules::split::Split;
use crate::text::{runs, t};

#[derive(Clone, Copy)]
struct Plan {
    /// Attempts, summed over the numbers.
    total: usize,
    worst: usize,
    /// How many numbers the first trap holds.
    catch: usize,
}

/// The best plan for each count up to `n`, each from the smaller ones.
fn plans(n: usize) -> Vec<Plan> {
    let mut plans = vec![
        Plan {
            total: 0,
            worst: 0,
            catch: 0,
        },
        Plan {
            total: 1,
            worst: 1,
            catch: 1,
        },
    ];
    for count in 2..=n {
        let plan = |catch: usize| {
            // A trap around one number wins at once if it holds it.
            let inside = plans[if catch == 1 { 0 } else { catch }];
            let outside = plans[count - catch];
            Plan {
                total: count + inside.total + outside.total,
                worst: 1 + inside.worst.max(outside.worst),
                catch,
            }
        };
        let best = (1..=count / 2)
            .rev()
            .map(plan)
            .min_by_key(|plan| (plan.total, plan.worst));
        plans.extend(best);
    }
    plans
}

fn best_trap(possible: &[usize], plans: &[Plan]) -> Trap {
    Trap::new(possible[0], possible[plans[possible.len()].catch - 1])
}

pub fn hint(possible: &[usize]) -> Hint<Move> {
    let n = possible.len();
    let left = runs(possible);
    let plans = plans(possible.len());
    let catch = plans[n].catch;
    let (why, nudge) = match (n, catch) {
        (1, _) => (
            t!(
                "Só resta o {left}. Feche a armadilha nele.",
                "Only {left} is left. Close the trap on it."
            ),
            t!(
                "Só resta um. Para vencer, os dois limites têm de ser ele.",
                "Only one is left. To win, both limits must be that one."
            ),
        ),
        (_, 1) => (
            t!(
                "Restam {n} números: {left}. Com tão poucos, vale fechar a armadilha num só: a chance é de 1 em {n}.",
                "{n} numbers are left: {left}. With so few, close the trap on just one: the chance is 1 in {n}."
            ),
            t!(
                "Restam só {n}. Vale mais dividi-los, ou já tentar acertar?",
                "Only {n} are left. Is it better to split them, or to try for a hit?"
            ),
        ),
        _ => (
            t!(
                "Restam {n} números: {left}. Esta armadilha põe {catch} dentro e {} fora, então qualquer resposta descarta boa parte.",
                "{n} numbers are left: {left}. This trap has {catch} inside and {} outside, so either answer rules out a good share.",
                n - catch
            ),
            t!(
                "Restam {n}. Quantos deles devem ficar dentro, para que dentro e fora ensinem o mesmo?",
                "{n} are left. How many should be inside, so that inside and outside teach as much?"
            ),
        ),
    };
    let first = t!(
        "Quais números as respostas ainda não descartaram? Conte-os.",
        "Which numbers have the answers not ruled out? Count them."
    );
    Hint::play(Move::Set(best_trap(possible, &plans)), why, [first, nudge])
}

pub fn price(possible: &[usize], trap: Trap) -> Price {
    let n = possible.len();
    let plans = plans(possible.len());
    let split = |trap: Trap| {
        let inside = possible
            .iter()
            .filter(|&&number| trap.holds(number))
            .count();
        let could_hit = inside == 1 && trap.low == trap.high;
        let groups: Vec<usize> = [inside - usize::from(could_hit), n - inside]
            .into_iter()
            .filter(|&size| size > 0)
            .collect();
        let total = n + groups.iter().map(|&size| plans[size].total).sum::<usize>();
        Split {
            guess: Move::Set(trap).to_string(),
            could_hit,
            groups,
            total: total as f64,
        }
    };
    let own = split(trap);
    let best = split(best_trap(possible, &plans));
    let mut price = own.price(&best);
    if best.could_hit && !own.could_hit && own.groups.len() == 2 && price.better.is_some() {
        price.why = t!(
            "Restavam só {n} números, e só vence a armadilha fechada num deles, como {}.",
            "Only {n} numbers were left, and only a trap closed on one of them wins, such as {}.",
            best.guess
        );
    }
    price
}
