//! The graded puzzles of 0.2.0.

use rustc_hash::FxHashMap;

use crate::games::dragao::Dragao;
use crate::games::dragao::blow::{Blow, NOTHING, Parts, USUAL_BLOWS, heads, tails};
use crate::games::dragao::description::DragonPuzzle;
use crate::games::dragao::remainders::depth;
use crate::games::dragao::techniques::{CASES, GROUPS, REMAINDER, TRADE, TWO_REMAINDERS};
use crate::kit::dice::Dice;
use crate::kit::rules::Technique;
use crate::kit::rules::difficulty::{Beats, Difficulty};
use std::ops::RangeInclusive;

struct Level {
    /// The most parts that a blow cuts.
    largest_group: usize,
    /// Of the shortest kill.
    blows: RangeInclusive<usize>,
    needs: &'static Technique,
    beats: Beats,
}

#[rustfmt::skip]
const LEVELS: [Level; 10] = [
    Level { largest_group: 3, blows: 2..=4,  needs: &GROUPS,         beats: Beats::Nothing },
    Level { largest_group: 3, blows: 3..=4,  needs: &REMAINDER,      beats: Beats::Nothing },
    Level { largest_group: 4, blows: 5..=5,  needs: &REMAINDER,      beats: Beats::Nothing },
    Level { largest_group: 5, blows: 6..=8,  needs: &REMAINDER,      beats: Beats::Luck },
    Level { largest_group: 4, blows: 5..=7,  needs: &TWO_REMAINDERS, beats: Beats::Luck },
    Level { largest_group: 5, blows: 8..=9,  needs: &TWO_REMAINDERS, beats: Beats::RuleOfThumb },
    Level { largest_group: 5, blows: 6..=8,  needs: &CASES,          beats: Beats::RuleOfThumb },
    Level { largest_group: 5, blows: 9..=10, needs: &CASES,          beats: Beats::RuleOfThumb },
    Level { largest_group: 5, blows: 6..=8,  needs: &TRADE,          beats: Beats::RuleOfThumb },
    Level { largest_group: 5, blows: 9..=11, needs: &TRADE,          beats: Beats::RuleOfThumb },
];

fn draw_blows(dice: &mut Dice, level: &Level) -> [Blow; 4] {
    let [mut a, mut b, mut c, mut d] = USUAL_BLOWS;
    let largest_group = level.largest_group;
    b.cuts = heads(dice.between(2, largest_group));
    d.cuts = tails(dice.between(2, largest_group));
    d.grows = heads(dice.between(1, largest_group.div_ceil(2)));
    c.grows = tails(dice.between(2, largest_group - 1));
    a.grows = if level.needs != &TRADE {
        heads(dice.between(1, largest_group - 1))
    } else {
        tails(dice.between(1, 3))
    };
    [a, b, c, d]
}

/// The chance of the gold for a player who picks at random among the blows that they like best.
fn chance_of_gold(
    dragon: &Dragao,
    liking: fn(Parts) -> isize,
    known: &mut FxHashMap<Parts, f64>,
) -> f64 {
    if dragon.parts == NOTHING {
        return 1.0;
    }
    if let Some(&chance) = known.get(&dragon.parts) {
        return chance;
    }
    let mut results: Vec<Parts> = dragon
        .blows
        .iter()
        .filter_map(|&blow| dragon.after(blow))
        .collect();
    let best = results.iter().map(|&parts| liking(parts)).max();
    results.retain(|&parts| Some(liking(parts)) == best);
    let to_go = dragon.solver.blows_to_kill(dragon.parts);
    let onward = results
        .iter()
        .filter(|&&parts| dragon.solver.blows_to_kill(parts).map(|rest| rest + 1) == to_go);
    let chance = onward
        .map(|&parts| {
            let mut later = dragon.clone();
            later.parts = parts;
            chance_of_gold(&later, liking, known)
        })
        .sum::<f64>()
        / results.len() as f64;
    known.insert(dragon.parts, chance);
    chance
}

pub fn puzzle(dice: &mut Dice, difficulty: Difficulty) -> DragonPuzzle {
    let level = difficulty.level(&LEVELS);
    dice.find(|dice| {
        let blows = draw_blows(dice, level);
        let parts = Parts {
            heads: dice.between(1, 9),
            tails: dice.between(1, 9),
        };
        let puzzle = DragonPuzzle { parts, blows };
        let dragon = puzzle.start();
        if !level.blows.contains(&dragon.solver.blows_to_kill(parts)?) {
            return None;
        }
        let is_rare = |liking| chance_of_gold(&dragon, liking, &mut FxHashMap::default()) <= 0.1;
        let beats_luck = level.beats < Beats::Luck || is_rare(|_| 0);
        let beats_shrinking =
            level.beats < Beats::RuleOfThumb || is_rare(|parts| -(parts.total() as isize));
        (beats_luck && beats_shrinking && depth(&dragon)? == level.needs.depth).then_some(puzzle)
    })
}
