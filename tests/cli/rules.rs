//! The rules of each game, by example.

use crate::support::{GAMES, play, run};

#[test]
fn adivinhe_praises_by_the_attempt_that_hits() {
    let ends = |moves, outcome| _ = play("adivinhe --segredo 58", moves).ends(outcome);
    ends("58", "Vitória! Bingo!");
    ends("1|58", "Vitória! Lucky You!");
    ends("1|2|58", "Vitória! Lucky You!");
    ends("1|2|3|58", "Vitória! Good Guess!");
    ends("1|2|3|4|5|6|58", "Vitória! Good Guess!");
    ends("1|2|3|4|5|6|7", "Derrota. Game Over");
    ends("70|-2", "Derrota. Game Over");
    ends(
        "-9999999999999999999999999999999999999999",
        "Derrota. Game Over",
    );
}

#[test]
fn adivinhe_glosses_its_english_and_refuses_what_is_out_of_range() {
    play("guess --segredo 58 --tentativas 2", "0|101|70|50")
        .says(&[
            "baixo demais",
            "alto demais",
            "Too big (muito alto)",
            "Too small (muito baixo)",
            "Game Over",
            "era 58",
        ])
        .ends("Derrota");
}

#[test]
fn armadilha_takes_limits_in_any_order_on_one_line_or_two() {
    let inside = "Meu número está entre os seus";
    let outside = "Meu número não está entre os seus";
    play(
        "armadilha --segredo 42",
        "1|50|36 12|37,50|40, 47|44|42|43 43|42 42",
    )
    .says(&[
        "Digite o limite inferior: 1",
        "Digite o limite superior: 50",
        inside,
        outside,
        inside,
        inside,
        inside,
        outside,
    ])
    .ends("Vitória! Você levou 7 tentativas para acertar");
    play("armadilha --segredo 42", "42|42").ends("Vitória! Você levou 1 tentativa para acertar");
}

#[test]
fn estrelas_gives_one_beep_a_star_and_then_the_carnival() {
    let run = play("estrelas --segredo 73", "96|112|abc|80|76|72|71|73");
    run.says(&[
        "Entre com um valor entre 32 e 128: 96",
        " *** 3 estrelas",
        " ** 2 estrelas",
        "5 estrelas",
        "6 estrelas",
        "7 estrelas",
        "6 estrelas",
    ]);
    run.ends("Vitória! Vencedor após 7 tentativas");
    assert_eq!(run.bells, 3 + 2 + 5 + 6 + 7 + 6 + 8);
}

#[test]
fn estrelas_loses_a_star_each_time_the_distance_doubles() {
    for (distance, stars) in [
        (1, 7),
        (2, 6),
        (3, 6),
        (4, 5),
        (7, 5),
        (8, 4),
        (15, 4),
        (16, 3),
        (31, 3),
        (32, 2),
        (63, 2),
        (64, 1),
        (96, 1),
    ] {
        for (secret, guess) in [(32, 32 + distance), (128, 128 - distance)] {
            assert_eq!(
                play(
                    &format!("estrelas --segredo {secret}"),
                    &format!("{guess}|31|129|desistir")
                )
                .bells,
                stars
            );
        }
    }
}

#[test]
fn corrente_is_won_by_whoever_marks_the_last_link() {
    play("corrente --jogadores 2 --tamanho 5", "2|3|0|2|2|1")
        .says(&["(X)(X)(O)(O)( )", "Só resta 1 elo"])
        .ends("Vitória! O jogador 1");
    play("corrente --jogadores 2 --tamanho 5", "1|1|1|2").ends("Vitória! O jogador 2");
    play("corrente --nivel dificil", &["1"; 7].join("|")).ends("Derrota. O computador");
    play("corrente --nivel dificil --computador-comeca", "").says(&[
        "O computador marcou 2 elos",
        "(X)(X)( )",
        "(O). Quantos elos",
    ]);
}

#[test]
fn corrente_computer_errs_often_on_easy_sometimes_on_medium_and_never_on_hard() {
    let mistakes = |level| {
        let opening = |seed| {
            play(
                &format!("corrente --computador-comeca --nivel {level} --semente {seed}"),
                "",
            )
        };
        (0..40)
            .filter(|&seed| opening(seed).out.contains("marcou 1 elo"))
            .count()
    };
    let easy = mistakes("facil");
    let medium = mistakes("medio");
    let hard = mistakes("dificil");
    assert!(
        easy > medium && medium > 0 && hard == 0,
        "{easy} {medium} {hard}"
    );
}

#[test]
fn sapos_change_ends_in_fifteen_moves() {
    play("sapos", "3 5 6 4 2 1 3 5 7 6 4 2 3 5 4")
        .ends("Vitória! Os sapos trocaram de lado em 15 jogadas");
    play("sapos", "4|1|3|4").says(&[
        "A pedra 4 está vazia",
        "não alcança",
        "da pedra 3 para a 4",
        "não volta",
    ]);
    play("sapos", "2").says(&["saltou da pedra 2 para a 4"]);
}

