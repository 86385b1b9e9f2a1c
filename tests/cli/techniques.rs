//! Techniques, their tables, and the hints that were once wrong.

use crate::json::objects;
use crate::pty::Terminal;
use crate::support::{GAMES, Home, play};

#[test]
fn the_strategy_page_has_a_worked_example_of_each_technique_that_a_hard_puzzle_names() {
    for game in GAMES {
        let page = play(&format!("ajuda {game} --estrategia"), "").out;
        let call = format!("{game} --dificuldade 10 --semente 1");
        play(&call, "desistir").says(&["O truque era"]);
        let steps = objects(&call, "passo");
        let name = steps[1]["passo"]["tecnica"].as_str().unwrap();
        let is_its_heading = |line: &&str| slug(line) == name;
        let heading = page.lines().find(is_its_heading).expect(name);
        let (_, lesson) = page.split_once(&format!("\n{heading}\n")).unwrap();
        assert!(
            lesson.contains("Exemplo.") && lesson.contains("Passo 1."),
            "{lesson}"
        );
    }
}

#[test]
fn a_table_is_filled_in_and_read_back_by_ear() {
    play(
        "adivinhe --enigma numeros=1-23/altos=2/custo=4 --acessivel",
        "tabela a1 1 2 3|tabela z1 1|tabela a2|tabela b",
    )
    .says(&[
        "A3 vale 3",
        "Essa casa não existe",
        "Tentativas 2, sem poder chutar alto: 2.",
        "Linha B, podendo chutar alto uma vez: vazia.",
    ]);
    let steps = objects(
        "monty-hall --enigma portas=3/escolhida=3/abertas=2/carros=1/habito=sorteia/pede=fracao",
        &["passo"; 8].join("|"),
    );
    let tickets = serde_json::json!({"A1": 1, "A3": 1});
    assert!(steps.iter().any(|step| step["passo"]["tabela"] == tickets));
}

#[test]
fn each_table_is_on_the_screen_at_80_by_24() {
    for (call, row) in [
        ("adivinhe --enigma numeros=1-22/custo=5", "A"),
        ("adivinhe --enigma numeros=1-23/altos=2/custo=4", "B"),
        ("corrente --dificuldade 10 --semente 0", "A"),
        ("corrente --dificuldade 10 --semente 1", "A"),
        (
            "monty-hall --enigma portas=4/escolhida=2/abertas=3/carros=4/habito=sorteia/favoritas=1:2/pede=fracao",
            "C",
        ),
    ] {
        let call = format!("{call} --som nenhum");
        Terminal::sized(&Home::new(), &call, 24, 80)
            .shows("Del riscar")
            .press("notas\r")
            .shows(&format!("{row}  ·  ·"));
    }
}

#[test]
fn the_solution_of_a_row_has_its_fixed_seats() {
    let objects = objects("primos --dificuldade 6 --semente 2", "desistir");
    let fixed = objects[0]["posicao"]["fixos"].as_array().unwrap();
    let text = objects[1]["texto"].as_str().unwrap();
    let (_, solution) = text.split_once("Uma solução: ").unwrap();
    let solution: Vec<&str> = solution.split('.').next().unwrap().split(", ").collect();
    assert_eq!(solution.len(), fixed.len());
    assert!(
        fixed
            .iter()
            .zip(solution)
            .all(|(fixed, number)| fixed.is_null() || fixed.as_u64() == number.parse().ok())
    );
}

#[test]
fn forca_grades_a_letter_by_the_theme_that_was_shown() {
    play("forca --segredo macaco;animais", "a|o|desistir")
        .says(&["Todas as suas jogadas foram ótimas"]);
}

#[test]
fn free_play_goes_through_a_list_before_it_repeats_a_word() {
    let home = Home::new();
    let list = ["bola", "casa", "dado", "faca", "gato", "mesa"];
    home.write("lista.txt", list.join("\n"));
    for _ in 0..2 {
        let word = |_| {
            let out = home.play("forca --palavras lista.txt", "desistir").out;
            out.split_once("A palavra era ").unwrap().1[..4].to_owned()
        };
        let mut words = list.map(word);
        words.sort();
        assert_eq!(words, list);
    }
}

/// As `tecnica` spells a name.
fn slug(name: &str) -> String {
    let plain = |letter: char| {
        let at = "áâãéêíóôõúç".chars().position(|own| own == letter);
        at.map_or(letter, |at| char::from(b"aaaeeiooouc"[at]))
    };
    name.to_lowercase()
        .replace(' ', "-")
        .chars()
        .map(plain)
        .collect()
}

#[test]
fn after_a_right_move_of_the_players_own_a_graded_puzzle_still_needs_no_search() {
    let lines = "17 21|".to_owned() + &"passo|".repeat(12);
    let answers = objects(
        "armadilha --enigma numeros=1-26/largura=5/buracos=2.3.4.9.10.11.13.15.18",
        &lines,
    );
    let ways = Vec::from_iter(
        answers
            .iter()
            .filter_map(|answer| answer["passo"]["raciocinio"].as_str()),
    );
    assert!(ways.len() == 12 && !ways.contains(&"busca"), "{ways:?}");
}
