//! Resuming, statistics and the daily puzzle, through kills and many copies at once.

use std::fs::File;
use std::thread;
use std::time::Duration;

use serde_json::json;

use crate::support::{GAMES, Home, Random, wait_for};

/// The lines of the answer to the last `historico`.
fn history(out: &str) -> Vec<&str> {
    out.rsplit("historico\n")
        .next()
        .unwrap()
        .lines()
        .filter(|line| line.starts_with("Pista "))
        .collect()
}

#[test]
fn every_game_resumes_where_it_stopped_with_its_history() {
    let moves = [
        "50",
        "1 50|7",
        "96",
        "1",
        "3 5",
        "1234",
        "10 9",
        "1",
        "cc",
        "a|z",
        "5 5|m 1 1",
    ];
    for (game, moves) in GAMES.into_iter().zip(moves) {
        let home = Home::new();
        let first = home.play(
            &format!("{game} --semente 3 --acessivel"),
            &format!("{moves}|estado|historico"),
        );
        let again = home.play("continuar --acessivel", "estado|historico");
        first.never_says("Nenhuma jogada ainda");
        assert_eq!(
            again.out.rsplit("estado\n").next(),
            first.out.rsplit("estado\n").next(),
            "{game}"
        );
        again.says(&["Continuando", "estado"]);
    }
}

#[test]
fn continuar_takes_the_latest_round_that_has_something_in_it() {
    let home = Home::new();
    home.run("continuar", "").says(&["Não há partida"]);
    home.play("adivinhe --segredo 58 --tentativas 3", "70|sair");

    home.play("forca --jogadores 2", "girafa|i");
    home.play("sapos", "sair").never_says("guardada");
    home.play("corrente --computador-comeca", "estado")
        .never_says("guardada");
    let resumed = home.play("continuar", "chute girafa");
    let (before_the_guess, _) = resumed
        .ends("Vitória")
        .out
        .split_once("chute girafa")
        .unwrap();
    assert!(!before_the_guess.contains("girafa"));

    home.play("continuar adivinhe --idioma en", "58")
        .says(&["Guess 2 of 3"])
        .ends("Victory! Lucky You!");
    home.run("continuar", "").says(&["Não há partida"]);
}

#[test]
fn the_menu_lists_several_rounds_of_one_game_and_can_give_one_up() {
    let home = Home::new();
    home.play("campo-minado --nivel dificil --semente 3", "5 5");
    home.play("campo-minado --semente 3", "5 5|m 1 1");
    home.play("dragao", "c");
    home.play("--acessivel", "continuar|desistir|2|sim|2|estado")
        .says(&[
            "1, Dragão: uma jogada, 3 cabeças e 4 caudas.",
            "2, Campo Minado: fácil, duas jogadas, casas por abrir: 27.",
        ])
        .says(&[
            "3, Campo Minado: difícil, uma jogada",
            "conta como derrota",
            "Você desistiu",
            "2, Campo Minado: difícil",
            "99 minas",
        ]);
    assert_eq!(home.saves("campo-minado").len(), 1);
}

#[test]
fn the_menu_offers_to_resume() {
    let home = Home::new();
    home.play("dragao", "ccc");
    home.play("", "9|continuar|ddd|sair|9||sair|continuar||bbb")
        .says(&[
            "Continuando",
            "Jogadas feitas: 3",
            "Qual partida",
            "Vitória! O dragão caiu após 9",
        ]);
}

#[test]
fn the_statistics_count_wins_streaks_and_records_for_each_level() {
    let home = Home::new();
    for moves in [
        "cccdddbbb",
        "acccdddbbb",
        "desistir",
        "aacccdddbbb",
        "dica|cccdddbbb",
        "c|desfazer|cccdddbbb",
    ] {
        home.play("dragao", moves);
    }
    home.play("dragao --cabecas 2 --caudas 0", "b");
    home.play("adivinhe --segredo 5", "5");
    let stats = home.stats();
    assert_eq!(
        json!([
            stats[0]["jogo"],
            stats[0]["partidas"],
            stats[0]["melhor"],
            stats[0]["a_parte"]["vitorias"]
        ]),
        json!(["adivinhe", 0, null, 1])
    );
    assert_eq!(stats[1]["melhor"], 1);
    let expected = json!({
        "jogo": "dragao", "opcoes": { "cabecas": 3, "caudas": 3 }, "unidade": "jogadas",
        "partidas": 4, "vitorias": 3, "total": 30, "media": 10.0, "melhor": 9, "pior": 11, "histograma": { "9": 1, "10": 1, "11": 1 },
        "sequencia": 1, "maior_sequencia": 2, "melhor_possivel": { "melhor": 9 }, "escolhas": { "partidas": 1, "recentes": 88, "anteriores": 93 }, "a_parte": { "partidas": 2, "vitorias": 2 },
    });
    assert_eq!(stats[2], expected);
    home.run("placar", "").says(&[
        "3 vitórias em 4 partidas, ou 75%",
        "recorde 9, média 10,00",
        "vencer com 9",
        "10 │█ 1",
        "Com ajuda",
    ]);
    home.play("--acessivel", "placar")
        .says(&["Com 10 jogadas: uma vitória."]);
}

