//! Campo Minado with the cursor.

use crate::pty::{CTRL_C, DOWN, LEFT, RIGHT, Terminal, UP};
use crate::support::Home;

const KEYS: &str = "setas/hjkl mover  Espaço abrir  x bandeira  z redor  d dica  ? ajuda  sair";

fn open(home: &Home, options: &str) -> Terminal {
    let mut terminal = Terminal::open(home, &format!("campo-minado --som nenhum {options}"));
    terminal.shows(KEYS);
    terminal
}

#[test]
fn the_cursor_alone_wins_and_the_last_board_stays_in_the_scrollback() {
    let home = Home::new();
    let mut terminal = open(&home, "--segredo x.x/.../.x.");
    terminal.shows("Linha 2, coluna 2").press(" ").shows("3 minas ao redor");
    terminal.press(format!("{UP}{LEFT}x")).shows("[⚑]").shows("Minas restantes: 2");
    terminal
        .press(format!("{RIGHT}{RIGHT}{RIGHT}x{DOWN}\r"))
        .shows("Casas por abrir: 4")
        .press("jhxkz")
        .shows("Vitória");
    assert_eq!(terminal.exits(), 0);
    assert!(terminal.screen().contains(" 1 │ ⚑  2  ⚑ │\n 2 │ 2  3  2 │\n 3 │ 1  ⚑  1 │"), "{}", terminal.screen());
    assert!(!terminal.written().contains("\x1b[2J"));
    assert_eq!(home.stats()[0]["a_parte"]["vitorias"], 1);
}

#[test]
fn d_moves_to_the_hinted_cell_and_marks_what_it_reasons_from() {
    let home = Home::new();
    let mut terminal = open(&home, "--semente 3");
    terminal.press(" d").shows("Dica: 2 2").shows(" 2 │ ■ [■]›■  2").shows(" 3 │ ■  2 ›1  1");
    terminal.press("d ".repeat(40)).shows("Vitória");
}

#[test]
fn typed_moves_and_words_work_beside_the_keys() {
    let home = Home::new();
    let mut terminal = open(&home, "--semente 3");
    terminal.press("5 3\r").shows("Linha 5, coluna 3").shows("Abriu");
    terminal.press("linha 5\r").shows("Linha 5. Coluna").shows("Linha 5, coluna 3");
    terminal
        .press("historico\r")
        .shows("Jogada 1, você digitou 5 3")
        .press("?")
        .shows("Enter continua")
        .shows("minas de confete");
    terminal.press("desistir\r").shows("Derrota");
    assert_eq!((terminal.exits(), &home.stats()[0]["partidas"]), (0, &1.into()));
}

#[test]
fn it_redraws_after_a_resize_and_scrolls_when_the_board_does_not_fit() {
    let home = Home::new();
    let mut terminal = open(&home, "--nivel dificil --semente 3");
    terminal
        .shows("16 │")
        .press(" ")
        .shows("Abriu")
        .resize(14, 40)
        .shows("→")
        .shows("↓")
        .shows("Minas restantes")
        .shows("? ajuda");
    terminal.press("j".repeat(20) + &"l".repeat(20) + "x").shows("16 ←").shows("[⚑]│");
    terminal
        .resize(2, 3)
        .press("k")
        .resize(30, 100)
        .shows(" 1 │")
        .shows("16 │")
        .shows("Linha 15, coluna 30")
        .shows(KEYS);
    assert_eq!(terminal.press(CTRL_C).exits(), 130);
    assert!(terminal.screen().contains("⚑ │"), "{}", terminal.screen());
    home.play("continuar", "").says(&["você digitou 8 15", "você digitou m 16 30"]);
}
