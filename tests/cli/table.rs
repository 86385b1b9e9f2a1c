//! The table: every game by arrows, mouse and typing, and the terminal left whole.

use std::time::Duration;

use crate::home::HOME;
use crate::pty::{CTRL_C, DOWN, ESC, LEFT, RIGHT, Terminal, UP};
use crate::support::{BINARY, GAMES, Home, Random};

pub const KEYS: &str = "Tab explicar";

pub fn open(home: &Home, call: &str) -> Terminal {
    let mut terminal = Terminal::open(home, &format!("{call} --som nenhum"));
    terminal.shows(KEYS);
    terminal
}

/// `<`, `>`, `^` and `v` are the arrows, and `!` is Enter.
fn arrows(keys: &str) -> String {
    keys.replace('<', LEFT)
        .replace('>', RIGHT)
        .replace('^', UP)
        .replace('v', DOWN)
        .replace('!', "\r")
}

#[test]
fn the_arrows_alone_win() {
    for (call, keys) in [
        ("corrente --nivel dificil --tamanho 5 --semente 1", ">!!"),
        ("sapos --tamanho 2", "<<>!>>!>>!<<!<<!>>!>>!!"),
        ("primos --tamanho 4", ">!!!!"),
        ("monty-hall --segredo 3", ">!>!!"),
        ("dragao --cabecas 1 --caudas 2", "vvv!^^^v!"),
        ("forca --segredo bobo", ">>!v>>>>>!"),
        ("campo-minado --segredo x../.x./..x", "^!>!v!v<!<!^!"),
        ("adivinhe --segredo 61", "vv>!"),
        ("senha --segredo 0123", ">!>!>!>!!"),
    ] {
        let home = Home::new();
        let mut terminal = open(&home, call);
        assert_eq!(
            terminal.press(arrows(keys)).shows("Vitória").exits(),
            0,
            "{call}"
        );
    }
}

#[test]
fn the_mouse_alone_wins() {
    // Each click is on a text, or so many rows and columns from it, and is followed by what it brings.
    type Click = (&'static str, isize, isize, &'static str);
    let rounds: [(&str, &[Click]); 6] = [
        (
            "corrente --nivel dificil --tamanho 5 --semente 1",
            &[("[1]", -2, 12, "Elos livres: 2"), ("[2]", -2, 1, "Vitória")],
        ),
        (
            "primos --tamanho 4",
            &[
                ("▄█", 0, 1, "Faltam: 3"),
                ("[", 0, 1, "Faltam: 2"),
                ("[", 0, 1, "Faltam: 1"),
                ("[", 0, 1, "Vitória"),
            ],
        ),
        (
            "monty-hall --segredo 3",
            &[
                ("1               2", -3, 0, "um bode"),
                ("[1]", -3, 32, "Enter confirma"),
                ("[3]", -3, 0, "Vitória"),
            ],
        ),
        (
            "dragao --cabecas 1 --caudas 2",
            &[
                ("D   2", 0, 6, "Jogadas feitas: 1"),
                ("B   2", 0, 0, "Vitória"),
            ],
        ),
        (
            "forca --segredo bobo",
            &[(" B ", 0, 1, " B+"), (" O ", 0, 1, "Vitória")],
        ),
        (
            "campo-minado --segredo x../.../...",
            &[("[", 4, 10, "Vitória")],
        ),
    ];
    for (call, clicks) in rounds {
        let home = Home::new();
        let mut terminal = open(&home, call);
        for &(text, down, across, answer) in clicks {
            let (row, column) = terminal.find(text);
            terminal
                .click(
                    0,
                    (
                        row.saturating_add_signed(down),
                        column.saturating_add_signed(across),
                    ),
                )
                .shows(answer);
        }
        assert_eq!(terminal.exits(), 0, "{call}");
    }
}

#[test]
fn a_click_acts_only_if_it_is_released_on_the_target_that_was_pressed() {
    let home = Home::new();
    let mut terminal = open(&home, "forca --segredo bobo");
    let b = terminal.find("B   C");
    let c = terminal.find("C   D");
    let o = terminal.find("O   P");
    terminal
        .drag(0, b, c)
        .drag(0, (0, 0), c)
        .click(0, o)
        .shows(" O+")
        .press("sair\r")
        .exits();
    assert_eq!(log(&home), ["jogada o"]);
}

