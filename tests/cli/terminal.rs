//! Rich mode, and leaving the terminal as it was found.

use std::fs::File;

use portable_pty::{PtySize, native_pty_system};

use crate::pty::{CTRL_C, CTRL_D, DOWN, Terminal, UP};
use crate::support::{Home, wait_for};

const MENU: &str = "Escolha pelo número";

#[test]
fn the_arrow_keys_a_number_and_a_name_all_choose_the_right_game() {
    let choices = [
        (format!("{DOWN}{DOWN}{DOWN}{UP}"), "Estrelas"),
        ("3".into(), "Estrelas"),
        ("11".into(), "Campo Minado"),
        ("dragao".into(), "Dragão"),
        (String::new(), "Adivinhe"),
        ("\x1bOB".into(), "Armadilha"),
    ];
    for (keys, game) in choices {
        let home = Home::new();
        Terminal::open(&home, "")
            .shows(MENU)
            .press(keys)
            .press("\r")
            .shows(&format!("Quer a ajuda de {game}?"));
    }
}

#[test]
fn the_first_line_tells_of_reader_mode_and_colour_obeys_no_color() {
    for (home, has_colour) in [
        (Home::new(), true),
        (Home::new().with("NO_COLOR", "1"), false),
    ] {
        let mut terminal = Terminal::open(&home, "");
        terminal.shows("❯  1  Adivinhe");
        assert!(
            terminal
                .screen()
                .lines()
                .next()
                .unwrap()
                .contains("--acessivel")
        );
        assert_eq!(terminal.written().contains("\x1b[94m"), has_colour);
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
            .shows(MENU)
            .press("11\r\r\r5 5\rsair\r0\r")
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
            .shows("Erro 1 de 7");
        assert!(!terminal.written().contains("xilo"));
    }
}

#[test]
fn ctrl_c_and_sigterm_leave_the_cursor_and_echo_as_they_were() {
    let prompts = [
        ("", MENU),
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
        ("", MENU),
        ("--acessivel", MENU),
        ("senha", "Palpite 1"),
        ("forca --jogadores 2", "secreta"),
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
        ("9\r\x1b[A\r", "fácil"),
    ] {
        let home = Home::new();
        Terminal::open(&home, "")
            .shows(MENU)
            .press("4\rn\r\r")
            .shows("Nível do computador")
            .press(level)
            .shows(&format!("Corrente ({shown})"));
    }
    for (keys, status) in [(CTRL_D, 0), (CTRL_C, 130), ("sair\r0\r", 0)] {
        let home = Home::new();
        assert_eq!(
            Terminal::open(&home, "")
                .shows(MENU)
                .press("4\r")
                .shows("2  Não")
                .press(keys)
                .exits(),
            status
        );
    }
}

#[test]
fn a_tiny_terminal_plays_from_the_start_or_after_a_resize() {
    for ((rows, columns), is_resized) in [(5, 20), (1, 1)]
        .into_iter()
        .flat_map(|size| [(size, false), (size, true)])
    {
        let home = Home::new();
        let mut terminal = if is_resized {
            Terminal::open(&home, "--som nenhum")
        } else {
            Terminal::sized(&home, "--som nenhum", rows, columns)
        };
        terminal
            .until(MENU, |terminal| terminal.written().contains(MENU))
            .resize(rows, columns);
        terminal.press("9\rn\rcccdddbbb\r0\r11\rn\r1\r5 5\rsair\r0\r");
        assert_eq!(terminal.exits(), 0);
        assert!(terminal.written().contains("Vitória") && terminal.written().contains("Obrigado"));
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
        b"caf\xE9".as_slice(),
        b"\xE9abc",
        b"\x1b[200~\x1b[31ma\x1b[201~",
        "🙂".as_bytes(),
        long.as_bytes(),
    ] {
        let home = Home::new();
        let mut terminal = Terminal::open(&home, "forca --segredo sol --som nenhum");
        terminal
            .shows("Digite uma letra")
            .press([garbage, b"\r"].concat())
            .shows(": digite uma letra");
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
        .shows("Enter continua")
        .shows("bolo da vovó");
    terminal.press("0429\r").shows("em 1 tentativa");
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
        .shows(MENU)
        .press("10\r")
        .shows("Continuar?")
        .press("\r");
    terminal
        .until("the table", Terminal::is_full_screen)
        .press("chute sol\r")
        .shows("Revisar");
    assert!(!terminal.screen().contains("Jogar de novo"));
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
