//! Setting a lesson and taking it.

use crate::graded::solution;
use crate::school::School;
use crate::support::Home;

#[test]
fn a_lesson_goes_on_from_the_profile_or_from_the_hand_in() {
    let school = School::new();
    school.play("aula logica.txt", "Ana|desistir|nota meio");
    let work = school.read("entrega-logica-Ana.txt");
    std::fs::remove_file(school.path("entrega-logica-Ana.txt")).unwrap();
    school
        .play("aula logica.txt --perfil ana", "")
        .says(&["Item 2 de 5", "Continuando"]);
    assert!(school.read("entrega-logica-Ana.txt").contains("desistir"));

    let elsewhere = School::new();
    elsewhere.write("trazida.txt", &work);
    elsewhere
        .play("aula logica.txt --saida trazida.txt", "1|sim|notas")
        .says(&["Item 2 de 5", "Nota 1: meio"]);
    elsewhere
        .play("aula logica.txt --saida trazida.txt", "Bia")
        .is_refused("--substituir");
    assert!(elsewhere.read("trazida.txt").contains("aluno Ana"));
}

#[test]
fn a_hand_in_is_found_under_any_name_and_in_any_language() {
    let school = School::new();
    school.solve("Ana", 2);
    let work = school.read("entrega-logica-Ana.txt");
    for (name, call, keys, next) in [
        (
            "entrega-logica-Ana (1).txt",
            "aula logica.txt",
            "Ana|sim",
            "Item 3 de 5",
        ),
        (
            "entrega-logica-Ana.txt",
            "lesson logica.txt --language en",
            "Ana|yes",
            "Item 3 of 5",
        ),
        (
            "pasta/trabalho",
            "aula pasta/logica.txt --perfil Ana",
            "",
            "Item 3 de 5",
        ),
    ] {
        let elsewhere = School::new();
        for file in ["logica.txt", "ciencias.csv"] {
            elsewhere.write(&format!("pasta/{file}"), school.read(file));
        }
        elsewhere.write(name, &work);
        elsewhere
            .play(call, format!("{keys}|desistir").trim_start_matches('|'))
            .says(&[next, name]);
        assert_eq!(elsewhere.read(name).matches("\nsoma ").count(), 3);
    }
}

#[test]
fn a_name_that_is_nearly_a_classmates_is_asked_about() {
    let school = School::new();
    for pupil in ["Ana Beatriz", "José Lima", "Maria Eduarda"] {
        school.play("aula logica.txt", &format!("{pupil}|desistir"));
    }
    school.play("aula logica.txt", "Ana Beatris|1").says(&[
        "nome parecido",
        "Ana Beatriz",
        "Item 2 de 5",
    ]);
    school.play("aula logica.txt", "Jose Lima|não").says(&[
        "nome parecido",
        "José Lima",
        "Item 1 de 5",
    ]);
    let full_name = "Maria Eduarda de Albuquerque Vasconcelos Figueiredo";
    school
        .play(
            "aula logica.txt",
            &format!("Maria Eduarda|não|{full_name}|desistir"),
        )
        .says(&["Foi você?", "mais um sobrenome", "Item 1 de 5"]);
    assert_eq!(
        school
            .marks("")
            .iter()
            .filter(|row| row.starts_with("Maria Eduarda"))
            .count(),
        2
    );
    assert!(school.row(full_name).contains("desistiu"));
}

#[test]
fn a_pupil_picks_their_name_from_the_lesson() {
    let school = School::new();
    school.write(
        "logica.txt",
        school.read("logica.txt") + "[alunos]\n- Rui Sá\n- Ana Lima\n",
    );
    school
        .play("aula logica.txt", "1|desistir")
        .says(&["1  Ana Lima", "2  Rui Sá", "Item 2 de 5"]);
    assert!(school.row("Rui Sá").contains("ausente"));
    assert!(school.row("Ana Lima").contains("desistiu"));
}

