//! Stored files that are damaged, newer, older or impossible to write.

use std::collections::BTreeMap;
use std::path::Path;

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

use crate::descriptions::line_of;
use crate::support::{GAMES, Home, Run};

fn files(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let paths = folder
        .read_dir()
        .unwrap()
        .map(|file| file.unwrap().path())
        .filter(|path| path.extension().is_some());
    paths
        .map(|path| {
            (
                path.file_name().unwrap().to_str().unwrap().to_owned(),
                std::fs::read(path).unwrap(),
            )
        })
        .collect()
}

fn copy(from: &Path, home: &Home, to: &str) {
    for file in from.read_dir().unwrap().map(Result::unwrap) {
        let name = format!("{to}/{}", file.file_name().to_str().unwrap());
        if file.path().is_dir() {
            copy(&file.path(), home, &name);
        } else {
            home.write(&name, std::fs::read(file.path()).unwrap());
        }
    }
}

/// A home with the files that a release wrote in this format. They are never edited.
fn from_format(version: impl std::fmt::Display) -> Home {
    let home = Home::new();
    copy(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/fixtures/format-{version}")),
        &home,
        "dados",
    );
    home
}

fn rounds(home: &Home) -> u64 {
    home.stats()
        .iter()
        .map(|level| {
            level["partidas"].as_u64().unwrap() + level["a_parte"]["partidas"].as_u64().unwrap()
        })
        .sum()
}

#[test]
fn the_files_of_format_1_open_whole() {
    let home = from_format(1);
    assert_eq!(rounds(&home), 15);
    home.run("som", "").says(&["desligado"]);
    home.run("senha --diario=2026-12-25", "")
        .says(&["só treino"]);
    let endings = [
        ("58", "em 3 tentativas"),
        ("42|42 42", "Você levou 3 tentativas"),
        ("73", "após 3 tentativas"),
        ("2|2|1", "Você marcou o último elo"),
        ("4 2 1 3 5 7 6 4 2 3 5 4", "em 15 jogadas"),
        ("0429", "O jogador 1 descobriu a senha, após 3"),
        ("5 6 7 4 3 2 1", "A fila está completa"),
        ("trocar", "ganhou o carro"),
        ("dddbbb", "após 9 jogadas"),
        ("chute pao de queijo", "pão de queijo, e você teve 2 erros"),
        ("casa 2 3|3 8", "Bandeira, na linha 2, coluna 3"),
    ];
    for (game, (moves, ending)) in GAMES.into_iter().zip(endings) {
        let run = home.play(&format!("continuar {game}"), moves);
        assert_eq!((run.says(&[ending]).outcomes().len(), &*run.err), (1, ""));
    }
    assert_eq!(rounds(&home), 26);
}

#[test]
fn a_damaged_file_is_named_and_set_aside_and_the_rest_of_it_still_counts() {
    let home = from_format(1);
    let mut damaged = Vec::new();
    let mut damage = |name: &str, change: &dyn Fn(String) -> String| {
        let text = change(home.read(&format!("dados/{name}.txt")));
        home.write(&format!("dados/{name}.txt"), &text);
        damaged.push(text.into_bytes());
    };
    let is_named = |run: &Run, name: &str| {
        assert!(
            run.err.contains(&format!("{name}.txt")) && run.err.contains(".danificado-"),
            "{}",
            run.err
        )
    };

    damage("partida-adivinhe", &|text| {
        text[..text.len() - "0\nfim\n".len()].to_owned()
    });
    is_named(
        home.run("continuar adivinhe", "")
            .says(&["o 70 foi", "Palpite 2 de"]),
        "partida-adivinhe",
    );
    damage("partida-primos", &|_| "\0\u{1}\x1b[2J".into());
    is_named(
        home.run("continuar primos", "").says(&["Não há partida"]),
        "partida-primos",
    );
    damage("partida-dragao", &|text| {
        text.replace("fim", "jogada z\njogada d\nfim")
    });
    is_named(
        home.run("continuar dragao", "").says(&["6 caudas"]),
        "partida-dragao",
    );
    damage("ajustes", &|text| text + "\u{1}\u{2}\n");
    is_named(&home.run("placar", ""), "ajustes");
    home.run("som", "").says(&["desligado"]);
    damage("resultados", &|text| text.replacen("vitoria", "vit0ria", 1));
    is_named(&home.run("placar", ""), "resultados");
    damage("resultados", &|text| text[5..text.len() - 3].to_owned());
    is_named(&home.play("dragao", "cccdddbbb"), "resultados");

    assert_eq!(
        (rounds(&home), &*home.run("placar", "").err),
        (15 - 2 + 1, "")
    );
    let kept = files(&home.path("dados"));
    assert!(
        damaged
            .iter()
            .all(|bytes| kept.values().any(|kept| kept == bytes))
    );
}