#[test]
fn the_rest_of_a_paste_never_reaches_the_shell() {
    for paste in ["1234\rtouch x\r", "\x1b[200~1234\ntouch x\n\x1b[201~"] {
        for mode in ["", "--simples", "--acessivel"] {
            if !mode.is_empty() && paste.starts_with('\x1b') {
                continue;
            }
            let home = Home::new();
            let script = format!(
                "{BINARY} senha --segredo 1234 --som nenhum {mode}; echo ready; read line; echo \"got $line.\""
            );
            let mut shell = Terminal::running(
                &home,
                "/bin/sh",
                ["-c".into(), script].into_iter(),
                (24, 80),
            );
            shell
                .shows("Palpite 1")
                .press(paste)
                .until("the next question", |shell| {
                    let screen = shell.screen();
                    screen.contains("Esc voltar") || screen.contains("E agora")
                })
                .press(if mode.is_empty() { ESC } else { "sair\r" })
                .shows("ready")
                .press("typed\r")
                .shows("got typed.");
        }
    }
}

#[test]
fn a_window_that_is_too_small_says_so_and_loses_nothing() {
    let home = Home::new();
    let mut terminal = open(&home, "adivinhe --segredo 58");
    terminal
        .press("5")
        .shows("de 7: 5")
        .resize(8, 30)
        .shows("Janela pequena demais")
        .stops_showing("Adivinhe");
    terminal
        .resize(24, 80)
        .shows("de 7: 5")
        .press("8\r")
        .shows("Vitória");
}

#[test]
fn the_last_numbers_of_a_wide_range_are_in_sight() {
    open(
        &Home::new(),
        "estrelas --enigma numeros=43-166/teto=4/pistas=60:4.51:4",
    )
    .press(DOWN.repeat(13))
    .shows("163")
    .shows("166");
}

#[test]
fn the_mouse_moves_frogs_and_finds_the_way_out_of_a_dead_end() {
    let home = Home::new();
    let mut terminal = open(&home, "sapos --tamanho 2");
    let (row, first) = terminal.find("~█");
    let frog = |stone: usize| (row - 1, first + 4 + 13 * (stone - 1));
    terminal
        .click(0, frog(2))
        .shows("Jogadas feitas: 1")
        .click(0, frog(1))
        .shows("Sem saída");
    let restart = terminal.find(" recomeçar ");
    terminal
        .click(0, restart)
        .shows("De volta ao início")
        .click(0, frog(2))
        .shows("Jogadas feitas: 1")
        .click(0, frog(3))
        .shows("não volta");
    [4, 5, 3, 1, 2, 4, 3]
        .into_iter()
        .for_each(|stone| _ = terminal.click(0, frog(stone)));
    assert_eq!(terminal.shows("Vitória").exits(), 0);
}

#[test]
fn typing_wins_every_game_at_80_and_at_40_columns_and_leaves_the_round_in_the_scrollback() {
    for (game, columns) in GAMES.into_iter().flat_map(|game| [(game, 80), (game, 40)]) {
        let call = format!("{game} --semente 1 --som nenhum");
        let answers = Home::new().start(&call).follow_hints().concat();
        let moves: Vec<&str> = answers
            .lines()
            .filter_map(|line| line.strip_prefix("Dica: "))
            .collect();
        let home = Home::new();
        let mut terminal = Terminal::sized(&home, &call, 24, columns);
        terminal.shows(KEYS).press(moves.join("\r") + "\r");
        assert_eq!(terminal.exits(), 0);
        let written = terminal.written();
        let left = written.rsplit("\x1b[?1049l").next().unwrap();
        assert!(
            left.contains(&format!("Jogadas: {}", moves[0])) && left.contains("Vitória"),
            "{left}"
        );
        assert!(!left.contains("\x1b[2J"));
    }
}

fn log(home: &Home) -> Vec<String> {
    let saves: String = home.saves("").iter().map(|name| home.read(name)).collect();
    let played = saves.lines().filter(|line| {
        ["jogada", "dica", "desfazer", "recomecar"]
            .iter()
            .any(|word| line.starts_with(word))
    });
    let results = home.read("dados/resultados.txt");
    let results = results
        .lines()
        .map(|line| line.split('\t').take(6).collect::<Vec<_>>().join(" "));
    played.map(str::to_owned).chain(results).collect()
}

const LINES: &[&str] = &[
    "1 5",
    "2,2",
    "9 1",
    "m 1 1",
    "x 1 5",
    "f 9 9",
    "F 1 9",
    "X2 1",
    "flag 2 9",
    "fronteira",
    "linha 5",
    "historico",
    "help",
    "hint",
    "dica",
    "desfazer",
    "lixo",
    "foo",
    "xyz",
    "redor 3 3",
    "?",
    "1",
    "2",
    "3 5",
    "a",
    "cc",
    "e",
    "1234",
    "50",
    "trocar",
];