#[test]
fn a_line_with_no_seed_deals_fresh_puzzles_and_one_with_a_seed_the_same_to_all() {
    let puzzle = |line: &str, pupil: &str| {
        let home = Home::new();
        home.write("a.txt", line);
        home.play(
            &format!("aula a.txt --perfil {pupil} --saida e.txt"),
            "desistir",
        );
        home.read("e.txt")
            .lines()
            .find(|line| line.starts_with("descricao "))
            .unwrap()
            .to_owned()
    };
    let line = "senha --dificuldade 5";
    assert_ne!(puzzle(line, "Ana"), puzzle(line, "Ana"));
    let seeded = format!("{line} --semente 4");
    assert_eq!(puzzle(&seeded, "Ana"), puzzle(&seeded, "Bia"));
}

#[test]
fn two_windows_lose_no_round() {
    let school = School::new();
    let mut first = school.start("aula logica.txt --perfil Ana");
    first.until("algarismos: ");
    first.send("desistir");
    first.until("algarismos: ");
    school
        .play("aula logica.txt --perfil Ana", "desistir")
        .says(&["aberta em outra janela"]);

    // The file is on a shared drive, and gains rounds while this window is open.
    let elsewhere = School::new();
    elsewhere.write("e.txt", school.read("entrega-logica-Ana.txt"));
    elsewhere.play("aula logica.txt --perfil Ana", "desistir|desistir|desistir");
    school.write("entrega-logica-Ana.txt", elsewhere.read("e.txt"));
    first.send("desistir");
    first.finish();
    assert_eq!(
        school.row("Ana"),
        "Ana;0,0;4;desistiu;desistiu;desistiu;desistiu;não chegou"
    );
    assert_eq!(
        school
            .read("entrega-logica-Ana.txt")
            .matches("\nsoma ")
            .count(),
        5
    );
}

#[test]
fn a_round_that_is_finished_with_continuar_reaches_the_hand_in() {
    let school = School::new();
    let moves = school.best_moves("Ana");
    school
        .play("continuar --perfil Ana", &moves)
        .says(&["Entregue este arquivo"]);
    assert!(school.row("Ana").starts_with("Ana;2,0;1;ouro"));
}

#[test]
fn a_round_whose_sum_fails_stays_in_the_file_and_takes_no_other_with_it() {
    let school = School::new();
    school.solve("Ana", 3);
    let elsewhere = School::new();
    elsewhere.write(
        "e.txt",
        school
            .read("entrega-logica-Ana.txt")
            .replacen("tempo ", "tempo 1", 1),
    );
    assert!(
        elsewhere
            .row("Ana")
            .ends_with("não confere;ouro;ouro;não chegou;não chegou")
    );
    elsewhere
        .play("aula logica.txt --perfil Ana", "desistir")
        .says(&["foram alteradas", "Item 1 de 5", "Item 4 de 5"]);
    assert_eq!(elsewhere.read("e.txt").matches("\nsoma ").count(), 4);
}

#[test]
fn a_hint_is_not_forgotten_with_the_profile_or_with_the_file() {
    let school = School::new();
    let moves = school.best_moves("Ana");
    school.play("aula logica.txt --perfil Ana", "dica");
    school
        .play("--perfil Ana", "ajustes|perfil|do zero|sim")
        .says(&["zero"]);
    assert_eq!(school.read("dados/perfis/p-Ana/resultados.txt"), "");
    std::fs::remove_file(school.path("entrega-logica-Ana.txt")).unwrap();
    school.play("aula logica.txt --perfil Ana", &moves);
    assert!(
        school.row("Ana").starts_with("Ana;0,8;1;com dica"),
        "{}",
        school.row("Ana")
    );
}

#[test]
fn a_seeded_puzzle_that_was_given_up_outside_the_lesson_earns_what_a_hint_earns() {
    let call = "senha --dificuldade 3 --semente 7";
    let school = School::with(call);
    school.play(&format!("{call} --perfil Ana"), "desistir");
    for pupil in ["Ana", "Bia"] {
        school.play(
            &format!("aula logica.txt --perfil {pupil}"),
            &solution(call),
        );
    }
    assert_eq!(
        school.marks(""),
        [
            "Ana;4,0;1;item 1: já tinha tentado esse enigma;com dica",
            "Bia;10,0;1;;ouro"
        ]
    );
}