#[test]
fn a_file_from_a_newer_format_is_left_untouched_with_a_message() {
    let home = from_format(1);
    for (name, bytes) in files(&home.path("dados")) {
        home.write(
            &format!("dados/{name}"),
            String::from_utf8(bytes)
                .unwrap()
                .replacen(" 1\n", " 99\n", 1),
        );
    }
    let before = files(&home.path("dados"));
    let run = home.play("", "9||cccdddbbb|0|ajustes|som|som|bel|0|0|placar|0");
    for name in ["ajustes", "partida-dragao", "resultados", "diarios"] {
        assert_eq!(
            run.err
                .lines()
                .filter(|line| line.contains("mais nova") && line.contains(name))
                .count(),
            1,
            "{name}: {}",
            run.err
        );
    }
    run.says(&["Vitória", "Vale só até você sair"]);
    let after = files(&home.path("dados"));
    assert!(before.iter().all(|(name, bytes)| after[name] == *bytes));
}

#[test]
fn each_kind_of_file_goes_up_to_its_own_version_when_it_is_next_written() {
    let home = from_format(1);
    home.play("continuar sapos", "4");
    home.play(
        "",
        "9||cccdddbbb|0|ajustes|som|intervalo|700|0|0|1||desistir",
    );
    let [sapos] = &home.saves("sapos")[..] else {
        panic!("{:?}", home.saves("sapos"))
    };
    assert!(
        home.read(sapos)
            .starts_with("jogos partida 4\nid df97e568d2138f50\n")
    );
    assert!(
        home.read("dados/resultados.txt")
            .starts_with("jogos resultados 2\n2026-12-25\tadivinhe\t")
    );
    assert!(
        home.read("dados/ajustes.txt")
            .starts_with("jogos ajustes 2\nsom = nenhum\nintervalo = 700\nvelocidade")
    );
    assert!(
        home.read("dados/diarios.txt")
            .starts_with("jogos diarios 1\n2026-12-25 senha ")
    );
    assert_eq!(rounds(&home), 17);
    home.play("continuar sapos", "2 1 3 5 7 6 4 2 3 5 4")
        .says(&["De volta ao início"])
        .ends("Vitória");
}

