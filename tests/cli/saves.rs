//! Resuming, statistics and the daily puzzle, through kills and many copies at once.

use std::io::Read;
use std::thread;
use std::time::Duration;

use serde_json::json;

use crate::support::{GAMES, Home};

/// The lines of the answer to the last `historico`.
fn history(out: &str) -> Vec<&str> {
    out.rsplit("historico\n").next().unwrap().lines().filter(|line| line.starts_with("Jogada ")).collect()
}

#[test]
fn every_game_resumes_where_it_stopped_with_its_history() {
    let moves = ["50", "1 50|7", "96", "1", "3 5", "1234", "10 9", "1", "cc", "a|z", "5 5|m 1 1"];
    for (game, moves) in GAMES.into_iter().zip(moves) {
        let home = Home::new();
        let first = home.play(&format!("{game} --semente 3 --acessivel"), &format!("{moves}|estado|historico"));
        let again = home.play("continuar --acessivel", "estado|historico");
        assert!(!history(&first.out).is_empty());
        assert_eq!(again.out.rsplit("estado\n").next(), first.out.rsplit("estado\n").next(), "{game}");
        again.says(&["Continuando", "Jogada 1", "estado"]);
    }
}

#[test]
fn one_round_is_kept_for_each_game_and_continuar_takes_the_latest() {
    let home = Home::new();
    home.run("continuar", "").says(&["Não há partida"]);
    home.play("adivinhe --segredo 58 --tentativas 3", "70|sair");
    thread::sleep(Duration::from_millis(20));
    home.play("forca --jogadores 2", "girafa|i");
    home.play("continuar", "chute girafa").never_says("digitou girafa").ends("Vitória");
    home.play("adivinhe", "sair").says(&["toma o lugar da que ficou pela metade"]).never_says("guardada");
    home.play("continuar adivinhe --idioma en", "58").says(&["Guess 2 of 3"]).ends("Victory! Lucky You!");
    home.run("continuar", "").says(&["Não há partida"]);
}

#[test]
fn the_menu_offers_to_resume() {
    let home = Home::new();
    home.play("dragao", "ccc");
    home.play("", "9||ddd|sair|9|n|n|sair|12|bbb").says(&[
        "pela metade",
        "6 caudas",
        "pela metade",
        "3 caudas",
        "Vitória! O dragão caiu após 9",
    ]);
}

#[test]
fn the_statistics_count_wins_streaks_and_records_for_each_level() {
    let home = Home::new();
    for moves in ["cccdddbbb", "acccdddbbb", "desistir", "aacccdddbbb", "dica|cccdddbbb", "c|desfazer|cccdddbbb"] {
        home.play("dragao", moves);
    }
    home.play("dragao --cabecas 2 --caudas 0", "b");
    home.play("adivinhe --segredo 5", "5");
    let stats = home.stats();
    assert_eq!(
        json!([stats[0]["jogo"], stats[0]["partidas"], stats[0]["melhor"], stats[0]["a_parte"]["vitorias"]]),
        json!(["adivinhe", 0, null, 1])
    );
    assert_eq!(stats[1]["melhor"], 1);
    let expected = json!({
        "jogo": "dragao", "opcoes": { "cabecas": 3, "caudas": 3 }, "unidade": "jogadas",
        "partidas": 4, "vitorias": 3, "total": 30, "media": 10.0, "melhor": 9, "pior": 11, "histograma": { "9": 1, "10": 1, "11": 1 },
        "sequencia": 1, "maior_sequencia": 2, "melhor_possivel": { "melhor": 9 }, "a_parte": { "partidas": 2, "vitorias": 2 },
    });
    assert_eq!(stats[2], expected);
    home.run("placar", "").says(&[
        "3 vitórias em 4 partidas, ou 75%",
        "recorde 9, média 10,00",
        "vencer com 9",
        "10 │█ 1",
        "À parte",
    ]);
    home.play("--acessivel", "14").says(&["Com 10 jogadas: 1 vitória."]);
}

#[test]
fn only_the_first_try_at_a_daily_puzzle_counts_and_sharing_gives_nothing_away() {
    let (home, daily) = (Home::new(), "senha --diario=2027-03-01");
    let secret = Home::new().play(daily, "desistir").outcomes()[0].split(' ').next_back().unwrap().replace('.', "");
    home.play(daily, "1234|sair");
    let first = home.play(daily, &secret);
    first.says(&["Continuando", "Para compartilhar", "Senha · 2027-03-01", "2 tentativas"]);
    let shared = first.out.split("Para compartilhar").nth(1).unwrap();
    assert!(!shared.contains(&secret) && !shared.contains("1234"));
    home.play(daily, &secret).says(&["conta à parte"]).ends("Vitória");
    let stats = &home.stats()[0];
    assert_eq!(json!([stats["partidas"], stats["melhor"], stats["a_parte"]["partidas"]]), json!([1, 2, 1]));
}

