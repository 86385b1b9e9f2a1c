//! A puzzle is a line of text: `gerar` prints it, `--enigma` plays it, and the files hold it.

use serde_json::Value;

use crate::graded::solution;
use crate::json::objects;
use crate::support::{GAMES, Home, run};

pub fn line_of(call: &str) -> String {
    run(&format!("gerar {call}"), "").out.trim().to_owned()
}

/// The game and the line of the puzzle that these typed lines reach.
fn puzzle_after(call: &str, lines: &str) -> String {
    let home = Home::new();
    home.play(call, &format!("{lines}nota x"));
    let game = GAMES
        .iter()
        .find(|game| !home.saves(game).is_empty())
        .unwrap();
    let save = home.read(&home.saves(game)[0]);
    let line = save
        .lines()
        .find_map(|line| line.strip_prefix("descricao "));
    format!("{game} {}", line.unwrap())
}

/// The position and the goal at the start of a puzzle.
fn opening(call: &str) -> Value {
    let mut position = objects(call, "sair")[0]["posicao"].clone();
    position["fase"] = position["fase"]["ouro"].clone();
    position
}

/// tests/pinned/puzzles.txt is a promise to players: a line of it changes only with an entry in CHANGELOG.md.
#[test]
fn stages_seeds_and_dates_deal_the_puzzles_that_they_always_did() {
    for line in include_str!("../pinned/puzzles.txt").lines() {
        match line.split('\t').collect::<Vec<_>>()[..] {
            [call, puzzle] => assert_eq!(line_of(call), puzzle, "{call}"),
            [call, lines, puzzle] => assert_eq!(puzzle_after(call, lines), puzzle, "{call}"),
            _ => panic!("{line}"),
        }
    }
}

#[test]
fn a_printed_line_plays_the_same_puzzle_in_either_language() {
    for game in GAMES {
        for flags in ["--fase 17", "--dificuldade 7 --semente 2 --idioma en"] {
            let line = line_of(&format!("{game} {flags}"));
            let language = if flags.contains("idioma") { "en" } else { "pt" };
            assert_eq!(
                opening(&format!("{game} --puzzle {line} --idioma {language}")),
                opening(&format!("{game} {flags}")),
                "{line}"
            );
        }
    }
    assert_eq!(line_of("sapos --fase 1"), "lago=_d_e/ouro=atravessar");
    assert_eq!(
        line_of("sapos --fase 1 --idioma en"),
        "pond=_r_l/gold=crossing"
    );
    assert_eq!(
        line_of("sapos --fase 1 --quantidade 2")
            .lines()
            .last()
            .unwrap(),
        line_of("sapos --fase 2")
    );
    run("gerar sapos", "").is_refused("--dificuldade");
}

#[test]
fn a_given_puzzle_earns_a_medal_once_and_moves_no_level() {
    let call = "senha --enigma tamanho=2/algarismos=1-3/pistas=12:0:2";
    let home = Home::new();
    home.play(call, "nota x|estado|regra").never_says("12:0:2");
    home.play("continuar", "21")
        .says(&["Medalha de ouro", call]);
    home.play(call, "21").says(&["Foi treino"]);
    let stats = home.stats();
    assert_eq!((stats.len(), &stats[0]["niveis"]), (1, &Value::Null));
    assert!(!run(&format!("{call} --json"), "").out.contains("12:0:2"));
}

#[test]
fn a_sheet_and_a_lesson_take_a_teachers_own_puzzle() {
    let call = "primos --enigma numeros=1.2.3.4/fixos=1:1.2:2";
    run(&format!("folha {call}"), "").says(&["Faltam: 3, 4", "3, 4"]);
    run("folha forca --enigma palavra=gato/ouro=2", "").is_refused("não serve para o papel");
    let home = Home::new();
    home.write("aula.txt", format!("# Minha\n{call}\n"));
    home.play("aula aula.txt --perfil Ana", "3|4")
        .says(&["Sua nota: 10,0"]);
    home.run("turma --aula aula.txt --csv", "")
        .says(&["Ana;10,0"]);
}

