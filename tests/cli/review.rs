//! The review and the nudges.

use serde_json::Value;

use crate::json::objects;
use crate::support::{GAMES, Home, play};

pub fn end(call: &str, moves: &str) -> Value {
    objects(call, &format!("{moves}|desistir")).pop().unwrap()["fim"].clone()
}

fn grades(call: &str, moves: &str) -> Vec<String> {
    end(call, moves)["revisao"]
        .as_array()
        .unwrap()
        .iter()
        .map(|entry| entry["nota"].as_str().unwrap().to_owned())
        .collect()
}

#[test]
fn poor_moves_are_blamed_and_good_probes_are_not() {
    for (call, moves) in [
        ("adivinhe --segredo 99", "1|2|3|4|5|6|7"),
        ("armadilha --segredo 9", "1 1|2 2"),
        ("forca --segredo banana", "z|q|x|w|k|j|y"),
    ] {
        assert!(
            ["fraca", "erro"].contains(&&*grades(call, moves)[0]),
            "{call}"
        );
    }
    assert_eq!(
        grades("senha --segredo 6439", "7439|0471|6439")[..2],
        ["otima", "otima"]
    );
    assert_ne!(grades("senha --segredo 0429", "1234|5678")[1], "erro");
    assert_eq!(
        grades("monty-hall --segredo 1", "1|manter"),
        ["otima", "fraca"]
    );
    assert_eq!(grades("sapos", "3 2 1"), ["otima", "erro", "fraca"]);
    assert_eq!(
        grades("primos --tamanho 5", "2|desfazer|1"),
        ["erro", "otima"]
    );
    // With one attempt left, any number that is possible is as good as the middle one.
    assert_eq!(
        grades("adivinhe --tentativas 2 --segredo 99", "50|51"),
        ["otima", "otima"]
    );
}

#[test]
fn on_the_minefield_it_names_the_move_that_lost_and_the_flag_that_misled() {
    let call = "campo-minado --semente 3";
    play(call, "5 5|1 1|8 3").says(&[
        "Derrota",
        "Na jogada 3, você escolheu 8 3",
        "Dava para provar que havia mina",
    ]);
    assert_eq!(grades(call, "5 5|1 1|8 3"), ["otima", "fraca", "erro"]);
    play("campo-minado --segredo x../.o./...", "m 1 2|redor 2 2").says(&[
        "Bandeira errada: linha 1, coluna 2",
        "@  X  ■",
        "Derrota",
    ]);
    play(call, "5 5|dica").says(&[
        "Dica: 2 2 Olhe o 1 da linha 3, coluna 4",
        "Olhe o 1 da linha 3, coluna 3",
    ]);
}

#[test]
fn a_review_uses_nothing_that_the_player_could_not_see() {
    for (game, one, other, moves) in [
        ("adivinhe", "3", "9", "90|10"),
        ("armadilha", "3", "99", "20 70|15 16"),
        ("estrelas", "60", "100", "80|80"),
        ("senha", "0456", "0978", "0123|3210"),
        ("monty-hall", "1", "2", "3"),
        ("forca", "mesa", "pena", "e|a|z"),
        ("campo-minado", "x./../.o", ".x/../.o", "1 1"),
    ] {
        let review = |secret| end(&format!("{game} --segredo {secret}"), moves)["revisao"].clone();
        assert_eq!(review(one), review(other));
    }
}

#[test]
fn the_coach_does_not_take_a_given_word_for_one_of_its_own() {
    play("forca --segredo fotossíntese", "o|s|e|dica")
        .says(&["pode não estar na minha lista"])
        .never_says("Só uma palavra");
}

#[test]
fn revisao_gives_the_last_finished_round_in_full() {
    let home = Home::new();
    home.run("revisao", "").says(&["Não há partida terminada"]);
    let short = home.play("adivinhe --segredo 58", "50|40|58");
    short
        .says(&[
            "Revisão: Na jogada 2, você escolheu 40",
            "melhor era 75",
            "já estava descartado",
            "Você terminou com 3",
        ])
        .never_says("Jogada 1");
    assert!(
        home.play("dragao --acessivel", "acccdddbbb")
            .out
            .contains("jogadas.\nRevisão: Na jogada 1, você escolheu A")
    );
    home.play("sapos", "3");
    home.run("review", "").says(&[
        "Dragão",
        "jogada 1, você escolheu A",
        "Jogadas ótimas: de 2 a 10.",
    ]);
    home.play("", "revisao").says(&["Jogadas ótimas"]);
    home.run("revisao adivinhe", "").says(&[
        "jogada 2, você escolheu 40",
        "jogada 3",
        "Jogadas ótimas: 1.",
    ]);
}

