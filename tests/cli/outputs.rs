//! `--saida` replaces no file unasked.

use crate::support::Home;

const CALLS: [&str; 3] = ["placar --csv", "folha senha", "turma --csv"];

#[test]
fn a_file_is_replaced_only_with_the_flag() {
    let home = Home::new();
    home.play("sapos", "desistir");
    let results = home.read("dados/resultados.txt");
    for call in CALLS {
        home.write("diario", "as notas do ano");
        home.run(&format!("{call} --saida diario"), "sim\n")
            .is_refused("--substituir");
        home.run(&format!("{call} --saida dados/resultados.txt"), "")
            .is_refused("Já existe");
        assert_eq!(
            [home.read("diario"), home.read("dados/resultados.txt")],
            ["as notas do ano", &results]
        );

        assert_eq!(
            home.run(&format!("{call} --saida diario --replace"), "")
                .status,
            Some(0)
        );
        assert!(home.read("diario").len() > 50);
    }
}

#[cfg(unix)]
#[test]
fn a_person_is_asked_and_enter_keeps_the_file() {
    let home = Home::new();
    for (answer, is_kept) in [("\r", true), ("sim\r", false)] {
        home.write("folha.html", "a minha");
        let mut terminal = crate::pty::Terminal::open(&home, "folha senha --saida folha.html");
        terminal.shows("Já existe folha.html").press(answer);
        assert_eq!(terminal.exits(), if is_kept { 2 } else { 0 });
        assert_eq!(home.read("folha.html") == "a minha", is_kept);
    }
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_leaves_the_file_whole_and_no_draft() {
    let home = Home::new();
    home.write("folha.html", "a minha");
    let script = format!(
        "trap '' XFSZ; ulimit -f 1; exec {} folha senha --saida folha.html --substituir",
        crate::support::BINARY
    );
    crate::support::Run::of(home.command_for("/bin/sh").args(["-c", &script]), b"")
        .is_refused("falta espaço");
    assert_eq!(home.read("folha.html"), "a minha");
    assert!(home.path("").read_dir().unwrap().all(|file| {
        !file
            .unwrap()
            .file_name()
            .to_string_lossy()
            .contains("rascunho")
    }));
}

#[test]
fn a_worksheet_has_room_for_the_whole_answer() {
    let lines = |call: &str| {
        Home::new()
            .run(call, "")
            .out
            .matches("<div class=\"line\">")
            .count()
    };
    assert_eq!(lines("folha sapos --enigma lago=d_e/ouro=atravessar"), 1);
    // 24 moves, with a comma and a space after each.
    assert_eq!(
        lines("folha sapos --enigma lago=dddd_eeee/ouro=atravessar"),
        3
    );
}
