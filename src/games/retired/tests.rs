//! The seeds in old files give the puzzles that they did. tests/pinned/retired.txt is never edited.

use super::{OldPuzzle, Release, line};
use crate::engine::deal::id::Fingerprint;
use crate::games;
use crate::kit::dice::Seed;
use crate::kit::rules::difficulty::Difficulty;
use crate::kit::text::Lang;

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
