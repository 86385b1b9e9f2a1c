//! Adivinhe's three secrets.

use serde_json::json;

use crate::json::objects;
use crate::pty::Terminal;
use crate::support::{Home, play, run};

/// Its answer is 2, 4 and 7.
const RIDDLE: &str =
    "adivinhe --enigma segredos=3/ate=9/pistas=a_b:menor:7.a_b_c:maior:12.a_1:menor:b.b_c:menor:12";

#[test]
fn the_right_answer_earns_gold_however_it_is_spaced() {
    for answer in ["2 4 7", "2, 4, 7", "247"] {
        play(RIDDLE, answer)
            .says(&[
                "Três segredos",
                "A + B + C",
                "é maior que",
                "Medalha de ouro",
            ])
            .ends("Vitória! A é 2, B é 4 e C é 7.");
    }
}

#[test]
fn a_wrong_answer_is_told_its_clue_and_costs_the_gold() {
    play(RIDDLE, "3 3 7|2 4 8|2 4 7")
        .says(&[
            "Não combina com a pista 3.",
            "A mais 1 vale 4, e B vale 3.",
            "Não combina com a pista 4.",
            "B mais C vale 12, que não é menor que 12.",
            "Medalha de bronze",
        ])
        .ends("Vitória");
}

#[test]
fn a_slip_of_the_fingers_costs_nothing() {
    play(
        RIDDLE,
        "2 4|2 4 7 1|2 4 0|2 4 10|abc||riscar d 1|riscar a|2 4 7",
    )
    .says(&[
        "Vai um número para cada letra",
        "Vai um número para cada letra",
        "baixo demais",
        "alto demais",
        "Isso não é um número",
        "Nada foi digitado",
        "Comece pela letra",
        "Medalha de ouro",
    ])
    .ends("Vitória");
}

#[test]
fn pins_make_the_answer_and_a_second_pin_moves_the_first() {
    play(
        RIDDLE,
        "riscar c 1 6|fixar a 3|fixar a2|fixar b 4|jogar|fixar c 7|jogar",
    )
    .says(&["C valendo de 1 a 6", "Nada a jogar", "Medalha de ouro"])
    .ends("Vitória");
}

#[test]
fn the_last_click_on_a_number_sends_nothing_until_the_button_does() {
    let home = Home::new();
    let mut terminal = Terminal::sized(&home, &format!("{RIDDLE} --som nenhum"), 24, 80);
    terminal
        .shows("Jogar _ _ _")
        .press("fixar a 2\rfixar b 4\r")
        .shows("Jogar 2 4 _");
    let (row, column) = terminal.find("Jogar 2 4 _");
    let line_of_c = terminal.screen().lines().nth(row - 2).unwrap().to_owned();
    let seven = line_of_c.chars().position(|glyph| glyph == '7').unwrap();
    terminal
        .click(0, (row - 2, seven))
        .shows("Jogar 2 4 7")
        .shows("Tentativas usadas: 0");
    terminal.click(0, (row, column)).shows("Vitória · ouro");
}

#[test]
fn a_bad_line_is_refused_with_its_cause() {
    for (line, cause) in [
        ("segredos=4/ate=9/pistas=a:menor:b", "de 2 a 3"),
        ("segredos=2/ate=10/pistas=a:menor:b", "de 2 a 9"),
        ("segredos=2/ate=9", "Falta o campo pistas"),
        ("segredos=2/ate=9/pistas=a:menor:c", "com as letras A e B"),
        ("segredos=2/ate=9/pistas=a_:menor:b", "somas como"),
        ("segredos=2/ate=9/pistas=a_a:menor:b", "sem letra repetida"),
        ("segredos=2/ate=9/pistas=3:menor:b", "comecem por uma letra"),
        (
            "segredos=2/ate=9/pistas=a:igual:b",
            "menor, maior, max ou min",
        ),
        ("segredos=2/ate=9/pistas=a:menor:b", "mais de uma resposta"),
        (
            "segredos=2/ate=9/pistas=a:menor:b.a:maior:b",
            "não tem solução",
        ),
        (
            "segredos=2/ate=2/pistas=a:menor:b/mentira",
            "não existe neste enigma",
        ),
    ] {
        run(&format!("adivinhe --enigma {line}"), "").is_refused(cause);
    }
}

#[test]
fn programs_get_the_clues_and_the_clue_that_an_answer_fails() {
    let objects = objects(RIDDLE, "3 3 7");
    let start = &objects[0]["posicao"];
    assert_eq!(start["forma"], "tres-segredos");
    assert_eq!(
        start["pistas"][2],
        json!({
            "esquerda": {"letras": ["A"], "numero": 1},
            "relacao": "menor",
            "direita": {"letras": ["B"], "numero": 0},
        })
    );
    assert_eq!(
        objects[1]["resposta"],
        json!({"palpite": [3, 3, 7], "resultado": "errado", "pista": 3})
    );
}

#[test]
fn by_ear_the_clues_and_the_steps_are_words() {
    play(
        &format!("{RIDDLE} --acessivel"),
        "pista 3|passo|passo|passo|desistir",
    )
    .says(&[
        "Pista 2: A mais B mais C é maior que 12.",
        "Pista 3: A mais 1 é menor que B.",
        "Pista 3: A mais 1 é menor que B.",
        "Mesmo que A mais B chegue a 6",
        "C é pelo menos 7.",
        "A é 2, B é 4 e C é 7.",
    ])
    .never_says("+");
}

#[test]
fn a_worksheet_has_the_clues_and_asks_for_the_letters() {
    run(&format!("folha {RIDDLE}"), "")
        .says(&["é menor que", "Quanto valem A, B e C?"])
        .never_says("Jogar");
}

/// Its answer is 8, 5 and 5.
const WITH_TIES: &str = "adivinhe --enigma segredos=3/ate=9/pistas=a_c:max:14.a_b:min:13.b_c:max:10.b_c:min:a_1.a_b:max:c_8";

#[test]
fn a_clue_of_at_most_or_at_least_allows_a_tie() {
    play(WITH_TIES, "9 5 5|8 5 5")
        .says(&["é no máximo", "A mais B vale 14, e C mais 8 vale 13"])
        .ends("Vitória");
}

#[test]
fn a_number_that_a_step_tries_stands_in_its_clues_and_is_not_called_certain() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, WITH_TIES);
    terminal
        .shows("C + 8")
        .press("\t\t\t\t\t")
        .shows("E se C for");
    terminal.shows("4 + 8").shows("? só testando");
    assert!(!terminal.screen().contains("com certeza"));
    terminal.press("\t\t\t\t").shows("C + 8");
}
