//! The pictures of Sapos, Forca, Senha, Primos and Campo Minado: one style to the end, all in
//! reach, and marked by the mouse alone.

use crate::pty::{DOWN, RIGHT, Terminal, UP};
use crate::support::Home;
use crate::table::{KEYS, open};

const LEFT_BUTTON: u8 = 0;
const MIDDLE_BUTTON: u8 = 1;
const RIGHT_BUTTON: u8 = 2;

fn open_large(home: &Home, call: &str) -> Terminal {
    let mut terminal = Terminal::sized(home, &format!("{call} --som nenhum"), 42, 140);
    terminal.shows(KEYS);
    terminal
}

/// Of the first character of a text, on a screen of 80 by 24.
fn background_of(terminal: &mut Terminal, text: &str) -> vt100::Color {
    let (row, column) = terminal.find(text);
    let mut copy = vt100::Parser::default();
    copy.process(terminal.written().as_bytes());
    let cell = copy.screen().cell(row as u16, column as u16);
    cell.unwrap().bgcolor()
}

#[test]
fn frogs_are_solid_on_the_card_and_in_a_crowded_pond() {
    let home = Home::new();
    let mut won = open(&home, "sapos --tamanho 2");
    won.press("2 4 5 3 1 2 4 3\r").shows("Vitória").shows("█▀█");
    assert!(!won.screen().contains("(__)"));
    let crowded = open(&home, "sapos --tamanho 7").screen();
    assert!(
        !crowded.contains("oo") && crowded.contains("█▀█"),
        "{crowded}"
    );
}

#[test]
fn the_gallows_is_solid_even_in_a_low_window() {
    let home = Home::new();
    let mut terminal = Terminal::sized(&home, "forca --segredo bobo --som nenhum", 18, 60);
    terminal.shows("▄█▄▄▄▄").press("b\r").shows("B _ B _");
}

#[test]
fn the_word_is_as_large_on_the_card_as_in_play() {
    let home = Home::new();
    let mut terminal = open(&home, "forca --segredo abacate");
    terminal.press("a\r").shows("A   _   A   _   A   _   _");
    terminal.press("abacate\r").shows("Vitória");
    terminal.shows("A   B   A   C   A   T   E");
}

#[test]
fn words_on_show_grow_with_the_window() {
    let home = Home::new();
    let screen = open_large(&home, "forca --dificuldade 9 --semente 1").screen();
    let rows_of_large_letters = screen.lines().filter(|row| row.contains('█'));
    assert!(rows_of_large_letters.count() >= 6, "{screen}");
}

#[test]
fn a_word_that_is_won_has_one_colour_and_not_that_of_a_loss() {
    let colours_after = |line: &str, verdict: &str| {
        let home = Home::new();
        let mut terminal = open(&home, "forca --segredo abacate");
        terminal.press("a\r").shows("Tem a letra A");
        terminal.press(line).shows(verdict);
        ["A   B   A", "B   A   C"].map(|text| background_of(&mut terminal, text))
    };
    let [tried, untried] = colours_after("abacate\r", "Vitória");
    let [_, missed] = colours_after("desistir\r", "Derrota");
    assert_eq!(tried, untried);
    assert_ne!(untried, missed);
}

fn after_many_guesses(home: &Home) -> Terminal {
    let mut terminal = open(home, "senha --segredo 4321");
    terminal.press("9876\r").shows("usadas: 1");
    for used in 2..=24 {
        terminal.press("0125\r").shows(&format!("usadas: {used}"));
    }
    terminal.shows("↑ mais").stops_showing("9  8  7  6");
    terminal
}

#[test]
fn the_arrows_scroll_to_the_first_guess_and_back() {
    let home = Home::new();
    let mut terminal = after_many_guesses(&home);
    terminal.press(UP.repeat(30)).shows("9  8  7  6");
    terminal.shows("↓ mais").shows("25)");
    terminal.press(DOWN.repeat(30)).shows("24)");
}

#[test]
fn clicks_scroll_to_the_first_guess_and_back() {
    let home = Home::new();
    let mut terminal = after_many_guesses(&home);
    for hidden in (2..=9).rev() {
        terminal.click_on(&format!("↑ mais {hidden}"));
    }
    terminal.shows("9  8  7  6");
    terminal.click_on("↓ mais").shows("24)");
}

