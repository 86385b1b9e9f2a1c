//! A lesson's marks: an honest pupil never loses one, and nobody gets another's.

use std::io::Write;

use zip::write::SimpleFileOptions;

use crate::school::School;
use crate::support::Home;

#[test]
fn a_lesson_is_marked_from_its_moves() {
    let school = School::new();
    school.solve("Ana", 5);
    school
        .play("aula logica.txt --perfil Ana", "")
        .says(&["Sua nota: 10,0", "Entregue este arquivo"]);
    school.solve("Bia", 2);
    school.play(
        "aula logica.txt --perfil Caio",
        "dica|desistir|desistir|desistir|dica",
    );
    school.solve("Caio", 1);
    let honest = school.read("entrega-logica-Caio.txt");
    school.write(
        "entrega-logica-Caio.txt",
        honest
            .replace("dica\n", "")
            .replace("desistir", "jogada 123"),
    );
    school.write("chamada.txt", "Nome\n=Davi<b>\nAna Souza\nBia\nCaio\n");
    // The teacher has the hand-ins alone.
    std::fs::remove_dir_all(school.path("dados")).unwrap();
    let rows = school.marks("--alunos chamada.txt");
    assert_eq!(rows[0], "'=Davi<b>;;;ausente;;;;;");
    assert!(
        rows[1].starts_with("Ana Souza;10,0;5;;ouro;ouro;ouro;venceu, 0 erros;trocar: "),
        "{rows:?}"
    );
    assert_eq!(
        rows[2],
        "Bia;4,0;2;;ouro;ouro;não chegou;não chegou;não chegou"
    );
    assert!(
        rows[3].starts_with("Caio;0,0;0;itens 1, 2, 3 e 4: uma partida não confere;não confere"),
        "{rows:?}"
    );
    school
        .run("turma --aula logica.txt --alunos chamada.txt --html", "")
        .says(&["=Davi&lt;b&gt;", "trocar ou manter"]);
    school.write("entrega-logica-Caio.txt", honest);
    school.run("turma --aula logica.txt", "").says(&[
        "Caio  0,8",
        "Os itens mais errados",
        "As palavras mais erradas",
        "desistiu",
        "com dica",
    ]);
}

#[test]
fn mending_the_list_the_title_or_the_order_changes_no_mark() {
    let school =
        School::with("# Logica\nforca --palavras ciencias.csv --quantidade 2\nsenha --fase 1\n");
    school.solve("Ana", 3);
    let has_ten = || {
        assert!(
            school.row("Ana").starts_with("Ana;10,0;3;"),
            "{}",
            school.row("Ana")
        )
    };
    school.write(
        "ciencias.csv",
        "palavra;dica\nátomo;pequeno\nnúcleo;no meio\ncélula;unidade da vida\n",
    );
    has_ten();
    for title in ["Lógica".to_owned(), format!("{} e mais", "x".repeat(79))] {
        school.write(
            "logica.txt",
            format!("# {title}\nsenha --fase 1\nforca --palavras ciencias.csv --quantidade 2\n"),
        );
        has_ten();
    }

    let long = School::with(&format!("# {} e mais\nsenha --fase 1\n", "x".repeat(79)));
    long.solve("Ana", 1);
    assert!(
        !long
            .run("turma --aula logica.txt --csv", "")
            .says(&["Ana;10,0"])
            .err
            .contains("mudar")
    );

    let untitled = School::with("senha --fase 1\n");
    untitled.solve("Ana", 1);
    std::fs::rename(untitled.path("logica.txt"), untitled.path("aula (1).txt")).unwrap();
    assert!(
        !untitled
            .run("turma --aula aula+(1).txt --csv", "")
            .says(&["Ana;10,0"])
            .err
            .contains("mudar")
    );
}