#[test]
fn a_line_with_no_solution_or_past_a_limit_is_refused_with_the_cause() {
    let too_long = format!("sapos lago={}", "d".repeat(1000));
    let cases = [
        (
            "adivinhe numeros=1-9/pistas=5:alto.4:baixo",
            "nenhum segredo combina",
        ),
        ("adivinhe numeros=1-99/mentira", "até 32 números"),
        ("adivinhe numeros=1-999/altos=1", "mais de 20 tentativas"),
        ("adivinhe numeros=9-1", "dois números em ordem"),
        ("armadilha numeros=1-500", "de 2 a 128"),
        ("estrelas numeros=1-129", "até 128"),
        (
            "estrelas numeros=1-30/pistas=4:7/uma-falsa",
            "têm de se contradizer",
        ),
        ("corrente elos=9/marcar=1.2", "quem começa perde"),
        ("corrente elos=60.60.60.60/marcar=1.2", "longas demais"),
        ("sapos lago=ddee_/ouro=atravessar", "não tem solução"),
        ("sapos lago=d_e", "Falta o campo ouro"),
        (&too_long, "passa de 900"),
        ("senha tamanho=4/algarismos=0-9", "possibilidades demais"),
        (
            "senha tamanho=2/algarismos=1-3/pista=12:0:2",
            "não existe neste enigma",
        ),
        ("primos numeros=2.4.6", "não tem solução"),
        ("primos numeros=1.2.3.4/fixos=1:1.2:3", "não tem solução"),
        (
            "monty-hall portas=3/escolhida=1/abertas=2/carros=2/habito=sorteia",
            "não abriria",
        ),
        (
            "dragao cabecas=3/caudas=0/a=1:1cabeca/b=2/c=1:2caudas/d=2:1cabeca",
            "não tem solução",
        ),
        ("forca palavras=gato.pato.rã", "mesmo tamanho"),
        ("campo-minado campo=o..x-....", "sem chutar"),
    ];
    for (case, cause) in cases {
        run(&case.replacen(' ', " --enigma ", 1), "").is_refused(cause);
    }
    run("sapos --fase 1 --enigma lago=d_e/ouro=atravessar", "").is_refused("Escolha só uma");
}

#[test]
fn a_save_whose_seed_was_changed_reopens_as_itself() {
    for game in GAMES {
        let call = format!("{game} --dificuldade 5 --semente 77");
        let home = Home::new();
        home.play(&call, "nota x");
        let name = &home.saves(game)[0];
        home.write(name, home.read(name).replace("semente 77", "semente 78"));
        let resumed = home.play("continuar", "desistir");
        resumed.says(&[&format!("--enigma {}", line_of(&call))]);
        assert!(
            home.read("dados/resultados.txt")
                .contains(&format!("descricao={}", line_of(&call)))
        );
    }
}

#[test]
fn a_puzzle_that_only_a_later_release_can_deal_is_left_as_it_is() {
    let head = "id 0000000000000001\nopcoes dificuldade=3\norigem sorteio\nsemente 1\nnota x\n";
    let saves = [
        format!("jogos partida 3\n{head}segredo pt\ngerador 3\nfim\n"),
        format!("jogos partida 4\n{head}segredo\ndescricao numeros=1-9/espelho\nfim\n"),
    ];
    for save in saves {
        let home = Home::new();
        home.write("dados/partida-estrelas-1.txt", &save);
        let run = home.play("continuar", "5");
        assert!(
            run.says(&["Não há partida"])
                .err
                .contains("versão mais nova")
        );
        assert_eq!(home.read("dados/partida-estrelas-1.txt"), save);
    }
}

#[test]
fn a_day_before_the_first_is_shared_by_its_date() {
    let home = Home::new();
    let call = "hoje --diario=2023-05-01";
    let first = puzzle_after(call, "1|").replacen(' ', " --enigma ", 1);
    home.play(call, &format!("1|{}||desistir||desistir", solution(&first)))
        .says(&["Hoje de 1 de maio de 2023"]);
}
