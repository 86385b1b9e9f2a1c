//! The numbered menu of Plain mode.

use crate::support::{Home, play};

const NAMES: [&str; 11] = [
    "Adivinhe",
    "Armadilha",
    "Estrelas",
    "Corrente",
    "Sapos",
    "Senha",
    "Primos",
    "Monty Hall",
    "Dragão",
    "Forca",
    "Campo Minado",
];

#[test]
fn it_lists_the_games_in_order_and_thanks_on_leaving() {
    for leave in ["0", "sair", "QUIT"] {
        play("", leave)
            .says(&NAMES)
            .says(&[
                "Hoje",
                "Desafio",
                "Trilha",
                "Continuar",
                "Placar",
                "Ajustes",
                "0  Sair",
                "Obrigado por jogar",
            ])
            .never_says("\x1b")
            .goes_on();
    }
}

#[test]
fn a_number_or_a_name_chooses_the_game_and_its_help_is_offered_unshown() {
    for (number, name) in (1..).zip(NAMES) {
        for typed in [format!("{number}"), name.to_uppercase()] {
            play("", &typed)
                .says(&["Ajuda", &format!("{name} (Enter é Clássico)")])
                .never_says("Regras");
        }
    }
    play("", "5|ajuda|").says(&["Regras", "Estratégia", "Pedra do sapo"]);
    play("", "sneha").says(&["talvez seja Senha"]);
}

#[test]
fn after_a_round_the_player_is_back_at_the_menu() {
    play("", "9||cccdddbbb|0|0").says(&["Vitória", "1  Adivinhe", "Obrigado por jogar"]);
    play("", "9||c|sair|0").says(&["guardada", "1  Adivinhe", "Obrigado por jogar"]);
}

#[test]
fn options_are_there_for_whoever_asks() {
    play("", "4|")
        .says(&["Sua vez"])
        .never_says("Quantas pessoas");
    play("", "4|opcoes|jogadores|2|").says(&["Quantas pessoas", "Jogador 1 (X). Quantos elos"]);
    play("--acessivel", "11|opcoes|nivel|dificil|").says(&["99 minas"]);
}

#[test]
fn monty_hall_offers_to_set_swapping_beside_staying() {
    play("--semente 1", "8||1|trocar|comparar").says(&[
        "trocar e manter, mil vezes",
        "Trocar: 6",
        "Manter: 3",
    ]);
}

#[test]
fn settings_last_and_flags_and_the_environment_beat_them() {
    let home = Home::new();
    home.play("", "ajustes|idioma|en|sound|sound|none|interval|900|0|0|0")
        .says(&["Setting saved", "Thanks for playing"]);
    assert_eq!(
        home.read("dados/ajustes.txt"),
        "jogos ajustes 2\nidioma = en\nsom = nenhum\nintervalo = 900\n"
    );
    assert_eq!(
        home.play("estrelas --segredo 73", "96")
            .says(&["*** 3 stars"])
            .bells,
        0
    );
    assert_eq!(
        home.play("estrelas --segredo 73 --idioma pt --som bel", "96")
            .says(&["*** 3 estrelas"])
            .bells,
        3
    );

    home.play("", "ajustes|accessibility|1|no|0|0|0");
    let home = home.with("ACCESSIBLE", "1");
    home.play("estrelas --segredo 73", "96").never_says("*");
    home.play("estrelas --segredo 73 --acessivel=nao", "96")
        .says(&["***"]);
}

#[test]
fn its_entries_are_numbered_in_order() {
    let out = play("", "0").out;
    let numbers: Vec<usize> = out
        .lines()
        .filter_map(|line| line.split_whitespace().next()?.parse().ok())
        .collect();
    assert!(
        numbers.len() > 17 && numbers.iter().copied().eq((1..numbers.len()).chain([0])),
        "{out}"
    );
}
