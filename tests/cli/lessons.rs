//! The arena, worksheets and the export of results.

use crate::docs::{example, with_python};
use crate::support::{GAMES, Home, play, run};

const FIRST_MOVE: &str = r#"
import json, sys
for line in sys.stdin:
    now = json.loads(line)
    assert now["dica"] is None and "revisao" not in (now["fim"] or {})
    if not now["fim"]:
        print((now["jogadas"] or ["desistir"])[0] if len(line) < 9000 else "desistir", flush=True)
"#;

fn arena(bot: &str, call: &str) -> Option<crate::support::Run> {
    let home = with_python()?;
    home.write("Robô.py", bot);
    Some(home.run(&format!("arena {call} --semente 1 -- python3 Robô.py"), ""))
}

#[test]
fn the_bots_in_the_docs_play() {
    for page in ["teachers.md", "professores.md"] {
        let Some(halving) = arena(&example(page, "metade.py"), "adivinhe --todos --json") else { return };
        assert_eq!(halving.json()["total"], 580);
    }
    let codes = arena(&example("teachers.md", "codigos.py"), "senha --partidas 10 --json").unwrap();
    assert_eq!(codes.json()["vitorias"], 10);
    let mines =
        arena(&example("teachers.md", "minas.py"), "campo-minado --logica simples --partidas 10 --json").unwrap();
    assert_eq!(mines.json()["vitorias"], 10);
}

#[test]
fn every_game_and_its_stages_enter_the_arena_and_the_worst_round_replays() {
    for call in GAMES.iter().flat_map(|game| [game.to_string(), format!("{game} --fase 14")]) {
        let Some(report) = arena(FIRST_MOVE, &format!("{call} --partidas 2 --json")) else { return };
        let worst = &report.json()["piores"][0];
        let lines: Vec<&str> = worst["linhas"].as_array().unwrap().iter().map(|line| line.as_str().unwrap()).collect();
        let replay = play(&worst["chamada"].as_str().unwrap()["jogos ".len()..], &lines.join("|"));
        if worst["interrupcao"].is_null() {
            replay.ends(if worst["vitoria"] == true { "Vitória" } else { "Derrota" });
        }
    }
}

#[test]
fn a_bot_gets_no_help_and_three_refusals_lose() {
    let Some(report) = arena(&FIRST_MOVE.replace("print(", "print('dica' or "), "sapos --partidas 2 --json") else {
        return;
    };
    assert_eq!(report.json()["piores"][0]["linhas"], serde_json::json!(["dica", "dica", "dica"]));
}

#[test]
fn a_bot_that_is_silent_dead_or_floods_stops_the_arena() {
    for (bot, told) in [
        ("import time\ntime.sleep(600)", "não respondeu em 1 s"),
        ("input()\nprint(50)", "foi: 50"),
        ("while True: print('x' * 999, end='')", "escreveu demais"),
    ] {
        let Some(run) = arena(bot, "adivinhe --tempo 1") else { return };
        // A loaded machine may take the whole second to start Python.
        assert!(run.status == Some(1) && run.err.contains("Robô.py"), "{}", run.err);
        assert!(run.err.contains(told) || run.err.contains("não respondeu"), "{}", run.err);
    }
    run("arena adivinhe -- no-such-program", "").is_refused("não existe");
    run("arena adivinhe", "").is_refused("Falta o robô");
}

fn numbers(text: &str) -> Vec<usize> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|number| number.parse().ok()).collect()
}

/// Each puzzle's markup, and its answer.
fn sheet(call: &str) -> Vec<(String, String)> {
    let page = run(&format!("folha {call} --quantidade 4"), "").out;
    assert!(!page.contains("http") && !page.contains("src="));
    let (puzzles, answers) = page.split_once("id=\"answers\"").unwrap();
    let answers =
        answers.lines().skip(1).map(|line| line.split_once(": ").unwrap().1.split('<').next().unwrap().to_owned());
    let sheet: Vec<_> = puzzles.split("</h2>").skip(1).map(str::to_owned).zip(answers).collect();
    assert_eq!(sheet.len(), 4, "{page}");
    sheet
}

#[test]
fn riddles_solved_from_the_sheet_alone_give_its_answers() {
    for (puzzle, answer) in sheet("senha") {
        let clues: Vec<Vec<usize>> =
            puzzle.split("Pista").skip(1).map(|clue| numbers(clue.split('<').next().unwrap())).collect();
        let [length, low, high] = numbers(&puzzle)[..3] else { panic!() };
        let fits = |code: &Vec<usize>| {
            let count = |digits: &[usize], digit| digits.iter().filter(|&&own| own == digit).count();
            let is_allowed = !puzzle.contains("diferentes") || code.iter().all(|&digit| count(code, digit) == 1);
            is_allowed
                && code.iter().all(|digit| (low..=high).contains(digit))
                && clues.iter().all(|clue| {
                    let exact = code.iter().zip(clue).filter(|(a, b)| a == b).count();
                    let shared: usize =
                        (0..10).map(|digit| count(code, digit).min(count(&clue[..length], digit))).sum();
                    clue[length..] == [exact, shared - exact]
                })
        };
        let codes = (0..10usize.pow(length as u32)).map(|code| format!("{code:0length$}"));
        let solved: Vec<String> =
            codes.filter(|code| fits(&code.bytes().map(|digit| usize::from(digit - b'0')).collect())).collect();
        assert_eq!(solved, [answer]);
    }
}

#[test]
fn every_sheet_has_answers_that_earn_gold() {
    for game in ["sapos", "primos", "dragao", "monty-hall"] {
        for (number, (_, answer)) in (20..).zip(sheet(&format!("{game} --fase 20"))) {
            play(&format!("{game} --fase {number}"), &answer.split(" ou ").next().unwrap().replace(", ", "|"))
                .says(&["Medalha de ouro"]);
        }
    }
    for game in ["armadilha", "estrelas", "corrente", "forca", "campo-minado"] {
        assert!(sheet(game).iter().all(|(_, answer)| !answer.is_empty()));
    }
}

#[test]
fn a_teachers_words_stay_text_on_a_sheet() {
    let home = Home::new();
    home.write("l.txt", "a<b>c;<script>alert(1)</script> & mais\n");
    home.run("folha forca --palavras l.txt", "")
        .says(&["&lt;script&gt;", "a&lt;b&gt;c"])
        .never_says("<script")
        .never_says("<b>");
}

#[test]
fn the_export_has_a_row_a_round_and_no_formula() {
    let home = Home::new();
    home.play("dragao", "cccdddbbb");
    let results = home.read("dados/resultados.txt");
    home.write("dados/resultados.txt", results.trim_end().to_owned() + "\tmedalha==1+1\n");
    let csv = home.run("placar --csv", "").out;
    assert!(csv.starts_with("\u{FEFF}data;jogo;opções;") && csv.lines().count() == 2, "{csv}");
    assert!(csv.contains(";Dragão;cabecas=3 caudas=3;vitória;9;;'=1+1;"), "{csv}");
}
