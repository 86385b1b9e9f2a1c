//! Reader mode on a terminal: the spoken cursor, and answers a windowful at a time.

use crate::pty::{DOWN, LEFT, RIGHT, Terminal, UP};
use crate::support::{GAMES, Home, play};

/// A player who has only the text that is appended.
pub struct Listener {
    pub terminal: Terminal,
    heard: usize,
}

impl Listener {
    pub fn new(home: &Home, call: &str) -> (Self, String) {
        let mut listener = Self {
            terminal: Terminal::open(home, &format!("{call} --acessivel --som nenhum")),
            heard: 0,
        };
        let opening = listener.hear(true);
        (listener, opening)
    }

    fn hear(&mut self, ends_in_prompt: bool) -> String {
        let heard = self.heard;
        self.terminal.until("speech", |terminal| {
            let new = &terminal.written()[heard..];
            new.ends_with(": ")
                || new.ends_with("!\r\n") && new.contains("jogar")
                || !ends_in_prompt && new.ends_with("\r\n ")
        });
        let written = self.terminal.written();
        assert!(!written.contains('\x1b'));
        self.heard = written.len();
        written[heard..].replace('\r', "").trim().to_owned()
    }

    /// For a key that only speaks.
    pub fn tap(&mut self, key: &str) -> String {
        self.terminal.press(key);
        self.hear(false)
    }

    /// For keys that lead to another prompt.
    pub fn enter(&mut self, keys: &str) -> String {
        self.terminal.press(keys);
        self.hear(true)
    }
}

#[test]
fn an_arrow_says_what_is_there_and_then_where_and_an_edge_is_told() {
    let home = Home::new();
    let (mut player, opening) = Listener::new(&home, "campo-minado --segredo x../.o./...");
    assert!(opening.contains("setas"));
    assert_eq!(
        [UP, UP, LEFT, DOWN, RIGHT].map(|key| player.tap(key)),
        [
            "Fechada, em 1 2.",
            "Borda de cima.",
            "Fechada, em 1 1.",
            "Fechada, em 2 1.",
            "1, em 2 2."
        ]
    );
    assert!(
        player
            .enter("m 1 1\r")
            .starts_with("m 1 1\nBandeira posta.")
    );
    assert_eq!(player.tap("."), "Completo, na 2 2.");
    assert!(player.enter(",").starts_with("Fechadas: 1 2; 1 3; 2 1;"));
    assert!(player.enter("\r").starts_with("Vitória"));
    assert_eq!(player.terminal.exits(), 0);
}

#[test]
fn every_game_has_a_spoken_cursor_whose_enter_makes_a_move() {
    for game in GAMES {
        let home = Home::new();
        let (mut player, _) = Listener::new(&home, &format!("{game} --semente 1"));
        assert!(player.enter("\r").contains("Nada foi digitado"), "{game}");
        for _ in 0..if game == "senha" { 3 } else { 0 } {
            player.tap(RIGHT);
            player.tap("\r");
        }
        // The first frog of the pond has nowhere to go.
        for _ in 0..if game == "sapos" { 2 } else { 1 } {
            player.tap(RIGHT);
        }
        if game == "senha" {
            assert!(player.tap("\r").contains("Enter confirma"));
        }
        player.enter("\r");
        assert!(
            home.read(&home.saves(game)[0]).contains("\njogada "),
            "{game}"
        );
    }
}

#[test]
fn a_typed_line_is_echoed_and_can_be_mended() {
    let home = Home::new();
    let (mut player, _) = Listener::new(&home, "adivinhe --segredo 58");
    assert!(
        player
            .enter("79\x7f0\r")
            .starts_with("79\x08 \x080\nMuito alto")
    );
}

#[test]
fn no_answer_is_taller_than_the_window_and_mais_gives_the_rest() {
    for (line, first_words) in [
        ("estado", "Casas seguras por abrir"),
        ("fronteira", "números na fronteira"),
    ] {
        let home = Home::new();
        let call = "campo-minado --nivel medio --semente 3";
        let (mut player, _) = Listener::new(&home, call);
        player.enter("8 8\r");
        let mut page = player.enter(&format!("{line}\r"));
        let mut all = Vec::new();
        assert!(
            player.terminal.screen().contains(first_words),
            "{}",
            player.terminal.screen()
        );
        loop {
            assert!(
                page.lines()
                    .map(|line| line.chars().count().div_ceil(80))
                    .sum::<usize>()
                    <= 24
            );
            let lines = page
                .lines()
                .skip(1)
                .filter(|line| !line.starts_with("Há mais") && *line != "Casa:");
            all.extend(lines.map(str::to_owned));
            if !page.contains("Há mais") {
                break;
            }
            page = player.enter("mais\r");
            assert_eq!(
                player.enter("repetir\r").replacen("repetir", "mais", 1),
                page
            );
        }
        let piped = play(&format!("{call} --acessivel"), &format!("8 8|{line}")).out;
        assert!(
            piped
                .replace('\n', " ")
                .contains(&format!("Casa: {line} {} Casa: ", all.join(" "))),
            "{piped}"
        );
    }
}

#[test]
fn acessivel_switches_from_the_rich_menu() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "");
    terminal
        .shows(crate::home::HOME)
        .press("acessivel\r")
        .shows("Manter nas próximas")
        .press("n\r5\r\r")
        .shows("4, vazia");
    assert!(
        !terminal
            .written()
            .split("Modo acessível ligado")
            .nth(1)
            .unwrap()
            .contains('\x1b')
    );
}
