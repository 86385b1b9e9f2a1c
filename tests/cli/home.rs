//! The home screen, and the pages that open from it.

use crate::graded::solution;
use crate::pty::{DOWN, ESC, LEFT, RIGHT, Terminal, UP};
use crate::support::{GAMES, Home};
use crate::table::KEYS;

pub const HOME: &str = "Usa leitor de tela? Digite acessivel.";
pub const GAME_PAGE: &str = "► Clássico";
const CARD: &str = "r revisar";

fn open(home: &Home) -> Terminal {
    let mut terminal = Terminal::open(home, "--som nenhum");
    terminal.shows(" medalha");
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
            .shows(GAME_PAGE)
            .shows(&format!("┌ {game} ─"));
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
            .shows(GAME_PAGE)
            .press("\r")
            .shows(KEYS)
            .press(ESC)
            .shows(GAME_PAGE);
        terminal.press(ESC).stops_showing(GAME_PAGE).press(DOWN);
    }
    for game in GAMES {
        terminal
            .press(format!("{game}\rclassico\r"))
            .shows(KEYS)
            .press("sair\r")
            .shows(HOME);
    }
    assert_eq!(terminal.press("0\r").shows("Obrigado").exits(), 0);
}

#[test]
fn the_mouse_opens_a_puzzle_and_a_stage_of_the_trail() {
    let home = Home::new();
    let mut terminal = open(&home);
    let (row, column) = terminal.click_on("Sapos").shows(GAME_PAGE).find("1 ►");
    terminal
        .click(0, (row, column + 2))
        .shows("◄ 2")
        .click_on("Enigma")
        .shows("A travessia · dificuldade 2");
    terminal
        .click_on("Esc sair")
        .shows(HOME)
        .click_on("Trilha      ");
    terminal
        .shows("Trilha de qual jogo")
        .click_on("Primos")
        .click_on("Lugar único")
        .click_on(" 18 ")
        .shows("A roda · fase 18");
}

fn play_a_puzzle_and_review_it(terminal: &mut Terminal) {
    terminal
        .shows("0 medalhas")
        .press(format!("6\r{DOWN}{RIGHT}{RIGHT}{RIGHT}{LEFT}"))
        .shows("◄ 3");
    terminal
        .press("\r")
        .shows("vale ouro")
        .press(solution("senha --dificuldade 3 --semente 7") + "\r");
    terminal
        .shows("Vitória · ouro")
        .shows("tentar a dificuldade 3")
        .shows("jogos senha --dificuldade 3 --semente 7");
    terminal
        .press("r")
        .shows("Senha: revisão")
        .press(ESC)
        .shows(CARD)
        .press(ESC)
        .shows("► Enigma");
}

fn begin_the_day_and_leave_it(terminal: &mut Terminal) {
    terminal
        .press("hoje\r")
        .shows("Hoje nº")
        .press("\r")
        .press("nota x\r")
        .shows("Nota 1")
        .shows("Hoje · ");
    terminal
        .press(ESC)
        .shows("guardada")
        .shows("Hoje nº")
        .press(ESC)
        .shows(HOME);
}

#[test]
fn a_whole_visit_enters_the_alternate_screen_once() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "--som nenhum --semente 7");
    play_a_puzzle_and_review_it(&mut terminal);
    begin_the_day_and_leave_it(&mut terminal);
    terminal
        .press("desafio\r")
        .shows("♥ ♥ ♥")
        .press("desistir\r")
        .shows(CARD)
        .after_a_card()
        .press("\r")
        .shows("♥ ♥ ·")
        .press(ESC)
        .shows(HOME);
    terminal
        .press("continuar\r")
        .shows("Qual partida")
        .shows("Hoje de")
        .press(ESC)
        .shows(HOME);
    terminal
        .press("ajustes\r")
        .shows("cores, mouse e relógio")
        .press("som\r")
        .shows("Tipo de som")
        .press("volume\r")
        .shows("Enter é 0");
    terminal
        .press("30\r")
        .shows("Volume: 30")
        .shows("Tipo de som")
        .press(ESC)
        .shows("cores, mouse e relógio")
        .press(ESC)
        .shows(HOME);
    terminal
        .press(ESC)
        .shows("►  0")
        .press(ESC)
        .shows("Obrigado")
        .exits();
    let written = terminal.written();
    assert_eq!(
        [
            written.matches("\x1b[?1049h").count(),
            written.matches("\x1b[?1049l").count()
        ],
        [1, 1]
    );
}

#[test]
fn the_menu_opens_where_the_player_last_was() {
    let home = Home::new();
    home.play("primos --dificuldade 2 --semente 1", "desistir");
    open(&home)
        .shows("►  7  Primos")
        .press("\r")
        .shows("► Enigma");
}

#[test]
fn a_language_is_chosen_by_its_own_name() {
    let home = Home::new();
    open(&home)
        .press("english\r")
        .shows("Minesweeper")
        .press("portugues\r")
        .shows("Campo Minado");
    assert!(home.read("dados/ajustes.txt").contains("idioma = pt"));
}

#[test]
fn a_days_lines_are_copied_and_reach_the_scrollback() {
    let home = Home::new();
    let call = "hoje --diario=2025-12-22";
    home.play(call, "|desistir||desistir||desistir");
    let mut terminal = Terminal::open(&home, call);
    terminal
        .shows("c copiar")
        .press("c")
        .shows("Copiado")
        .press(ESC)
        .shows("Obrigado")
        .shows("jogos · Hoje nº 722");
    // "jogos · Hoje", in base 64.
    assert!(terminal.written().contains("\x1b]52;c;am9nb3MgwrcgSG9q"));
}

#[test]
fn the_calendar_leads_to_another_days_puzzles() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "hoje --diario=2025-12-02 --som nenhum");
    terminal
        .shows("2 de dezembro")
        .press(format!("{DOWN}{LEFT}{LEFT}"))
        .shows("30 de novembro");
    terminal
        .click_on("12 ·")
        .shows("12 de novembro")
        .press("\r\r")
        .shows("vale ouro");
}

#[test]
fn a_challenge_ends_with_its_puzzles_to_try_again() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "desafio senha --semente 5 --som nenhum");
    for _ in 0..3 {
        terminal
            .shows("vale ouro")
            .press("desistir\r")
            .shows(CARD)
            .after_a_card()
            .press("\r");
    }
    terminal
        .shows("dificuldade 3, sem medalha")
        .press("2\r")
        .shows("O cofre · dificuldade 2")
        .shows("treino");
    terminal.press(ESC).shows("Tentar qual de novo");
}
