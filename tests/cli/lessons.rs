//! A lesson from setting to marks.

use crate::graded::solution;
use crate::support::{Home, Run};

const LESSON: &str = "# Lógica, 7º B\nsenha --fase 1-2\nprimos --dificuldade 3\nforca --palavras ciencias.csv\nmonty-hall\n";

fn school() -> Home {
    let home = Home::new();
    home.write("logica.txt", LESSON);
    home.write("ciencias.csv", "palavra;dica\ncélula;unidade da vida\n");
    home
}

/// The lines that earn an item's gold. The pupil's puzzle is found from the save that a note makes.
fn best_moves(pupil: &str, done: &str) -> String {
    let home = school();
    home.play(
        &format!("aula logica.txt --perfil {pupil}"),
        &format!("{done}nota x"),
    );
    let mut round = home.start(&format!("continuar --perfil {pupil}"));
    let answers = round.follow_hints();
    let hints = answers
        .iter()
        .flat_map(|answer| answer.lines())
        .filter_map(|line| line.strip_prefix("Dica: "));
    hints.map(|mv| format!("{mv}|")).collect()
}

fn play_well(home: &Home, pupil: &str, items: usize) -> Run {
    let mut lines = String::new();
    for _ in 0..items.min(3) {
        lines += &best_moves(pupil, &lines);
    }
    if items > 3 {
        lines += "chute célula|1|trocar";
    }
    home.play("aula logica.txt", &format!("{pupil}|{lines}"))
}

#[test]
fn a_lesson_is_marked_from_its_moves() {
    let home = school();
    play_well(&home, "Ana", 5).says(&[
        "Item 1 de 5",
        "Medalha de ouro",
        "Entregue este arquivo",
        "Sua nota: 10,0",
    ]);
    play_well(&home, "Bia", 2).says(&["Item 3 de 5", "Para continuar"]);
    home.play(
        "aula logica.txt --perfil Caio",
        "dica|desistir|desistir|desistir|dica|chute célula",
    );
    let honest = home.read("entrega-logica-Caio.txt");
    home.write(
        "entrega-logica-Caio.txt",
        honest
            .replace("dica\n", "")
            .replace("desistir", "jogada 123"),
    );
    home.write("chamada.txt", "Nome\nAna Souza\nBia\nCaio\n=Davi<b>\n");

    // The teacher has the hand-ins alone.
    std::fs::remove_dir_all(home.path("dados")).unwrap();
    let call = "turma . --aula logica.txt --alunos chamada.txt";
    let marks = home.run(&format!("{call} --csv"), "");
    let rows: Vec<&str> = marks.out.lines().skip(1).collect();
    assert_eq!(marks.err, "");
    assert_eq!(rows[0], "'=Davi<b>;;;ausente;;;;;");
    assert!(
        rows[1].starts_with("Ana Souza;10,0;5;;ouro;ouro;ouro;venceu;trocar: "),
        "{rows:?}"
    );
    assert_eq!(
        rows[2],
        "Bia;4,0;2;;ouro;ouro;não chegou;não chegou;não chegou"
    );
    assert!(rows[3].starts_with("Caio;0,0;0;partidas que não conferem: 4;não confere"));
    home.run(&format!("{call} --html"), "")
        .says(&["=Davi&lt;b&gt;", "trocar ou manter"]);

    home.write("entrega-logica-Caio.txt", honest);
    home.run("turma --aula logica.txt", "").says(&[
        "Caio  0,8",
        "Os itens mais errados",
        "desistiu",
        "com dica",
    ]);
}

#[test]
fn a_neighbours_file_earns_nothing_and_two_pupils_of_one_name_stay_apart() {
    let home = school();
    play_well(&home, "Ana", 1);
    let anas = home.read("entrega-logica-Ana.txt");
    home.write("copia.txt", anas.replace("aluno Ana", "aluno Rui"));
    home.write("de-novo.txt", &anas);
    home.run("turma --aula logica.txt --csv", "")
        .says(&["Ana;2,0", "Rui;0,0"])
        .never_says("repetido");
    let other = school();
    other.play("aula logica.txt", "Ana|desistir");
    home.write("outra.txt", other.read("entrega-logica-Ana.txt"));
    home.run("turma --aula logica.txt --csv", "")
        .says(&["nome repetido", "nome repetido"]);
}

#[test]
fn a_lesson_resumes_from_the_journal_or_from_the_hand_in_and_deals_by_the_name() {
    let home = school();
    home.play("aula logica.txt", "Ana|desistir|nota meio");
    let work = home.read("entrega-logica-Ana.txt");
    std::fs::remove_file(home.path("entrega-logica-Ana.txt")).unwrap();
    home.play("aula logica.txt --perfil ana", "")
        .says(&["Item 2 de 5", "Continuando"]);
    assert_eq!(home.read("entrega-logica-Ana.txt"), work);

    let elsewhere = school();
    elsewhere.write("trazida.txt", &work);
    elsewhere
        .play("aula logica.txt --saida trazida.txt", "Ana")
        .says(&["Item 2 de 5"]);
    elsewhere
        .play("aula logica.txt --saida trazida.txt", "Bia")
        .is_refused("não é a sua entrega");

    let first = |pupil: &str| {
        school()
            .play(
                &format!("aula logica.txt --perfil {pupil}"),
                "desistir|desistir|sair",
            )
            .out
    };
    let puzzles = |pupil| {
        first(pupil)
            .lines()
            .filter(|line| line.contains("Enfileire"))
            .collect::<String>()
    };
    assert!(puzzles("Ana") == puzzles("Ana") && puzzles("Ana") != puzzles("Bia"));
}

#[test]
fn a_bad_line_is_refused_by_its_number_before_anyone_starts() {
    for (line, cause) in [
        ("xadrez", "xadrez não é um jogo"),
        ("senha --fase 3-1", "do menor ao maior"),
        ("senha --dificuldade 11", "Valor inválido"),
        ("senha --segredo 11", "Segredo inválido"),
        ("forca --palavras falta.csv", "falta.csv"),
        ("forca --palavras ciencias.csv --quantidade 2", "só tem"),
        ("sapos --fase 1-150 --quantidade 2", "no máximo 200"),
    ] {
        let home = school();
        home.write("ruim.txt", format!("# Aula\n\nsapos\n{line}\n"));
        let run = home.play("aula ruim.txt", "Ana");
        run.is_refused("linha 4");
        run.never_says("Seu nome").is_refused(cause);
    }
}

#[cfg(unix)]
#[test]
fn the_menu_makes_takes_and_marks_a_lesson() {
    use crate::pty::Terminal;
    use crate::spoken::Listener;

    let home = Home::new();
    home.play(
        "",
        "aulas|criar|Portas|monty hall|clássico|2|senha|fases|4|2|pronto|0|sair",
    )
    .says(&["Itens na aula: 4", "aula-portas.txt"]);
    assert_eq!(
        home.read("aula-portas.txt"),
        "# Portas\nmonty-hall --quantidade 2\nsenha --fase 4-5\n"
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
        .press(crate::pty::ESC)
        .shows("Entregue este arquivo");

    let (mut pupil, _) = Listener::new(&home, "aula aula-portas.txt");
    assert!(pupil.enter("Bia\r").contains("Item 1 de 4."));
    assert!(pupil.enter("1\r").contains("Trocar"));
    assert!(pupil.enter("trocar\r").contains("Feitos: 1 de 4."));

    home.play("", "aulas|corrigir|1|||sim").says(&[
        "Ana   2,5",
        "Bia   2,5",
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
    let home = school();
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
