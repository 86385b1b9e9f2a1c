//! Hints, reviews, `simular` and `gerar`.

use serde_json::{Value, json};

use crate::support::{Home, play, run};

fn simulate(call: &str) -> Value {
    run(&format!("simular {call} --json --semente 1"), "").json()
}

#[test]
fn the_coach_reaches_the_best_possible_totals() {
    for (game, secrets, total, worst) in [
        ("adivinhe", 100, 580, 7),
        ("armadilha", 100, 708, 8),
        ("estrelas", 97, 371, 5),
        ("senha", 5040, 26_274, 7),
    ] {
        let result = simulate(&format!("{game} --todos"));
        assert_eq!(
            json!([
                result["partidas"],
                result["vitorias"],
                result["total"],
                result["pior"]
            ]),
            json!([secrets, secrets, total, worst]),
            "{game}"
        );
        assert_eq!(
            json!([result["media"], result["pior"]]),
            json!([
                result["melhor_possivel"]["media"],
                result["melhor_possivel"]["pior"]
            ])
        );
    }
}

#[test]
fn the_coach_beats_the_perfect_computer_exactly_when_that_can_be_done() {
    for size in 5..=60 {
        for (begins, can_win) in [("", size % 3 != 0), ("--computador-comeca", size % 3 == 0)] {
            let result = simulate(&format!(
                "corrente --nivel dificil --tamanho {size} {begins} --partidas 4"
            ));
            assert_eq!(
                result["vitorias"],
                if can_win { 4 } else { 0 },
                "{size} {begins}"
            );
        }
    }
}

#[test]
fn the_coach_solves_the_puzzles_in_the_fewest_moves() {
    let sapos = (2..=7).map(|n| (format!("sapos --tamanho {n}"), n * (n + 2)));
    let primos = (4..=20).map(|n| (format!("primos --tamanho {n}"), n));
    for (call, moves) in sapos.chain(primos).chain([
        ("dragao".into(), 9),
        ("dragao --cabecas 0 --caudas 1".into(), 6),
    ]) {
        assert_eq!(
            simulate(&format!("{call} --todos"))["histograma"],
            json!({ moves.to_string(): 1 }),
            "{call}"
        );
    }
}

#[test]
fn swapping_wins_two_in_three() {
    let strategies = &simulate("monty-hall --todos")["estrategias"];
    assert_eq!(
        json!([
            strategies["trocar"]["vitorias"],
            strategies["manter"]["vitorias"]
        ]),
        json!([2, 1])
    );
}

#[test]
fn the_coach_finds_the_built_in_words_and_spells_sensibly_in_others() {
    for language in ["pt", "en"] {
        let result = simulate(&format!("forca --todos --idioma {language}"));
        assert_eq!(result["vitorias"], result["partidas"]);
    }
    play("forca --segredo inesquecivelmente", "dica")
        .says(&["Dica: e", "pode não estar na minha lista"]);
    play("forca --segredo inesquecivelmente", "q|e|dica").says(&["Dica: u"]);
}

#[test]
fn the_coach_clears_every_default_minefield_without_a_guess() {
    for (level, rounds) in [("facil", 300), ("medio", 60), ("dificil", 20)] {
        assert_eq!(
            simulate(&format!("campo-minado --nivel {level} --partidas {rounds}"))["vitorias"],
            rounds
        );
    }
    for layout in run("gerar campo-minado --quantidade 12 --semente 5", "")
        .out
        .lines()
    {
        assert_eq!(
            (layout.matches('o').count(), layout.matches('x').count()),
            (1, 10)
        );
        let answers = Home::new()
            .start(&format!("campo-minado --segredo {layout}"))
            .follow_hints()
            .concat();
        assert!(
            answers.contains("Vitória") && !answers.contains("chute"),
            "{answers}"
        );
    }
}

#[test]
fn classic_minefields_are_mostly_won() {
    let wins = simulate("campo-minado --classico --partidas 500")["vitorias"]
        .as_u64()
        .unwrap();
    assert!((475..500).contains(&wins), "{wins}");
}

#[test]
fn a_simulation_does_not_depend_on_the_number_of_cores() {
    let with_threads = |threads| {
        Home::new()
            .with("RAYON_NUM_THREADS", threads)
            .run(
                "simular corrente --tamanho 21 --partidas 300 --semente 9",
                "",
            )
            .out
    };
    assert_eq!(with_threads("1"), with_threads("5"));
    run("simular adivinhe --todos", "").says(&[
        "100 vitórias em 100 partidas",
        "média 5,80, pior caso 7, total 580",
        "7 │█",
    ]);
    run("simular adivinhe --todos --acessivel", "").says(&[
        "Com uma tentativa: uma vitória.",
        "Com 7 tentativas: 37 vitórias.",
    ]);
}

#[test]
fn a_hint_is_a_move_on_its_own_line_and_a_reason_about_this_position() {
    assert!(
        play("corrente --tamanho 14", "dica")
            .out
            .contains("\nDica: 2\nIsso deixa 12, múltiplo de 3.")
    );
    play("campo-minado --segredo x..x/..../....", "3 1|dica").says(&[
        "Dica: 1 ",
        "da linha 2, coluna",
        "segura",
    ]);
    play("campo-minado --segredo x./../.o", "dica").says(&["é um chute", "50% de risco"]);
}