#[test]
fn an_item_that_is_removed_leaves_the_mean_and_a_half_rounds_up() {
    let school = School::with("senha --fase 1-5\nsapos --fase 1-3\n");
    school.solve("Ana", 5);
    assert!(school.row("Ana").starts_with("Ana;6,3;"));
    school.change_the_lesson("sapos --fase 1-3", "");
    assert!(school.row("Ana").starts_with("Ana;10,0;"));
}

#[test]
fn a_neighbours_file_earns_nothing_and_two_pupils_of_one_name_stay_apart() {
    let school = School::new();
    school.solve("Ana", 1);
    let anas = school.read("entrega-logica-Ana.txt");
    school.write("copia.txt", anas.replace("aluno Ana", "aluno Rui"));
    school.write("de-novo.txt", &anas);
    let rows = school.marks("");
    assert!(
        rows.len() == 2
            && rows[0].starts_with("Ana;2,0;1;;")
            && rows[1].starts_with("Rui;0,0;0;item 1: uma partida não confere"),
        "{rows:?}"
    );

    let other = School::new();
    other.play("aula logica.txt", "Ana|desistir");
    school.write("outra.txt", other.read("entrega-logica-Ana.txt"));
    school
        .run("turma --aula logica.txt --csv", "")
        .says(&["Ana;2,0", "Ana;0,0;1;nome repetido"]);
}

#[test]
fn in_a_merge_the_round_that_was_begun_first_counts() {
    let school = School::new();
    school.solve("Ana", 1);
    let at_home = School::new();
    at_home.write("trazida.txt", school.read("entrega-logica-Ana.txt"));
    school.play("aula logica.txt --perfil Ana", "desistir");
    at_home.solve("Ana", 2);
    school.write("a.txt", at_home.read("trazida.txt"));
    assert_eq!(
        school.marks(""),
        ["Ana;4,0;3;ouro;desistiu;ouro;não chegou;não chegou"]
    );
}

fn two_anas() -> School {
    let school = School::with("senha --fase 1\n");
    school.solve("Ana", 1);
    school.play("aula logica.txt --perfil Ana+Lima", "desistir");
    school.write("chamada.txt", "Ana Souza\nAna Lima\n");
    school
}

#[test]
fn a_first_name_is_given_to_nobody_when_it_fits_two() {
    let rows = two_anas().marks("--alunos chamada.txt");
    assert_eq!(
        rows[..2],
        ["Ana Souza;;;ausente;", "Ana Lima;0,0;1;;desistiu"]
    );
    assert!(
        rows[2].starts_with("Ana;10,0;1;pode ser Ana Souza ou Ana Lima"),
        "{rows:?}"
    );
}

#[cfg(unix)]
#[test]
fn a_teacher_at_a_terminal_is_asked_whose_a_hand_in_is() {
    let school = two_anas();
    let mut terminal = crate::pty::Terminal::open(
        &school,
        "turma --aula logica.txt --alunos chamada.txt --saida notas.csv",
    );
    terminal
        .shows("traz o nome Ana.")
        .shows("De quem é")
        .press("2\r")
        .exits();
    let marks = school.read("notas.csv");
    assert!(
        marks.contains("Ana Souza;;;ausente") && marks.contains("Ana Lima;10,0;1;juntei"),
        "{marks}"
    );
}

