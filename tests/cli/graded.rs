//! Graded puzzles, Hoje, Desafio, and medals for a first try.

use serde_json::json;

use crate::json::objects;
use crate::support::{GAMES, Home, run};

/// The lines that earn gold in a puzzle. JSON play stores nothing.
pub fn solution(call: &str) -> String {
    let home = Home::new();
    let mut copy = home.start(&format!("{call} --json"));
    copy.until("\n");
    let mut ask = |line: &str| {
        copy.send(line);
        serde_json::from_str::<serde_json::Value>(copy.until("\n").lines().last().unwrap()).unwrap()
    };
    let mut moves = Vec::new();
    loop {
        let mv = ask("dica")["dica"]["jogada"].as_str().unwrap().to_owned();
        let is_over = !ask(&mv)["fim"].is_null();
        moves.push(mv);
        if is_over {
            return moves.join("|");
        }
    }
}

/// The call that deals the puzzle which these lines reach.
pub fn puzzle_after(call: &str, lines: &str) -> String {
    let home = Home::new();
    home.play(call, &format!("{lines}nota x"));
    let game = GAMES
        .iter()
        .find(|game| !home.saves(game).is_empty())
        .unwrap();
    let save = home.read(&home.saves(game)[0]);
    let after = |name: &str| {
        save.split_once(name)
            .unwrap()
            .1
            .split_whitespace()
            .next()
            .unwrap()
            .to_owned()
    };
    format!(
        "{game} --dificuldade {} --semente {}",
        after("dificuldade="),
        after("semente ")
    )
}

#[test]
fn a_graded_puzzle_is_a_stage_in_all_else() {
    for game in GAMES {
        let call = format!("{game} --difficulty 4 --seed 1");
        assert_eq!(
            objects(&call, "sair")[0]["posicao"]["fase"]["dificuldade"],
            4
        );
        let home = Home::new();
        home.play(&call, "nota x");
        home.play("continuar", &solution(&call))
            .says(&["Medalha de ouro"]);
        assert_eq!(home.stats()[0]["niveis"], json!([3]));
        assert_eq!(
            run(&format!("simular {call} --partidas 3 --json"), "").json()["partidas"],
            3
        );
        run(&format!("folha {call} --quantidade 2"), "").says(&["<html"]);
    }
    run("senha --dificuldade 11", "").is_refused("de 1 a 10");
    run("senha --dificuldade 3 --fase 2", "").is_refused("Escolha só uma");
}

#[test]
fn a_medal_is_for_a_first_try() {
    for first_try in ["dica|desistir", "dica", "17", "18"] {
        let home = Home::new();
        home.play("estrelas --fase 6", first_try);
        home.play("", "continuar|desistir|1|sim");
        home.play("estrelas --fase 6", "18")
            .says(&["só treino", "valeria medalha de ouro"])
            .never_says("Medalha de ouro");
    }
}

#[test]
#[cfg(unix)]
fn the_trail_resumes_a_stage_and_then_deals_a_twin_whose_medal_counts() {
    use crate::pty::Terminal;

    let home = Home::new();
    home.play("estrelas --fase 6", "17");
    let mut terminal = Terminal::open(&home, "trilha estrelas --simples --som nenhum");
    terminal
        .shows("Qual capítulo (Enter")
        .press("fase 6\r")
        .shows("Pista 4: o 17")
        .press("desistir\r")
        .shows("E agora");
    terminal
        .press("2\r")
        .shows("como a fase 6")
        .press("nota x\r")
        .shows("Nota 1");
    let twin = Home::new();
    let save = &home.saves("estrelas")[0];
    twin.write(save, home.read(save));
    let answer = twin.start("continuar").follow_hints()[1]
        .split_whitespace()
        .nth(2)
        .unwrap()
        .to_owned();
    assert!(
        !home
            .read(save)
            .contains(&crate::descriptions::line_of("estrelas --fase 6"))
    );
    terminal.press(answer + "\r").shows("Medalha de ouro");
    home.run("trilha estrelas", "").says(&["Ouro: 6."]);
}

#[test]
fn today_has_three_puzzles_and_ends_with_lines_to_share() {
    let call = "hoje --diario=2025-12-22";
    let first = solution(&puzzle_after(call, "|"));
    let home = Home::new();
    home.play(call, &format!("|{first}"))
        .says(&["Medalha de ouro", "Hoje: 1 de 3"]);
    home.play(call, "|desistir||desistir").says(&[
        "Hoje: 2 de 3",
        "jogos · Hoje nº 722",
        "🟨",
        ": ouro, 0:",
        "⬛",
        ": sem medalha",
    ]);
    home.play(call, "1|desistir").says(&["só treino", ": ouro"]);
    home.play(call, "calendario|anterior|30").says(&[
        "Dezembro de 2025",
        "22 ♦××",
        "Hoje, 30 de novembro",
    ]);
    home.play(&format!("{call} --acessivel"), "4")
        .says(&["Dias completos: 22."]);
}