#[test]
fn what_a_later_release_added_is_kept_and_is_no_damage() {
    let home = from_format(1);
    let add = |name: &str, old: &str, new: &str| {
        let name = format!("dados/{name}.txt");
        home.write(&name, home.read(&name).replacen(old, new, 1));
    };
    let results = "2027-01-01\tdamas\t-\tvitoria\t9\t-\t00000000000000a1\n\
        2027-01-01\tsapos\ttamanho=3 lagos=2\tvitoria\t9\t-\t00000000000000a2\n\
        2027-01-01\tsapos\ttamanho=3\tvitoria\t15\tsopro\t00000000000000a3\tplateia=4\n";
    add("resultados", "\n", &format!("\n{results}"));
    add("ajustes", "\n", "\nfundo = escuro\n");
    add(
        "diarios",
        "\n",
        "\n2027-01-01 damas 0000000000000000 00000000000000a1 mais\n",
    );
    add("partida-dragao", "jogada", "cor verde\njogada");
    add("partida-primos", "opcoes ", "opcoes voltas=2 ");
    home.write(
        "dados/partida-damas-00000000000000a4.txt",
        "jogos partida 2\nid 00000000000000a4\nfim\n",
    );
    let primos = home.read("dados/partida-primos.txt");

    let run = home.play("continuar dragao", "d|d");
    let told = run.says(&["guardada"]).err.clone();
    assert!(
        told.lines().count() == 1 && told.contains("partida-primos"),
        "{told}"
    );
    assert_eq!(
        home.play("", "ajustes|som|som|bel|0|0|2||desistir").err,
        told
    );
    assert!(
        home.run("continuar primos", "")
            .err
            .contains("versão mais nova")
    );
    assert_eq!(rounds(&home), 15 + 2);
    assert!(
        home.read("dados/resultados.txt").contains(results)
            && home.read("dados/ajustes.txt").contains("fundo = escuro")
    );
    assert!(
        home.read("dados/diarios.txt").contains(" mais\n")
            && home.read(&home.saves("dragao")[0]).contains("cor verde")
    );
    assert_eq!(
        (
            home.read("dados/partida-primos.txt"),
            home.saves("damas").len()
        ),
        (primos, 1)
    );
    assert!(
        files(&home.path("dados"))
            .keys()
            .all(|name| !name.contains("danificado"))
    );
}

#[test]
fn settings_are_read_as_people_edit_them() {
    for on in [
        "acessivel = S",
        "ACESSÍVEL=True",
        "accessible: on",
        "--acessivel = \"sim\" # para a Bia",
        "acessivel = 1 ; ligado",
    ] {
        for top in ["", "# meus ajustes\nJogos Ajustes 1\n// outro comentário\n"] {
            let home = Home::new();
            home.write("dados/ajustes.txt", format!("{top}{on}\nvoz = desligado\n"));
            assert_eq!(
                home.play("estrelas --segredo 73", "96")
                    .says(&["96 3 estrelas"])
                    .err,
                "",
                "{on}"
            );
        }
    }
    let home = Home::new();
    home.write(
        "dados/ajustes.txt",
        "# meu\nintervalo = muito # devagar\nacesivel = sim\n",
    );
    let told = home.play("", "ajustes|som|intervalo|900").err;
    assert!(
        told.contains("intervalo espera um número") && told.contains("talvez seja acessivel"),
        "{told}"
    );
    assert_eq!(
        home.read("dados/ajustes.txt"),
        "jogos ajustes 2\n# meu\nintervalo = 900 # devagar\nacesivel = sim\n"
    );
}

#[test]
fn a_settings_file_saved_by_notepad_works() {
    let text = "\u{FEFF}jogos ajustes 1\r\n\r\n# meu\r\nIdioma = EN\r\nacessível=sim";
    for bytes in [
        text.as_bytes().to_vec(),
        text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ] {
        let home = Home::new();
        home.write("dados/ajustes.txt", bytes);
        assert_eq!(
            home.play("estrelas --segredo 73", "96")
                .says(&["96 3 stars"])
                .err,
            ""
        );
    }
}

#[track_caller]
fn assert_told_once_and_plays_on(run: Run) {
    run.says(&["Vitória"]).never_says("guardada");
    assert_eq!(
        (
            run.err.lines().count(),
            run.err.contains("Não consigo guardar"),
            run.status
        ),
        (1, true, Some(0)),
        "{}",
        run.err
    );
}

#[test]
fn a_folder_that_cannot_be_made_is_told_once() {
    let home = Home::new();
    home.write("dados", "a file");
    assert_told_once_and_plays_on(home.play("", "9||ccc|dddbbb|0|9||c|sair|placar"));
    assert_eq!(home.read("dados"), "a file");
}

