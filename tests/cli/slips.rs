//! A stray key costs nothing.

use crate::pty::{DOWN, RIGHT, Terminal};
use crate::spoken::Listener;
use crate::support::{GAMES, Home, play};

const F2: &str = "\x1bOQ";
const F4: &str = "\x1bOS";
const BACKSPACE: &str = "\x7f";

/// Its code is 3 2.
const SAFE: &str = "senha --enigma tamanho=2/algarismos=1-4/pistas=41:0:0.31:1:0";
const POND: &str = "sapos --enigma lago=dd_ee/ouro=atravessar";
const FIELD: &str = "campo-minado --enigma campo=x...-x..o-....-...x";

fn open(home: &Home, call: &str) -> Terminal {
    let mut terminal = Terminal::open(home, &format!("{call} --som nenhum"));
    terminal.shows("F1 ajuda");
    terminal
}

#[test]
fn a_puzzle_opens_with_nothing_chosen_however_many_enters_come() {
    for game in GAMES {
        let home = Home::new();
        let mut terminal = open(&home, &format!("{game} --dificuldade 2 --semente 1"));
        terminal.press("\r\r\r").shows("Nada está escolhido");
        assert!(home.saves(game).is_empty(), "{game}");
    }
}

#[test]
fn a_code_is_put_together_and_then_confirmed() {
    let home = Home::new();
    let mut terminal = open(&home, SAFE);
    terminal
        .press(RIGHT)
        .press("\r")
        .press(RIGHT)
        .press("\r")
        .shows("Você escolheu: 1 2.");
    terminal
        .press(BACKSPACE)
        .stops_showing("Você escolheu")
        .press(BACKSPACE);
    terminal
        .press(RIGHT)
        .press("\r\x1b[D\r")
        .shows("Você escolheu: 3 2.");
    terminal.click_on("Enter confirmar").shows("Vitória · ouro");
}

#[test]
fn a_door_that_ends_the_round_is_confirmed_by_key_and_by_ear_but_never_when_typed() {
    let call = "monty-hall --dificuldade 1 --semente 1";
    let home = Home::new();
    let mut terminal = open(&home, call);
    terminal.press(RIGHT).press("\r").shows("Enter confirma");
    terminal.press(RIGHT).stops_showing("Enter confirma");
    assert!(home.stats().is_empty());

    let other_home = Home::new();
    let (mut player, _) = Listener::new(&other_home, call);
    player.tap(RIGHT);
    assert!(player.tap("\r").contains("Enter confirma"));

    let home = Home::new();
    open(&home, SAFE).press("32\r").shows("Vitória · ouro");
}

#[test]
fn an_enter_just_after_the_last_move_leaves_the_card_up() {
    let home = Home::new();
    let mut terminal = open(&home, "adivinhe --segredo 50");
    terminal.press("50\r").shows("Vitória");
    terminal.press("\r").press("c").shows("Copiado");
    terminal.after_a_card().press("\r").shows("F1 ajuda");
}

#[test]
fn f2_asks_before_it_drops_a_field_that_was_begun() {
    let home = Home::new();
    let mut terminal = open(&home, "campo-minado --semente 3");
    terminal
        .press("5 5\r")
        .shows("Abriu")
        .press(F2)
        .shows("conta como derrota");
    terminal
        .press(RIGHT)
        .press("?\r")
        .shows("Enter")
        .press("\x1b")
        .shows("F1 ajuda");
    terminal.press(F2).shows("conta como derrota");
    assert!(home.stats().is_empty());
    terminal
        .press(F2)
        .until("a loss", |_| !home.stats().is_empty());
}

#[test]
fn f4_takes_back_marks_for_free_and_asks_once_before_a_move() {
    let home = Home::new();
    let mut terminal = open(&home, POND);
    terminal
        .press("2\r")
        .shows("F4 desfazer")
        .press("riscar 1\r")
        .shows("×");
    terminal.press("limpar\r").shows("Tirei todas");
    terminal.press(F4).shows("voltaram a ser").shows("×");
    terminal.press(F4).stops_showing("×").shows("vale ouro");
    terminal
        .press(F4)
        .shows("aperte F4 de novo")
        .shows("vale ouro");
    terminal
        .press(F4)
        .shows("Jogada desfeita")
        .shows("sem medalha");
}

#[test]
fn the_key_for_undoing_lifts_flags_the_latest_first_at_no_cost() {
    let home = Home::new();
    let mut terminal = open(&home, FIELD);
    terminal.press("m 1 1\r").shows("posta: linha 1, coluna 1");
    terminal.press("m 2 1\r").shows("posta: linha 2, coluna 1");
    terminal.press(F4).shows("tirada: linha 2, coluna 1");
    terminal.press(F4).shows("tirada: linha 1, coluna 1");
    terminal.stops_showing("F4 desfazer").shows("vale ouro");
}

#[test]
fn a_typed_undo_takes_the_move_and_a_mark_only_where_there_is_no_move_and_both_are_saved() {
    play(POND, "2|riscar 1|desfazer")
        .says(&["Jogada desfeita"])
        .never_says("voltaram");
    let home = Home::new();
    home.play(SAFE, "riscar 1|riscar 4|desfazer")
        .says(&["voltaram a ser"]);
    home.play("continuar", "desmarcar|desmarcar|32").says(&[
        "voltaram a ser",
        "Não há marca para desfazer",
        "Medalha de ouro",
    ]);
}

