//! Several people at one computer.

use crate::support::{Home, run};

#[test]
fn each_profile_has_its_own_medals_and_settings() {
    let home = Home::new();
    home.play("estrelas --fase 6 --perfil Júlia", "18")
        .says(&["Medalha de ouro"]);
    home.play("estrelas --fase 6", "18")
        .says(&["Medalha de ouro"]);
    home.play("--profile=JULIA", "ajustes|idioma|en|0|0");
    home.run("trilha estrelas --perfil Beto", "")
        .says(&["Nenhuma medalha"]);
    let home = home.with("JOGOS_PERFIL", "julia");
    home.run("trilha estrelas", "").says(&["Gold: 6."]);
    home.run("trilha estrelas --perfil padrao", "")
        .says(&["Ouro: 6."]);
}

#[test]
fn a_name_is_never_a_path() {
    let home = Home::new();
    for name in ["../fora", "/tmp", "..", "con", "a\\b:c", "小明"] {
        home.play(&format!("dragao --perfil {name}"), "desistir");
    }
    assert_eq!(home.path("dados").read_dir().unwrap().count(), 1);
    home.play("", "ajustes|perfil")
        .says(&["padrão", "..", "../fora", "/tmp", "a\\b:c", "con", "小明"]);
    run(&format!("--perfil {}", "x".repeat(81)), "").is_refused("até 80 caracteres");
}

#[test]
fn starting_afresh_asks_first_and_keeps_the_old_data_aside() {
    let home = Home::new();
    home.play("estrelas --fase 6", "18");
    home.write("dados/notas.txt", "mine");
    home.play("", "ajustes|perfil|do zero||0|trilha|3")
        .says(&["Ouro: 6."]);
    home.play("", "ajustes|perfil|do zero|sim|0|trilha|3")
        .says(&["antigos-1", "Nenhuma medalha"]);
    assert!(
        home.read("dados/antigos-1/resultados.txt")
            .contains("medalha=ouro")
    );
    assert_eq!(home.read("dados/notas.txt"), "mine");
}

#[test]
#[cfg(unix)]
fn the_home_screen_names_the_profile_in_use() {
    let home = Home::new();
    let mut terminal = crate::pty::Terminal::sized(&home, "--som nenhum", 30, 80);
    terminal
        .shows("0 medalhas")
        .press("ajustes\r")
        .shows("cores, mouse e relógio")
        .press("perfil\r");
    terminal
        .shows("Quem vai jogar")
        .press("novo\r")
        .shows("Nome do perfil")
        .press("Ana\r");
    terminal
        .shows("Perfil: Ana")
        .press("0\r")
        .shows(crate::home::HOME)
        .shows("Ana");
}

#[test]
fn names_that_differ_by_an_accent_are_two_people() {
    let home = Home::new();
    home.play("estrelas --fase 6 --perfil Vovô", "18");
    home.play("estrelas --fase 6 --perfil Vovó", "18")
        .says(&["Medalha de ouro"]);
    home.play("dragao --perfil VOVÓ", "desistir");
    home.run("turma --csv", "")
        .says(&["Vovó;2;"])
        .says(&["Vovô;1;"]);
    home.run("placar --perfil vovo", "")
        .is_refused("com os acentos");
    home.play("", "ajustes|perfil|vovô")
        .says(&["Perfil: Vovô."]);
    home.play("", "ajustes|perfil|vovó")
        .says(&["Perfil: Vovó."]);

    for (file, name) in [("a", "Vovô"), ("b", "Vovó")] {
        home.write(
            &format!("turma/{file}.csv"),
            home.run(&format!("placar --csv --perfil {name}"), "").out,
        );
    }
    home.run("turma turma --csv", "")
        .says(&["Vovó;2;"])
        .says(&["Vovô;1;"]);
}

#[test]
fn a_profile_is_renamed_with_all_that_it_holds() {
    let home = Home::new();
    home.play("estrelas --fase 6 --perfil Ana", "18");
    home.play("dragao --perfil Bia", "c");
    home.play("--perfil Ana", "ajustes|perfil|renomear|bia|Ana Clara")
        .says(&[
            "copie esta pasta",
            "dados",
            "Já há um perfil",
            "Perfil: Ana Clara.",
        ]);
    home.run("trilha estrelas --perfil Ana+Clara", "")
        .says(&["Ouro: 6."]);
    home.run("trilha estrelas --perfil Ana", "")
        .says(&["Nenhuma medalha"]);
}

#[test]
fn a_profile_that_another_window_is_using_keeps_its_name() {
    let home = Home::new();
    let mut playing = home.start("dragao --perfil Ana");
    playing.until(": ");
    playing.ask("c");
    let renaming = home.play("--perfil Ana", "ajustes|perfil|renomear|Bia");
    assert!(renaming.err.contains("aberto em outra janela"));
    playing.send("ccdddbbb");
    playing.finish();
    home.play("--perfil Ana", "ajustes|perfil|renomear|Bia");
    home.run("turma --csv", "")
        .says(&["Bia;1;"])
        .never_says("Ana");
}

#[test]
fn starting_afresh_takes_the_rounds_of_lessons_along() {
    let home = Home::new();
    home.write("aula.txt", "# Uma\nsapos\n");
    home.play("aula aula.txt --perfil Ana", "desistir");
    home.play("--perfil Ana", "ajustes|perfil|do zero|sim");
    assert!(!home.path("dados/perfis/p-Ana/aulas").exists());
    assert!(home.path("dados/perfis/p-Ana/antigos-1/aulas").exists());
}