#[test]
#[cfg(unix)]
fn with_no_home_the_player_is_told_once() {
    assert_told_once_and_plays_on(Run::of(
        Home::new().command("dragao").env_clear(),
        b"ccc\ndddbbb\n",
    ));
}

/// A limit of zero on the size of files fails every write, as a full disk does.
#[test]
#[cfg(unix)]
fn a_full_disk_is_told_once_and_harms_nothing() {
    let home = from_format(1);
    let before = files(&home.path("dados"));
    let mut limited = home.command_for("/bin/sh");
    limited.args([
        "-c",
        "trap '' XFSZ; ulimit -f 0; exec \"$0\" dragao",
        crate::support::BINARY,
    ]);
    assert_told_once_and_plays_on(Run::of(&mut limited, b"ccc\ndddbbb\n"));
    assert_eq!(files(&home.path("dados")), before);
}

#[test]
#[cfg(target_os = "linux")]
fn without_jogos_dados_it_uses_the_platforms_folder() {
    let home = Home::new().with("JOGOS_DADOS", "");
    home.play("dragao", "c");
    assert_eq!(files(&home.path(".local/share/jogos")).len(), 1);
}

#[derive(Clone, Debug)]
enum Mutation {
    Cut,
    Overwrite(u8),
    Insert(Vec<u8>),
    Remove(usize),
    Double(usize),
}

impl Mutation {
    fn any() -> impl Strategy<Value = Self> {
        prop_oneof![
            Just(Self::Cut),
            any::<u8>().prop_map(Self::Overwrite),
            (b'0'..=b'9').prop_map(Self::Overwrite),
            prop::collection::vec(any::<u8>(), 1..9).prop_map(Self::Insert),
            (1..40usize).prop_map(Self::Remove),
            (1..40usize).prop_map(Self::Double),
        ]
    }

