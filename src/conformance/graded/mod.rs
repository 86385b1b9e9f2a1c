//! Graded puzzles yield to their techniques, resist luck and rules of thumb, differ, and get deeper.

mod lazy;
mod shape;
mod today;

use std::collections::{BTreeSet, HashSet};

use rayon::prelude::*;

use crate::conformance::by_ear::assert_fit_for_the_ear;
use crate::engine::deal::Deal;
use crate::engine::round::Round;
use crate::engine::round::log::Action;
use crate::games;
use crate::kit::dice::{Dice, Seed};
use crate::kit::picture::scene::SceneRequest;
use crate::kit::rules::difficulty::Difficulty;
use crate::kit::rules::goal::{Goal, Medal};
use crate::kit::rules::{GameEntry, Hint, Position, RULE, SEARCH, Telling};
use crate::kit::text::{Lang, joined};

pub fn deal(game: &'static GameEntry, level: usize, seed: u64) -> Round {
    Round::new(Deal::graded(
        game,
        Difficulty::nearest_to(level),
        Seed(seed),
    ))
    .unwrap()
}

fn coach_move(position: &dyn Position) -> Option<String> {
    match position.hint() {
        Hint::Play { mv, .. } => Some(mv),
        Hint::Lost(_) => None,
    }
}

pub fn earns_gold(
    mut round: Round,
    mut choose: impl FnMut(&dyn Position) -> Option<String>,
) -> bool {
    let most_moves = match round.puzzle.as_ref().unwrap().goal {
        Goal::Within(count) => count,
        _ => 200,
    };
    for _ in 0..most_moves {
        let Some(mv) = choose(round.position()) else {
            return false;
        };
        if round.act(&Action::Move(mv)).is_err() {
            return false;
        }
        round.let_computer_move();
        if round.outcome().is_some() {
            break;
        }
    }
    round.medal() == Some(Medal::Gold)
}

fn random_move(position: &dyn Position, dice: &mut Dice) -> Option<String> {
    let mut moves = position.moves()?;
    // A flag is no guess.
    moves.retain(|mv| !mv.starts_with("m "));
    (!moves.is_empty()).then(|| dice.pick(&moves))
}

/// The move that the steps arrive at, which is also the hint's. It notes the deepest technique.
fn move_by_techniques(
    game: &GameEntry,
    position: &dyn Position,
    depth: &mut usize,
) -> Option<String> {
    let steps = position.steps();
    for step in &steps {
        let chapter = game.course().unwrap().place_of_technique(step.technique);
        let is_taught = step.technique == &RULE || step.technique != &SEARCH && chapter.is_some();
        assert!(is_taught, "{step:?} at {}", position.facts());
        *depth = step.technique.depth.max(*depth);
    }
    let mv = steps.last()?.mv.clone();
    assert_eq!(
        mv,
        coach_move(position),
        "{steps:#?} at {}",
        position.facts()
    );
    mv
}

const SEEDS: u64 = 200;

/// Of one difficulty. The golds are percentages.
#[derive(Debug, Default)]
struct Figures {
    by_techniques: f64,
    lazy: f64,
    random: f64,
    /// Those of the deepest technique of each puzzle.
    depths: BTreeSet<usize>,
    /// Among the first hundred seeds.
    different: usize,
}

fn measure(game: &'static GameEntry, level: usize) -> Figures {
    let mut figures = Figures::default();
    let mut shapes = HashSet::new();
    for seed in 0..SEEDS {
        [Lang::Pt, Lang::En][seed as usize % 2].set();
        let round = deal(game, level, seed);
        let mut dice = Seed(seed).branch("player", 0).dice();
        let mut depth = 0;
        let share = |choose: &mut dyn FnMut(&dyn Position) -> Option<String>| {
            100.0 * f64::from(earns_gold(round.at_its_start(), choose)) / SEEDS as f64
        };
        figures.by_techniques +=
            share(&mut |position| move_by_techniques(game, position, &mut depth));
        figures.lazy += share(&mut |position| lazy::lazy_move(&game.id(), position, &mut dice));
        figures.random += share(&mut |position| random_move(position, &mut dice));
        figures.depths.insert(depth);
        if seed < 100 {
            shapes.insert(shape::relabelled(&round));
        }
    }
    Figures {
        different: shapes.len(),
        ..figures
    }
}

/// It prints the table of docs/puzzles.md.
#[test]
#[ignore = "takes minutes; run it when a generator or a coach changes"]
fn two_hundred_seeds_of_every_level_turn_on_their_technique() {
    let mut faults = Vec::new();
    for game in games::with_puzzles() {
        let levels: Vec<Figures> = (1..11)
            .into_par_iter()
            .map(|level| measure(game, level))
            .collect();
        let most = |from: usize, golds: fn(&Figures) -> f64| {
            levels[from - 1..].iter().map(golds).fold(0.0, f64::max)
        };
        println!(
            "| {} | {} | {:.1} | {:.1} | {} | {} |",
            game.info.name.pt,
            joined(levels.iter().map(|level| joined(&level.depths, "/")), " "),
            most(6, |level| level.lazy),
            most(4, |level| level.random),
            levels[0].different,
            levels[3..]
                .iter()
                .map(|level| level.different)
                .min()
                .unwrap()
        );
        for (level, figures) in (1..).zip(&levels) {
            // A level may mix kinds, so only its deepest is compared.
            let is_as_deep = level == 1 || figures.depths.last() >= levels[level - 2].depths.last();
            let is_fair = figures.by_techniques == 100.0 && is_as_deep;
            let resists =
                (level < 6 || figures.lazy <= 20.0) && (level < 4 || figures.random <= 10.0);
            if !is_fair || !resists || figures.different < if level < 4 { 10 } else { 80 } {
                faults.push(format!("{} {level}: {figures:?}", game.id()));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn the_techniques_earn_gold_at_every_level() {
    for game in games::with_puzzles() {
        for level in 1..=10 {
            for (seed, lang) in (0..).zip([Lang::Pt, Lang::En]) {
                lang.set();
                let round = deal(game, level, seed);
                round
                    .rule()
                    .sentences(Telling::ByEar)
                    .iter()
                    .for_each(|line| assert_fit_for_the_ear(line));
                let picture = round.picture(&SceneRequest::for_text(79));
                assert!(
                    picture.iter().all(|line| line.width() <= 80),
                    "{picture:#?}"
                );
                assert!(
                    earns_gold(round, |position| move_by_techniques(game, position, &mut 0)),
                    "{} {level} {seed}",
                    game.id()
                );
            }
        }
    }
}