#[test]
fn a_digit_crossed_out_in_every_place_is_crossed_out_in_the_clues() {
    let home = Home::new();
    let mut terminal = open(&home, "senha --segredo 4321");
    terminal.press("9876\rriscar 9\r").shows("1) ×9  8  7  6");
    terminal.press("riscar 7 1\rriscar 7 2\rriscar 7 3\rriscar 7 4\r");
    terminal.shows("1) ×9  8 ×7  6");
}

#[test]
fn pointing_at_a_number_lights_its_partners() {
    let home = Home::new();
    let mut terminal = open(&home, "primos");
    let lit = |terminal: &Terminal| {
        let screen = terminal.screen();
        let tray = screen.lines().find(|row| row.contains('[')).unwrap();
        let words = Vec::from_iter(tray.split_whitespace());
        let pairs = words.windows(2).filter(|pair| pair[1] == "*");
        Vec::from_iter(pairs.map(|pair| pair[0])).join(" ")
    };
    terminal
        .press(RIGHT)
        .press(RIGHT)
        .shows("* = pode ficar ao lado do número 2");
    assert_eq!(lit(&terminal), "1 3 5 9");
    terminal
        .press("7")
        .shows("* = pode ficar ao lado do número 7");
    assert_eq!(lit(&terminal), "4 6 10");
}

#[test]
fn the_hard_field_opens_whole_over_its_rule() {
    for (language, last_words) in [("pt", "até na diagonal."), ("en", "diagonals too.")] {
        let home = Home::new();
        let call = format!("campo-minado --nivel dificil --som nenhum --idioma {language}");
        let mut terminal = Terminal::open(&home, &call);
        terminal.shows(last_words).shows(" 1  ■").shows("16  ■");
    }
}

#[test]
fn forca_and_campo_minado_have_previews_on_the_home_screen() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "--som nenhum");
    terminal.shows("Campo Minado");
    terminal.press(DOWN.repeat(9)).shows("██▀▀▀▀▀█");
    terminal.press(DOWN).shows("■  ■  ■");
}

/// Clicks through the three marks, and once more to lift the last.
fn go_through_the_marks(terminal: &mut Terminal, button: u8, place: (usize, usize)) {
    for answer in ["Não pode ser: ", "Talvez: ", "Com certeza: ", "Sem marca: "] {
        terminal.click(button, place).shows(answer);
    }
}

#[test]
fn the_right_button_sets_and_lifts_marks_on_the_picture() {
    for (call, text) in [
        ("forca --segredo bobo", "K   L"),
        ("senha", "7  8  9"),
        ("primos", "8      9"),
    ] {
        let home = Home::new();
        let mut terminal = open(&home, call);
        let place = terminal.find(text);
        go_through_the_marks(&mut terminal, RIGHT_BUTTON, place);
    }
}

#[test]
fn the_right_button_sets_and_lifts_marks_on_a_frog() {
    let home = Home::new();
    let mut terminal = open(&home, "sapos");
    let place = terminal.find("2         [3]");
    for sign in ['×', '?', '!'] {
        terminal
            .click(RIGHT_BUTTON, place)
            .shows(&format!("{sign} "));
    }
    terminal.click(RIGHT_BUTTON, place).shows("Sem marca: ");
}

#[test]
fn the_mouse_opens_a_sheet_and_sets_and_lifts_marks_on_it() {
    for call in ["senha", "primos --tamanho 6"] {
        let home = Home::new();
        let mut terminal = open(&home, call);
        let (row, column) = terminal.click_on("riscar").find("Quem cabe em cada");
        go_through_the_marks(&mut terminal, LEFT_BUTTON, (row + 3, column + 4));
    }
}

#[test]
fn the_middle_button_sets_and_lifts_a_doubt_on_a_closed_cell() {
    let home = Home::new();
    let mut terminal = open(&home, "campo-minado --nivel dificil");
    let place = terminal.find("■");
    terminal
        .click(MIDDLE_BUTTON, place)
        .shows("Talvez: linha 1, coluna 1.");
    terminal
        .click(MIDDLE_BUTTON, place)
        .shows("Sem marca: linha 1, coluna 1.");
}

#[test]
fn a_clock_that_does_not_fit_is_left_out_whole() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "campo-minado --dificuldade 9 --semente 13");
    let screen = terminal.shows("Falta abrir").screen();
    let status = screen
        .lines()
        .find(|line| line.contains("Falta abrir"))
        .unwrap();
    assert!(
        status.contains("0:00") || !status.contains("  0"),
        "{status}"
    );
}
