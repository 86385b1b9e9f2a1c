//! The rules of Reader mode, and of sounds.

use super::random_play::for_every_step;
use crate::engine::deal::Deal;
use crate::engine::manual::help;
use crate::engine::round::Round;
use crate::engine::round::log::Action;
use crate::engine::round::response::Answer;
use crate::games;
use crate::kit::dice::Seed;
use crate::kit::rules::difficulty::Difficulty;
use crate::kit::rules::{HintStep, Outcome, Sound};
use crate::kit::text::{Lang, joined};

/// Reader mode's rules for any line.
pub fn assert_fit_for_the_ear(text: &str) {
    let is_symbol = |c: char| !c.is_alphanumeric() && c != ' ';
    let chars: Vec<char> = text.chars().collect();
    assert!(chars.len() > 2, "too short to be read out: {text:?}");
    assert!(
        chars
            .iter()
            .all(|&c| !is_symbol(c) || ".,:;!?()%'-".contains(c)),
        "a symbol that is not spoken: {text}"
    );
    assert!(
        !chars
            .windows(3)
            .any(|run| run.iter().all(|&c| is_symbol(c))),
        "a run of symbols: {text}"
    );
    assert!(
        !chars
            .windows(2)
            .any(|pair| pair[0] == '-' && pair[1].is_ascii_digit()),
        "read as minus: {text}"
    );
}

fn assert_result_comes_first(text: &str) {
    let result = text.split(['.', ':', '!', '?', ',']).next().unwrap();
    assert!(
        result.chars().count() <= 40,
        "the result comes too late: {text}"
    );
}

/// What Reader mode says after an action that was accepted.
fn lines_said(round: &Round, words: &[String]) -> Vec<String> {
    let view = round.view();
    let mut lines = vec![words.join(" ").trim().to_owned()];
    if let Some(outcome) = round.outcome() {
        lines.push(outcome.line());
        lines.extend(view.revelation);
        lines.extend(round.review().in_short());
    } else {
        lines.extend(view.summary);
        lines.extend(round.turn().prompt().map(|prompt| prompt.text));
    }
    lines.retain(|line| !line.is_empty());
    lines
}

#[test]
fn every_answer_follows_the_rules_of_reader_mode() {
    for_every_step(|round, answer| {
        let mut lines = match answer {
            Ok(words) => lines_said(round, &words),
            Err(refusal) => {
                assert_result_comes_first(&refusal.to_string());
                return assert_fit_for_the_ear(&refusal.to_string());
            }
        };
        // One line is left for the farewell, or for a dead end.
        assert!(lines.len() <= 6, "{lines:#?}");
        if matches!(
            round.save.log.last(),
            Some(Action::Move(_) | Action::GiveUp)
        ) {
            assert_result_comes_first(&lines[0]);
        }
        let is_outcome = |line: &&String| {
            Outcome::WORDS
                .iter()
                .any(|word| line.starts_with(word.get()))
        };
        let is_over = round.outcome().is_some();
        assert_eq!(
            lines.iter().filter(is_outcome).count(),
            usize::from(is_over)
        );

        lines.extend(round.view().whole());
        lines.extend(round.view().parts.into_iter().map(|part| part.words));
        lines.extend(round.history());
        if is_over {
            lines.extend(round.review().in_full());
        }
        for line in lines {
            assert_fit_for_the_ear(&line);
        }
    });
}

#[test]
fn every_game_has_its_help_and_its_sounds_in_both_languages() {
    for game in games::ALL {
        let [portuguese, english] =
            [Lang::Pt, Lang::En].map(|lang| lang.speaking(|| help::screen(game)));
        for ((_, pt), (_, en)) in portuguese
            .iter()
            .zip(&english)
            .skip(1)
            .filter(|((_, pt), _)| !pt.is_empty())
        {
            assert_ne!(pt, en);
            assert_fit_for_the_ear(pt);
            assert_fit_for_the_ear(en);
        }
        let strategy = (game.help)().strategy;
        assert_fit_for_the_ear(&strategy);
        assert!(portuguese.iter().all(|(_, text)| !text.contains(&strategy)));

        let sounds: Vec<Sound> = (game.sounds)().all();
        assert!(sounds.len() > 1);
        for (at, Sound { cue, meaning, .. }) in sounds.iter().enumerate() {
            assert!(!cue.notes.is_empty() && !cue.beeps.is_empty(), "{meaning}");
            let is_alike = |other: &Sound| {
                other.cue.notes == cue.notes || other.cue.beeps[1..] == cue.beeps[1..]
            };
            assert!(
                !sounds[..at].iter().any(is_alike),
                "{meaning} sounds like another in {}",
                game.id()
            );
        }
    }
}

#[test]
fn every_part_that_a_step_names_can_be_asked_for_by_that_name() {
    const NOUNS: [&str; 9] = [
        "pista",
        "lugar",
        "pedra",
        "corrente",
        "porta",
        "golpe",
        "posição",
        "linha",
        "coluna",
    ];
    let mut asked = 0;
    for (game, level) in games::with_puzzles()
        .into_iter()
        .flat_map(|game| [3, 7, 10].map(|level| (game, level)))
    {
        let mut round =
            Round::new(Deal::graded(game, Difficulty::nearest_to(level), Seed(5))).unwrap();
        let steps = joined(round.position().steps().iter().map(HintStep::whole), " ");
        let words: Vec<&str> = steps.split([' ', ',', '.', ';', ':']).collect();
        for name in words.windows(2).filter(|name| NOUNS.contains(&name[0])) {
            if name[1].parse::<usize>().is_ok() || ["A", "B", "C", "D"].contains(&name[1]) {
                let answer = round.respond(&Ok(name.join(" "))).answer;
                assert!(
                    matches!(answer, Answer::Lines(_) | Answer::Reply(_)),
                    "{name:?} in {}",
                    game.id()
                );
                asked += 1;
            }
        }
    }
    assert!(asked > 50);
}
