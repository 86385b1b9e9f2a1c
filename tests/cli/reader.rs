//! Reader mode, on all that the binary really prints.

use crate::support::{GAMES, Home, play, run};

#[track_caller]
fn assert_fit_for_the_ear(text: &str) {
    for line in text.lines() {
        let chars: Vec<char> = line.trim().chars().collect();
        let is_symbol = |c: &char| !c.is_alphanumeric() && *c != ' ';
        assert!(
            chars.len() > 2,
            "too short to be read out: {line:?} in:\n{text}"
        );
        assert!(
            chars
                .iter()
                .all(|c| !is_symbol(c) || ".,:;!?()%'-".contains(*c)),
            "a symbol that is not spoken: {line}"
        );
        assert!(
            !chars.windows(3).any(|run| run.iter().all(is_symbol)) && !line.contains("--"),
            "a run of symbols: {line}"
        );
    }
}

#[test]
fn every_game_can_be_won_by_ear_in_at_most_six_lines_a_move() {
    for (game, language) in GAMES
        .iter()
        .flat_map(|game| ["pt", "en"].map(|language| (game, language)))
    {
        let home = Home::new();
        let answers = home
            .start(&format!(
                "{game} --acessivel --idioma {language} --semente 1"
            ))
            .follow_hints();
        assert!(
            answers
                .last()
                .unwrap()
                .lines()
                .nth(1)
                .unwrap()
                .starts_with("Vi"),
            "{answers:#?}"
        );
        for answer in &answers[1..] {
            // The first line only finishes the prompt's, with the echo.
            let answer = answer.split_once('\n').unwrap().1;
            assert!(answer.lines().count() <= 6, "{answer}");
            assert_fit_for_the_ear(answer);
        }
        assert_fit_for_the_ear(&answers[0]);
    }
}

#[test]
fn the_menu_help_reports_and_errors_are_fit_for_the_ear_too() {
    for language in ["pt", "en"] {
        let home = Home::new().with("ACCESSIBLE", "yes");
        let heard = |call: &str, input: &str| {
            let run = home.run(&format!("{call} --idioma {language}"), input);
            assert_fit_for_the_ear(&(run.out + &run.err));
        };
        heard(
            "",
            "x\n\najuda\n9\ns\ncccdddbbb\n8\n\n1\ns\ns\n13\n6\ndesistir\n12\n14\n15\n2\n4\n0\n16\n0\n",
        );
        for call in [
            "ajuda",
            "simular -h",
            "placar",
            "som",
            "simular estrelas --partidas 9",
            "sneha",
            "--acesivel",
            "sapos --tamanho 9",
        ] {
            heard(call, "");
        }
        for game in GAMES {
            heard(&format!("ajuda {game}"), "");
            heard(
                game,
                "estado\nhistorico\nrepetir\ndesfazer\nxyz\ndesistir\n",
            );
        }
    }
}

#[test]
fn the_fuller_answers_say_what_the_picture_would_show() {
    let play = |call: &str, moves| play(&format!("{call} --detalhado"), moves);
    play("estrelas --segredo 73 --acessivel", "96").says(&["96 3 estrelas"]);
    play("sapos --acessivel", "3").says(&["3, vazia", "Pode ir o sapo 1, 2 ou 5"]);
    play("primos --acessivel", "10 9 8").says(&["Faltam: 1, 2, 3, 4, 5, 6 e 7."]);
    play("corrente --nivel dificil --acessivel", "1")
        .says(&["O computador marcou 1 elo.", "Restam 18 elos."]);
    play("forca --segredo banana --acessivel", "a|x").says(&[
        "Posições 2, 4 e 6",
        "6 letras: em branco; A;",
        "Desenhei a cabeça",
        "Letras tentadas: A de amor, X de xícara.",
    ]);
    play("campo-minado --segredo x.x/... --acessivel", "1 1")
        .says(&["Derrota", "As minas: linha 1, colunas 1 e 3."]);
}

