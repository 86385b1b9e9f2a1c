//! A description goes to text and back, and any line either is refused or can be played to gold.

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

use crate::engine::deal::Deal;
use crate::engine::deal::setup::Setup;
use crate::engine::round::Round;
use crate::engine::round::log::Save;
use crate::games;
use crate::kit::dice::Seed;
use crate::kit::picture::scene::SceneRequest;
use crate::kit::rules::GameEntry;
use crate::kit::rules::description::AnyDescription;
use crate::kit::rules::difficulty::Difficulty;
use crate::kit::rules::goal::Medal;
use crate::kit::rules::maker::PuzzleMaker;
use crate::kit::text::Lang;
use crate::system::store::save::{self, END, ParsedSave};

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Up to 10 it is a difficulty, and beyond that a stage.
fn drawn(game: &GameEntry, number: usize, seed: u64) -> AnyDescription {
    let description = match number {
        ..=10 => game.draw_graded(Difficulty::nearest_to(number), Seed(seed)),
        _ => game.draw_stage(number - 10, Seed(seed)),
    };
    description.unwrap()
}

/// With a digit changed, a field or an item dropped, or a character repeated.
fn with_a_slip(line: &str, at: Index, slip: usize) -> String {
    let mut characters: Vec<char> = line.chars().collect();
    let digits: Vec<usize> = (0..characters.len())
        .filter(|&at| characters[at].is_ascii_digit())
        .collect();
    let place = at.index(characters.len());
    match slip {
        ..10 if !digits.is_empty() => characters[*at.get(&digits)] = char::from(b'0' + slip as u8),
        10 | 11 => {
            let separator = if slip == 10 { "/" } else { "." };
            let mut pieces: Vec<&str> = line.split(separator).collect();
            pieces.remove(at.index(pieces.len()));
            return pieces.join(separator);
        }
        12 => characters.insert(place, characters[place]),
        _ => characters.swap(place, place.saturating_sub(1 + slip % 3)),
    }
    characters.into_iter().collect()
}

proptest! {
    #![proptest_config(config(40))]

    #[test]
    fn every_games_descriptions_go_to_text_and_back(number in 1..=45usize, seed: u64, is_english: bool) {
        let lang = if is_english { Lang::En } else { Lang::Pt };
        for game in games::with_puzzles() {
            let description = lang.speaking(|| drawn(game, number, seed));
            let line = lang.speaking(|| description.line());
            let is_safe = |character: char| character.is_alphanumeric() || "=/.:-_%".contains(character);
            prop_assert!(line.chars().all(is_safe), "{line}");
            let read = game.description(&line).unwrap();
            prop_assert_eq!(format!("{read:?}"), format!("{description:?}"));
        }
    }

    #[test]
    fn a_line_with_slips_is_refused_or_the_coach_earns_its_gold(
        number in 1..=40usize,
        seed: u64,
        slips in prop::collection::vec((any::<Index>(), 0..16usize), 6),
    ) {
        for game in games::with_puzzles() {
            let mut line = drawn(game, number, seed).line();
            for &(at, slip) in &slips {
                let slipped = with_a_slip(&line, at, slip);
                let Ok(checked) = game.checked_line(&slipped) else { continue };
                line = slipped;
                let mut round = Round::new(Deal::drawn(game, Setup::Given(checked), Seed(0))).unwrap();
                round.picture(&SceneRequest::for_text(80));
                round.position().steps();
                round.play_out(|position| position.hint().into_move()).unwrap();
                // A hidden word's allowance is the teacher's own, and may be below the coach's luck.
                let is_gold = round.medal() == Some(Medal::Gold) || line.starts_with("palavra=");
                prop_assert!(is_gold, "{} {line}", game.id());
            }
        }
    }
}

#[test]
fn a_save_is_reopened_and_reviewed_with_no_generator() {
    for game in games::with_puzzles() {
        let mut broken = game.clone();
        broken.info.puzzles = Some(PuzzleMaker {
            stage: |_| panic!("a stage was dealt again"),
            graded: |_, _| panic!("a puzzle was dealt again"),
            ..game.info.puzzles.unwrap()
        });
        let broken: &'static GameEntry = Box::leak(Box::new(broken));
        for deal in [
            Deal::stage(game, 9),
            Deal::graded(game, Difficulty::nearest_to(4), Seed(1)),
        ] {
            let mut round = Round::new(deal.clone()).unwrap();
            round
                .play_out(|position| position.hint().into_move())
                .unwrap();
            let with_another_seed = Save {
                deal: Deal {
                    seed: Seed(2),
                    ..deal
                },
                ..round.save.clone()
            };
            let ParsedSave::Whole(read) =
                save::read(broken, &(save::lines(&with_another_seed) + END))
            else {
                panic!("{}", game.id())
            };
            let reopened = Round::replay(&read.save).unwrap();
            assert_eq!(reopened.position().facts(), round.position().facts());
            assert_eq!(reopened.medal(), Some(Medal::Gold));
            assert!(reopened.save.deal.call().unwrap().contains("--enigma"));
        }
    }
}
