//! Monty Hall's signs on the doors.

use serde_json::json;

use crate::json::objects;
use crate::pty::Terminal;
use crate::support::{Home, play, run};

/// Its cars are behind doors 2 and 7.
const LINE: &str =
    "portas=7/aberta=3/total-de-carros=2/placas=1:diferem:5:6.3:bode:2.4:carro:1.5:iguais:6:7";

fn call() -> String {
    format!("monty-hall --enigma {LINE} --som nenhum")
}

#[test]
fn the_right_doors_earn_gold_however_they_are_typed() {
    for answer in ["2 7", "7, 2", "27", "2 e 7", "fixar 2 7|jogar"] {
        play(&call(), answer)
            .says(&["As placas", "portas 2 e 7", "Medalha de ouro!"])
            .ends("Vitória");
    }
}

#[test]
fn a_wrong_answer_is_shown_the_sign_that_it_breaks() {
    play(&call(), "2 4")
        .says(&["a porta 4 tem carro, mas a placa dela mente"])
        .ends("Derrota");
}

#[test]
fn a_slip_is_refused_and_costs_nothing() {
    play(&call(), "2|2 2|2 3|2 9|1 2 7|dois|2 7")
        .says(&[
            "Há dois carros: escolha duas portas.",
            "A porta 3 já mostrou um bode",
            "alto demais",
            "não é um número",
            "Medalha de ouro!",
        ])
        .ends("Vitória");
}

#[test]
fn a_bad_line_is_refused_with_its_cause() {
    for (good, bad, cause) in [
        ("portas=7", "portas=9", "de 3 a 8"),
        ("/aberta=3", "", "Falta o campo aberta"),
        ("1:diferem:5:6.", "", "mais de uma solução"),
        ("4:carro:1", "4:carro:1.2:carro:3", "não tem solução"),
        ("4:carro:1", "3:carro:1", "A porta 3 tem duas placas"),
        ("4:carro:1", "4:carro:4", "Da própria porta"),
        ("4:carro:1", "4:iguais:1", "carro ou bode"),
        ("4:carro:1", "4:iguais:1:1", "como 3:bode:2"),
        (
            "aberta=3",
            "aberta=3/habito=sorteia",
            "não existe neste enigma",
        ),
    ] {
        run(&call().replace(good, bad), "").is_refused(cause);
    }
}

#[test]
fn a_program_sees_the_signs_and_not_the_cars() {
    let objects = objects(&call(), "2 7");
    let sign =
        |door: usize, says: &str, of: &[usize]| json!({"porta": door, "diz": says, "de": of});
    let mut position = objects[0]["posicao"].clone();
    // Every puzzle has its rule there.
    position.as_object_mut().unwrap().remove("fase");
    assert_eq!(
        position,
        json!({
            "forma": "placas",
            "portas": ["fechada", "fechada", "bode", "fechada", "fechada", "fechada", "fechada"],
            "aberta": 3,
            "carros": 2,
            "placas": [
                sign(1, "diferem", &[5, 6]),
                sign(3, "bode", &[2]),
                sign(4, "carro", &[1]),
                sign(5, "iguais", &[6, 7]),
            ],
        })
    );
    assert_eq!(objects[0]["jogadas"].as_array().unwrap().len(), 15);
    assert_eq!(
        objects[1]["resposta"],
        json!({"escolhidas": [2, 7], "carros": [2, 7]})
    );
}

#[test]
fn by_ear_every_sign_is_told_and_each_door_can_be_asked_for() {
    let call = format!("{} --acessivel --idioma en", call());
    play(&call, "door 5|door 6|cross 1 4|step|2 7")
        .says(&[
            "The sign on door 1 says that doors 5 and 6 hide different things.",
            "Door 5: closed. Its sign says that doors 6 and 7 hide the same thing.",
            "Door 6: closed. It has no sign.",
            "Marked as a goat: doors 1 and 4.",
            "Door 3 has a goat, so its sign lies.",
        ])
        .ends("Victory");
}

#[test]
fn a_worksheet_has_the_signs_the_question_and_the_proof() {
    run(&format!("folha monty-hall --enigma {LINE}"), "").says(&[
        "5 e 6",
        "Em que portas estão os carros?",
        "Logo, a porta 2 tem carro.",
    ]);
}

#[test]
fn clicks_put_the_answer_together_and_only_the_button_sends_it() {
    let home = Home::new();
    let mut terminal = Terminal::sized(&home, &call(), 24, 80);
    terminal.shows("Abrir: _ _");
    for (door, chosen) in [("─ 4 ─", "4 _"), ("─ 7 ─", "4 7"), ("─ 2 ─", "2 7")] {
        terminal.click_on(door).shows(&format!("Abrir: {chosen}"));
    }
    terminal.press("\r").shows("Abrir: 7 _");
    terminal.press("\r").shows("Abrir: 2 7");
    terminal.click_on("Abrir: 2 7").shows("Vitória");
}
