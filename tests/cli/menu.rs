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
            .says(&["16  Som", "0  Sair", "Obrigado por jogar"])
            .never_says("\x1b")
            .goes_on();
    }
}

#[test]
fn a_number_or_a_name_chooses_the_game_and_its_help_is_offered_unshown() {
    for (number, name) in (1..).zip(NAMES) {
        for typed in [format!("{number}"), name.to_uppercase()] {
            play("", &typed)
                .says(&[&format!("Quer a ajuda de {name}?")])
                .never_says("Regras");
        }
    }
    play("", "5|s").says(&["Regras", "estratégia", "Pedra do sapo"]);
    play("", "sneha").says(&["talvez seja Senha"]);
}

#[test]
fn after_a_round_the_player_is_back_at_the_menu() {
    play("", "9||cccdddbbb|0").says(&["Vitória", "1  Adivinhe", "Obrigado por jogar"]);
    play("", "9||c|sair|0").says(&["guardada", "1  Adivinhe", "Obrigado por jogar"]);
}

#[test]
fn it_asks_only_what_matters() {
    play("", "4|n|2")
        .says(&["Quantas pessoas", "Jogador 1, com X"])
        .never_says("Nível");
    play("", "4|||").says(&[
        "Quantas pessoas",
        "Nível do computador (Enter é médio)",
        "Sua vez",
    ]);
    play("--acessivel", "11||dificil").says(&["99 minas"]);
}

#[test]
fn monty_hall_offers_to_set_swapping_beside_staying() {
    play("--semente 1", "8||1|trocar|s").says(&[
        "Comparar trocar e manter",
        "Trocar: 6",
        "Manter: 3",
    ]);
}

#[test]
fn settings_last_and_flags_and_the_environment_beat_them() {
    let home = Home::new();
    home.play("", "15|idioma|en|sound|none|interval|900|0|0")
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

    home.play("", "15|1|no|0|0");
    let home = home.with("ACCESSIBLE", "1");
    home.play("estrelas --segredo 73", "96").never_says("*");
    home.play("estrelas --segredo 73 --acessivel=nao", "96")
        .says(&["***"]);
}