#[test]
fn a_guess_that_must_come_is_taken_first_and_a_small_endgame_is_played_out() {
    let walled_in = "x.x.x...x..../..x...x...x../..x.x...x..../o.x...x...x..";
    play(&format!("campo-minado --segredo {walled_in}"), "dica").says(&[
        "Dica: 1 1",
        "50% de risco",
        "trecho cercado",
    ]);
    play("campo-minado --segredo x./../.o", "dica").says(&["nenhuma vence mais: 50%"]);
    play("campo-minado --segredo x./../.o", "ideia").says(&["há 1 mina por achar"]);
}

#[test]
fn a_hint_depends_on_what_is_seen_and_not_on_the_secret() {
    let hint = |game: &str, secret: &str, moves: &str| {
        let out = play(
            &format!("{game} --segredo {secret}"),
            &format!("{moves}|dica"),
        )
        .out;
        out[out.find("Dica: ").unwrap()..].to_owned()
    };
    let pairs = [
        ("adivinhe", "3", "9", "90|10"),
        ("armadilha", "3", "99", "20 70|15"),
        ("estrelas", "60", "100", "80"),
        ("senha", "0456", "0978", "0123|3210"),
        ("forca", "mesa", "pena", "e|a"),
        ("campo-minado", "x./../.o", ".x/../.o", "estado"),
    ];
    for (game, one, other, moves) in pairs {
        assert_eq!(hint(game, one, moves), hint(game, other, moves));
    }
}

#[test]
fn a_hint_never_trusts_the_flags() {
    play("campo-minado --segredo x../.../...", "m 1 2|3 3|dica")
        .says(&["Dica: m 1 2", "Tire esta bandeira"]);
}

#[test]
fn in_a_lost_puzzle_the_hint_says_how_far_back_the_mistake_was() {
    play("sapos", "3 2 1|dica").says(&["Dica: desfazer", "as últimas 2 jogadas"]);
    play("primos --tamanho 5", "2 1 4|dica").says(&["Dica: desfazer", "as últimas 3 jogadas"]);
    play("dragao", "cdda|dica|desfazer|desfazer|dica").says(&[
        "Dica: desfazer",
        "as últimas 2 jogadas",
        "Dica: c",
    ]);
}

#[test]
fn gerar_prints_what_segredo_takes() {
    for (game, secrets) in [
        ("adivinhe", 100),
        ("armadilha", 100),
        ("estrelas", 97),
        ("senha", 5040),
        ("monty-hall", 3),
        ("forca", 2117),
    ] {
        assert_eq!(
            run(&format!("gerar {game} --todos"), "")
                .out
                .lines()
                .count(),
            secrets
        );
        let secret = run(&format!("gerar {game} --semente 8"), "").out;
        play(&format!("{game} --semente 8"), "desistir").says(&[&format!(" {}.", secret.trim())]);
        play(&format!("{game} --segredo {secret}"), "desistir")
            .says(&[&format!(" {}.", secret.trim())]);
    }
}

#[test]
fn the_best_possible_is_that_of_the_rounds_own_options() {
    for limit in 1..=8 {
        let result = simulate(&format!("adivinhe --tentativas {limit} --todos"));
        let best = &result["melhor_possivel"];
        assert_eq!(
            json!([result["media"], result["pior"]]),
            json!([best["media"], best["pior"]])
        );
        assert_eq!(
            best["taxa_de_vitorias"].as_f64().unwrap_or(1.0),
            result["vitorias"].as_f64().unwrap() / 100.0
        );
    }
    play("adivinhe --tentativas 3", "desistir").says(&["vence 7% das partidas"]);
    for options in [
        "--tamanho 6",
        "--tamanho 6 --nivel facil",
        "--tamanho 12",
        "--tamanho 7 --computador-comeca",
        "--tamanho 5 --computador-comeca --nivel facil",
    ] {
        let result = simulate(&format!("corrente {options} --partidas 4000"));
        let best = &result["melhor_possivel"]["taxa_de_vitorias"];
        let won = result["vitorias"].as_f64().unwrap() / 4000.0;
        assert!(
            (best.as_f64().unwrap() - won).abs() < 0.03,
            "{options}: {result}"
        );
    }
    play("corrente --tamanho 6 --jogadores 2", "desistir").says(&["quem começa perde"]);
}

#[test]
fn a_given_field_that_needs_a_guess_is_not_said_to_be_always_won() {
    play("campo-minado --segredo x./../.o", "desistir").says(&["vence 50% das partidas"]);
    play(
        "campo-minado --segredo x..x/..../...o --classico",
        "desistir",
    )
    .never_says("das partidas")
    .never_says("chutar");
    let unopened = run("gerar campo-minado --semente 1", "")
        .out
        .replace('o', ".");
    play(&format!("campo-minado --segredo {unopened}"), "desistir")
        .says(&["pode ser preciso chutar"]);
}
