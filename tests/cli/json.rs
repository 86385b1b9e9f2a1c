//! JSON play.

use serde_json::{Value, json};

use crate::support::{GAMES, Home, Random, play};

pub fn objects(call: &str, moves: &str) -> Vec<Value> {
    let run = play(&format!("{call} --json"), moves);
    assert_eq!((run.bells, &*run.err, run.status), (0, "", Some(0)));
    run.out
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[test]
fn the_guessing_games_answer_in_facts() {
    let answers = |call, moves| {
        objects(call, moves)
            .iter()
            .map(|object| object["resposta"].clone())
            .collect::<Value>()
    };
    let results = ["alto", "baixo", "certo"].map(|result| json!({ "resultado": result }));
    assert_eq!(
        answers("adivinhe --segredo 58", "70|50|58|1"),
        json!([null, results[0], results[1], results[2]])
    );
    assert_eq!(
        answers("armadilha --segredo 42", "1|50|1 9"),
        json!([null, null, { "dentro": true }, { "dentro": false }])
    );
    assert_eq!(
        answers("estrelas --segredo 73", "96|x"),
        json!([null, { "estrelas": 3 }, null])
    );
    assert_eq!(
        answers("senha --segredo 0429", "0247"),
        json!([null, { "certos": 1, "trocados": 2 }])
    );
    assert_eq!(
        answers("corrente --nivel dificil", "1"),
        json!([null, { "jogador": 1, "computador": 1 }])
    );
}

#[test]
fn every_line_gets_one_object_and_nothing_is_stored() {
    let long = "7".repeat(5000);
    let all = objects(
        "senha --segredo 0429 --idioma en",
        &format!("|ajuda|dica|{long}|estado|sair|0429"),
    );
    assert_eq!(all.len(), 7);
    assert!(
        all[1]["recusa"]
            .as_str()
            .unwrap()
            .starts_with("Nothing was typed")
            && all[4]["recusa"].is_string()
    );
    assert!(all[2]["texto"].as_str().unwrap().contains("Grandma"));
    assert_eq!(
        (&all[3]["dica"]["jogada"], &all[3]["jogadas"]),
        (&json!("0123"), &Value::Null)
    );

    let home = Home::new();
    let last = home
        .play("senha --diario=2026-12-25 --json", "1234|desistir")
        .out;
    let end = &serde_json::from_str::<Value>(last.lines().last().unwrap()).unwrap()["fim"];
    assert_eq!(json!([end["vitoria"], end["contagem"]]), json!([false, 1]));
    home.play(
        &format!(
            "senha --json --segredo {}",
            end["segredo"].as_str().unwrap()
        ),
        "1234",
    );
    assert!(!home.path("dados").exists());
}

#[test]
fn two_secrets_give_the_same_bytes_while_their_answers_are_the_same() {
    for (game, one, other, moves) in [
        ("adivinhe", "3", "9", "90|10"),
        ("armadilha", "3", "99", "20 70|15"),
        ("estrelas", "60", "100", "80"),
        ("senha", "0456", "0978", "0123|3210"),
        ("monty-hall", "1", "3", "x"),
        ("forca", "mesa", "pena", "e|a"),
        ("campo-minado", "x./../.o", ".x/../.o", "m 1 1|fronteira"),
    ] {
        let out = |secret| {
            play(
                &format!("{game} --json --segredo {secret}"),
                &format!("{moves}|dica|estado|historico"),
            )
            .out
        };
        assert_eq!(out(one), out(other));
    }
}

#[test]
fn the_same_lines_give_the_same_outcome_as_in_text() {
    for (game, seed) in GAMES
        .into_iter()
        .flat_map(|game| (0..4).map(move |seed| (game, seed)))
    {
        let call = format!("{game} --semente {seed}");
        let mut random = Random(seed);
        let home = Home::new();
        let mut copy = home.start(&format!("{call} --json"));
        let mut lines = Vec::new();
        let mut object: Value = serde_json::from_str(&copy.until("\n")).unwrap();
        while object["fim"].is_null() {
            let line = match (
                object["jogadas"].as_array(),
                object["dica"]["jogada"].as_str(),
            ) {
                _ if random.below(6) == 0 => "1.5",
                (Some(moves), _) if moves.is_empty() || lines.len() > 40 => "desistir",
                (Some(moves), _) => moves[random.below(moves.len())].as_str().unwrap(),
                (None, hinted) => hinted.unwrap_or("dica"),
            };
            lines.push(line.to_owned());
            copy.send(line);
            object = serde_json::from_str(&copy.until("\n")).unwrap();
        }
        let text = play(&call, &lines.join("|"));
        text.ends(if object["fim"]["vitoria"] == true {
            "Vitória"
        } else {
            "Derrota"
        });
        assert!(
            object["texto"]
                .as_str()
                .unwrap()
                .contains(text.outcomes()[0])
        );
    }
}