#[test]
fn the_statistics_tell_whether_the_choices_are_getting_better() {
    let home = Home::new();
    ["aaacccdddbbb", "aacccdddbbb", "cccdddbbb", "cccdddbbb"]
        .iter()
        .for_each(|moves| drop(home.play("dragao", moves)));
    home.run("placar", "")
        .says(&["Escolhas melhorando: nota 100 de 100 em 2 partidas, contra 85 antes"]);
}

#[test]
#[cfg(unix)]
fn the_table_steps_through_the_moves_with_the_picture_as_it_was() {
    let home = Home::new();
    home.play("dragao", "cacc|desistir");
    let mut terminal = crate::pty::Terminal::open(&home, "revisao");
    terminal
        .shows("2 de 4")
        .shows("[ A ")
        .shows("4 caudas")
        .shows("ficou igual");
    terminal
        .press(crate::pty::LEFT)
        .shows("1 de 4")
        .shows("3 caudas");
    terminal
        .press("\t")
        .shows("2 de 4")
        .press("t")
        .shows("Treino");
    assert_eq!(
        terminal
            .press("c\r")
            .shows("Isso!")
            .press(crate::pty::ESC)
            .shows("Jogadas ótimas")
            .exits(),
        0
    );
}

#[test]
fn the_steps_end_at_the_hint_and_the_round_counts_apart() {
    for game in GAMES {
        let answers = objects(
            &format!("{game} --fase 12"),
            &("ideia|".repeat(200) + "dica"),
        );
        let [_, first, .., last, hint] = &answers[..] else {
            panic!()
        };
        assert!(first["passo"]["jogada"].is_null(), "{first}");
        assert_eq!(last["passo"]["jogada"], hint["dica"]["jogada"]);

        let home = Home::new();
        home.play(&format!("{game} --semente 1 --acessivel"), "nudge|desistir")
            .says(&["Passo 1: "])
            .never_says("Dica: ");
        assert_eq!(home.stats()[0]["a_parte"]["partidas"], 1);
    }
}

#[test]
fn a_step_names_the_clues_that_it_uses_and_what_they_prove() {
    let step = &objects(
        "senha --enigma tamanho=4/algarismos=0-9/pistas=1504:1:2.5912:0:1.8716:0:1.7421:0:2.5809:1:0",
        "ideia",
    )[1]["passo"];
    assert_eq!(step["tentativas"], serde_json::json!([2]));
    assert_eq!(step["tecnica"], "no-lugar-certo");
    assert_eq!(
        step["conclusoes"][0],
        serde_json::json!({"marca": "riscar", "alvo": "5 1"})
    );
    play(
        "code --puzzle tamanho=4/algarismos=0-9/pistas=1504:1:2.5912:0:1.8716:0:1.7421:0:2.5809:1:0 --language en",
        "nudge",
    )
    .says(&["Step 1: Clue 2", "has no digit in the right place"]);
}

#[test]
fn a_slip_can_be_tried_again_and_nothing_is_stored() {
    let home = Home::new();
    home.play("adivinhe --segredo 58", "50|40|58");
    let results = home.read("dados/resultados.txt");
    home.play("revisao --tentar", "99|75")
        .says(&["jogada 2", "Ainda não", "Isso!"])
        .goes_on();
    assert_eq!(home.read("dados/resultados.txt"), results);
    assert!(home.saves("adivinhe").is_empty());
    home.play("dragao", "cccdddbbb")
        .never_says("0,00")
        .never_says("100%");
    home.run("review --retry", "").says(&["não teve deslize"]);
}

#[test]
fn forca_blames_nobody_for_not_knowing_its_list() {
    let letters = "a|e|o|r|i|s|t|n|c|m|l|d";
    let costs = |call: &str| {
        let moves = end(call, letters)["revisao"].clone();
        let grade = |mv: &serde_json::Value| mv["custo"].as_f64().unwrap();
        moves
            .as_array()
            .unwrap()
            .iter()
            .map(grade)
            .collect::<Vec<_>>()
    };
    // With its theme, the coach knows the word's list. Without it, only its spelling.
    let words = Home::new()
        .run("gerar forca --quantidade 8 --semente 1 --com-pistas", "")
        .out;
    for secret in words.replace(' ', "+").lines() {
        let with_the_list = costs(&format!("forca --segredo {secret}"));
        let by_spelling = costs(&format!(
            "forca --segredo {}",
            secret.split(';').next().unwrap()
        ));
        assert!(
            !by_spelling.is_empty() && with_the_list.iter().zip(&by_spelling).all(|(a, b)| a <= b),
            "{secret}"
        );
    }
}
