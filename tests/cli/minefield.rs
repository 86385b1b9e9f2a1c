//! What minefield players expect: the keys, the buttons, the clock and fields of their own.

use crate::pty::{CTRL_C, DOWN, LEFT, RIGHT, UP};
use crate::support::{Home, run};
use crate::table::{KEYS, open};

#[test]
fn the_keys_flag_and_open_around_a_finished_number_even_under_caps_lock() {
    for keys in ["jhfk\r", "JHXK "] {
        let home = Home::new();
        let mut terminal = open(&home, "campo-minado --segredo x.x/.../.x.");
        terminal.press(" ").shows("3 minas ao redor");
        terminal.press(format!("{UP}{LEFT}f")).shows("Minas: 2");
        terminal
            .press(format!("{RIGHT}{RIGHT}{RIGHT}x{DOWN}\r"))
            .shows("Falta abrir: 4");
        assert_eq!(terminal.press(keys).shows("Vitória").exits(), 0);
        assert!(
            terminal
                .screen()
                .contains(" 1  ►  2  ►\n 2  2  3  2\n 3  1  ►  1"),
            "{}",
            terminal.screen()
        );
    }
}

#[test]
fn the_right_button_flags_and_a_click_on_a_finished_number_opens_around_it() {
    let home = Home::new();
    let mut terminal = open(&home, "campo-minado --segredo x../.o./...");
    let (row, column) = terminal.find("[");
    terminal
        .click(0, (row, column + 1))
        .shows("não batem")
        .click(2, (row - 4, column - 6))
        .shows("Minas: 0");
    assert_eq!(
        terminal
            .click(0, (row, column + 1))
            .shows("Vitória")
            .exits(),
        0
    );
}

#[test]
fn a_flag_is_kept_when_the_next_key_is_the_way_out() {
    for way_out in ["sair\r", CTRL_C, "\x04"] {
        let home = Home::new();
        open(&home, "campo-minado --semente 3")
            .press("5 5\rkkkkf")
            .shows("[►]")
            .press(way_out)
            .exits();
        home.play("continuar", "")
            .says(&["Bandeira posta: linha 1, coluna 5"]);
    }
}

#[test]
fn it_redraws_after_a_resize_and_scrolls_when_the_field_does_not_fit() {
    let home = Home::new();
    let mut terminal = open(&home, "campo-minado --nivel dificil --semente 3");
    terminal
        .press(" ")
        .shows("Abriu")
        .shows("16  ■")
        .resize(14, 40)
        .shows("→")
        .shows("↓")
        .shows("Minas: 99");
    terminal
        .press("j".repeat(20) + &"l".repeat(20) + "f")
        .shows("16 ")
        .shows("←")
        .shows("[►]");
    terminal
        .resize(2, 3)
        .resize(30, 100)
        .shows(" 1  ■")
        .shows("16  ■")
        .press("k")
        .shows("Linha 15, coluna 30")
        .shows(KEYS);
    assert_eq!(terminal.press(CTRL_C).exits(), 130);
    assert!(terminal.screen().contains("■ ►"), "{}", terminal.screen());
}

#[test]
fn the_clock_goes_on_from_where_it_was_put_away_and_sets_a_best_time() {
    let save = |id: &str, origin: &str, ms: u32| {
        format!(
            "jogos partida 2\nid {id}\nopcoes\nsegredo x../.../...\norigem {origin}\nsemente 1\njogada 1 2\ntempo {ms}\nfim\n"
        )
    };
    let home = Home::new();
    home.write(
        "dados/partida-campo-minado-00000000000000a1.txt",
        save("00000000000000a1", "sorteio", 600_000),
    );
    assert_eq!(
        open(&home, "continuar")
            .shows("  10:")
            .press("3 3\r")
            .exits(),
        0
    );
    home.write(
        "dados/partida-campo-minado-00000000000000a2.txt",
        save("00000000000000a2", "segredo", 1000),
    );
    home.play("continuar", "3 3").ends("Vitória");
    assert!((600.0..660.0).contains(&home.stats()[0]["melhor_tempo"].as_f64().unwrap()));
    home.run("placar campo-minado", "")
        .says(&["Melhor tempo: 6"]);
}

#[test]
fn a_field_of_ones_own_is_fair_or_is_refused_with_the_most_mines_that_work() {
    let field = "campo-minado --linhas 6 --colunas 12 --semente 1 --minas";
    let refusal = run(&format!("{field} 60"), "");
    refusal.is_refused("use no máximo ");
    let most: usize = refusal
        .err
        .split("máximo ")
        .nth(1)
        .unwrap()
        .split(',')
        .next()
        .unwrap()
        .parse()
        .unwrap();
    run(&format!("gerar {field} {}", most + 1), "").is_refused(&format!("no máximo {most}"));
    let layout = run(&format!("gerar {field} {most}"), "").out;
    assert_eq!(
        (layout.trim().len(), layout.matches('x').count()),
        (6 * 13 - 1, most)
    );
    assert_eq!(
        run(&format!("simular {field} {most} --partidas 5 --json"), "").json()["vitorias"],
        5
    );
    run(&format!("{field} 64 --classico"), "").is_refused("no máximo 63");
    run("campo-minado --linhas 20 --colunas 20 --acessivel", "")
        .says(&["20 linhas por 20 colunas, com 49 minas"]);
}

#[test]
fn tab_marks_what_each_step_reasons_from_and_ends_on_the_cell() {
    let home = Home::new();
    let mut terminal = open(&home, "campo-minado --semente 3");
    terminal
        .press(" \t")
        .shows("Passo 1 · Um número")
        .shows("1  ›1");
    terminal
        .press("\t\t")
        .shows("a jogada é: 2 2")
        .shows("[+] ›!");
    terminal
        .press("\r")
        .stops_showing("a jogada é")
        .press("dica\r\r\r".repeat(40))
        .shows("Vitória");
}

#[test]
fn a_pause_hides_the_field_and_a_key_deals_it_again_apart() {
    let home = Home::new();
    let mut terminal = open(&home, "campo-minado --semente 3");
    terminal
        .press(" ")
        .shows("Falta abrir: 27")
        .shows("2   1   1   1");
    terminal
        .press("pausa\r")
        .stops_showing("2   1   1   1")
        .press("\r")
        .shows("2   1   1   1");
    terminal
        .press("2 2\r")
        .stops_showing("Falta abrir: 27")
        .press("\x1bOR\x1bOR")
        .shows("Falta abrir: 27");
    assert_eq!(
        terminal
            .press("dica\r\r\r".repeat(40))
            .shows("Vitória")
            .exits(),
        0
    );
    assert!(terminal.written().contains("3BV"));
    assert_eq!(home.stats()[0]["a_parte"]["vitorias"], 1);
}