const MARKED_TABLES: [(&str, &[&str]); 4] = [
    (
        "canvas",
        &[
            "Student;ID;SIS User ID;SIS Login ID;Section;Quiz (7);nota;feitos de 1;1. Senha (fase 1)",
            "Points Possible;;;;;10;;;",
            "Lima, Bruno;1;U1;a;7B;;0,0;1;desistiu",
            "Rocha, Davi;2;U2;b;7B;;10,0;1;ouro",
        ],
    ),
    (
        "classroom",
        &[
            "Sobrenome;Nome;Endereço de e-mail;Tarefa 1;nota;feitos de 1;1. Senha (fase 1)",
            "Data;;;2 de jan.;;;",
            "Pontos;;;10;;;",
            "Lima;Bruno;a@example.org;;0,0;1;desistiu",
            "Rocha;Davi;b@example.org;;10,0;1;ouro",
        ],
    ),
    (
        "discente",
        &[
            "Matrícula;Discente;Curso;nota;feitos de 1;1. Senha (fase 1)",
            "20270001;BRUNO LIMA;INFORMÁTICA;0,0;1;desistiu",
            "20270002;DAVI ROCHA;INFORMÁTICA;10,0;1;ouro",
        ],
    ),
    (
        "titles-above",
        &[
            "Alunos;02/01/2027 13:31;;;;;",
            ";;;;;;",
            "Filtros;;;;;;",
            ";;;;;;",
            "Ano Letivo;2027;;;;;",
            ";;;;;;",
            "Nº de chamada;Nome do Aluno;Situação do Aluno;nota;feitos de 1;observação;1. Senha (fase 1)",
            "1;BRUNO LIMA;Ativo;0,0;1;;desistiu",
            "2;DAVI ROCHA;Ativo;10,0;1;;ouro",
            "3;HEITOR PRADO;Transferido;;;ausente;",
            "4;ALICE TEIXEIRA;Ativo;;;ausente;",
        ],
    ),
];

#[test]
fn a_school_systems_table_keeps_its_rows_and_gains_the_marks() {
    let school = School::with("senha --fase 1\n");
    school.solve("Davi+Rocha", 1);
    school.play("aula logica.txt --perfil Bruno+Lima", "desistir");
    for (name, table) in MARKED_TABLES {
        let list = format!(
            "{}/tests/fixtures/class-lists/{name}.csv",
            env!("CARGO_MANIFEST_DIR")
        );
        school.write("lista.csv", std::fs::read(list).unwrap());
        let marks = school
            .run("turma --aula logica.txt --alunos lista.csv --csv", "")
            .out;
        assert_eq!(
            Vec::from_iter(marks.trim_start_matches('\u{feff}').lines()),
            table
        );
    }
    school.write(
        "lista.csv",
        "Student,ID\nPoints Possible,\nBruno Lima,1\nDavi Rocha,2\nTotal,\n",
    );
    assert!(!school.marks("--alunos lista.csv")[0].contains("ausente"));
    school.write(
        "lista.csv",
        "Davi Rocha;Bruno Lima\nBruno Lima;Davi Rocha\n",
    );
    school
        .run("turma --aula logica.txt --alunos lista.csv", "")
        .is_refused("--coluna");
    assert!(
        school.marks("--alunos lista.csv --coluna 2")[0].starts_with("Davi Rocha;Bruno Lima;0,0")
    );
}

fn zipped(entries: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, bytes) in entries {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn an_odd_entry_of_a_zip_is_named_and_the_class_is_marked() {
    let school = School::with("senha --fase 1\n");
    school.solve("Ana", 1);
    let mut zip = zipped(&[
        (
            "Ana Lima_1234_assignsubmission_file/entrega.txt",
            school.read("entrega-logica-Ana.txt").as_bytes(),
        ),
        ("video.txt", &vec![b'x'; 33 << 20]),
        ("Jo?o.txt", b"esqueci"),
    ]);
    // Windows writes a name in its console's code page, 850 in Brazil.
    for at in 0..zip.len() {
        if zip[at..].starts_with(b"Jo?o") {
            zip[at + 2] = 0xc6;
        }
    }
    let teacher = Home::new();
    teacher.write("logica.txt", school.read("logica.txt"));
    teacher.write("turma.zip", zip);
    teacher.write("chamada.txt", "Ana Souza\nAna Lima\n");
    let run = teacher.run(
        "turma turma.zip --aula logica.txt --alunos chamada.txt --csv",
        "",
    );
    run.says(&["Ana Souza;;;ausente", "Ana Lima;10,0"]);
    assert!(
        run.err.contains("video.txt") && run.err.contains("João.txt"),
        "{}",
        run.err
    );
}
