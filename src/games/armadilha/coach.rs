//! Armadilha's coach. A trap can hold any run of the numbers that are left, so only their count matters.

use super::trap::Trap;
use super::{Armadilha, Move, steps};
use crate::games::guessing::Deducing;
use crate::games::guessing::split::Split;
use crate::kit::rules::price::Price;
use crate::kit::rules::{Coach, Hint, HintStep};
use crate::kit::text::{runs, t};

/// The best first trap for some count of numbers.
#[derive(Clone, Copy)]
struct BestTrap {
    /// How many of them it holds.
    catch: usize,
    /// Attempts, summed over the numbers.
    total: usize,
    /// The most attempts that any of them takes.
    worst: usize,
}

/// A trap that holds `catch` of `count` numbers. `best` has the best trap for each smaller count.
fn with_catch(best: &[BestTrap], count: usize, catch: usize) -> BestTrap {
    // A trap around one number wins at once if it holds it.
    let inside = if catch == 1 { best[0] } else { best[catch] };
    let outside = best[count - catch];
    BestTrap {
        catch,
        total: count + inside.total + outside.total,
        worst: 1 + inside.worst.max(outside.worst),
    }
}

/// For each count of numbers up to `most`. Each is worked out from the smaller ones.
fn best_traps(most: usize) -> Vec<BestTrap> {
    let mut best = vec![
        BestTrap {
            catch: 0,
            total: 0,
            worst: 0,
        },
        BestTrap {
            catch: 1,
            total: 1,
            worst: 1,
        },
    ];
    for count in 2..=most {
        let traps = (1..=count / 2)
            .rev()
            .map(|catch| with_catch(&best, count, catch));
        best.extend(traps.min_by_key(|trap| (trap.total, trap.worst)));
    }
    best
}

fn best_trap(possible: &[usize], best_traps: &[BestTrap]) -> Trap {
    Trap::new(possible[0], possible[best_traps[possible.len()].catch - 1])
}

pub fn hint(possible: &[usize]) -> Hint<Move> {
    let n = possible.len();
    let left = runs(possible);
    let why = match (n, best_catch(n)) {
        (1, _) => t!(
            "Só resta o {left}. Use-o nos dois limites.",
            "Only {left} is left. Use it as both limits."
        ),
        (_, 1) => t!(
            "Restam {n} números: {left}. Com tão poucos, vale tentar um por um.",
            "{n} numbers are left: {left}. With so few, try them one by one."
        ),
        (_, catch) => t!(
            "Restam {n} números: {left}. Esta armadilha põe {catch} dentro e {} fora, então qualquer resposta descarta boa parte.",
            "{n} numbers are left: {left}. This trap has {catch} inside and {} outside, so either answer rules out a good share.",
            n - catch
        ),
    };
    Hint::play(Move::Set(best_trap(possible, &best_traps(n))), why)
}

pub fn price(possible: &[usize], trap: Trap) -> Price {
    let best_traps = best_traps(possible.len());
    let own = split(possible, trap, &best_traps);
    let best = split(possible, best_trap(possible, &best_traps), &best_traps);
    let mut price = own.price(&best);
    let splits_in_place_of_trying = best.could_hit && !own.could_hit && own.groups.len() == 2;
    if splits_in_place_of_trying && price.better.is_some() {
        let n = possible.len();
        price.why = t!(
            "Restavam só {n} números, e já valia tentar um por um, com uma armadilha como {}.",
            "Only {n} numbers were left, so it was time to try them one by one, with a trap such as {}.",
            best.guess
        );
    }
    price
}

fn split(possible: &[usize], trap: Trap, best_traps: &[BestTrap]) -> Split {
    let inside = possible
        .iter()
        .filter(|&&number| trap.holds(number))
        .count();
    let could_hit = inside == 1 && trap.is_closed();
    let mut groups = vec![inside - usize::from(could_hit), possible.len() - inside];
    groups.retain(|&size| size > 0);
    let later: usize = groups.iter().map(|&size| best_traps[size].total).sum();
    Split {
        guess: trap.to_string(),
        could_hit,
        groups,
        total: (possible.len() + later) as f64,
    }
}

/// How many of so many numbers the best trap holds.
pub fn best_catch(count: usize) -> usize {
    best_traps(count)[count].catch
}

impl Coach for Armadilha {
    fn hint(&self) -> Hint<Move> {
        let mut hint = hint(&self.possible.left);
        if let (Hint::Play { why, .. }, Some(_)) = (&mut hint, self.first_limit) {
            *why += &t!(
                " Digite os dois limites: eles substituem o que você já deu.",
                " Type both limits: they replace the one you gave."
            );
        }
        hint
    }

    fn steps(&self) -> Vec<HintStep> {
        let mut steps = self.possible.deductions(&self.tried);
        let count = self.possible.left.len();
        if count > 1 {
            steps.push(steps::halving(
                &self.possible.left,
                best_trap(&self.possible.left, &best_traps(count)),
            ));
        }
        steps
    }

    fn price(&self, mv: &Move) -> Option<Price> {
        match *mv {
            Move::Set(trap) => Some(price(&self.possible.left, trap)),
            Move::Limit(_) => None,
        }
    }
}
