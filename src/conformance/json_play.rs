//! A program sees the same game as a person.

use serde_json::Value;

use super::random_play::{LONGEST_ROUND, ROUNDS, new_round};
use crate::app::play::json;
use crate::engine::round::Round;
use crate::games;
use crate::kit::dice::{Dice, Seed};
use crate::kit::rules::{Outcome, to_json};

const FIELDS: [&str; 9] = [
    "jogo", "opcoes", "texto", "recusa", "resposta", "posicao", "jogadas", "dica", "fim",
];

/// A random move from `jogadas`, or the hint where they are too many to list.
fn legal_line(object: &Value, lines_played: usize, dice: &mut Dice) -> String {
    let is_too_long = lines_played >= LONGEST_ROUND;
    match (
        object["jogadas"].as_array(),
        object["dica"]["jogada"].as_str(),
    ) {
        (Some(moves), _) if !moves.is_empty() && !is_too_long => {
            dice.pick(moves).as_str().unwrap().to_owned()
        }
        (None, Some(hinted)) => hinted.to_owned(),
        (None, None) if !is_too_long => "dica".to_owned(),
        _ => "desistir".to_owned(),
    }
}

/// Plays legal lines among refused ones. Gives the lines, and the last object.
fn play_in_json(mut round: Round, mut dice: Dice) -> (Vec<String>, Value) {
    let mut lines = Vec::new();
    let opening = round.open();
    let mut object = to_json(json::facts(&round, &opening));
    while object["fim"].is_null() {
        let is_secret = round.turn().prompt().unwrap().hidden;
        let is_legal = is_secret || dice.below(5) > 0;
        let line = if is_secret {
            "mesa".to_owned()
        } else if is_legal {
            legal_line(&object, lines.len(), &mut dice)
        } else {
            dice.pick(&["", "1.5", "🙂", "-"]).to_owned()
        };
        let before = object;
        let response = round.respond(&Ok(line.clone()));
        object = to_json(json::facts(&round, &response));
        assert!(object.as_object().unwrap().keys().eq(FIELDS), "{object}");
        assert_eq!(object["recusa"].is_null(), is_legal, "{line}: {object}");
        if !is_legal {
            assert_eq!(object["posicao"], before["posicao"]);
            assert!(object["resposta"].is_null());
        }
        lines.push(line);
    }
    (lines, object)
}

fn play_in_text(mut round: Round, lines: Vec<String>) -> Outcome {
    round.open();
    for line in lines {
        round.respond(&Ok(line));
    }
    round.outcome().unwrap()
}

#[test]
fn json_play_lists_legal_moves_and_ends_as_text_play_does() {
    for game in games::ALL {
        for seed in (0..ROUNDS).map(Seed) {
            let round = new_round(game, seed);
            let (lines, last) = play_in_json(round, seed.branch("player", 0).dice());
            let outcome = play_in_text(new_round(game, seed), lines);
            let text = last["texto"].as_str().unwrap();
            assert!(text.lines().any(|line| line == outcome.line()), "{text}");
            assert_eq!(last["fim"]["vitoria"], outcome.won);
        }
    }
}
