//! What every game's steps must be, as sentences.

use std::collections::HashSet;

use super::lessons;
use crate::engine::deal::Deal;
use crate::games;
use crate::kit::dice::Seed;
use crate::kit::rules::difficulty::Difficulty;
use crate::kit::rules::{HintStep, LONGEST_PART};
use crate::kit::text::Lang;

const PLURALS: &str = "algarismos acertos armadilhas bilhetes cabeças casas caudas elos erros estrelas golpes jogadas \
    letras minas números palavras portas programas sapos tentativas vezes attempts blows cells digits doors errors frogs \
    heads hits letters links mines moves numbers shows stars tails tickets times traps words";

fn disagrees(text: &str) -> bool {
    let words = Vec::from_iter(text.split(' '));
    let is_plural = |word: &str| {
        let word = word.trim_end_matches(['.', ',', ':', ';']);
        PLURALS.split_whitespace().any(|plural| plural == word)
    };
    words.windows(3).any(|run| {
        // The end of a list, as in "2, 1 e 1 números", takes the plural.
        let ends_a_list = ["e", "and", "ou", "or", "a", "to"].contains(&run[0]);
        ["um", "uma", "one", "1"].contains(&run[1]) && is_plural(run[2]) && !ends_a_list
    })
}

#[test]
fn a_count_of_one_with_a_plural_is_found() {
    assert!(disagrees("Uma mina em uma casas.") && !disagrees("Uma mina em uma casa."));
}

fn confirm_the_wording_of(steps: &[HintStep]) {
    for part in steps.iter().flat_map(HintStep::in_parts) {
        let words = &part.step.words;
        assert!(words.chars().count() <= LONGEST_PART, "too long: {words}");
        assert!(!disagrees(words), "{words}");
        let has_an_empty_list = ["  ", " .", " :", " ,", " ;"]
            .iter()
            .any(|gap| words.contains(gap));
        assert!(!has_an_empty_list, "{words}");
    }
    let mut given = HashSet::new();
    for step in steps {
        assert!(given.insert(step.whole()), "twice: {}", step.whole());
        let lit =
            step.targets.len() + step.attempts.len() + step.findings.len() + step.entries.len();
        let is_drawn = !step.imagined.sketch.is_empty();
        assert!(
            lit > 0 || is_drawn || step.mv.is_some(),
            "unlit: {}",
            step.whole()
        );
    }
}

fn confirm_the_wording_over(seeds: usize) {
    for game in games::with_puzzles() {
        for seed in 0..seeds {
            // Each difficulty comes in each language in turn.
            (if seed % 20 < 10 { Lang::Pt } else { Lang::En }).set();
            let difficulty = Difficulty::nearest_to(1 + seed % 10);
            for lesson in lessons(Deal::graded(game, difficulty, Seed(seed as u64))) {
                confirm_the_wording_of(&lesson.steps);
            }
        }
    }
}

#[test]
fn a_step_fits_the_pane_agrees_with_its_counts_lights_the_board_and_is_given_once() {
    confirm_the_wording_over(20);
}

#[test]
#[ignore = "slow; .ci/run has it"]
fn the_steps_of_six_hundred_seeds_are_worded_as_well() {
    confirm_the_wording_over(600);
}