#[test]
fn campo_minado_answers_questions_in_every_mode() {
    for (mode, one) in [("", "1"), ("--acessivel --detalhado", "uma")] {
        play(
            &format!("campo-minado --segredo x...x/.x.../...../....o {mode}"),
            "m 2 2|linha 2|coluna 5|casa 3 3|vizinhos 2 3|fronteira|linha 9|historico",
        )
        .says(&["Linha 2. Fechada, bandeira, 1 por 3 casas."])
        .says(&["Coluna 5. Fechada, 1, zero, zero."])
        .says(&[&format!(
            "Número 1, na linha 3, coluna 3. Ao redor: {one} bandeira e 0 casas fechadas."
        )])
        .says(&[
            "Linha 1, coluna 2: fechada. Linha 1, coluna 3: fechada.",
            "Linha 3, coluna 4: zero.",
        ])
        .says(&[
            "5 números na fronteira.",
            "Linha 2, coluna 3: o 1 já está completo. Toca 3 fechadas",
            "de 1 a 4",
            "Bandeira posta",
        ])
        .never_says("Bandeira tirada");
    }
    run("campo-minado --semente 3 --acessivel --detalhado", "5 5\n")
        .says(&["Abriu 44 casas: linhas de 2 a 9, colunas de 1 a 7."]);
}

#[test]
fn a_prompt_is_given_in_full_once_and_an_answer_says_what_changed() {
    let heard = |call: &str, moves| play(&format!("{call} --acessivel"), moves).out;
    assert!(
        heard("estrelas --segredo 73", "112|72")
            .contains("entre 32 e 128: 112\nDuas estrelas\nValor: 72\n7 estrelas\nValor: ")
    );
    assert!(
        heard("sapos", "3|5")
            .contains("Sapo: 5\nPedra vazia: 5. Pode ir o sapo 4, 6 ou 7.\nSapo: ")
    );
    assert!(
        heard("forca --segredo banana", "a|d")
            .contains("Tem A! Posições 2, 4 e 6.\nLetra: d\nNão tem d. Erro 1 de 7.\nLetra: ")
    );
}

#[test]
fn the_outcome_is_spelt_to_be_heard_and_the_hint_is_the_line_that_scripts_know() {
    play("estrelas --segredo 73 --acessivel", "96|73")
        .ends("Vitória! Vencedor após duas tentativas.");
    assert!(
        play("dragao --acessivel", "ccc|dica")
            .out
            .contains("\nDica: d\n")
    );
}

#[test]
fn soletrar_spells_the_last_word_or_code() {
    play("forca --segredo café --acessivel", "e|soletrar")
        .says(&["3 em branco; E, com acento agudo."]);
    play("senha --segredo 0429 --acessivel", "soletrar|5678|soletrar")
        .says(&["não há o que soletrar", "5; 6; 7; 8."]);
    play(
        "--acessivel",
        "10|opcoes|jogadores|2||pão|desistir|0|soletrar",
    )
    .says(&["P; A, com til; O."]);
}

#[test]
fn acessivel_at_the_menu_switches_there_and_then_and_offers_to_keep_it() {
    for (answer, is_kept) in [("n", false), ("", true)] {
        let home = Home::new();
        home.play("", &format!("acessível|{answer}|5|")).says(&[
            "Modo acessível ligado",
            "1, Adivinhe: mais alto",
            "4, vazia",
        ]);
        assert_eq!(home.play("sapos", "").out.contains("4, vazia"), is_kept);
    }
}

#[test]
fn forca_tells_its_word_or_its_letters_alone() {
    crate::support::play(
        "forca --segredo gato --acessivel",
        "letras|a|z|palavra|letras",
    )
    .says(&[
        "Nenhuma letra tentada.",
        "4 letras: em branco; A; 2 em branco.",
        "Letras tentadas: A de amor, Z de zebra.",
    ]);
}