#[test]
fn after_a_mine_the_field_goes_on_as_practice_and_the_loss_stands() {
    let home = Home::new();
    let mut terminal = open(&home, FIELD);
    terminal
        .press("1 1\r")
        .shows("Derrota")
        .press(F4)
        .shows("só treino");
    terminal.press("3 1\r").shows("1 mina ao redor");
    let stats = home.stats();
    assert_eq!(
        (stats.len(), &stats[0]["partidas"], &stats[0]["vitorias"]),
        (1, &1.into(), &0.into())
    );

    let mut terminal = Terminal::open(&Home::new(), &format!("{SAFE} --simples --som nenhum"));
    terminal
        .press("desistir\r")
        .shows("E agora")
        .press("desfazer\r")
        .shows("só treino");
}

#[test]
fn under_tmux_an_escape_that_is_joined_to_the_next_key_is_both_keys() {
    let home = Home::new().with("TMUX", "/tmp/tmux-0/default,1,0");
    let mut terminal = Terminal::open(&home, "--som nenhum");
    terminal
        .shows("►  1  Adivinhe")
        .press("\r")
        .shows("► Clássico");
    terminal
        .press(format!("\x1b{DOWN}"))
        .shows("►  2  Armadilha");
    terminal
        .press("\r")
        .shows("► Clássico")
        .press("\x1b5")
        .shows("►  5  Sapos");
}

#[test]
fn a_digit_typed_on_a_tables_cell_goes_into_it() {
    let home = Home::new();
    let mut terminal = Terminal::sized(
        &home,
        "corrente --enigma elos=6.8/marcar=1.4.5 --som nenhum",
        42,
        140,
    );
    terminal.shows("F1 ajuda").press("tabela\r").shows("andar");
    let (row, column) = terminal.find("A  ·  ·");
    terminal
        .click(0, (row, column + 6))
        .shows("Digite o número");
    terminal
        .press("1")
        .shows("vale 1.")
        .press("2")
        .shows("vale 12.");
}

#[test]
fn the_home_screen_takes_the_start_of_a_name_and_a_pasted_call_but_no_other_command() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "--som nenhum");
    terminal
        .shows("Número ou nome")
        .press("mon\r")
        .shows("► Clássico")
        .shows("Monty Hall ─");
    terminal
        .press("\x1b[200~jogos placar --csv\n\x1b[201~")
        .shows("Aqui só dá para colar");
    terminal.press("\x1b[200~Esta partida: jogos senha --dificuldade 3 --semente 7\n\x1b[201~");
    terminal.shows("dificuldade 3").shows("vale ouro");
    play("", &format!("jogos {SAFE}|32")).says(&["Medalha de ouro"]);
}

#[test]
fn a_pasted_paragraph_is_taken_in_at_once() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "--som nenhum");
    terminal.shows("Número ou nome");
    let paragraph = "um texto comprido ".repeat(200);
    terminal
        .press(format!("\x1b[200~{paragraph}\n\x1b[201~"))
        .shows("Digite");
    // Each drawing is one synchronised update.
    assert!(terminal.written().matches("\x1b[?2026h").count() < 20);
}

#[test]
fn the_mouse_and_the_clock_can_be_turned_off() {
    let call = "campo-minado --semente 3";
    let home = Home::new();
    let mut terminal = open(&home, call);
    terminal.shows("0:00");
    assert!(terminal.written().contains("\x1b[?1000h"));
    let terminal = open(&home, &format!("{call} --mouse=nao --relogio=nao"));
    assert!(!terminal.screen().contains("0:00") && !terminal.written().contains("\x1b[?1000h"));
}

#[test]
fn a_finished_day_has_its_card() {
    let home = Home::new();
    for _ in 0..3 {
        home.play("hoje", "|desistir");
    }
    Terminal::open(&home, "hoje --som nenhum")
        .shows("Dia completo")
        .shows("Novos enigmas em")
        .shows("jogos · Hoje nº")
        .press(DOWN)
        .stops_showing("Dia completo");
    home.run("hoje --acessivel", "")
        .says(&["Dia completo", "Novos enigmas em"]);
}

#[test]
fn the_last_pin_of_an_answer_makes_enter_send_it() {
    let home = Home::new();
    let mut terminal = open(&home, SAFE);
    terminal
        .press("fixar 3 1\rfixar 2 2\r")
        .shows("Você escolheu: 3 2.");
    terminal.press("\r").shows("Vitória · ouro");
}

#[test]
fn a_win_in_practice_leads_on_and_not_back_to_the_loss() {
    let home = Home::new();
    let mut terminal = open(&home, "senha --fase 1");
    terminal
        .press("desistir\r")
        .shows("Derrota")
        .press(F4)
        .shows("só treino");
    terminal.press("dica\r").shows("Dica: ");
    let screen = terminal.screen();
    let code = screen.split("Dica: ").nth(1).unwrap()[..2].to_owned();
    terminal.press(code + "\r").shows("Foi treino");
    terminal.after_a_card().press("\r").shows("como a fase 1");
}
