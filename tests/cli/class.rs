//! `jogos turma`: a class's results, from profiles or from the files that pupils hand in.

use crate::support::Home;

const FIXTURES: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/tests/fixtures/libreoffice-class"
);

/// Three pupils, one of whom has a name that a spreadsheet or a browser would obey.
fn after_a_lesson() -> Home {
    let home = Home::new();
    home.play("senha --fase 30 --perfil Ana", "3271");
    home.play("forca --segredo gato --perfil Ana", "chute gato");
    for pupil in ["João+Sá", "=1<b>"] {
        home.play(&format!("senha --fase 30 --perfil {pupil}"), "desistir");
        home.play(
            &format!("forca --segredo gato --perfil {pupil}"),
            "desistir",
        );
    }
    home
}

const TABLE: &str = "\u{FEFF}nome;partidas;vitórias;ouro;prata;bronze;Hoje;Hoje ouro;Desafio;palavras erradas;Senha 30\r\n\
    '=1<b>;2;0;0;0;0;0;0;;gato;sem medalha\r\n\
    Ana;2;2;1;0;0;0;0;;;ouro\r\n\
    João Sá;2;0;0;0;0;0;0;;gato;sem medalha\r\n";

#[test]
fn profiles_stand_side_by_side_in_every_form() {
    let home = after_a_lesson();
    assert_eq!(home.run("turma --csv", "").out, TABLE);
    home.run("turma", "")
        .says(&["Ana      ♦", "Senha 30  2        3", "gato     2        3"]);
    home.run("class --accessible --language en", "").says(&[
        "Ana. stage 30: gold.",
        "Code 30. missed by: 2; tried by: 3.",
    ]);
    assert_eq!(home.run("turma --saida Turma+B.html", "").out, "");
    let page = home.read("Turma B.html");
    assert!(page.contains("<td>=1&lt;b&gt;</td>") && !page.contains("<b>"));
}

#[test]
fn files_give_the_same_table_and_a_bad_one_is_named() {
    let home = after_a_lesson();
    home.write("Turma Á/foto.pdf", "%PDF-1.4");
    home.write("Turma Á/.~lock.1.csv#", "x");
    for (file, pupil) in ["Ana", "Ana --idioma en", "João+Sá --idioma en", "=1<b>"]
        .iter()
        .enumerate()
    {
        home.run(
            &format!("placar --csv --saida Turma+Á/{file}.csv --perfil {pupil}"),
            "",
        );
    }
    let run = home.run("turma Turma+Á --csv", "");
    assert_eq!((&*run.out, run.status), (TABLE, Some(0)));
    assert!(
        run.err.contains("foto.pdf") && run.err.lines().count() == 1,
        "{}",
        run.err
    );
    home.run("turma Turma+Á --saida Turma+Á/0.csv", "")
        .is_refused("apagaria");
    home.run("turma Turma+Á/foto.pdf", "")
        .is_refused("Não há resultados");
}

#[test]
fn a_friends_rounds_under_another_name_count_once() {
    let home = after_a_lesson();
    let ana = home.run("placar --csv --perfil Ana", "").out;
    home.write("t/1.csv", &ana);
    home.write("t/2.csv", ana.replace("Ana", "Caio"));
    let run = home.run("turma t --csv", "");
    assert!(run.out.contains("Caio;0;0;") && run.err.contains("repete partidas de Ana"));
}

#[test]
fn a_pupil_with_no_profile_or_an_earlier_release_is_named_by_the_file() {
    let home = Home::new();
    home.play("senha --fase 30", "3271");
    let export = home.run("placar --csv", "").out;
    let nine_columns = |line: &str| line.split(';').take(9).collect::<Vec<_>>().join(";") + "\n";
    let older: String = export.lines().map(nine_columns).collect();
    for (name, text) in [
        ("ana", &export),
        ("ana (1)", &export),
        ("bia", &older),
        ("bia (1)", &older),
    ] {
        home.write(&format!("t/{name}.csv"), text);
    }
    let rows = home.run("turma t --csv", "").out;
    assert_eq!(
        rows.lines().skip(1).collect::<Vec<_>>(),
        ["ana;1;1;1;0;0;0;0;;;ouro", "bia;1;1;1;0;0;0;0;;;ouro"]
    );
}

#[test]
fn a_file_that_libreoffice_saved_again_still_reads() {
    for name in ["as-exported.csv", "ana.csv", "ana.xlsx", "ana.ods"] {
        let home = Home::new();
        home.write(name, std::fs::read(format!("{FIXTURES}/{name}")).unwrap());
        let run = home.run(&format!("turma {name} --csv"), "");
        let row = "Ana;11;6;2;0;0;1;0;0;clorofila / fotossíntese;sem medalha;ouro;ouro";
        assert_eq!(
            (run.out.lines().nth(1), &*run.err),
            (Some(row), ""),
            "{name}"
        );
    }
}

#[test]
fn desafio_counts_the_points_of_the_best_run() {
    let home = Home::new();
    let row = |id: usize, medal: &str, run: usize, index: usize| {
        format!(
            "Senha;dificuldade={};vitória;{medal};id-{id:016};desafio:{run:016}:{index}\n",
            index + 3
        )
    };
    let rows = [
        row(1, "ouro", 1, 0),
        row(2, "prata", 1, 1),
        row(3, "ouro", 1, 2),
        row(4, "ouro", 2, 0),
    ];
    home.write(
        "ana.csv",
        "jogo;opções;resultado;medalha;id;origem\n".to_owned() + &rows.concat(),
    );
    home.run("turma ana.csv --csv", "")
        .says(&["ana;4;4;0;0;0;0;0;8;"]);
}
