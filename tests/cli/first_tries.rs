//! No round is lost, and a first try stays one, whatever happens around it.

use crate::graded::{puzzle_after, solution};
use crate::support::{Home, run};

const DAY: &str = "hoje --diario=2025-12-22";

#[test]
fn any_number_of_unfinished_rounds_is_kept() {
    let puzzle = puzzle_after(DAY, "|");
    let game = puzzle.split(' ').next().unwrap();
    let home = Home::new();
    home.play(DAY, "|nota minha");
    for _ in 0..12 {
        home.play(game, "nota outra").says(&["guardada"]);
    }
    assert_eq!(home.saves(game).len(), 13);
    home.play(DAY, &format!("|notas|{}", solution(&puzzle)))
        .says(&["Nota 1: minha", "Medalha de ouro"]);
}

#[test]
fn a_change_of_language_goes_on_with_the_same_try() {
    let puzzle = puzzle_after(DAY, "|");
    let home = Home::new();
    home.play(DAY, "|nota x");
    home.play(
        &format!("{DAY} --idioma en"),
        &format!("|{}", solution(&puzzle)),
    )
    .says(&["Going on", "Gold medal"]);
    home.play("trilha estrelas", "fase 6|nota x");
    home.play("trilha estrelas --idioma en", "stage 6|18")
        .says(&["Going on", "Gold medal"]);
}

/// A try is known from its save alone, so there is no second file for a kill to come before.
#[test]
fn a_first_save_is_one_file() {
    let home = Home::new();
    home.play("estrelas --fase 6", "nota x");
    let files = home.path("dados").read_dir().unwrap();
    assert_eq!((files.count(), home.saves("estrelas").len()), (1, 1));
    home.play("continuar", "18").says(&["Medalha de ouro"]);
}

#[test]
fn a_second_window_cannot_spoil_an_untouched_puzzle() {
    let home = Home::new();
    let mut first = home.start("estrelas --fase 6");
    first.until("30: ");
    home.play("estrelas --fase 6", "17")
        .says(&["aberta em outra janela"]);
    first.send("18");
    assert!(first.rest().contains("Medalha de ouro"));
}

#[test]
fn a_sitting_is_remembered_where_nothing_can_be_written() {
    let home = Home::new();
    home.write("dados", "a file");
    home.play(DAY, "|desistir||desistir||desistir").says(&[
        "Hoje: 1 de 3",
        "Hoje: 2 de 3",
        "Para compartilhar",
    ]);
    let call = "desafio senha --semente 5";
    let first = solution(&puzzle_after(call, ""));
    home.play(call, &format!("{first}||desistir"))
        .says(&["1 ponto e 3 vidas", "1 ponto e 2 vidas"]);
    home.play("", "9||acccdddbbb|0|revisao").says(&[
        "Vitória",
        "revisao",
        "Dragão",
        "Você terminou com 10 jogadas",
    ]);
}

#[test]
fn giving_up_a_round_of_the_challenge_from_the_menu_is_a_miss() {
    let home = Home::new();
    home.play("desafio --semente 5", "dica");
    home.play("", "continuar|desistir|1|")
        .says(&["um erro no Desafio"])
        .never_says("Você desistiu");
    home.play("", "continuar|desistir|1|sim")
        .says(&["Você desistiu"]);
    home.play("desafio --semente 5", "desistir")
        .says(&["enigma 2", "0 pontos e 1 vida"]);
}

#[test]
fn the_statistics_count_a_win_whenever_the_outcome_line_does() {
    let home = Home::new();
    home.play(
        "monty-hall --enigma portas=3/escolhida=2/abertas=3/carros=1/habito=sorteia/favoritas=1:8.2:6/preferida=1:6/pede=fracao",
        "1|3/4",
    )
    .ends("Vitória");
    assert_eq!(home.stats()[0]["vitorias"], 1);
}

#[test]
fn the_help_tells_what_costs_the_medal() {
    run("ajuda sapos", "").says(&[
        "a qualquer momento",
        "Passo e dica custam a medalha",
        "Desfazer e recomeçar também",
    ]);
}

#[test]
#[cfg(unix)]
fn a_hang_up_keeps_the_time_since_the_last_move() {
    let home = Home::new();
    let mut terminal = crate::pty::Terminal::open(&home, "campo-minado --semente 3 --som nenhum");
    terminal
        .shows("Espaço")
        .press("5 5\r")
        .shows("0:01")
        .signal("HUP")
        .exits();
    let save = home.read(&home.saves("campo-minado")[0]);
    let time = save
        .lines()
        .filter_map(|line| line.strip_prefix("tempo "))
        .next_back();
    assert!(time.unwrap().parse::<u32>().unwrap() >= 1000, "{save}");
    assert_eq!(home.play("continuar", "sair").err, "");
}

#[cfg(unix)]
#[test]
fn a_signal_leaves_no_file_of_an_open_round_behind() {
    let home = Home::new();
    let claims = || {
        let names = home
            .path("dados")
            .read_dir()
            .unwrap()
            .map(|entry| entry.unwrap().file_name());
        names
            .filter(|name| name.to_string_lossy().starts_with(".aberta-"))
            .count()
    };
    for signal in ["HUP", "INT", "TERM"] {
        let mut terminal = crate::table::open(&home, "senha --fase 3");
        assert_eq!(claims(), 2);
        terminal.signal(signal).exits();
        assert_eq!(claims(), 0, "{signal}");
    }
}

#[test]
#[cfg(unix)]
fn practice_offers_no_key_that_it_does_not_take() {
    let home = Home::new();
    home.play("campo-minado --segredo x...x./....../..o.../x....x", "1 1");
    let mut terminal = crate::pty::Terminal::sized(&home, "revisao --tentar --som nenhum", 30, 140);
    assert!(
        !terminal
            .shows("Treino, sem valer")
            .shows("Tab explicar")
            .screen()
            .contains("F2")
    );
    let mut field = crate::pty::Terminal::sized(&home, "campo-minado --som nenhum", 30, 140);
    assert!(!field.shows("Tab explicar").screen().contains("F2"));
    field.press("5 5\r").shows("F2 novo");
}
