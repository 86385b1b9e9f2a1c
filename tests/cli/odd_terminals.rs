//! Terminals, keys and signals that the libraries handle badly.

use crate::home::HOME;
use crate::pty::{CTRL_C, Terminal};
use crate::support::{BINARY, Home};

const KEYPAD_5: &str = "\x1b[E";

#[test]
fn a_terminal_that_reports_no_size_plays_in_running_text() {
    let home = Home::new();
    for mode in ["", "--acessivel"] {
        let mut terminal = Terminal::sized(
            &home,
            &format!("adivinhe --segredo 7 --som nenhum {mode}"),
            0,
            0,
        );
        terminal
            .until("the prompt", |terminal| {
                terminal.written().contains("Palpite 1")
            })
            .press("7\r");
        terminal.until("the win", |terminal| terminal.written().contains("Vitória"));
        assert!(!terminal.written().contains("\x1b[?1049h"));
    }
}

#[test]
fn a_key_that_is_no_letter_adds_nothing_to_a_secret() {
    let (f1, control_left) = ("\x1bOP", "\x1b[1;5D");
    for mode in ["", "--simples", "--acessivel"] {
        let home = Home::new();
        let mut terminal =
            Terminal::open(&home, &format!("forca --jogadores 2 --som nenhum {mode}"));
        terminal
            .shows("palavra secreta")
            .press(format!("gato{f1}{control_left}{KEYPAD_5}\r"));
        terminal
            .shows("Digite uma letra")
            .press("chute gato\r")
            .shows("Vitória");
    }
}

#[test]
fn keypad_5_stops_neither_a_redrawing_nor_the_clock() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "campo-minado --semente 3 --som nenhum");
    terminal
        .shows("Linha e coluna")
        .press("5 5\r")
        .shows("Abriu")
        .press(KEYPAD_5);
    let before = terminal.screen();
    terminal.until("the clock's next second", |terminal| {
        terminal.screen() != before
    });
    terminal.resize(10, 30).shows("pequena");
}

#[test]
fn a_name_can_be_edited_in_a_window_one_column_wide() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "--som nenhum");
    terminal
        .shows(HOME)
        .press("ajustes\r")
        .shows("cores, mouse e relógio")
        .press("perfil\r");
    terminal
        .shows("Novo")
        .press("novo\r")
        .shows("Nome do perfil")
        .press("Ana")
        .shows("Ana");
    terminal
        .resize(24, 1)
        .press("\x7f\x7f")
        .resize(24, 80)
        .shows("Nome do perfil");
    assert_eq!(terminal.press(CTRL_C).exits(), 130);
}

#[test]
fn an_ignored_signal_stays_ignored() {
    for (ignored, heeded) in [("HUP", "TERM"), ("INT", "HUP")] {
        let home = Home::new();
        let script = format!(
            "trap '' {ignored}; exec '{BINARY}' adivinhe --segredo 7 --simples --som nenhum"
        );
        let mut terminal = Terminal::running(
            &home,
            "/bin/sh",
            ["-c".to_owned(), script].into_iter(),
            (24, 80),
        );
        terminal.shows("Palpite 1").signal(ignored);
        for guess in 1..=3 {
            terminal
                .press(format!("{guess}\r"))
                .shows(&format!("Palpite {}", guess + 1));
        }
        assert_eq!(terminal.signal(heeded).exits(), 130);
    }
}