/// Long answers are put away by typing, so they need no key of their own.
#[test]
fn random_lines_at_random_speeds_leave_the_log_that_a_pipe_does() {
    for (seed, game) in (0..).zip(GAMES.into_iter().chain(["campo-minado"; 9])) {
        let mut random = Random(seed);
        let call = format!("{game} --semente 3 --som nenhum");
        let home = Home::new();
        let mut typed = Vec::new();
        let mut terminal = open(&home, &call);
        let mut piped = Home::new();
        for _ in 0..12 {
            let line = if typed.is_empty() {
                "5 5"
            } else {
                LINES[random.below(LINES.len())]
            };
            let way = random.below(4);
            let line = if way == 0 || way == 1 && random.below(2) == 0 {
                format!(" {line}")
            } else {
                line.to_owned()
            };
            match way {
                0 => _ = terminal.press(format!("\x1b[200~{line}\r\n\x1b[201~")),
                1 => _ = terminal.press(format!("{line}\r")),
                _ => {
                    for key in line.chars().chain(['\r']) {
                        terminal.press(key.to_string());
                        std::thread::sleep(Duration::from_millis(random.below(25) as u64));
                    }
                }
            }
            typed.push(line);
            piped = Home::new();
            if !piped.play(&call, &typed.join("|")).outcomes().is_empty() {
                break;
            }
        }
        if !piped.saves("").is_empty() || log(&piped).is_empty() {
            terminal.press("sair\r");
        }
        assert_eq!(
            (terminal.exits(), log(&home)),
            (0, log(&piped)),
            "{game}: {typed:?}"
        );
    }
}

#[test]
fn a_key_with_no_meaning_does_nothing_on_a_full_screen() {
    let noise = "\x0c\x1b[1;5C\x1b[15~\x1bx\x02\x13\x1c\x1b[I";
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "--som nenhum --semente 0");
    terminal
        .shows(HOME)
        .press(format!("a{noise}divinhe\r"))
        .shows(crate::home::GAME_PAGE)
        .press("\r");
    terminal.shows("Palpite 1").press(format!("3{noise}3\r"));
    terminal.shows("Bingo");
}

#[test]
fn the_terminal_is_whole_after_every_way_out_of_every_game() {
    for game in GAMES {
        let home = Home::new();
        assert_eq!(
            open(&home, game)
                .press("1")
                .resize(9, 31)
                .resize(30, 100)
                .shows(KEYS)
                .press(CTRL_C)
                .exits(),
            130
        );
        assert_eq!(open(&home, game).signal("TERM").exits(), 130);

        // Only a shell with job control can stop a program and bring it back.
        let script = format!("{BINARY} {game} --som nenhum; echo suspenso; read line; fg");
        let mut shell = Terminal::running(
            &home,
            "/bin/sh",
            ["-mc".into(), script].into_iter(),
            (24, 80),
        );
        shell
            .shows(KEYS)
            .press("\x1a")
            .shows("suspenso")
            .assert_whole();
        shell
            .press("\r")
            .until("the table", Terminal::is_full_screen)
            .shows(KEYS);
        assert_eq!(shell.press("sair\r").exits(), 0);
    }
}

#[test]
fn notices_are_shown_on_the_table() {
    let home = Home::new();
    home.write("dados", "a file");
    assert!(
        open(&home, "dragao")
            .press("c\r")
            .shows("Não consigo guardar")
            .is_full_screen()
    );
    let home = Home::new();
    home.write("lista.txt", "sol\n123\n");
    let mut terminal = Terminal::open(&home, "forca --palavras lista.txt --som tons");
    assert!(
        terminal
            .shows(KEYS)
            .shows("Pulei a linha 2")
            .shows("os bipes do terminal")
            .is_full_screen()
    );
}

#[test]
fn the_pictures_show_what_the_chosen_target_would_do() {
    let home = Home::new();
    open(&home, "primos")
        .press("8\r")
        .shows("Faltam: 9")
        .press(RIGHT)
        .shows("8 + 3 = 11");
    open(&home, "sapos")
        .shows("Sapo 3: anda até a pedra 4")
        .shows("▼");
    open(&home, "dragao")
        .press(arrows("vv"))
        .shows("O golpe C deixa 3 cabeças e 4 caudas");
    open(&home, "corrente")
        .press(RIGHT)
        .shows("Marcar 2 elos deixa 18");
}

#[test]
fn shading_is_off_in_estrelas_unless_it_is_asked_for() {
    for (call, is_shaded) in [
        ("estrelas", false),
        ("estrelas --sombra", true),
        ("adivinhe", true),
        ("adivinhe --sombra=nao", false),
    ] {
        let home = Home::new();
        let mut terminal = open(&home, &format!("{call} --segredo 73"));
        assert_eq!(
            terminal
                .press("96\r")
                .shows(if call.starts_with('e') {
                    "3 estrelas"
                } else {
                    "Too big"
                })
                .screen()
                .contains("número descartado"),
            is_shaded,
            "{call}"
        );
    }
}

#[test]
fn the_stars_light_up_with_their_beeps() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "estrelas --segredo 73 --intervalo 10000");
    terminal
        .shows(KEYS)
        .press("96\r")
        .shows("96 *  ")
        .press("112\r")
        .shows("96 ***  ");
}

