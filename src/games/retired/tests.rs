//! A graded puzzle that 0.1.0 saved reopens as itself.

use super::{OldPuzzle, Release, line};
use crate::dice::Seed;
use crate::games;
use crate::round::id::Fingerprint;
use crate::rules::difficulty::Difficulty;
use crate::rules::goal::Goal;
use crate::rules::to_json_line;
use crate::text::Lang;

/// The hashes were made from the JSON of that release.
#[test]
fn the_former_generators_deal_what_they_did() {
    for line in include_str!("../../../tests/pinned/former.txt").lines() {
        let [game, level, hash] = line.split(' ').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let difficulty = Difficulty::nearest_to(level.parse().unwrap());
        let mut dealt = String::new();
        for seed in 1..=4 {
            let game = games::named(game).unwrap();
            let line = super::line(
                game,
                super::OldPuzzle::Graded(difficulty, super::Release::V0_1),
                Seed(seed),
            );
            let stage = game.build(&line.unwrap()).unwrap();
            let goal = match stage.goal {
                Goal::Within(count) | Goal::Allowing(count) => Some(count),
                Goal::Flawless | Goal::RightDecision => None,
            };
            dealt += &to_json_line((stage.start.facts(), goal, stage.start.reveal().secret));
        }
        assert_eq!(Fingerprint::of(&dealt).to_string(), hash, "{line}");
    }
}

/// Each row hashes three lines: one seed in both languages, and another seed.
fn pins() -> String {
    let mut pins = String::new();
    for game in games::ALL.iter().take(GAMES_IN_0_2) {
        let mut puzzles = Vec::new();
        for level in 1..=10 {
            let difficulty = Difficulty::nearest_to(level);
            puzzles.push((
                format!("0.1.0 dificuldade {level}"),
                OldPuzzle::Graded(difficulty, Release::V0_1),
            ));
            puzzles.push((
                format!("0.2.0 dificuldade {level}"),
                OldPuzzle::Graded(difficulty, Release::V0_2),
            ));
        }
        for number in (1..=33).chain([777]) {
            puzzles.push((format!("fase {number}"), OldPuzzle::Stage(number)));
        }
        for (name, puzzle) in puzzles {
            let own_seed = match puzzle {
                OldPuzzle::Stage(number) => game.stage_seed(number),
                OldPuzzle::Graded(..) => Seed(0),
            };
            let draws = [
                (Lang::Pt, own_seed),
                (Lang::En, own_seed),
                (Lang::Pt, Seed(1)),
            ];
            let lines =
                draws.map(|(lang, seed)| lang.speaking(|| line(game, puzzle, seed)).unwrap());
            pins += &format!(
                "{} {name} {}\n",
                game.id(),
                Fingerprint::of(&lines.join(" "))
            );
        }
    }
    pins
}

const GAMES_IN_0_2: usize = 11;

#[test]
fn old_seeds_give_the_puzzles_that_they_did() {
    let pinned: Vec<&str> = include_str!("../../../tests/pinned/retired.txt")
        .lines()
        .collect();
    let pins = pins();
    let changed: Vec<&str> = pins.lines().filter(|pin| !pinned.contains(pin)).collect();
    assert!(changed.is_empty(), "{changed:#?}");
}