#[test]
fn only_the_first_try_at_a_daily_puzzle_counts_and_sharing_gives_nothing_away() {
    let home = Home::new();
    let daily = "senha --diario=2027-03-01";
    let secret = Home::new().play(daily, "desistir").outcomes()[0]
        .split(' ')
        .next_back()
        .unwrap()
        .replace('.', "");
    home.play(daily, "1234|sair");
    let first = home.play(daily, &secret);
    first.says(&[
        "Continuando",
        "Para compartilhar",
        "Senha · 2027-03-01",
        "2 tentativas",
    ]);
    let shared = first.out.split("Para compartilhar").nth(1).unwrap();
    assert!(!shared.contains(&secret) && !shared.contains("1234"));
    assert!(!shared.contains("repetindo"));
    home.play(daily, &secret)
        .says(&["só treino", "Para compartilhar", "repetindo o enigma"])
        .ends("Vitória");
    let stats = &home.stats()[0];
    assert_eq!(
        json!([
            stats["partidas"],
            stats["melhor"],
            stats["a_parte"]["partidas"]
        ]),
        json!([1, 2, 1])
    );
}

#[test]
fn a_daily_puzzle_under_other_options_is_another_round_and_spoils_the_first() {
    let home = Home::new();
    let daily = "adivinhe --diario=2026-12-25";
    home.play(&format!("{daily} --tentativas 3"), "50");
    home.play(&format!("{daily} --tentativas 20"), "3")
        .says(&["só treino", "Palpite 1 de 20"])
        .ends("Vitória");
    home.play(&format!("{daily} --tentativas 3"), "3")
        .says(&["Palpite 2 de 3", "repetindo o enigma"]);
    assert!(home.stats().iter().all(|level| level["partidas"] == 0));
}

#[test]
#[cfg(unix)]
fn todays_puzzle_follows_the_local_date() {
    let puzzle = |zone| {
        let run = Home::new()
            .with("TZ", zone)
            .play("senha --diario", "desistir");
        let date = run.out.split("Senha · ").nth(1).unwrap()[..10].to_owned();
        assert_eq!(
            Home::new()
                .play(&format!("senha --diario {date}"), "desistir")
                .outcomes(),
            run.outcomes()
        );
        date
    };
    assert!(puzzle("WEST12") < puzzle("EAST-14"));
}

#[test]
fn five_hundred_kills_lose_no_shown_move_and_count_no_round_twice() {
    const MOVES: [&str; 4] = ["1", "2", "3", "58"];
    let endure = |seed: u64| {
        let home = Home::new();
        let mut dice = Random(seed);
        let mut finished = 0;
        let mut cut_short = 0;
        for _ in 0..125 {
            let mut copy = home.start("adivinhe --segredo 58");
            copy.until(": ");
            let answered = dice.below(MOVES.len());
            MOVES[..answered].iter().for_each(|mv| drop(copy.ask(mv)));
            copy.send(&MOVES[answered..].join("\n"));
            thread::sleep(Duration::from_micros(dice.below(3000) as u64));
            copy.child.kill().unwrap();
            copy.child.wait().unwrap();
            let rest = copy.rest();

            // Finishing whatever was left makes each round that began count exactly once.
            let shown = answered + rest.matches("Too small").count();
            let resumed = home.play("continuar", "historico|58");
            // A kill can cut a result's line at the end of a page. Its round is still in its save.
            let is_mended = resumed.err.contains("resultados.danificado");
            assert!(resumed.err.is_empty() || is_mended, "{}", resumed.err);
            let total = home
                .stats()
                .first()
                .map_or(0, |stats| stats["a_parte"]["partidas"].as_u64().unwrap());
            if resumed.outcomes().is_empty() {
                assert!(
                    total == finished + 1
                        || total == finished && shown == 0 && !rest.contains("Vitória"),
                    "{rest}"
                );
            } else {
                assert!(
                    history(&resumed.out).len() >= shown
                        && !rest.contains("Vitória")
                        && total == finished + 1,
                    "{rest}{}",
                    resumed.out
                );
                cut_short += 1;
            }
            finished = total;
        }
        assert!(!home.path("dados").read_dir().unwrap().any(|file| {
            file.unwrap()
                .file_name()
                .to_string_lossy()
                .contains("danificado")
        }));
        cut_short
    };
    let cut_short: usize = thread::scope(|scope| {
        [1, 2, 3, 4]
            .map(|seed| scope.spawn(move || endure(seed)))
            .map(|lane| lane.join().unwrap())
    })
    .iter()
    .sum();
    assert!(cut_short > 0, "no kill came in the middle of a round");
}

