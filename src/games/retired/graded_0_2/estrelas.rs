//! The graded puzzles of 0.2.0.

use crate::games::estrelas::clashes::Clashes;
use crate::games::estrelas::description::StarsPuzzle;
use crate::games::estrelas::sky::{HIT, MOST_STARS, Sky};
use crate::games::estrelas::techniques::{CLASH, CROSSING, SUSPECTS, THREE_WAY};
use crate::games::guessing::history::Attempt;
use crate::kit::dice::Dice;
use crate::kit::rules::Technique;
use crate::kit::rules::difficulty::Difficulty;

struct Level {
    highest: usize,
    clues: usize,
    /// Beyond crossing the clues, it is a way to find the false one.
    needs: &'static Technique,
}

#[rustfmt::skip]
const LEVELS: [Level; 10] = [
    Level { highest: 10, clues: 2, needs: &CROSSING },
    Level { highest: 20, clues: 2, needs: &CROSSING },
    Level { highest: 24, clues: 3, needs: &CROSSING },
    Level { highest: 40, clues: 3, needs: &CROSSING },
    Level { highest: 60, clues: 4, needs: &CROSSING },
    Level { highest: 30, clues: 4, needs: &CLASH },
    Level { highest: 40, clues: 5, needs: &CLASH },
    Level { highest: 30, clues: 4, needs: &SUSPECTS },
    Level { highest: 40, clues: 5, needs: &SUSPECTS },
    Level { highest: 50, clues: 5, needs: &THREE_WAY },
];

/// Numbers from 1, with one bit for each, since a riddle takes thousands of draws.
type Set = u128;

fn between(low: usize, high: usize) -> Set {
    (2 << high) - (1 << low)
}

fn allowed_by(sky: &Sky, clue: Attempt<usize, usize>) -> Set {
    let (near, far) = sky.distances(clue.answer).into_inner();
    let within = |distance: usize| {
        between(
            clue.guess.saturating_sub(distance).max(1),
            (clue.guess + distance).min(*sky.range.end()),
        )
    };
    within(far) & !within(near - 1)
}

/// The numbers that go against no more than so many of the clues, which is 0 or 1.
fn fitting(clues: impl Iterator<Item = Set>, false_clues: usize) -> Set {
    let (mut against_none, mut against_one) = (Set::MAX, Set::MAX);
    for clue in clues {
        against_one = against_one & clue | against_none;
        against_none &= clue;
    }
    if false_clues == 0 {
        against_none
    } else {
        against_one
    }
}

/// It has one answer, and would have more without any of its true clues.
fn draw_riddle(
    dice: &mut Dice,
    sky: &Sky,
    count: usize,
    false_clues: usize,
) -> Option<(usize, Vec<Attempt<usize, usize>>)> {
    let mut draw = || 1 + dice.below(*sky.range.end());
    let secret = draw();
    let mut clues = Vec::with_capacity(count);
    for at in 0..count {
        let guess = draw();
        let answer = sky.stars(guess, if at < false_clues { draw() } else { secret });
        if answer == HIT
            || guess == secret
            || at < false_clues && answer == sky.stars(guess, secret)
        {
            return None;
        }
        clues.push(Attempt { guess, answer });
    }
    let without = |left_out: usize| {
        let others = clues.iter().enumerate().filter(|&(at, _)| at != left_out);
        fitting(others.map(|(_, &clue)| allowed_by(sky, clue)), false_clues)
    };
    if without(count) != 1 << secret
        || (false_clues..count).any(|clue| without(clue) == 1 << secret)
    {
        return None;
    }
    clues.sort_by_key(|clue| clue.guess);
    clues
        .windows(2)
        .all(|pair| pair[0].guess != pair[1].guess)
        .then_some((secret, clues))
}

/// What is left to a player who believes each clue in turn, unless it leaves nothing.
fn by_trusting(sky: &Sky, clues: &[Attempt<usize, usize>]) -> Set {
    clues.iter().fold(Set::MAX, |left, &clue| {
        Some(left & allowed_by(sky, clue))
            .filter(|&fewer| fewer != 0)
            .unwrap_or(left)
    })
}

pub fn puzzle(dice: &mut Dice, difficulty: Difficulty) -> StarsPuzzle {
    let level = difficulty.level(&LEVELS);
    let has_a_false_clue = level.needs != &CROSSING;
    let sky = Sky {
        range: 1..=level.highest,
        most_stars: MOST_STARS,
    };
    let clues = dice.find(|dice| {
        let (secret, clues) = draw_riddle(dice, &sky, level.clues, usize::from(has_a_false_clue))?;
        if !has_a_false_clue {
            return Some(clues);
        }
        let leaves: Vec<Vec<usize>> = clues.iter().map(|&clue| sky.left_by(clue)).collect();
        let fools_the_trusting = by_trusting(&sky, &clues) >> secret & 1 == 0;
        (fools_the_trusting && Clashes::of(&leaves)?.technique() == level.needs).then_some(clues)
    });
    StarsPuzzle {
        sky,
        clues,
        has_a_false_clue,
    }
}
