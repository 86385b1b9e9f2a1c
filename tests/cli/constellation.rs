//! Estrelas' constellations, where the nearest hidden number gives each clue its stars.

use serde_json::json;

use crate::json::objects;
use crate::support::{play, run};

/// Its numbers are 3 and 8.
const SMALL: &str = "estrelas --enigma numeros=1-9/escondidos=2/pistas=4:7.6:6.7:7";
/// Its numbers are 5 and 28, though more clues point at 16.
const WIDE: &str =
    "estrelas --enigma numeros=1-30/escondidos=2/pistas=4:7.10:5.12:5.22:5.24:5.29:7";

#[test]
fn the_numbers_in_any_order_earn_gold() {
    for answer in ["3 8", "8,3", "3 e 8"] {
        play(SMALL, answer)
            .says(&["Constelação", "Escondi dois números", "Medalha de ouro!"])
            .ends("Vitória! Eram 3 e 8, e você levou 1 tentativa.");
    }
    play(&format!("{SMALL} --idioma en"), "8 and 3").ends("Victory! They were 3 and 8");
}

#[test]
fn the_picture_shows_what_each_clue_says_of_each_number() {
    play(SMALL, "").says(&[
        "│1 2 3 4 5 6 7 8 9",
        "1) *******  1│· · 3 ● 5 · · · ·",
        "2) ****** 2–3│· · 3 4 × ● × 8 9",
    ]);
}

#[test]
fn a_wrong_answer_hears_the_clue_against_it_and_costs_the_gold() {
    play(SMALL, "5 8|4 8|3 8")
        .says(&[
            "Não são esses. A pista 2 tem seis estrelas",
            "o mais próximo é o 5, a uma distância de 1.",
            "Mas você escolheu o próprio 4.",
            "Medalha de bronze",
        ])
        .ends("Vitória! Eram 3 e 8, e você levou 3 tentativas.");
    assert_eq!(play(&format!("{SMALL} --som bel"), "5 8").bells, 6);
}

#[test]
fn a_slip_is_refused_with_its_cause_and_costs_nothing() {
    play(SMALL, "3|3 3|1 2 3|3 10|três oito|ouvir 4|ouvir|3 8").says(&[
        "São números de menos: digite dois números diferentes, de 1 a 9",
        "Há um número repetido",
        "São números demais",
        "alto demais",
        "não é um número",
        "Não há essa pista",
        "Não há essa pista",
        "Medalha de ouro!",
    ]);
}

#[test]
fn a_clue_is_heard_one_beep_a_star_and_is_no_attempt() {
    for (clue, stars) in [(1, 7), (2, 5)] {
        let run = play(&format!("{WIDE} --som bel"), &format!("ouvir {clue}"));
        assert_eq!(run.goes_on().bells, stars);
    }
    play(WIDE, "ouvir 2|5 28").says(&["5 estrelas", "Medalha de ouro!"]);
}

#[test]
fn pins_are_an_answer_only_once_they_are_played() {
    play(SMALL, "fixar 3|fixar 8").goes_on();
    play(SMALL, "fixar 3|jogar|fixar 8|jogar").says(&["Nada a jogar", "Medalha de ouro!"]);
}

#[test]
fn the_steps_cross_out_share_a_number_and_reach_the_answer() {
    play(WIDE, &["passo"; 17].join("|")).says(&[
        "10 menos 3 dá 7",
        "descarta os números de 7 a 13.",
        "Para a pista 1 servem o 3 e o 5.",
        "a pista 6 usa o mesmo número que a pista 4.",
        "Então o 28 é meu.",
        "Falta achar só um número",
        "Então o 5 é meu.",
        "a jogada é: 5 e 28.",
    ]);
}

#[test]
fn a_line_that_makes_no_puzzle_is_refused_with_its_cause() {
    for (line, cause) in [
        ("1-31/escondidos=2/pistas=4:7", "até 30 números"),
        (
            "1-9/escondidos=4/pistas=4:7",
            "escondidos espera um número de 2 a 3",
        ),
        ("1-9/escondidos=2", "Falta o campo pistas"),
        ("1-9/escondidos=2/pistas=4:7", "Mais de uma constelação"),
        ("1-9/escondidos=2/pistas=4:7.5:4", "não tem solução"),
        ("1-4/escondidos=3/pistas=1:7", "caso a caso"),
        ("1-9/escondidos=2/pistas=4:7.6:6.7:7/uma-falsa", "uma-falsa"),
    ] {
        run(&format!("estrelas --enigma numeros={line}"), "").is_refused(cause);
    }
}

#[test]
fn a_program_is_told_the_clues_and_not_the_answer() {
    let mut told = objects(SMALL, "8 5|3 8");
    // Every puzzle has its rule there.
    told[1]["posicao"].as_object_mut().unwrap().remove("fase");
    let clues = [(4, 7), (6, 6), (7, 7)]
        .map(|(guess, stars)| json!({ "palpite": guess, "estrelas": stars }));
    assert_eq!(
        told[1]["posicao"],
        json!({
            "forma": "constelacao", "minimo": 1, "maximo": 9, "escondidos": 2, "pistas": clues,
            "tentativas": [{ "numeros": [5, 8], "pista_contra": 2 }],
        })
    );
    assert_eq!(told[2]["resposta"], json!({ "pista_contra": null }));
    assert_eq!(told[2]["fim"]["vitoria"], true);
}

#[test]
fn by_ear_a_clue_tells_all_that_its_row_shows() {
    play(&format!("{SMALL} --acessivel"), "pista 2|3 8")
        .says(&[
            "digite ouvir 1",
            "Pista 2, com 6 estrelas: do 6 até o meu número mais próximo, a distância é 2 ou 3.",
            "Então pelo menos um destes é meu: 3, 4, 8 e 9. Perto demais para ser meu: de 5 a 7.",
        ])
        .never_says("●")
        .ends("Vitória");
}

#[test]
fn a_worksheet_asks_for_the_numbers_and_explains_them() {
    run("folha estrelas --dificuldade 9 --semente 1", "")
        .says(&[
            "Constelação",
            "●",
            "Quais são os três números escondidos?",
            "é meu.",
        ])
        .never_says("na mesma linha");
}