#[test]
fn a_round_killed_while_it_was_being_counted_counts_once() {
    let save = "jogos partida 1\nid 00000000000000aa\nopcoes tentativas=7\nsegredo 58\norigem sorteio\nsemente 1\njogada 58\nfim\n";
    for results in [
        "",
        "2027-01-01\tadivinhe\ttentativas=7\tvitoria\t1\t-\t00000000000000aa\n",
    ] {
        let home = Home::new();
        home.write("dados/partida-adivinhe.txt", save);
        home.write(
            "dados/resultados.txt",
            format!("jogos resultados 1\n{results}"),
        );
        home.play("continuar", "0");
        home.play("adivinhe --segredo 3", "4");
        assert_eq!(home.stats()[0]["partidas"], 1);
    }
}

#[test]
fn sixteen_copies_finishing_at_once_lose_no_round() {
    let home = Home::new();
    let mut copies: Vec<_> = (0..16).map(|_| home.start("")).collect();
    copies.iter_mut().for_each(|copy| drop(copy.until(": ")));
    copies
        .iter_mut()
        .for_each(|copy| copy.send(&"9\n\ncccdddbbb\n0\n".repeat(5)));
    assert!(copies.into_iter().all(|copy| copy.finish() == Some(0)));
    assert_eq!(home.stats()[0]["vitorias"], 80);
}

#[test]
fn two_copies_of_one_game_never_mix_their_moves() {
    let home = Home::new();
    let [mut low, mut high] =
        ["adivinhe --segredo 50", "adivinhe --segredo 60"].map(|call| home.start(call));
    low.until(": ");
    high.until(": ");
    for n in 1..=3 {
        low.ask(&n.to_string());
        high.ask(&(100 - n).to_string());
    }
    assert!(high.ask("60").contains("em 4 tentativas") && low.ask("sair").contains("guardada"));
    home.play("continuar", "50")
        .never_says("Too big")
        .ends("Vitória! Good Guess! (bom palpite). Você achou o 50 em 4");
    assert_eq!(home.stats()[0]["a_parte"]["vitorias"], 2);
}

#[test]
fn a_round_is_open_in_one_window_at_a_time() {
    let home = Home::new();
    home.play("senha --segredo 0429", "1234");
    let mut first = home.start("continuar");
    first.until("algarismos: ");
    home.play("continuar", "0429")
        .says(&["aberta em outra janela"])
        .goes_on();
    home.play("", "continuar|desistir|1|sim")
        .says(&["aberta em outra janela"]);
    first.ask("5678");
    drop(first);
    home.play("continuar", "0429")
        .ends("Vitória! Você descobriu a senha em 3");
    assert_eq!(
        home.stats()[0]["a_parte"],
        json!({ "partidas": 1, "vitorias": 1 })
    );
}

fn hold_the_lock(home: &Home) -> File {
    home.write("dados/.trava", "");
    let lock = File::open(home.path("dados/.trava")).unwrap();
    lock.lock().unwrap();
    lock
}

/// With a wait on each move, these fifty would outlast the test's patience.
#[test]
fn a_held_lock_is_waited_for_once_and_nothing_is_lost() {
    let home = Home::new();
    let lock = hold_the_lock(&home);
    let mut copy = home.start("primos --tamanho 4");
    copy.send(&["1\ndesfazer"; 25].join("\n"));
    copy.send("1 2 3 4");
    wait_for("the round to end", || {
        copy.child.try_wait().unwrap().is_some()
    });
    let told = std::io::read_to_string(copy.child.stderr.take().unwrap()).unwrap();
    assert!(
        told.lines().count() == 1 && told.contains("em uso por outro programa"),
        "{told}"
    );
    lock.unlock().unwrap();
    assert_eq!(home.stats()[0]["a_parte"]["vitorias"], 1);
    assert!(home.saves("primos").is_empty());
}

#[test]
fn the_statistics_fit_one_screen_and_give_a_games_detail_on_request() {
    let home = Home::new();
    for game in GAMES {
        home.play(game, "desistir");
    }
    home.play("dragao", "cccdddbbb");
    let all = home.run("placar", "");
    assert!(
        all.says(&[
            "Adivinhe",
            "0 de 1",
            "Dragão",
            "1 de 2",
            "9 jogadas",
            "Campo Minado"
        ])
        .out
        .lines()
        .count()
            < 24
    );
    home.run("placar dragao", "")
        .says(&["Sequência: 1", "9 │█ 1"])
        .never_says("Adivinhe");
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs cc"]
fn rounds_are_saved_where_the_file_system_has_no_locks() {
    let home = Home::new();
    let library = home.path("no_locks.so");
    let compiled = std::process::Command::new("cc")
        .args(["-shared", "-fPIC", "tests/fixtures/no_locks.c", "-o"])
        .arg(&library)
        .status();
    assert!(compiled.unwrap().success());
    let home = home.with("LD_PRELOAD", library.to_str().unwrap());
    assert_eq!(home.play("dragao", "ccc|sair").err, "");
    home.play("continuar", "dddbbb").ends("Vitória");
    assert_eq!(home.stats()[0]["vitorias"], 1);
}