#[test]
fn next_weeks_lesson_with_the_same_title_and_first_line_is_another() {
    let school = School::new();
    school.solve("Ana", 2);
    school.write(
        "logica.txt",
        "# Lógica, 7º B\nsenha --fase 1-2\nsapos --fase 1-3\n",
    );
    assert!(school.row("Ana").contains("talvez seja de outra aula"));
    school
        .play("aula logica.txt --perfil Ana", "|desistir")
        .says(&["não é igual", "Enter é Começar de novo", "Item 1 de 5"]);
    assert_eq!(
        school.marks(""),
        ["Ana;0,0;1;desistiu;não chegou;não chegou;não chegou;não chegou"]
    );

    let with_ids = School::with("# Lógica\nid 00000000000000aa\nsenha --fase 1");
    with_ids.solve("Ana", 1);
    with_ids.write(
        "logica.txt",
        "# Lógica\nid 00000000000000bb\nsenha --fase 1",
    );
    with_ids
        .run("turma --aula logica.txt", "")
        .is_refused("é de outra aula");
    with_ids
        .play("aula logica.txt --perfil Ana", "")
        .says(&["Item 1 de 1"]);
}

#[test]
fn a_pupil_whose_lesson_has_changed_may_go_on() {
    let school = School::new();
    school.solve("Ana", 2);
    school.change_the_lesson("Lógica, 7º B", "Lógica, 7º C");
    school.play("aula logica.txt --perfil Ana", "").says(&[
        "itens que já valem: 2",
        "Enter é Continuar",
        "Item 3 de 5",
    ]);
    school
        .play("aula logica.txt --perfil Ana", "")
        .never_says("não é igual");
}

#[test]
fn a_bad_line_is_refused_by_its_number_before_anyone_starts() {
    for (line, cause) in [
        ("xadrez", "xadrez não é um jogo"),
        ("senha --fase 3-1", "do menor ao maior"),
        ("senha --dificuldade 11", "Valor inválido"),
        ("senha --segredo 11", "Segredo inválido"),
        ("forca --palavras falta.csv", "falta.csv"),
        ("forca --palavras ciencias.csv --quantidade 3", "só tem"),
        ("sapos --fase 1-150 --quantidade 2", "no máximo 200"),
    ] {
        let home = School::new();
        home.write("ruim.txt", format!("# Aula\n\nsapos\n{line}\n"));
        let run = home.play("aula ruim.txt", "Ana");
        run.is_refused("linha 4");
        run.never_says("Seu nome").is_refused(cause);
    }
}

#[test]
fn the_menu_writes_one_file_that_opens_anywhere() {
    let home = Home::new();
    home.write(
        "outra pasta/Ana's [7B].csv",
        "palavra;dica\ncélula;x\nátomo;[pequeno]\n",
    );
    home.write("chamada.csv", "Nome;CPF\nRui Sá;123456\nAna Lima;654321\n");
    let dragged = "'outra pasta/Ana'\\''s [7B].csv' ";
    let keys = format!(
        "aulas|criar|Portas|pôr|sapos|fases|1|2|pôr|forca|minha lista|{dragged}|2|tirar|1|alunos|~/chamada.csv|guardar|0|sair"
    );
    home.play("", &keys)
        .says(&["Sapos (fase 1) até fase 2: 2 partidas", "aula-portas.txt"]);
    let lesson = home.read("aula-portas.txt");
    assert!(
        lesson.contains("\nid ") && !lesson.contains("sapos") && !lesson.contains("123456"),
        "{lesson}"
    );

    let pupil = Home::new();
    pupil.write("aula (1).txt", &lesson);
    pupil
        .play("aula aula+(1).txt", "2|desistir|desistir")
        .says(&["2  Rui Sá", "[pequeno]", "Sua nota: 0,0"]);

    home.write(
        "entregas/rui.txt",
        pupil.read("entrega-aula--1--Rui-Sá.txt"),
    );
    home.play("", "aulas|mudar|1|título|Portas abertas|pôr|senha|clássico|1|guardar|corrigir|1|entregas||não|0|sair").says(&["Rui Sá    0,0", "Ana Lima", "ausente"]);
}

