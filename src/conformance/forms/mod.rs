//! The five games that deal under a symmetry: their goals and steps against brute force, and their
//! rules of thumb in every direction.

mod adivinhe;
mod armadilha;
mod dragao;
mod estrelas;
mod monty_hall;

use rayon::prelude::*;

use super::graded::{deal, earns_gold};
use crate::games;
use crate::kit::dice::{Dice, Seed};
use crate::kit::rules::Position;

const SEEDS: u64 = 200;
const MOST_GOLDS_IN_A_HUNDRED: u64 = 25;

/// A rule of thumb in one direction, with one way to break ties. It gives no move where it does not apply.
type LazyRule = (
    String,
    Box<dyn Fn(&dyn Position, &mut Dice) -> Option<String> + Sync>,
);

/// It prints each rule's share of the golds, from difficulty 6 to 10.
fn confirm_that_none_pays(game: &str, rules: &[LazyRule]) {
    confirm_that_none_pays_over(SEEDS, game, rules);
}

fn confirm_that_none_pays_over(seeds: u64, game: &str, rules: &[LazyRule]) {
    let game = games::named(game).unwrap();
    let golds_of_each_rule = |level| {
        let mut golds = vec![0; rules.len()];
        for seed in 0..seeds {
            let round = deal(game, level, seed);
            for ((_, rule), golds) in rules.iter().zip(&mut golds) {
                let dice = &mut Seed(seed).branch("player", 0).dice();
                *golds += u64::from(earns_gold(round.at_its_start(), |at| rule(at, dice)));
            }
        }
        golds
    };
    let levels: Vec<Vec<u64>> = (6..11).into_par_iter().map(golds_of_each_rule).collect();
    let mut paying = Vec::new();
    for (at, (name, _)) in rules.iter().enumerate() {
        let shares = Vec::from_iter(levels.iter().map(|golds| (100 * golds[at]).div_ceil(seeds)));
        println!("{}, {name}: {shares:?}", game.id());
        if shares.iter().any(|&share| share > MOST_GOLDS_IN_A_HUNDRED) {
            paying.push(name);
        }
    }
    assert!(!rules.is_empty() && paying.is_empty(), "{paying:?}");
}
