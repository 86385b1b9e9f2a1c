//! The arena and the export of results.

use crate::docs::{example, with_python};
use crate::support::{GAMES, Home, Run, play, run};

const FIRST_MOVE: &str = r#"
import json, sys
for line in sys.stdin:
    now = json.loads(line)
    assert now["dica"] is None and "revisao" not in (now["fim"] or {})
    if not now["fim"]:
        print((now["jogadas"] or ["desistir"])[0] if len(line) < 9000 else "desistir", flush=True)
"#;

fn arena(bot: &str, call: &str) -> Run {
    let home = with_python();
    home.write("Robô.py", bot);
    home.run(&format!("arena {call} --semente 1 -- python3 Robô.py"), "")
}

#[test]
#[ignore = "needs python3"]
fn the_bots_in_the_docs_play() {
    let halving = arena(&example("bots.md", "metade.py"), "adivinhe --todos --json");
    assert_eq!(halving.json()["total"], 580);
    let codes = arena(
        &example("bots.md", "codigos.py"),
        "senha --partidas 10 --json",
    );
    assert_eq!(codes.json()["vitorias"], 10);
    let mines = arena(
        &example("bots.md", "minas.py"),
        "campo-minado --logica simples --partidas 10 --json",
    );
    assert_eq!(mines.json()["vitorias"], 10);
}

#[test]
#[ignore = "needs python3"]
fn every_game_and_its_stages_enter_the_arena_and_the_worst_round_replays() {
    for call in GAMES
        .iter()
        .flat_map(|game| [game.to_string(), format!("{game} --fase 14")])
    {
        let report = arena(FIRST_MOVE, &format!("{call} --partidas 2 --json"));
        let worst = &report.json()["piores"][0];
        let lines: Vec<&str> = worst["linhas"]
            .as_array()
            .unwrap()
            .iter()
            .map(|line| line.as_str().unwrap())
            .collect();
        let replay = play(
            &worst["chamada"].as_str().unwrap()["jogos ".len()..],
            &lines.join("|"),
        );
        // A round that the arena cut short is still open after the same lines.
        if call == "monty-hall --fase 14" {
            // The arena draws its cars anew, so only the decision is the same.
            assert_eq!(replay.outcomes().len(), 1);
        } else if worst["interrupcao"].is_null() {
            replay.ends(if worst["vitoria"] == true {
                "Vitória"
            } else {
                "Derrota"
            });
        } else {
            replay.goes_on();
        }
    }
}

#[test]
#[ignore = "needs python3"]
fn a_bot_gets_no_help_and_three_refusals_lose() {
    let report = arena(
        &FIRST_MOVE.replace("print(", "print('dica' or "),
        "sapos --partidas 2 --json",
    );
    assert_eq!(
        report.json()["piores"][0]["linhas"],
        serde_json::json!(["dica", "dica", "dica"])
    );
}

#[test]
#[ignore = "needs python3"]
fn a_bot_that_is_silent_dead_or_floods_stops_the_arena() {
    for (bot, seconds, told) in [
        (
            "import time\ninput()\nprint(50, flush=True)\ntime.sleep(600)",
            1,
            "não respondeu em 1 s",
        ),
        (
            "input()\nprint(50)",
            60,
            "terminou antes da hora. A última linha dele foi: 50",
        ),
        (
            "while True: print('x' * 999, end='')",
            60,
            "escreveu demais",
        ),
    ] {
        let run = arena(bot, &format!("adivinhe --tempo {seconds}"));
        assert!(
            run.status == Some(1) && run.err.contains("Robô.py") && run.err.contains(told),
            "{}",
            run.err
        );
    }
    run("arena adivinhe -- no-such-program", "").is_refused("não existe");
    run("arena adivinhe", "").is_refused("Falta o robô");
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs python3"]
fn neither_a_bot_nor_what_it_started_is_left_running() {
    const FORKS: &str = "import os, sys, time
child = os.fork()
if child:
    print(os.getpid(), child, file=sys.stderr, flush=True)
    print('x' * 999_999, flush=True)
os.close(2)
time.sleep(600)";
    let run = arena(FORKS, "adivinhe --tempo 60");
    let (first, second) = run.err.lines().nth(1).unwrap().split_once(' ').unwrap();
    for id in [first, second].map(|id| id.parse::<u32>().unwrap()) {
        let status = || std::fs::read_to_string(format!("/proc/{id}/status"));
        crate::support::wait_for("the bot's end", || {
            status().map_or(true, |status| status.contains("zombie"))
        });
    }
}

#[test]
#[ignore = "needs python3"]
fn a_long_run_tells_how_far_it_is_where_no_bar_can_be_drawn() {
    let run = arena(
        &format!("import time\ntime.sleep(2.1)\n{FIRST_MOVE}"),
        "sapos --partidas 2 --tempo 60",
    );
    assert!(run.err.starts_with("Partidas: 1 de 2.\n"), "{}", run.err);
}

#[test]
fn the_export_has_a_row_a_round_and_no_formula() {
    let home = Home::new();
    home.play("dragao", "cccdddbbb");
    let results = home.read("dados/resultados.txt");
    home.write(
        "dados/resultados.txt",
        results.trim_end().to_owned() + "\tmedalha==1+1\n",
    );
    let csv = home.run("placar --csv", "").out;
    assert!(
        csv.starts_with("\u{FEFF}data;jogo;opções;") && csv.lines().count() == 2,
        "{csv}"
    );
    assert!(
        csv.contains(";Dragão;cabecas=3 caudas=3;vitória;9;;;") && !csv.contains("1+1"),
        "{csv}"
    );
}
