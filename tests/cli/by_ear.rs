//! Hearing one thing again, menus that speak, and the braille line.

use crate::pty::{DOWN, RIGHT, Terminal, UP};
use crate::spoken::Listener;
use crate::support::{GAMES, Home, play};

pub const PAGE_UP: &str = "\x1b[5~";
pub const PAGE_DOWN: &str = "\x1b[6~";

#[test]
fn page_up_and_down_step_through_the_clues_the_moves_and_the_answer() {
    let home = Home::new();
    let (mut player, _) = Listener::new(
        &home,
        "senha --enigma tamanho=5/algarismos=1-7/pistas=43165:3:1.73652:1:3.12543:1:3",
    );
    player.enter("12345\r");
    let heard = [PAGE_UP; 4].map(|key| player.tap(key));
    assert_eq!(heard[0], "Dois no lugar certo, dois no errado.");
    assert!(
        heard[1].starts_with("Pista 4: o palpite 1 2 3 4 5")
            && heard[2].starts_with("Pista 3: o palpite 1 2 5 4 3"),
        "{heard:?}"
    );
    assert_eq!(player.tap(PAGE_DOWN), heard[2]);
    assert!(player.enter("*").starts_with("Dois no lugar certo"));
    let state = player.enter("=");
    assert!(
        state.starts_with("Pista 1") && state.contains("Pista 4") && !state.contains("Há mais"),
        "{state}"
    );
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
        ["Pedra 3, vazia.", "Sapo 5: salta até a pedra 3."]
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
        ["Apagou: 0.", "0 na posição 1."]
    );
}

#[test]
fn a_code_is_spelt_by_ear_and_left_whole_for_a_program() {
    let home = Home::new();
    let call = "senha --enigma tamanho=5/algarismos=1-7/pistas=43165:3:1.73652:1:3.12543:1:3";
    let (mut player, _) = Listener::new(&home, call);
    assert!(player.enter("dica\r").contains("Dica: 1 3 2 6 5"));
    assert!(player.enter("13265\r").contains("Vitória!"));
    assert!(!player.terminal.written().contains("Era 13265"));
    play(&format!("{call} --acessivel --json"), "dica|13265").says(&["Dica: 13265", "Era 13265"]);
}

#[test]
fn a_menu_speaks_an_item_for_each_arrow_and_instructions_come_once() {
    let home = Home::new();
    let (mut player, opening) = Listener::new(&home, "");
    assert!(!opening.contains("Adivinhe"));
    assert!([DOWN, DOWN, DOWN].map(|key| player.tap(key))[2].starts_with("3, Estrelas"));
    assert!(player.enter("\r").contains("Enter para Clássico"));
    assert!(player.enter("\r").contains("F1 é a ajuda"));
    assert!(player.enter("teclas\r").contains("Page Up"));
    assert!(
        player
            .enter("desistir\r")
            .ends_with("Enter para Jogar de novo:")
    );
    assert!(player.tap(DOWN).starts_with("1, Jogar de novo"));
    assert!(!player.enter("\r").contains("F1"));
    assert!(player.enter("sair\r").ends_with("Menu:"));
    player.enter("trilha\r");
    assert!(
        player
            .enter("senha\r")
            .contains("Enter para Contar os acertos")
    );
    assert_eq!(
        [DOWN, DOWN].map(|key| player.tap(key))[1],
        "2, No lugar certo: fases 4 a 6."
    );
}

