//! Rich mode, and leaving the terminal as it was found.

use std::fs::File;

use portable_pty::{PtySize, native_pty_system};

use crate::home::HOME;
use crate::pty::{CTRL_C, CTRL_D, ESC, Terminal, UP};
use crate::support::{GAMES, Home, wait_for};

const MENU: &str = "Escolha pelo número";

#[test]
fn the_first_line_tells_of_reader_mode_and_colour_obeys_no_color() {
    for (home, has_colour) in [
        (Home::new(), true),
        (Home::new().with("NO_COLOR", "1"), false),
    ] {
        let mut terminal = Terminal::open(&home, "--cores escuro");
        terminal.shows("►  1  Adivinhe");
        assert!(
            terminal
                .screen()
                .lines()
                .next()
                .unwrap()
                .contains("acessivel")
        );
        assert_eq!(terminal.written().contains("8;5;"), has_colour);
    }
}

#[test]
fn the_colours_suit_the_terminal_unless_they_are_chosen() {
    for (term, call, background) in [
        ("xterm", "", None),
        ("xterm-256color", "", Some(234)),
        ("xterm-256color", "--colors terminal", None),
        ("xterm", "--cores claro", Some(231)),
        ("xterm", "--cores contraste", Some(16)),
    ] {
        let home = Home::new().with("TERM", term);
        let written = Terminal::open(&home, call).shows(HOME).written();
        let found = [234, 231, 16]
            .into_iter()
            .find(|colour| written.contains(&format!("48;5;{colour}m")));
        assert_eq!(found, background, "{term} {call}");
    }
}

#[test]
fn ascii_is_used_on_request_on_the_linux_console_and_outside_utf8() {
    for (home, flag) in [
        (Home::new(), "--ascii"),
        (Home::new().with("TERM", "linux"), ""),
        (Home::new().with("LANG", "pt_BR.ISO-8859-1"), ""),
    ] {
        for game in GAMES.into_iter().chain(["", "trilha"]) {
            let written = Terminal::open(&home, &format!("{game} {flag}"))
                .shows("setas")
                .written();
            assert_eq!(
                written
                    .chars()
                    .find(|c| !c.is_ascii() && !c.is_alphabetic()),
                None,
                "{game}"
            );
        }
    }
}

#[test]
fn reader_mode_and_a_dumb_terminal_get_no_escape_sequence() {
    for (home, call) in [
        (Home::new(), "--acessivel"),
        (Home::new().with("TERM", "dumb"), ""),
    ] {
        let mut terminal = Terminal::open(&home, &format!("{call} --som nenhum"));
        terminal
            .shows("número")
            .press("11\r\r5 5\rsair\r0\r")
            .shows("Obrigado por jogar");
        assert!(terminal.exits() == 0 && !terminal.written().contains('\x1b'));
    }
}

#[test]
fn forcas_word_never_appears() {
    for mode in ["", "--acessivel"] {
        let home = Home::new();
        let mut terminal =
            Terminal::open(&home, &format!("forca --jogadores 2 --som nenhum {mode}"));
        terminal
            .shows("palavra secreta")
            .press("xilofone\r")
            .shows("Digite uma letra")
            .press(UP)
            .press("\x15a\r")
            .shows("Erro 1");
        assert!(!terminal.written().contains("xilo"));
    }
}

#[test]
fn ctrl_c_and_sigterm_leave_the_cursor_and_echo_as_they_were() {
    let prompts = [
        ("", HOME),
        ("senha", "Palpite 1"),
        ("forca --jogadores 2", "secreta"),
        ("forca --jogadores 2 --acessivel", "secreta"),
        ("campo-minado", "Espaço abrir"),
    ];
    for ((call, prompt), is_signal) in prompts
        .into_iter()
        .flat_map(|prompt| [(prompt, false), (prompt, true)])
    {
        let home = Home::new();
        let mut terminal = Terminal::open(&home, call);
        terminal.shows(prompt).press("12");
        if is_signal {
            terminal.signal("TERM")
        } else {
            terminal.press(CTRL_C)
        };
        assert_eq!(terminal.exits(), 130, "{call}");
        assert!(!terminal.screen().contains("Obrigado"));
    }
}

#[test]
fn ctrl_d_leaves_with_the_farewell() {
    for (call, prompt) in [
        ("", HOME),
        ("--acessivel", "Use as setas"),
        ("senha", "Palpite 1"),
        ("campo-minado", "Espaço abrir"),
    ] {
        let home = Home::new();
        assert_eq!(
            Terminal::open(&home, call)
                .shows(prompt)
                .press(CTRL_D)
                .shows("Obrigado por jogar")
                .exits(),
            0
        );
    }
}

