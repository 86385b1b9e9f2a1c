//! Tournaments, and bots that fail or cheat.

use crate::docs::{example, with_python};
use crate::support::{Home, run};

/// It leaves out the secrets that it has seen.
const REMEMBERS: &str = r#"
import json, sys
seen = set()
for now in map(json.loads, sys.stdin):
    if now["fim"]:
        seen.add(guess)
        continue
    left = range(now["posicao"]["minimo"], now["posicao"]["maximo"] + 1)
    left = [number for number in left if number not in seen] or left
    guess = left[len(left) // 2]
    print(guess, flush=True)
"#;

fn with_bots() -> Home {
    let home = with_python();
    let halving = example("bots.md", "metade.py");
    home.write("a metade.py", &halving);
    home.write("lembra.py", REMEMBERS);
    home.write(
        "cansa.py",
        halving.replace(
            "for line in sys.stdin",
            "for _, line in zip(range(60), sys.stdin)",
        ),
    );
    home
}

#[test]
#[ignore = "needs python3"]
fn bots_are_ranked_beside_the_coach_and_one_that_fails_is_named() {
    let home = with_bots();
    home.write("r.txt", "Caio;lembra.py\n=Bia;python3 lembra.py\nAna;python3 \"a metade.py\"\nDavi;python3 -u 'a metade.py'\n");
    let call = "arena adivinhe --todos --semente 1 --robos r.txt";
    let report = home.run(&format!("{call} --json"), "");
    let bots = report.json()["robos"].as_array().unwrap().clone();
    let ranks: Vec<String> = bots
        .iter()
        .map(|bot| format!("{} {}", bot["lugar"], bot["nome"]))
        .collect();
    assert_eq!(
        ranks,
        ["1 \"Ana\"", "1 \"Davi\"", "3 \"=Bia\"", "4 \"Caio\""]
    );
    assert_eq!(
        [&bots[0]["total"], &report.json()["treinador"]["total"]],
        [580, 580]
    );
    assert!(
        bots[3]["falha"].as_str().unwrap().contains("interpretador") && report.status == Some(1)
    );
    home.run(&format!("{call} --csv"), "")
        .says(&["Ana;1;100;100;5,80;7;580;", "'=Bia;3;"]);
    home.run(&format!("{call} --acessivel"), "")
        .says(&["Ana. lugar: 1;", "Caio: Não dá"]);
}

#[test]
#[ignore = "needs python3"]
fn a_score_that_is_better_than_possible_is_told_and_a_small_seed_gives_nothing_away() {
    let home = with_bots();
    home.run(
        "arena adivinhe --todos --semente 1 -- python3 lembra.py",
        "",
    )
    .says(&["melhor que o possível"]);
    home.run("arena adivinhe --todos -- python3 a+metade.py", "")
        .never_says("melhor que o possível");
    let secrets = run("gerar adivinhe --semente 1 --quantidade 20", "")
        .out
        .replace('\n', ",");
    home.write("sabe.py", format!("import json, sys\ns = [{secrets}]\nfor now in map(json.loads, sys.stdin):\n    s.pop(0) if now['fim'] else print(s[0], flush=True)\n"));
    home.write("r.txt", "Eva;python3 sabe.py\n");
    let call = "arena adivinhe --partidas 20 --semente 1 --json";
    assert_eq!(
        home.run(&format!("{call} -- python3 sabe.py"), "").json()["melhor_que_o_possivel"],
        true
    );
    assert!(
        home.run(&format!("{call} --robos r.txt"), "").json()["robos"][0]["vitorias"].as_u64()
            < Some(3)
    );
}

#[test]
#[ignore = "needs python3"]
fn a_bot_that_fails_leaves_a_report_and_a_slow_start_is_no_failure() {
    let home = with_bots();
    let tired = home.run("arena adivinhe --semente 1 --json -- python3 cansa.py", "");
    assert!(tired.status == Some(1) && tired.json()["partidas"].as_u64() > Some(5));
    let checks_ascii = "import sys, time\ntime.sleep(2)\nfor line in sys.stdin.buffer:\n    assert line.isascii()\n    b'\"fim\":null' in line and print('desistir', flush=True)\n";
    home.write("lento.py", checks_ascii);
    let slow = home.run(
        "arena senha --fase 30 --partidas 2 --tempo 1 --idioma en -- python3 lento.py",
        "",
    );
    slow.says(&["--stage 30"]);
    assert_eq!(
        home.run("arena forca --partidas 2 --tempo 1 -- python3 lento.py", "")
            .status,
        Some(0)
    );
    home.write(
        "fala.py",
        "import sys\nfor line in sys.stdin:\n    print('pensando\\n50\\n', flush=True)\n",
    );
    let talkative = home.run("arena adivinhe --semente 1 -- python3 fala.py", "");
    assert!(
        talkative.err.contains("escreveu demais"),
        "{}",
        talkative.err
    );
}

#[test]
fn a_bad_list_of_bots_is_refused_by_its_line() {
    for (list, cause) in [
        ("", "está vazia"),
        ("Ana;a\nBia\n", "na linha 2, escreva nome;comando"),
        ("Ana;a\n\nAna;b\n", "na linha 3, o nome Ana se repete"),
        ("Ana;py \"a b.py\n", "aspas"),
    ] {
        let home = Home::new();
        home.write("r.txt", list);
        home.run("arena adivinhe --robos r.txt", "")
            .is_refused(cause);
    }
}

#[test]
fn a_command_keeps_its_quotes_and_backslashes_and_meets_no_shell() {
    let home = Home::new();
    home.write(
        "r.txt",
        "Ana;\"C:\\Meus robôs\\a.exe\" x\n\"Bia; B\";\"b \"\"c d\"\"\"\nCaio;c > feito; d\n",
    );
    let report = home.run("arena adivinhe --partidas 1 --robos r.txt --csv", "");
    report.says(&[
        "robô C:\\Meus robôs\\a.exe x:",
        "\"Bia; B\"",
        "robô b c d:",
        "robô c > feito; d:",
    ]);
    assert!(!home.path("feito").exists());
}

#[test]
#[ignore = "needs python3"]
fn a_refused_line_is_explained_a_traceback_has_its_owner_and_the_end_of_input_is_no_fault() {
    let home = with_python();
    let endless = "import json\nwhile True:\n    if not json.loads(input())['fim']: print('mil', flush=True)\n";
    home.write("ate-o-fim.py", endless);
    let run = home.run("arena adivinhe --partidas 2 -- python3 ate-o-fim.py", "");
    run.says(&[
        "três linhas recusadas",
        "A linha \"mil\" foi recusada. Isso não é um número",
    ]);
    assert_eq!((&*run.err, run.status), ("", Some(0)));

    home.write("quebra.py", "1 / 0\n");
    home.write("r.txt", "Ana;python3 ate-o-fim.py\nRui;python3 quebra.py\n");
    let run = home.run("arena adivinhe --partidas 2 --robos r.txt", "");
    run.says(&["Ana: A linha \"mil\" foi recusada"]);
    assert!(
        run.err
            .starts_with("O robô Rui escreveu em stderr:\nTraceback"),
        "{}",
        run.err
    );
}