#[test]
fn a_daily_stage_stays_off_the_trail() {
    let home = Home::new();
    home.play("sapos --diario", &solution("sapos --diario"))
        .says(&["Medalha de ouro"]);
    home.run("trilha sapos", "").says(&["Nenhuma medalha"]);
    // Format 1 has no origin.
    let results = home.read("dados/resultados.txt");
    home.write(
        "dados/resultados.txt",
        results.split("\torigem").next().unwrap().to_owned() + "\n",
    );
    home.run("trilha sapos", "").says(&["Nenhuma medalha"]);
}

#[test]
fn a_challenge_gets_harder_is_resumed_and_ends_at_three_misses() {
    let call = "desafio senha --semente 5";
    let first = solution(&puzzle_after(call, ""));
    let home = Home::new();
    home.play(call, &format!("{first}||desistir")).says(&[
        "1 ponto e 3 vidas",
        "dificuldade 2",
        "2 vidas",
    ]);
    home.play("challenge code", "desistir||desistir")
        .says(&["enigma 3", "Fim do desafio: 1 ponto, um novo recorde"]);
    home.play(call, &format!("{first}||desistir||desistir||desistir"))
        .says(&["Fim do desafio: 1 ponto. Foi treino"]);
    home.run("placar senha", "").says(&[
        "Sua dificuldade: 1; a mais alta: 2.",
        "a dificuldade após cada enigma",
    ]);
}

#[test]
fn a_kill_at_any_moment_loses_no_result_and_gives_no_second_first_try() {
    for microseconds in (0..6000).step_by(300) {
        let home = Home::new();
        let mut copy = home.start("estrelas --fase 6");
        copy.until(": ");
        copy.send("171");
        std::thread::sleep(std::time::Duration::from_micros(microseconds));
        copy.child.kill().unwrap();
        let was_told = copy.rest().contains("Vitória");
        let again = home.play("estrelas --fase 6", "171");
        // The file may hold a round twice, under one id.
        let golds = home.run("placar --csv", "").out.matches(";ouro;").count();
        assert!(
            golds <= 1 && (!was_told || golds == 1 && again.out.contains("treino")),
            "{}",
            again.out
        );
    }
}

#[test]
fn a_challenge_pitches_each_puzzle_from_the_players_difficulty_in_its_game() {
    let home = Home::new();
    let call = "senha --dificuldade 10 --semente 1";
    home.play(call, &solution(call));
    assert_eq!(home.stats()[0]["niveis"], json!([6]));
    home.play("desafio senha", "desistir")
        .says(&["A seguir, Senha (dificuldade 5)"]);
    home.play("desafio primos", "desistir")
        .says(&["A seguir, Primos (dificuldade 2)"]);
}

#[test]
fn every_ending_gives_a_call_that_deals_the_round_again() {
    let calls = GAMES.map(str::to_owned).into_iter().chain(
        [
            "hoje",
            "desafio",
            "sapos --fase 9",
            "senha --diario",
            "corrente --computador-comeca --nivel dificil",
            "forca --idioma en --dificuldade 4",
        ]
        .map(str::to_owned),
    );
    for call in calls {
        let lines = if call == "hoje" {
            "|historico|desistir"
        } else {
            "historico|desistir"
        };
        let first = Home::new().play(&call, lines);
        let again = first
            .out
            .lines()
            .find_map(|line| Some(line.split_once(": jogos ")?.1))
            .expect(&call);
        assert!(
            again.split(' ').all(|word| word
                .parse::<u64>()
                .ok()
                .is_none_or(|number| number < 10_000_000)),
            "{again}"
        );
        assert_eq!(
            Home::new().play(again, "desistir").outcomes(),
            first.outcomes(),
            "{again}"
        );
    }
    let first = Home::new().play("senha --dificuldade 4 --semente 48213", "desistir");
    assert_eq!(
        Home::new()
            .play("", "senha|opcoes|dificuldade|4|semente|48213||desistir")
            .outcomes(),
        first.outcomes()
    );
}

#[test]
fn the_trail_ends_at_thirty_and_points_to_the_puzzles() {
    Home::new()
        .play("trilha sapos", "fase 30|desistir|1")
        .says(&["a trilha acaba aqui"])
        .never_says("Fase 31");
}
