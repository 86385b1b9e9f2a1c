//! The trail as a course: chapters, their examples, their practice, and the ideas that are missed.

use crate::pty::{DOWN, Terminal};
use crate::spoken::Listener;
use crate::support::{GAMES, Home, run};

const LEFT: &str = "\x1b[D";

/// As the coach finds it.
fn code_of(flags: &str) -> String {
    let run = run(&format!("senha {flags}"), "dica\n");
    let mut hints = run
        .out
        .lines()
        .filter_map(|line| line.strip_prefix("Dica: "));
    hints.next().unwrap().to_owned()
}

#[test]
fn a_new_chapter_opens_with_its_example_which_goes_back_and_leads_to_its_first_stage() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "trilha senha --som nenhum");
    terminal
        .shows("► Contar os acertos")
        .press(DOWN)
        .shows("► No lugar certo");
    terminal.press("\r").shows("Senha, exemplo: No lugar certo");
    terminal.press("\r\r").shows("Passo 2");
    terminal
        .press(LEFT)
        .stops_showing("Passo 2")
        .shows("Passo 1");
    // A held key that is not Enter stops at the end.
    terminal.press(" ".repeat(40)).shows("Agora é a sua vez");
    terminal.press("\r").shows("fase 4");
    assert!(home.stats().is_empty());
}

#[test]
fn a_stage_opens_by_a_click_or_by_its_number() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, "trilha senha --som nenhum");
    terminal
        .click_on("Suposição")
        .shows("► Suposição")
        .click_on("28")
        .shows("fase 28");
    terminal
        .press("\x1b")
        .shows("Trilha de Senha")
        .press("5\r")
        .shows("fase 5");
}

#[test]
fn a_listener_steps_through_the_example_too() {
    let home = Home::new();
    let (mut player, _) = Listener::new(&home, "trilha senha");
    assert!(player.enter("\r").contains("Contar os acertos"));
    assert!(player.enter("\r").contains("Este eu resolvo"));
    assert!(player.enter("\r").contains("Passo 1"));
}

#[test]
fn the_strategy_page_prints_each_chapters_example() {
    for game in GAMES {
        let page = run(&format!("ajuda {game} --estrategia"), "");
        let shown = run(&format!("trilha {game}"), "1\n1\n\n")
            .out
            .replace('\n', " ");
        let step = shown.split("Passo 1: ").nth(1).unwrap();
        let start = Vec::from_iter(step.split_whitespace().take(6)).join(" ");
        page.says(&[&format!("Passo 1. {start}")]);
        let chapters = shown.matches("  fases ").count();
        assert!(chapters >= 5, "{shown}");
        assert_eq!(page.out.matches("Exemplo. ").count(), chapters, "{game}");
    }
}

#[test]
fn practice_deals_another_puzzle_each_time_like_the_first_stage_with_no_medal() {
    let opening = |seed| {
        let call = format!("trilha senha --semente {seed}");
        let out = run(&call, "9\npraticar mais um\n").out;
        out.split_once("como a fase 27").unwrap().1.to_owned()
    };
    assert_ne!(opening(1), opening(2));
}

#[test]
fn a_chapters_last_stage_leads_to_the_next_ones_example() {
    let moves = format!("fase 3|{}|", code_of("--fase 3"));
    Home::new().play("trilha senha", &moves).says(&[
        "Medalha de ouro!",
        "Próximo capítulo",
        "Senha, exemplo: No lugar certo",
    ]);
}

#[test]
fn a_missed_puzzles_card_offers_its_chapter_and_a_golden_ones_does_not() {
    let flags = "--dificuldade 8 --semente 1";
    let home = Home::new();
    let mut terminal = Terminal::open(&home, &format!("senha {flags} --som nenhum"));
    terminal
        .shows("vale ouro")
        .press("desistir\r")
        .shows("a aprender");
    terminal
        .press("a")
        .shows("Senha, exemplo: Somar duas pistas");
    terminal.press("\x1b").shows("Você desistiu");

    let home = Home::new();
    let mut terminal = Terminal::open(&home, &format!("senha {flags} --som nenhum"));
    terminal
        .shows("vale ouro")
        .press(code_of(flags) + "\r")
        .shows("r revisar");
    assert!(!terminal.screen().contains("aprender"));
}

#[test]
fn an_idea_that_is_missed_twice_is_named_until_it_is_learnt() {
    let home = Home::new();
    let advice = "Vale rever o capítulo 8, Somar duas pistas: faltou o ouro em 2 dos últimos 2";
    home.play("senha --dificuldade 8 --semente 1", "desistir");
    home.run("trilha senha", "").never_says("Vale rever");
    home.play("senha --dificuldade 8 --semente 2", "desistir");
    for call in ["trilha senha", "placar", "placar senha"] {
        home.run(call, "").says(&[advice]);
    }
    for seed in 3..6 {
        let flags = format!("--dificuldade 8 --semente {seed}");
        home.play(&format!("senha {flags}"), &code_of(&flags))
            .ends("Vitória");
    }
    home.run("trilha senha", "").never_says("Vale rever");
}

#[test]
fn a_sieve_leaves_the_sifting_to_the_player_and_needs_one_word_to_fit() {
    let sieve = "forca --enigma palavras=cama.figo.lima/palavra=lima/dadas=";
    run(&format!("{sieve}i.m.e"), "lima\n").says(&["C A M A", "F I G O", "Medalha de ouro!"]);
    run(&format!("{sieve}i.m.e --acessivel"), "").says(&["cama, figo ou lima"]);
    for given in ["m", "l.i.m.a"] {
        run(&format!("{sieve}{given}"), "").is_refused("só essa palavra");
    }
}