#[test]
fn leaving_the_editor_saves_nothing_and_a_worksheet_is_made_there_too() {
    let home = Home::new();
    home.play(
        "",
        "aulas|criar|Portas|pôr|senha|clássico|1|0|sim|folha|senha|enigmas|2|4|2|0|sair",
    )
    .says(&["Sair sem guardar?", "folha-senha.html"]);
    assert!(!home.path("aula-portas.txt").exists());
    assert_eq!(
        home.read("folha-senha.html")
            .split_once("id=\"answers\"")
            .unwrap()
            .1
            .matches("<li>")
            .count(),
        8
    );
}

#[cfg(unix)]
#[test]
fn a_lesson_is_taken_from_the_menu_by_eye_and_by_ear_and_marked_there() {
    use crate::pty::{ESC, Terminal};
    use crate::spoken::Listener;

    let home = Home::new();
    home.write(
        "aula-portas.txt",
        "# Portas\nmonty-hall --quantidade 2\nsenha --fase 4-5\n",
    );
    let mut terminal = Terminal::open(&home, "--som nenhum");
    terminal
        .shows("Aulas")
        .press("aulas\r")
        .shows("Corrigir")
        .press("\r")
        .shows("aula-portas.txt")
        .press("\r");
    terminal
        .shows("Seu nome")
        .press("Ana\r")
        .shows("Item 1 de 4")
        .press("1\r")
        .shows("Trocar")
        .press("manter\r");
    terminal
        .shows("Feitos: 1 de 4")
        .press(ESC)
        .shows("Entregue este arquivo");

    let (mut pupil, _) = Listener::new(&home, "aula aula-portas.txt");
    assert!(pupil.enter("Rui\r").contains("Item 1 de 4."));
    assert!(pupil.enter("1\r").contains("Trocar"));
    assert!(pupil.enter("trocar\r").contains("Feitos: 1 de 4."));

    home.play("", "aulas|corrigir|1|||sim").says(&[
        "Ana   2,5",
        "Rui   2,5",
        "manter",
        "trocar",
        "notas-aula-portas.csv",
    ]);
    assert!(
        home.read("notas-aula-portas.html")
            .contains("<h1>Portas</h1>")
    );
}

#[test]
fn a_document_is_of_the_kind_that_its_name_says() {
    let home = School::new();
    for call in [
        "placar --saida x.xlsx",
        "folha senha --saida a.pdf",
        "turma --csv --saida a.html",
        "aula logica.txt --saida a.docx",
    ] {
        home.run(call, "").is_refused("Não escrevo");
    }
    home.play("dragao --perfil Mariana", "desistir");
    home.run("placar --csv --perfil Marianna", "")
        .is_refused("Quis dizer Mariana?");
}

#[test]
fn a_class_is_read_from_data_folders_and_from_a_zip_with_its_graded_golds() {
    let home = Home::new();
    let call = "senha --dificuldade 2 --semente 1";
    home.play(&format!("{call} --perfil Ana"), &solution(call));
    home.run("turma dados --csv", "").says(&["Ana;1;1;1;0;0"]);

    let export = home.run("placar --csv --perfil Ana", "").out;
    let mut zip = zip::ZipWriter::new(std::fs::File::create(home.path("turma.zip")).unwrap());
    for (name, text) in [
        ("a/ana.csv", export.clone()),
        (
            "rui.csv",
            export.replace("vitória", "derrota").replace("Ana", "Rui"),
        ),
    ] {
        zip.start_file(name, zip::write::SimpleFileOptions::default())
            .unwrap();
        std::io::Write::write_all(&mut zip, text.as_bytes()).unwrap();
    }
    zip.finish().unwrap();
    let run = home.run("turma turma.zip --csv", "");
    assert!(
        run.says(&["Ana;1;1;1;0;0"])
            .err
            .contains("Uma derrota não tem medalha")
    );
}

#[test]
fn copies_of_a_sheet_differ_and_share_one_key() {
    let page = Home::new()
        .run("folha senha --fase 3 --copias 30 --semente 1", "")
        .out;
    let (sheets, key) = page.split_once("id=\"answers\"").unwrap();
    let puzzles: std::collections::HashSet<&str> = sheets
        .split("<article>")
        .skip(1)
        .map(|sheet| sheet.split_once("puzzles").unwrap().1)
        .collect();
    assert_eq!((puzzles.len(), key.matches("<li>").count()), (30, 180));
    assert!(sheets.contains("Folha 30") && key.contains("Folha 30"));
}