#[test]
fn a_review_comes_whole() {
    let home = Home::new();
    home.play("adivinhe --segredo 58", "1|2|3|4|5|6|7");
    let mut terminal = Terminal::open(&home, "revisao --acessivel --som nenhum");
    terminal.shows("Tentar de novo");
    assert!(terminal.written().contains("jogada 6") && !terminal.written().contains("Há mais"));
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
        ("sapos", "3\r", "Pedra vazia: 3. >>_><<< Sapo: "),
        (
            "campo-minado --segredo x../.o./...",
            "linha 2\r",
            ".1. Casa: ",
        ),
        ("senha", RIGHT, "Algarismo 0. "),
        (
            "campo-minado --segredo x../.o./...",
            "casa 1 1\r",
            "Fechada, na linha 1, coluna 1… Casa: ",
        ),
    ] {
        let home = Home::new();
        let mut terminal = Terminal::open(&home, &format!("{call} --braille --som nenhum"));
        terminal
            .shows("Esc sai")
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

#[test]
fn in_a_menu_a_letter_jumps_a_prefix_is_enough_and_enter_does_what_the_prompt_says() {
    let home = Home::new();
    let (mut player, _) = Listener::new(&home, "");
    assert!(player.tap("s").starts_with("5, Sapos"));
    assert!(player.tap("s").starts_with("6, Senha"));
    assert!(player.enter("\r").ends_with("Enter para Clássico:"));
    assert_eq!(player.enter("\x1b"), "Menu:");
    assert!(player.tap("\x1b").contains("menu principal"));
    assert!(player.enter("teclas\r").contains("Esc volta"));
    player.enter("drag\r");
    assert!(player.tap("\x1b[F").contains("Voltar"));
    assert!(player.enter("xx\r").ends_with("Enter para Clássico:"));
    assert!(player.enter("\r").contains("O dragão tem"));
}

#[test]
fn a_puzzle_opens_with_its_whole_rule_and_gives_its_clues_by_name() {
    let home = Home::new();
    let (mut player, opening) = Listener::new(&home, "senha --dificuldade 7 --semente 5");
    assert!(opening.contains("Cada pista é um palpite") && opening.contains("Pista 3"));
    assert!(
        player
            .enter("pista 2\r")
            .contains("Pista 2: o palpite 6 3 4 2 teve três no lugar errado, e nenhum no certo.")
    );
    assert!(player.enter("pista 4\r").contains("Só há pistas de 1 a 3."));
    assert!(player.enter("=").starts_with("Pista 1:"));
    let ending = player.enter("2473\r");
    assert!(
        ending.contains("uma tentativa") && ending.contains("Medalha de ouro"),
        "{ending}"
    );
    assert!(player.enter("soletrar\r").contains("2; 4; 7; 3."));
    assert!(player.enter("revisao\r").contains("Revisão: Todas"));
}

#[test]
fn the_cursor_can_be_sent_to_a_cell() {
    let home = Home::new();
    let (mut player, _) = Listener::new(&home, "campo-minado --segredo x../.o./...");
    player.enter("ir 3 2\r");
    assert_eq!(player.tap(RIGHT), "Fechada, em 3 3.");
}

#[test]
fn help_is_a_list_of_sections_and_the_sounds_are_stepped_through() {
    let home = Home::new();
    let (mut player, _) = Listener::new(&home, "adivinhe --segredo 58");
    assert!(player.enter("ajuda\r").ends_with("Enter para Regras:"));
    assert!(player.enter("sons\r").contains("Palpite alto demais"));
    player.enter("mais\r");
    assert!(player.enter("\x1b").starts_with("Palpite"));
    assert!(player.enter("70\r").starts_with("70\nMuito alto."));
    let (mut player, opening) = Listener::new(&home, "som");
    assert!(opening.lines().count() == 2 && player.enter("\r").contains("notas que descem"));
}

#[test]
fn no_key_that_reads_plays_a_move_and_esc_leaves_with_a_word() {
    let home = Home::new();
    let (mut player, opening) = Listener::new(
        &home,
        "estrelas --enigma numeros=1-40/pistas=9:3.12:4.20:4.26:5.29:5/uma-falsa",
    );
    assert!(opening.contains("Pista 4") && !opening.contains("Há mais"));
    for key in [PAGE_UP, PAGE_UP, PAGE_DOWN] {
        player.tap(key);
    }
    assert!(player.enter("estado\r").contains("Pista 4"));
    assert!(player.enter("\x1bOP").contains("Qual parte"));
    assert!(!player.enter("\x1b").contains("Derrota"));
    player.terminal.press("\x1b").shows("Obrigado");
    assert_eq!(player.terminal.exits(), 0);
}

#[test]
fn a_resumed_round_tells_the_present_position() {
    let home = Home::new();
    home.play("sapos", "3");
    home.play("continuar --acessivel", "")
        .says(&["3, vazia"])
        .never_says("4, vazia");
}

#[test]
fn primos_takes_the_whole_row_with_its_fixed_numbers() {
    play(
        "primos --enigma numeros=1.2.3.4/fixos=2:2 --acessivel",
        "1 2 3 4",
    )
    .ends("Vitória");
}

#[test]
fn space_opens_a_cell() {
    let home = Home::new();
    let (mut player, _) = Listener::new(&home, "campo-minado --semente 3");
    // The first press only says where the cursor is, so that no cell is opened unheard.
    assert!(player.tap(" ").contains("Fechada"));
    assert!(player.enter(" ").contains("Abriu"));
}

#[test]
fn an_imagined_row_is_not_told_again_after_a_move_that_was_rejected() {
    let call = "sapos --dificuldade 9 --semente 66104 --idioma en --acessivel";
    let run = play(call, &["step"; 20].join("|"));
    let rows = Vec::from_iter(run.out.lines().filter(|line| line.starts_with("So far")));
    assert!(rows.len() > 5, "{}", run.out);
    assert!(rows.windows(2).all(|pair| pair[0] != pair[1]), "{rows:?}");
}