#[test]
#[cfg(unix)]
fn todays_puzzle_follows_the_local_date() {
    let puzzle = |zone| {
        let run = Home::new().with("TZ", zone).play("", "13|senha|desistir");
        let date = run.out.split("Senha · ").nth(1).unwrap()[..10].to_owned();
        assert_eq!(Home::new().play(&format!("senha --diario {date}"), "desistir").outcomes(), run.outcomes());
        date
    };
    assert!(puzzle("WEST12") < puzzle("EAST-14"));
}

#[test]
fn five_hundred_kills_lose_no_shown_move_and_count_no_round_twice() {
    const MOVES: [&str; 4] = ["1", "2", "3", "58"];
    let endure = |seed: u64| {
        let (home, mut random, mut finished, mut cut_short) = (Home::new(), seed, 0, 0);
        for _ in 0..125 {
            random = random.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
            let mut copy = home.start("adivinhe --segredo 58");
            copy.until(": ");
            let answered = (random >> 20) as usize % MOVES.len();
            MOVES[..answered].iter().for_each(|mv| drop(copy.ask(mv)));
            copy.send(&MOVES[answered..].join("\n"));
            thread::sleep(Duration::from_micros((random >> 40) % 3000));
            copy.child.kill().unwrap();
            copy.child.wait().unwrap();
            let mut rest = String::new();
            copy.output.read_to_string(&mut rest).unwrap();

            // Finishing whatever was left makes each round that began count exactly once.
            let (shown, resumed) =
                (answered + rest.matches("Too small").count(), home.play("continuar", "historico|58"));
            assert_eq!(resumed.err, "");
            let total = home.stats().first().map_or(0, |stats| stats["a_parte"]["partidas"].as_u64().unwrap());
            if resumed.outcomes().is_empty() {
                assert!(
                    total == finished + 1 || total == finished && shown == 0 && !rest.contains("Vitória"),
                    "{rest}"
                );
            } else {
                assert!(
                    history(&resumed.out).len() >= shown && !rest.contains("Vitória") && total == finished + 1,
                    "{rest}{}",
                    resumed.out
                );
                cut_short += 1;
            }
            finished = total;
        }
        assert!(
            !home.path("dados").read_dir().unwrap().any(|file| file
                .unwrap()
                .file_name()
                .to_string_lossy()
                .contains("danificado"))
        );
        cut_short
    };
    let cut_short: usize = thread::scope(|scope| {
        [1, 2, 3, 4].map(|seed| scope.spawn(move || endure(seed))).map(|lane| lane.join().unwrap())
    })
    .iter()
    .sum();
    assert!(cut_short > 0, "no kill came in the middle of a round");
}

#[test]
fn a_round_killed_while_it_was_being_counted_counts_once() {
    let save = "jogos partida 1\nid 00000000000000aa\nopcoes tentativas=7\nsegredo 58\norigem sorteio\nsemente 1\njogada 58\nfim\n";
    for results in ["", "2027-01-01\tadivinhe\ttentativas=7\tvitoria\t1\t-\t00000000000000aa\n"] {
        let home = Home::new();
        home.write("dados/partida-adivinhe.txt", save);
        home.write("dados/resultados.txt", format!("jogos resultados 1\n{results}"));
        home.play("adivinhe --segredo 3", "4");
        assert_eq!(home.stats()[0]["partidas"], 1);
    }
}

#[test]
fn sixteen_copies_finishing_at_once_lose_no_round() {
    let home = Home::new();
    let mut copies: Vec<_> = (0..16).map(|_| home.start("")).collect();
    copies.iter_mut().for_each(|copy| drop(copy.until(": ")));
    copies.iter_mut().for_each(|copy| copy.send(&"9\nn\nn\ncccdddbbb\n".repeat(5)));
    assert!(copies.into_iter().all(|copy| copy.finish() == Some(0)));
    assert_eq!(home.stats()[0]["vitorias"], 80);
}

#[test]
fn two_copies_of_one_game_never_mix_their_moves() {
    let home = Home::new();
    let [mut low, mut high] = ["adivinhe --segredo 50", "adivinhe --segredo 60"].map(|call| home.start(call));
    low.until(": ");
    high.until(": ");
    for n in 1..=3 {
        low.ask(&n.to_string());
        high.ask(&(100 - n).to_string());
    }
    let resumed = home.play("continuar", "historico");
    assert!(history(&resumed.out).len() == 3 && !resumed.out.contains("Too small"), "{}", resumed.out);
    assert!(high.ask("60").contains("em 4 tentativas") && low.ask("sair").contains("guardada"));
    home.play("continuar", "50").never_says("Too big").ends("Vitória! Good Guess! (bom palpite). Você achou o 50 em 4");
    assert_eq!(home.stats()[0]["a_parte"]["vitorias"], 2);
}

#[test]
fn leaving_a_copy_that_is_behind_keeps_the_later_moves_of_the_same_round() {
    let home = Home::new();
    home.play("adivinhe --segredo 58", "1");
    let mut behind = home.start("continuar");
    behind.until(": ");
    home.play("continuar", "2|3");
    assert_eq!(behind.finish(), Some(0));
    home.play("continuar", "").says(&["Palpite 4 de 7"]);
}
