//! A picture shows each thing once, whole, and in one style.

use crate::pty::Terminal;
use crate::support::{Home, play};

/// On the first screen of a round.
fn opened(home: &Home, call: &str, rows: u16, columns: u16) -> Terminal {
    let mut terminal = Terminal::sized(home, &format!("{call} --semente 1"), rows, columns);
    terminal.shows("Esc sair");
    terminal
}

#[test]
fn doors_under_a_long_rule_show_their_tickets_and_do_not_scroll() {
    for level in [4, 9] {
        let home = Home::new();
        let call = format!("monty-hall --dificuldade {level}");
        let screen = opened(&home, &call, 24, 80).screen();
        // The rule has these words too, but with no room around them.
        assert!(screen.contains("    bilhetes "), "{screen}");
        assert!(screen.contains("  a sua  "), "{screen}");
        assert!(!screen.contains(['↑', '↓', '←', '→']), "{screen}");
    }
}

#[test]
fn doors_under_a_long_rule_stay_in_sight_when_the_fraction_is_asked() {
    let home = Home::new();
    let mut terminal = opened(&home, "monty-hall --dificuldade 4", 24, 80);
    terminal.press("3\r").shows("Chance da porta 3");
    terminal.shows("1:bode").shows("a sua");
    assert!(!terminal.screen().contains('↑'), "{}", terminal.screen());
}

#[test]
fn doors_hold_still_when_the_fraction_is_asked() {
    for (level, door) in [(2, "4\r"), (4, "3\r")] {
        for (rows, columns) in [(24, 80), (42, 140)] {
            let home = Home::new();
            let call = format!("monty-hall --dificuldade {level}");
            let mut terminal = opened(&home, &call, rows, columns);
            let label = terminal.find(" a sua ");
            terminal.press(door).shows("Chance da porta").shows("39");
            assert_eq!(terminal.find(" a sua "), label, "{}", terminal.screen());
        }
    }
}

#[test]
fn a_road_wraps_at_a_multiple_of_ten() {
    let home = Home::new();
    let mut terminal = opened(&home, "armadilha --dificuldade 10", 24, 80);
    let (first_row, column) = terminal.find("  ·  5  6  7");
    // The 24 is under the 4, which is ruled out.
    assert_eq!(terminal.find(" 24 "), (first_row + 1, column));
}

#[test]
fn a_short_road_is_not_wrapped_where_it_fits_in_a_row() {
    let home = Home::new();
    let mut terminal = opened(&home, "armadilha --dificuldade 4", 24, 80);
    assert_eq!(terminal.find(" 2  ").0, terminal.find(" 14 ").0);
}

#[test]
fn a_few_numbers_are_drawn_in_large_digits_in_a_large_window() {
    let home = Home::new();
    // The tops of the two digits of 13, which is no clue.
    opened(&home, "adivinhe --dificuldade 4", 42, 140).shows("▄█  ▀▀█");
}

#[test]
fn the_dragon_keeps_its_heads_when_the_sheet_of_marks_opens() {
    let home = Home::new();
    let mut terminal = opened(&home, "dragao --dificuldade 10", 24, 80);
    let heads = terminal.find("●● ●●");
    terminal.press("notas\r").shows("Nenhuma nota");
    assert_eq!(terminal.find("●● ●●"), heads);
}

#[test]
fn stars_are_gold_in_the_light_palette() {
    let home = Home::new();
    let mut terminal = opened(&home, "estrelas --cores claro", 42, 140);
    terminal.press("70\r").shows("▀███▀ ▀███▀");
    assert!(terminal.written().contains("38;5;178"));
}

#[test]
fn art_in_letters_is_for_plain_mode_alone() {
    for (call, letters) in [
        ("monty-hall --dificuldade 2", "░"),
        ("monty-hall --dificuldade 7", "░"),
        ("corrente --dificuldade 6", "( )"),
        ("dragao --dificuldade 3", "oo oo"),
    ] {
        let home = Home::new();
        let screen = opened(&home, call, 24, 80).screen();
        assert!(!screen.contains(letters), "{screen}");
    }
    play("corrente --dificuldade 6 --semente 1", "").says(&["( )( )"]);
}