    fn apply(self, bytes: &mut Vec<u8>, at: Index) {
        let at = at.index(bytes.len() + 1);
        let (head, tail) = bytes.split_at(at);
        let after = |length: usize| tail.get(length..).unwrap_or_default();
        *bytes = match self {
            Self::Cut => head.to_vec(),
            Self::Overwrite(byte) => [head, &[byte], after(1)].concat(),
            Self::Insert(new) => [head, &new, tail].concat(),
            Self::Remove(length) => [head, after(length)].concat(),
            Self::Double(length) => [head, &tail[..length.min(tail.len())], tail].concat(),
        };
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    /// `placar` reads the settings, the results and every save; the daily puzzle reads the rest.
    #[test]
    fn a_mutated_file_causes_no_panic_and_is_never_lost(which: Index, mutations in prop::collection::vec((Mutation::any(), any::<Index>()), 1..4)) {
        let home = from_format(1);
        let all: Vec<_> = files(&home.path("dados")).into_iter().collect();
        let (name, mut bytes) = which.get(&all).clone();
        mutations.into_iter().for_each(|(mutation, at)| mutation.apply(&mut bytes, at));
        home.write(&format!("dados/{name}"), &bytes);
        for call in ["placar", "senha --diario=2026-12-25"] {
            let run = home.run(call, "");
            prop_assert_eq!(run.status, Some(0));
            prop_assert!(!(run.out + &run.err).contains('\x1b'));
        }
        prop_assert!(files(&home.path("dados")).values().any(|kept| *kept == bytes));
        prop_assert_eq!(home.run("continuar", "").status, Some(0));
    }
}

#[test]
fn the_files_of_format_2_open_whole() {
    let home = from_format(2);
    assert_eq!(rounds(&home), 8);
    home.run("trilha senha", "").says(&["Ouro: 27."]);
    home.run("sapos --diario=2026-12-25", "")
        .says(&["só treino"]);
    home.run("revisao adivinhe", "")
        .says(&["Esta partida: jogos adivinhe --diario 2026-12-29"]);
    home.play("senha --diario=2026-12-24", "desistir")
        .says(&["Continuando", "1 2 3 4"]);
    home.play("continuar senha", "notas|0429")
        .says(&["Não pode ser: 1 e 3.", "em 2 tentativas"]);
    for game in [
        "corrente",
        "sapos",
        "dragao",
        "primos",
        "campo-minado",
        "forca",
    ] {
        home.play(&format!("continuar {game}"), "desistir")
            .says(&["Continuando"])
            .ends("Derrota");
    }
    assert_eq!(rounds(&home), 16);
}

#[test]
fn a_day_a_run_and_a_drill_that_were_stored_go_on() {
    let home = from_format("2-profiles");
    assert_eq!(rounds(&home), 10);
    home.play("hoje --diario=2026-12-21", "|notas")
        .says(&[
            "Armadilha",
            "ouro",
            "Primos",
            "sem medalha",
            "Continuando",
            "Nota 1: meio",
        ])
        .never_says("treino");
    home.play("desafio --semente 1", "notas|desistir").says(&[
        "enigma 3",
        "Nota 1: terceiro",
        "1 ponto e 1 vida",
    ]);
    // Its stage 4 has been replaced, so the new one is untried.
    home.play("dragao --fase 4", "").never_says("só treino");
    home.write("lista.txt", "gato\nrato\nmesa\n");
    home.play(
        "forca --palavras lista.txt --treino",
        "chute gato|chute rato",
    )
    .says(&[
        "Palavra 2 de 3",
        "Continuando",
        "você acertou 2 de 3",
        "Para rever: mesa",
    ]);
}

#[test]
fn unfinished_stages_and_graded_puzzles_reopen_as_themselves() {
    let home = from_format("2-profiles");
    for game in GAMES {
        for difficulty in [2, 9] {
            let call = format!("{game} --dificuldade {difficulty} --semente 11");
            let note = format!("nota {game} {difficulty}\n");
            let name = home
                .saves(game)
                .into_iter()
                .find(|name| home.read(name).contains(&note))
                .unwrap();
            let alone = Home::new();
            alone.write(&name, home.read(&name));
            alone.write("dados/tentativas.txt", home.read("dados/tentativas.txt"));
            let resumed = alone.play("continuar --acessivel", "regra|desistir");
            assert_eq!(resumed.err, "", "{call}");
            resumed
                .says(&[
                    &format!("dificuldade {difficulty}"),
                    "Continuando",
                    "Derrota",
                ])
                .never_says("treino");
        }
    }
    home.play("trilha sapos", "fase 12")
        .says(&["fase 12", "Continuando"]);
}

#[test]
fn stored_profiles_are_found_with_their_rounds_and_settings() {
    let home = from_format("2-profiles");
    home.run("trilha estrelas --perfil Vovô", "")
        .says(&["Ouro: 6."]);
    home.run("continuar --perfil vovo", "")
        .says(&["fase 3", "Continuando"]);
    home.run("placar --perfil Júlia", "").says(&["Dragon"]);
}

#[test]
fn one_bad_line_does_not_change_how_the_others_are_read() {
    let home = Home::new();
    home.play("forca --segredo ação", "chute acao");
    let results = home.read("dados/resultados.txt");
    home.write(
        "dados/resultados.txt",
        [results.as_bytes(), b"\xE9 lixo\n"].concat(),
    );
    home.run("placar --csv", "").says(&[";ação;"]);
    assert_eq!(home.read("dados/resultados.txt"), results);
}

/// Reading a damaged history names it, which shows whether it was read.
#[test]
fn a_classic_round_opens_without_reading_the_history() {
    let home = Home::new();
    home.write("dados/resultados.txt", "jogos resultados 2\ngarbled\n");
    for game in GAMES.into_iter().filter(|&game| game != "forca") {
        let run = home.run(game, "sair\n");
        assert_eq!(run.err, "", "{game}");
    }
    // Forca deals the word that has been seen least.
    assert!(home.run("forca", "sair\n").err.contains("resultados.txt"));
}

#[test]
fn format_3_opens_whole_and_its_hand_in_keeps_its_mark() {
    let home = from_format(3);
    let resumed = home.play("continuar senha", "notas|0429");
    resumed.says(&["talvez o 9", "Vitória", "2 tentativas"]);
    assert_eq!(resumed.err, "");
    home.play("continuar primos", "").says(&["Continuando"]);
    home.run("placar --csv", "").says(&["Adivinhe", "desafio:"]);

    let lesson = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/format-3-lesson");
    copy(&lesson, &home, "turma");
    home.run("turma turma --aula turma/aula.txt --csv", "")
        .says(&["Ana;8,0;3;ouro;com dica;trocar: ganhou"]);
    home.play("aula turma/aula.txt --perfil Ana", "")
        .says(&["Sua nota: 8,0"]);
}

#[test]
fn a_graded_puzzle_that_0_2_0_left_in_each_game_is_won_by_its_own_moves() {
    let home = from_format("3-puzzles");
    let rest_of_each = [
        "4|6|7",
        "1 3|9 11|5 5|19 19",
        "15",
        "2 2|1 4|2 5|3 2|3 1",
        "5|6|4|2|3|5|4|6|5|7|5|9|7|6|7",
        "7215",
        "19|18|14|15|8|11|6|7",
        "7/16",
        "a|d|d|d|b|b",
        "o|e|chute volume",
        "5 7|5 3|4 5|3 4|3 5|3 6|4 4|7 2|6 1|7 1|5 1|4 1|3 3|2 6|1 5|1 6|1 7|2 4|1 3|1 2|2 2|1 1",
    ];
    for (game, moves) in GAMES.into_iter().zip(rest_of_each) {
        let run = home.play(&format!("continuar {game}"), &format!("notas|{moves}"));
        assert_eq!(run.says(&["Nota 1: x", "Medalha de ouro"]).err, "");
    }
}

#[test]
fn a_day_a_run_a_twin_and_a_daily_stage_of_0_2_0_go_on() {
    let home = from_format("3-modes");
    let goes_on = ["Continuando", "Nota 1: x"];
    home.play("hoje --diario=2026-12-21", "|notas")
        .says(&["Armadilha", "ouro", "Monty Hall"])
        .says(&goes_on);
    home.play("desafio --semente 1", "notas").says(&goes_on);
    home.play("trilha senha", "fase 1|notas").says(&goes_on);
    home.play("sapos --diario=2027-01-01", "notas")
        .says(&goes_on);
    home.play("continuar forca", "letras")
        .says(&["Continuando"]);
    home.play("primos --dificuldade 4 --semente 5", "")
        .says(&["só treino"]);
    home.play("revisao primos", "")
        .says(&["Todas as suas jogadas foram ótimas"]);
}

#[test]
fn the_hand_ins_of_0_2_0_keep_their_marks_and_its_unfinished_lesson_goes_on() {
    let home = Home::new();
    let class = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/format-3-class");
    copy(&class, &home, ".");
    home.run("turma --aula aula.txt --csv", "").says(&[
        "Ana Lima;9,3;9;ouro;com dica;ouro;venceu",
        "Bia;2,2;2;ouro;ouro;não chegou",
        "José;7,8;9;ouro;ouro;ouro;perdeu;perdeu;ouro;ouro;venceu",
    ]);
    home.play("aula aula.txt --perfil Bia", "notas").says(&[
        "Item 3 de 9",
        "Continuando",
        "Nota 1: x",
    ]);
}

#[test]
fn a_puzzle_of_a_run_of_0_1_0_is_tried_again_as_itself() {
    let home = from_format("2-profiles");
    home.play(
        "desafio --semente 1",
        "desistir||desistir|1|corrente|estado|desistir",
    )
    .says(&["Tentar qual de novo", "elos=7/"]);
}

#[test]
fn an_old_save_gains_its_description_when_it_is_next_written() {
    let home = from_format("3-puzzles");
    home.play("continuar sapos", "5");
    let save = home.read(&home.saves("sapos")[0]);
    let line = line_of("sapos --dificuldade 6 --semente 104");
    assert!(save.starts_with("jogos partida 4\n"));
    assert!(save.contains(&format!("\ndescricao {line}\n")), "{save}");
}

#[test]
fn a_graded_puzzle_that_0_3_0_left_in_each_game_is_won_by_its_own_moves() {
    let home = from_format(4);
    assert_eq!(
        home.run("placar --csv", "").out.matches(";ouro;").count(),
        GAMES.len()
    );
    let moves_of_each = [
        "6 5 6",
        "1 4|24 27|19 22|19 20|19 19|20 20",
        "8 23",
        "2 1|3 5|3 1|3 4|2 4|1 1|2 1|1 1",
        "1|3|2|4|3|5|4|6|8|7|5|8|6|7|9|11|7|9|8|10|12|10|9|10",
        "3172",
        "17|24|5|8|3|28|9|22|20|27",
        "3 5 7",
        "c|d|b|e|f|a",
        "o|e|chute neve",
        "3 3|2 4|3 4|4 4|3 5|4 5|5 4|5 5|3 7|2 7|1 6|1 7|1 5|4 3|1 3|7 3|6 2|7 2|5 1",
    ];
    for (game, moves) in GAMES.into_iter().zip(moves_of_each) {
        let run = home.play(&format!("continuar {game}"), &format!("notas|{moves}"));
        assert_eq!(run.says(&["Nota 1: x", "Medalha de ouro"]).err, "");
    }
}

#[test]
fn the_marks_runs_days_drills_and_settings_of_0_3_0_go_on() {
    let home = from_format(4);
    copy_the_class_of_0_3_0(&home);
    let as_bia = |call: &str, moves: &str| home.play(&format!("{call} --perfil Bia"), moves);
    as_bia("continuar senha", "notas|0429")
        .says(&["Não pode ser: 5.", "Vitória", "2 tentativas"])
        .never_says("4 na posição 2");
    as_bia("continuar sapos", "notas").says(&["da pedra 2 para a 1", "Nota 1: x"]);
    as_bia("continuar campo-minado", "")
        .says(&["Abriu 44 casas", "Bandeira posta: linha 2, coluna 3"]);
    as_bia("continuar corrente", "tabela").says(&["na 0, vale 0; na 1, vale 1; na 2, vale 2."]);
    as_bia("desafio dragao --semente 5", "notas").says(&["Continuando", "Nota 1: x"]);
    as_bia("placar --csv", "").says(&["Monty Hall", "hoje:2027-01-04"]);
    home.play("forca --palavras lista.txt --treino --perfil Caio", "")
        .says(&["Palavra 2 de 3."]);
    home.play("--perfil Dora", "").says(&["Thanks for playing"]);
}

fn copy_the_class_of_0_3_0(home: &Home) {
    let class = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/format-4-class");
    copy(&class, home, ".");
}

#[test]
fn the_hand_ins_of_0_3_0_keep_their_marks_and_its_unfinished_lesson_goes_on() {
    let home = Home::new();
    copy_the_class_of_0_3_0(&home);
    home.run("turma --aula aula.txt --csv", "").says(&[
        "Ana Lima;10,0;3;ouro;venceu, 0 erros;ouro",
        "José Souza;0,0;1;desistiu;pela metade;não chegou",
    ]);
    home.play("aula aula.txt --perfil José+Souza", "chute atomo")
        .says(&["Item 2 de 3", "Continuando", "Vitória"]);
}
