//! A graded puzzle that 0.1.0 saved reopens as itself.

use crate::dice::Seed;
use crate::games;
use crate::round::id::Fingerprint;
use crate::rules::difficulty::Difficulty;
use crate::rules::goal::Goal;
use crate::rules::to_json_line;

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
