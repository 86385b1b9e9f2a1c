//! Stages, medals, the trail, daily puzzles, and the options that came with them.

use serde_json::json;

use crate::support::{GAMES, Home, play, run};

#[test]
fn a_medal_is_earned_kept_and_shown_on_the_trail() {
    let home = Home::new();
    let solution = run("sapos --fase 1", "desistir\n").out;
    let moves = solution
        .split("início: ")
        .nth(1)
        .unwrap()
        .split('.')
        .next()
        .unwrap()
        .replace(", ", "|");
    home.play("sapos --fase 1", &moves)
        .says(&["fase 1", "Para a medalha de ouro", "Medalha de ouro!"])
        .ends("Vitória");
    home.run("trilha sapos", "\n")
        .says(&["Ouro: 1.", "Enter é Fase 2"]);
    Home::new()
        .play("sapos --fase 1", &format!("dica|{moves}"))
        .says(&["Sem medalha"])
        .ends("Vitória");
}

#[test]
fn every_game_has_a_stage_that_tells_its_rule_and_resumes_and_a_daily_puzzle() {
    for game in GAMES {
        let home = Home::new();
        let asked = home.play(&format!("{game} --fase 17"), "ajuda|regra|dica");
        assert!(
            asked.out.matches("Para a medalha de ouro").count() >= 3,
            "{}",
            asked.out
        );
        home.play("continuar", "desistir")
            .says(&["fase 17", "Para a medalha de ouro"])
            .ends("Derrota");
        home.play(&format!("{game} --diario=2027-01-05"), "desistir")
            .ends("Derrota");
        run(&format!("{game} --fase 0"), "").is_refused("--fase");
    }
}

#[test]
fn a_wider_range_adds_attempts_only_when_none_are_given() {
    for (flag, attempts) in [("", 10), ("--tentativas 7", 7), ("--tentativas 8", 8)] {
        let call = format!("adivinhe --maximo 1000 --segredo 1000 {flag}");
        let opening = run(&format!("{call} --json"), "").json();
        assert_eq!(opening["opcoes"]["tentativas"], attempts);
        assert_eq!(opening["posicao"]["restantes"], attempts);

        let home = Home::new();
        let misses: Vec<String> = (1..attempts).map(|guess| guess.to_string()).collect();
        home.play(&call, &misses.join("|")).goes_on();
        home.play("continuar", "500").ends("Derrota");
    }
}

#[test]
fn the_larger_games_are_played_and_simulated() {
    let wins = |call: &str| {
        run(&format!("simular {call} --semente 1 --json"), "").json()["vitorias"].clone()
    };
    assert_eq!(wins("adivinhe --maximo 1000000 --partidas 20"), 20);
    assert!(wins("monty-hall --portas 100 --partidas 200").as_u64() > Some(190));
    for logic in ["simples", "pares", "profunda"] {
        assert_eq!(
            wins(&format!("campo-minado --logica {logic} --partidas 100")),
            100
        );
    }
    play("monty-hall --portas 10 --segredo 7", "2|trocar")
        .says(&["só deixa a porta 7"])
        .ends("Vitória");
    run("monty-hall --segredo 7", "").is_refused("Segredo inválido");
    run("campo-minado --logica pares --classico", "").is_refused("não os dois");
    run(
        "campo-minado --logica profunda --linhas 4 --colunas 4 --minas 1",
        "",
    )
    .is_refused("Quase não há");
    let fruit = run("gerar forca --tema frutas --todos --com-pistas", "").out;
    assert!(fruit.lines().count() > 60 && fruit.lines().all(|line| line.ends_with(";frutas")));
}

#[test]
fn several_gaps_and_cars_are_named_in_the_plural() {
    let all = |game: &str, moves: &str| -> String {
        (31..=50)
            .map(|stage| play(&format!("{game} --fase {stage} --acessivel"), moves).out)
            .collect()
    };
    let frogs = all("sapos", "ideia|ideia|ideia|ideia|desistir");
    let doors = all("monty-hall", "desistir");
    assert!(frogs.contains("estão vazias") && doors.contains("Havia carros nas portas "));
    for singular in frogs
        .split("Pedra vazia: ")
        .skip(1)
        .chain(doors.split("Havia carro na porta ").skip(1))
    {
        assert!(
            singular.split('.').next().unwrap().parse::<usize>().is_ok(),
            "{singular}"
        );
    }
}

#[test]
fn plain_pictures_hold_for_any_range_and_any_door() {
    for maximum in [2, 7, 100, 999, 1_000_000] {
        play(
            &format!("adivinhe --maximo {maximum} --segredo 2"),
            "1|sair",
        )
        .says(&[
            &format!(" {maximum} "),
            if maximum > 60 { "██" } else { "descartado" },
        ]);
    }
    let doors = play("monty-hall --portas 100 --segredo 7", "100|sair");
    let widths = |mark: char| {
        doors
            .out
            .lines()
            .find(|line| line.contains(mark))
            .unwrap()
            .trim_end()
            .chars()
            .count()
    };
    assert_eq!(widths('┌'), widths('┴'));
}

#[test]
fn the_help_sets_a_rounds_own_rules_apart_from_the_usual_ones() {
    play("adivinhe --maximo 1000", "ajuda")
        .says(&["Nesta partida: máximo 1000.", "Regras do jogo comum"]);
    play("adivinhe --fase 17", "ajuda")
        .says(&["Regras do jogo comum"])
        .never_says("Nesta partida");
    play("adivinhe", "ajuda")
        .says(&["Regras"])
        .never_says("jogo comum")
        .never_says("Nesta partida");
}

#[test]
fn a_right_decision_earns_gold_whatever_the_door_holds() {
    let unlucky = (1..=30).find_map(|stage| {
        let call = format!("monty-hall --fase {stage}");
        let door = crate::json::objects(&call, "dica")[1]["dica"]["jogada"]
            .as_str()?
            .to_owned();
        let home = Home::new();
        let run = home.play(&call, &door);
        run.out.contains("Derrota").then_some((home, run))
    });
    let (home, run) = unlucky.unwrap();
    run.says(&["Derrota", "Medalha de ouro"]);
    assert_eq!(home.stats()[0]["vitorias"], 0);
    home.run("trilha monty-hall", "").says(&["Ouro: "]);
}

#[test]
fn a_program_is_told_enough_to_decide_and_meets_the_true_odds() {
    let position = &crate::json::objects(
        "monty-hall --enigma portas=4/escolhida=2/abertas=1/carros=2/habito=se-bode:5/favoritas=2:7",
        "sair",
    )[0]["posicao"];
    assert_eq!(position["carros"], 1);
    assert_eq!(position["favorita"], json!({"porta": 2, "vezes": 7}));
    assert_eq!(
        position["apresentador"],
        json!({"habito": "se-bode", "abre": 1, "uma_vez_em": 5})
    );
    let wins = run(
        "simular monty-hall --enigma portas=3/escolhida=2/abertas=1/carros=2/habito=sorteia --semente 1 --json",
        "",
    )
    .json()["vitorias"]
        .as_u64()
        .unwrap();
    assert!((620..710).contains(&wins), "{wins}");
}

#[test]
fn a_stage_says_only_what_is_true_of_it() {
    play("forca --fase 25 --idioma en", "resign")
        .says(&["The saying was", "The aim is"])
        .never_says("best possible");
    let ring = Home::new().start("primos --fase 12").follow_hints();
    assert!(ring.last().unwrap().contains("A roda fechou: "), "{ring:?}");
}
