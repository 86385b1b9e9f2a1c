//! The home screen, and the screens that open from it.

use crate::pty::{DOWN, ESC, Terminal, UP};
use crate::support::{GAMES, Home};
use crate::table::KEYS;

pub const HOME: &str = "Número ou nome";
const GAME_MENU: &str = "uma partida comum";

fn open(home: &Home) -> Terminal {
    let mut terminal = Terminal::open(home, "--som nenhum");
    terminal.shows("0 medalhas");
    terminal
}

#[test]
fn an_arrow_a_number_and_a_name_all_choose_the_right_game() {
    let choices = [
        (format!("{DOWN}{DOWN}{DOWN}{UP}"), "Estrelas"),
        ("3".into(), "Estrelas"),
        ("11".into(), "Campo Minado"),
        ("dragao".into(), "Dragão"),
        (String::new(), "Adivinhe"),
        ("\x1bOB".into(), "Armadilha"),
    ];
    for (keys, game) in choices {
        open(&Home::new())
            .press(keys)
            .press("\r")
            .shows(&format!("› {game}:"));
    }
}

#[test]
fn a_bad_choice_is_refused_with_a_sentence() {
    open(&Home::new())
        .press("sneha\r")
        .shows("talvez seja Senha")
        .press("99\r")
        .shows("Essa opção não existe");
}

#[test]
fn every_game_is_entered_and_left_by_keys_alone_and_by_typed_lines() {
    let home = Home::new();
    let mut terminal = open(&home);
    for _ in GAMES {
        terminal
            .press("\r")
            .shows(GAME_MENU)
            .press("\r")
            .shows(KEYS)
            .press("sair\r")
            .shows(HOME)
            .press(DOWN);
    }
    for game in GAMES {
        terminal
            .press(format!("{game}\rjogar\r"))
            .shows(KEYS)
            .press("sair\r")
            .shows(HOME);
    }
    assert_eq!(terminal.press("0\r").shows("Obrigado").exits(), 0);
}

#[test]
fn the_mouse_opens_an_entry_and_a_stage_on_the_map() {
    let home = Home::new();
    let mut terminal = open(&home);
    terminal
        .click_on("Sapos")
        .shows("› Sapos:")
        .press(ESC)
        .shows(HOME)
        .click_on("Trilha      ");
    let (row, _) = terminal.shows("Fase, ou outro jogo").find("Primos");
    let (_, column) = terminal.find("15");
    terminal.click(0, (row, column)).shows("Primos (fase 15)");
}
