//! Hearing one thing again, menus that speak, and the braille line.

use crate::pty::{DOWN, RIGHT, Terminal, UP};
use crate::spoken::Listener;
use crate::support::{GAMES, Home, play};

pub const PAGE_UP: &str = "\x1b[5~";
pub const PAGE_DOWN: &str = "\x1b[6~";

#[test]
fn page_up_and_down_step_through_the_clues_the_moves_and_the_answer() {
    let home = Home::new();
    let (mut player, _) = Listener::new(&home, "senha --fase 30");
    player.enter("12345\r");
    let heard = [PAGE_UP; 4].map(|key| player.tap(key));
    assert!(
        heard[0].starts_with("Lugar errado") && heard[1].starts_with("Lugar certo"),
        "{heard:?}"
    );
    assert!(
        heard[2].contains("digitou 1 2 3 4 5") && heard[3].starts_with("Pista, 1 2 5 4 3"),
        "{heard:?}"
    );
    assert_eq!(player.tap(PAGE_DOWN), heard[2]);
    assert!(player.enter("*").starts_with("Lugar certo"));
    let state = player.enter("=");
    assert!(
        state.starts_with("Pista") && state.contains("Há mais.") && !state.contains("Fase 30"),
        "{state}"
    );
    assert!(!player.tap(PAGE_DOWN).contains("Não há"));
}

#[test]
fn the_cursor_visits_the_board_and_can_erase_a_digit() {
    let home = Home::new();
    let (mut player, _) = Listener::new(&home, "forca --segredo um+dado");
    player.enter("d\r");
    let heard = [RIGHT, UP, RIGHT, RIGHT, RIGHT].map(|key| player.tap(key));
    assert_eq!(
        heard[3..],
        ["D, palavra 2, letra 1.", "Em branco, palavra 2, letra 2."]
    );

    let (mut player, _) = Listener::new(&home, "sapos --tamanho 2");
    let heard = [RIGHT; 5].map(|key| player.tap(key));
    assert_eq!(
        [&*heard[2], &heard[4]],
        ["Pedra 3, vazia.", "Sapo 5, esquerda, salta à 3."]
    );

    let (mut player, opening) = Listener::new(&home, "dragao");
    assert!(opening.contains("O golpe B corta duas cabeças"));
    assert_eq!(
        [DOWN; 2].map(|key| player.tap(key))[1],
        "B: uma cabeça e 3 caudas."
    );

    let (mut player, _) = Listener::new(&home, "senha --segredo 0429");
    assert_eq!(
        [RIGHT, "\r", "\x7f", "\r"].map(|key| player.tap(key))[2..],
        ["Apagou o 0.", "0 na posição 1."]
    );
}

#[test]
fn a_code_is_spelt_for_a_person_and_left_whole_for_a_script() {
    let home = Home::new();
    let (mut player, _) = Listener::new(&home, "senha --fase 30");
    assert!(player.enter("dica\r").contains("Dica: 1 3 2 6 5"));
    assert!(player.enter("13265\r").contains("Vitória!"));
    assert!(!player.terminal.written().contains("Era 13265"));
    play("senha --fase 30 --acessivel", "dica|13265").says(&["Dica: 13265", "Era 13265"]);
}

#[test]
fn a_menu_speaks_an_item_for_each_arrow_and_instructions_come_once() {
    let home = Home::new();
    let (mut player, opening) = Listener::new(&home, "");
    assert!(!opening.contains("Adivinhe"));
    assert!([DOWN, DOWN, DOWN].map(|key| player.tap(key))[2].starts_with("3, Estrelas"));
    assert!(player.enter("\r").contains("Enter para Clássico"));
    assert!(player.enter("\r").contains("Setas escolhem"));
    assert!(player.enter("teclas\r").contains("Page Up"));
    assert!(player.enter("desistir\r").ends_with("E agora:"));
    assert!(player.tap(DOWN).starts_with("1, Jogar de novo"));
    assert!(!player.enter("\r").contains("Setas"));
    assert!(player.enter("sair\r").ends_with("Menu:"));
    player.enter("trilha\r");
    assert!(player.enter("senha\r").contains("Medalhas: 0"));
    assert_eq!(
        [DOWN, DOWN].map(|key| player.tap(key))[1],
        "Fase 2, sem medalha."
    );
}

#[test]
fn down_reads_on_in_a_review() {
    let home = Home::new();
    home.play("adivinhe --segredo 58", "1|2|3|4|5|6|7");
    let (mut player, review) = Listener::new(&home, "revisao");
    assert!(review.contains("Há mais."));
    assert!(!review.contains(&player.tap(PAGE_DOWN)));
    player.terminal.press(DOWN);
    assert!(!player.enter("mais\r").contains("[B"));
}

fn caret_line(terminal: &Terminal) -> String {
    terminal
        .written()
        .rsplit(['\n', '\r'])
        .next()
        .unwrap()
        .to_owned()
}

#[test]
fn the_braille_line_holds_the_answer_within_forty_cells() {
    for (call, keys, line) in [
        ("estrelas --segredo 73", "72\r", "7 estrelas. Valor: "),
        ("forca --segredo banana", "b\rn\r", "Tem N! b_n_n_ Letra: "),
        ("sapos", "3\r", "Vazia a 3. >>_><<< Sapo: "),
        (
            "campo-minado --segredo x../.o./...",
            "linha 2\r",
            ".1. Casa: ",
        ),
        ("senha", RIGHT, "Algarismo 0. "),
    ] {
        let home = Home::new();
        let mut terminal = Terminal::open(&home, &format!("{call} --braille --som nenhum"));
        terminal
            .shows("teclas")
            .press(keys)
            .until(line, |terminal| caret_line(terminal) == line);
    }
    for (game, language) in GAMES
        .into_iter()
        .flat_map(|game| [(game, "pt"), (game, "en")])
    {
        let answers = Home::new()
            .start(&format!("{game} --braille --semente 8 --idioma {language}"))
            .follow_hints();
        for answer in answers
            .iter()
            .skip(2)
            .step_by(2)
            .filter(|answer| answer.ends_with(": "))
        {
            let line = answer.rsplit('\n').next().unwrap();
            assert!((8..=40).contains(&line.chars().count()), "{answer}");
        }
    }
}