#[test]
fn the_menus_questions_take_arrows_numbers_and_names_and_can_be_left() {
    for (level, shown) in [
        ("\r", "médio"),
        ("3\r", "difícil"),
        ("easy\r", "fácil"),
        ("dif\r", "difícil"),
        ("\x1b[A\r", "fácil"),
    ] {
        let home = Home::new();
        let mut terminal = Terminal::open(&home, "");
        terminal
            .shows(HOME)
            .press("4\r")
            .shows(crate::home::GAME_PAGE)
            .press("opcoes\r")
            .shows("com estas opções")
            .press("nivel\r");
        terminal
            .shows("3  difícil")
            .press(level)
            .shows(&format!("{shown} (Nível"))
            .press("\r")
            .shows(&format!("Corrente ({shown})"));
    }
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "");
    terminal
        .shows(HOME)
        .press("4\r")
        .shows(crate::home::GAME_PAGE)
        .press(ESC)
        .stops_showing(crate::home::GAME_PAGE);
    assert_eq!(
        terminal
            .press("4\r")
            .shows(crate::home::GAME_PAGE)
            .press(CTRL_C)
            .exits(),
        130
    );
}

#[test]
fn a_resize_in_a_question_loses_nothing() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "");
    terminal
        .shows(HOME)
        .press("ajustes\r")
        .shows("cores, mouse e relógio")
        .press("som\r")
        .shows("Tipo de som")
        .press("inter")
        .shows("nome: inter")
        .resize(30, 100);
    terminal
        .press("valo\r")
        .shows("Enter é 600")
        .press("70")
        .shows("› 70")
        .resize(20, 70)
        .press("0\r")
        .shows("Pausa entre bipes: 700");
}

#[test]
fn a_tiny_terminal_plays_in_running_text() {
    for (rows, columns) in [(5, 20), (1, 1)] {
        let home = Home::new();
        let mut terminal = Terminal::sized(&home, "--som nenhum", rows, columns);
        terminal.until(MENU, |terminal| terminal.written().contains(MENU));
        assert_eq!(
            terminal
                .press("9\r\rcccdddbbb\r0\r11\r\r5 5\rsair\r0\r")
                .exits(),
            0
        );
        assert!(terminal.written().contains("Vitória"));
    }
}

#[test]
fn a_line_can_be_edited_even_over_a_decomposed_accent() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "adivinhe --segredo 58 --som nenhum");
    terminal
        .shows("Palpite 1")
        .press("lixo\x1570e\u{301}\x7f\r")
        .shows("Too big")
        .press("8\x015\r")
        .shows("Lucky You!");
}

#[test]
fn garbage_at_a_rich_prompt_is_refused_and_costs_nothing() {
    let long = "7".repeat(20_000);
    for garbage in [
        b"caf\xE9x".as_slice(),
        b"\x1b[200~\x1b[31ma\x1b[201~",
        "🙂".as_bytes(),
        long.as_bytes(),
    ] {
        let home = Home::new();
        let mut terminal = Terminal::open(&home, "forca --segredo girassol --som nenhum");
        terminal
            .shows("Digite uma letra")
            .press([garbage, b"\r"].concat())
            .shows("digite");
        terminal.press("historico\r").shows("Nenhuma jogada");
    }
}

#[test]
fn long_help_is_shown_a_page_at_a_time_and_loses_no_typing() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "senha --segredo 0429 --som nenhum");
    terminal
        .shows("Palpite 1")
        .press("ajuda\r")
        .shows("rolar")
        .shows("bolo da vovó");
    terminal.press("0429\r").shows("Vitória");
}

#[test]
fn a_long_simulation_tells_its_progress_in_the_chosen_language() {
    let home = Home::new();
    let mut terminal = Terminal::open(
        &home,
        "simulate guess --rounds 1000000000 --accessible --language en",
    );
    terminal.shows("Rounds: ").press(CTRL_C).exits();
}

#[test]
fn a_resumed_round_of_a_word_list_is_not_followed_by_a_built_in_word() {
    let home = Home::new();
    home.write("lista.txt", "sol\n");
    home.play("forca --palavras lista.txt", "s|sair");
    let mut terminal = Terminal::open(&home, "--som nenhum");
    terminal
        .shows(HOME)
        .press("10\r")
        .shows("► Continuar")
        .press("\r");
    terminal
        .shows("Digite uma letra")
        .press("chute sol\r")
        .shows("r revisar");
    assert!(!terminal.screen().contains("de novo"));
}

/// The program is not in the terminal's session, so no signal tells it: only its reads and writes do.
#[test]
fn a_closed_terminal_ends_the_program_with_130() {
    for call in [
        "",
        "senha",
        "senha --simples",
        "senha --acessivel",
        "forca --jogadores 2",
    ] {
        let home = Home::new().with("TERM", "xterm");
        let size = PtySize::default();
        let pair = native_pty_system().openpty(size).unwrap();
        let stream = || {
            let mut options = File::options();
            options
                .read(true)
                .write(true)
                .open(pair.master.tty_name().unwrap())
                .unwrap()
        };
        let mut child = home
            .command(call)
            .stdin(stream())
            .stdout(stream())
            .stderr(stream())
            .spawn()
            .unwrap();
        pair.master
            .try_clone_reader()
            .unwrap()
            .read_exact(&mut [0])
            .unwrap();
        drop(pair);
        wait_for("the exit", || child.try_wait().unwrap().is_some());
        assert_eq!(child.wait().unwrap().code(), Some(130), "{call}");
    }
}