#[test]
fn a_line_of_moves_stops_at_the_first_illegal_one_and_names_it() {
    for (game, line, refusal) in [
        ("sapos", "3 5 1 6", "item 3 da linha, 1"),
        ("primos", "10 9 6 5", "item 3 da linha, 6"),
        ("dragao", "cbbd", "item 3 da linha, b"),
    ] {
        let run = play(game, &format!("{line}|historico"));
        let history = run
            .says(&[refusal])
            .out
            .rsplit("historico\n")
            .next()
            .unwrap();
        assert_eq!(
            history
                .lines()
                .take_while(|line| line.ends_with('.'))
                .count(),
            2,
            "{history}"
        );
    }
}

#[test]
fn a_dead_end_is_no_loss() {
    for (game, moves) in [
        ("sapos", "3 2 1"),
        ("primos --tamanho 5", "3 2 5"),
        ("dragao", "cdd"),
    ] {
        play(game, moves)
            .says(&["Sem saída", "desfazer, recomecar ou desistir"])
            .goes_on();
        play(game, &format!("{moves}|desistir"))
            .says(&["Uma solução"])
            .ends("Derrota");
    }
    play("dragao", "cdd|desfazer|recomecar|cccdddbbb")
        .ends("Vitória! O dragão caiu após 9 jogadas");
}

#[test]
fn senha_scores_places_and_allows_a_leading_zero() {
    play("senha --segredo 0429", "0247|1123|123|1 3 5 6|0429")
        .says(&[
            "Lugar certo: 1. Lugar errado: 2.",
            "repetido",
            "não é uma senha",
            "Lugar certo: 0. Lugar errado: 0.",
        ])
        .ends("Vitória! Você descobriu a senha em 3 tentativas");
    play("senha --segredo 0429 --jogadores 2", "1234|0429")
        .says(&["Jogador 1", "Jogador 2"])
        .ends("Vitória! O jogador 2");
}

#[test]
fn primos_wants_prime_sums_and_is_no_circle() {
    play("primos", "10 9 8 5 6 7 4 3 2 1").ends("Vitória");
    play("primos --tamanho 5", "1 4 3 2 5").ends("Vitória");
    play("primos", "10|10|11|5")
        .says(&["já está na fila", "alto demais", "10 mais 5 dá 15"])
        .goes_on();
}

#[test]
fn monty_hall_shows_a_goat_and_offers_a_swap() {
    for (moves, outcome) in [
        ("1|trocar", "Vitória"),
        ("1|s", "Vitória"),
        ("1|manter", "Derrota"),
        ("2|NÃO", "Vitória"),
        ("2|y", "Derrota"),
    ] {
        play("monty-hall --segredo 2", moves)
            .never_says("abre a porta 2")
            .ends(outcome);
    }
    let opens_first = (0..20).filter(|seed| {
        play(&format!("monty-hall --segredo 2 --semente {seed}"), "2")
            .out
            .contains("abre a porta 1")
    });
    assert!((4..=16).contains(&opens_first.count()));
}

#[test]
fn dragao_dies_only_with_no_heads_and_no_tails() {
    play("dragao", "cccdddbbb").ends("Vitória! O dragão caiu após 9 jogadas");
    play("dragao --cabecas 2 --caudas 1", "a|b|a")
        .says(&["Nasceu 1 cabeça", "0 cabeças", "precisa de 1 cabeça"])
        .goes_on();
    let heads = |moves| {
        play("dragao", moves)
            .out
            .lines()
            .rfind(|line| line.contains("(o.o)"))
            .unwrap()
            .matches("(o.o)")
            .count()
    };
    assert_eq!([heads(""), heads("d"), heads("b")], [3, 4, 1]);
}

#[test]
fn forca_ignores_case_and_accents_but_shows_the_real_spelling() {
    play("forca --segredo Maçã-verde", "a|A|c|m|v|e\u{301}|r|d")
        .says(&[
            "_ _ _ _ - _",
            "_ A _ Ã - _",
            "já tentou a letra A",
            "_ A Ç Ã - _",
        ])
        .ends("Vitória! A palavra é Maçã-verde, e você teve 0 erros");
    play("forca --segredo maçã", "chute pera|chute pera|CHUTE maca")
        .ends("Vitória! A palavra é maçã, e você teve 1 erro.");
    run("forca --segredo maçã", b"\xE7\n").says(&["Tem a letra C"]);
}

#[test]
fn forca_is_lost_on_the_seventh_error() {
    play("forca --segredo sol", "a|b|c|d|e|f|f").goes_on();
    play("forca --segredo sol", "a|b|c|d|e|f|chute lua")
        .ends("Derrota. O boneco ficou completo. A palavra era sol");
}