#[test]
fn senha_shows_ten_guesses_and_keeps_the_digits_that_are_crossed_out() {
    let home = Home::new();
    let mut terminal = open(&home, "senha --segredo 9876");
    terminal
        .press("0123\r".repeat(9) + "4567\r")
        .shows(" 1)  0  1  2  3")
        .shows("10)  4  5  6  7");
    let (row, column) = terminal.find("0  1  2  3  4  5");
    terminal
        .click(2, (row, column + 3))
        .shows("Não pode ser: 1.");
    assert_eq!(terminal.press("sair\r").exits(), 0);
    open(&home, "continuar").shows("×1");
}

#[test]
fn a_second_enter_after_a_typed_guess_costs_nothing() {
    let home = Home::new();
    assert_eq!(
        open(&home, "adivinhe --segredo 58")
            .press("70\r\r58\r")
            .shows("Vitória")
            .shows("58 em 2")
            .exits(),
        0
    );
}

#[test]
fn after_a_round_from_the_menu_enter_plays_again_and_the_menu_has_the_record() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "--som nenhum");
    terminal
        .shows("o jogo de sempre")
        .press("9\r")
        .shows(crate::home::GAME_PAGE)
        .press("\r")
        .shows(KEYS)
        .press("cccdddbbb\r")
        .shows("Enter jogar de novo")
        .after_a_card()
        .press("\r");
    terminal
        .shows(KEYS)
        .press("acccdddbbb\r")
        .shows("Seu recorde: 9 jogadas")
        .press(ESC);
    terminal.shows(HOME).shows("recorde: 9 jogadas");
}

#[test]
fn simples_keeps_the_running_boards_on_a_terminal() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "sapos --simples --som nenhum");
    terminal
        .shows("Pedra do sapo")
        .press("3\rsair\r")
        .shows("Obrigado");
    assert!(
        terminal.exits() == 0
            && !terminal.written().contains('\x1b')
            && terminal.written().contains("(__)>")
    );
}

#[test]
fn the_first_tab_says_what_a_step_costs() {
    let home = Home::new();
    let mut terminal = Terminal::sized(
        &home,
        "senha --dificuldade 3 --semente 5 --som nenhum",
        40,
        120,
    );
    terminal.shows("vale ouro").press("\t").shows("Tab de novo");
    assert!(terminal.screen().contains("vale ouro") && home.saves("senha").is_empty());
    terminal
        .press("\t")
        .shows("sem medalha")
        .press("\t")
        .shows("Passo 2 · No lugar certo");
}

#[test]
fn no_key_plays_while_the_window_is_too_small() {
    let home = Home::new();
    let mut terminal = open(&home, "estrelas --fase 6");
    terminal
        .resize(5, 20)
        .shows("Janela pequena")
        .press("17\r\r\x0c");
    terminal.until("a second drawing", |terminal| {
        terminal.written().matches("Janela").count() > 1
    });
    terminal
        .resize(24, 80)
        .shows("vale ouro")
        .press("18\r")
        .shows("Vitória · ouro");
}

#[test]
fn a_resize_during_the_first_drawing_is_not_missed() {
    let home = Home::new();
    // So large a window takes long enough to draw for the resize to come meanwhile.
    Terminal::sized(&home, "estrelas --som nenhum", 500, 1000)
        .until("the drawing to start", |terminal| {
            !terminal.written().is_empty()
        })
        .resize(5, 20)
        .shows("Janela pequena");
}

#[test]
fn the_table_outlasts_a_window_that_keeps_changing() {
    let home = Home::new();
    let mut terminal = open(&home, "campo-minado --nivel dificil --semente 3");
    for _ in 0..500 {
        for (rows, columns) in [(2, 3), (30, 100)] {
            terminal.resize(rows, columns);
            std::thread::sleep(Duration::from_millis(1));
        }
    }
    terminal.resize(24, 80).press(" ").shows("Abriu");
    assert_eq!(terminal.press(CTRL_C).exits(), 130);
}

#[test]
fn a_tile_of_primos_goes_in_any_seat_and_the_pins_are_played() {
    let home = Home::new();
    let mut terminal = open(&home, "primos --tamanho 4");
    terminal
        .click_on("3º")
        .shows("Pôr o 1 no lugar 3")
        .press(arrows(">>!"))
        .shows("Com certeza: 3 no lugar 3");
    // The cursor goes to the first open seat, and from a seat to the first free tile.
    for (number, seat) in [(1, 1), (2, 2), (4, 4)] {
        terminal
            .press("\r")
            .shows(&format!("Pôr o {number} no lugar {seat}"))
            .press("\r")
            .shows(&format!("Com certeza: {number} no lugar {seat}"));
    }
    terminal
        .click_on("digite jogar para responder")
        .shows("Vitória");
}