#[test]
fn forca_never_shows_the_first_players_word_which_may_be_any_word() {
    play("forca --jogadores 2", "girafa|historico|estado|repetir|i")
        .says(&["Tem a letra I"])
        .never_says("girafa");
    play("forca --jogadores 2", "sair|chute sair").ends("Vitória");
    play("forca --semente 1", "").says(&["Tema: "]);
}

#[test]
fn campo_minado_has_three_sizes_and_starts_on_a_zero() {
    for (level, size) in [
        ("facil", "9 linhas por 9 colunas, com 10"),
        ("medio", "16 linhas por 16 colunas, com 40"),
        ("dificil", "16 linhas por 30 colunas, com 99"),
    ] {
        for (mode, cell) in [("", "1 1"), ("--classico", "9 9"), ("", "5 3")] {
            play(
                &format!("campo-minado --nivel {level} {mode} --semente 7 --acessivel"),
                &format!("{cell}|casa {cell}"),
            )
            .says(&[size, "Zero, na linha"]);
        }
    }
    play("campo-minado", "").says(&["Falta abrir: 71"]);
}

#[test]
fn campo_minado_plays_a_given_layout_as_it_is() {
    play("campo-minado --segredo x../.../..o", "").ends("Vitória");
    play("campo-minado --segredo x../.../...", "1 1")
        .says(&["@  ■  ■"])
        .ends("Derrota. Havia uma mina na linha 1, coluna 1");
    play("campo-minado --segredo x../.../...", "m 1 1").goes_on();
}

#[test]
fn campo_minado_flags_guard_cells_and_let_redor_open_the_rest() {
    let field = "campo-minado --segredo x../.o./...";
    play(field, "redor 2 2|m 1 1|1 1|m 2 2|2 2|redor 2 2")
        .says(&[
            "não batem",
            "tem bandeira",
            "já está aberta",
            "já está aberta",
        ])
        .ends("Vitória");
    play(field, "m 1 2|redor 2 2").ends("Derrota");
    play(field, "m 1 3|3 3|m 1 3|1,3")
        .says(&["Bandeira posta", "Bandeira tirada"])
        .ends("Vitória");
}

#[test]
fn the_shared_words_work_in_every_game_and_cost_nothing() {
    for game in GAMES {
        let call = format!("{game} --semente 1");
        let run = play(
            &call,
            "ajuda|?|ESTADO|histórico|repetir|dica|desfazer|recomecar|help|status|history|repeat|hint|undo|restart|historico|sair",
        );
        run.says(&[
            "Regras",
            "Regras",
            "Nenhuma jogada",
            "Dica: ",
            "Dica: ",
            "Nenhuma jogada",
            "Obrigado por jogar",
        ])
        .goes_on();
        play(&call, "desistir").ends("Derrota. Você desistiu.");
        play(&format!("{call} --idioma en"), "resign").ends("Defeat. You gave up.");
    }
}

#[test]
fn only_games_that_hide_nothing_can_be_undone() {
    play("senha --segredo 0429", "1234|desfazer|recomecar").says(&[
        "não dá para voltar atrás",
        "não dá para voltar atrás",
        "Palpite 2",
    ]);
    play("corrente --nivel dificil", "1|desfazer").says(&[
        "Elos livres: 18",
        "Jogada desfeita",
        "Elos livres: 20",
    ]);
}

#[test]
fn repetir_gives_the_last_answer_of_any_kind_with_its_sound() {
    let run = play(
        "estrelas --segredo 73",
        "96|repetir|repetir|dica|repetir|7|repetir|historico|repetir",
    );
    run.says(&[
        "repetir *** 3 estrelas",
        "repetir Dica: ",
        "repetir Esse número é baixo",
        "repetir Pista 1",
    ]);
    assert_eq!(run.bells, 9);
}

#[test]
fn no_line_but_the_outcome_starts_like_one() {
    let clue = format!("casa;{}+Vitória+Derrota", ["palavras"; 6].join("+"));
    play(&format!("forca --segredo {clue}"), "Vitória|estado").goes_on();
    play("forca --segredo Vitória", "chute Vitória").ends("Vitória");
}

#[test]
fn in_forca_a_word_that_fits_is_a_guess() {
    play("forca --segredo maçã", "a|mesa|banana|maca")
        .says(&["nem cabe", "nem cabe"])
        .ends("Vitória! ");
    play("forca --segredo gato", "a|rato")
        .says(&["Erros: 1"])
        .goes_on();
}

#[test]
fn a_puzzle_tells_its_games_rule_too() {
    play("primos --dificuldade 1", "sair").says(&["Dois números lado a lado"]);
    play("primos --dificuldade 1 --acessivel", "sair").says(&["Dois números lado a lado"]);
}
