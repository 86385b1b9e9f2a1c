//! A step's rough work, drawn by the picture.

use crate::pty::Terminal;
use crate::support::{Home, play};

/// Its plan has traps that catch 3, 2, 1 and 1 numbers.
const ROAD: &str = "armadilha --enigma numeros=1-14/largura=3/buracos=4.5.7.9.10.12.13";
const CHAINS: &str = "corrente --dificuldade 9 --semente 83212";
const BUNDLES: &str = "corrente --enigma elos=3.5.7/marcar=1.2.3.4.5.6.7";
const SEATS: &str = "primos --dificuldade 9 --semente 31045";
const POND: &str = "sapos --dificuldade 9 --semente 3463";
const WORDS: &str = "forca --enigma palavras=bolo.bota.bule.casa.mesa";

#[test]
fn the_table_draws_each_trap_of_a_plan_on_the_road_until_another_key() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, ROAD);
    terminal.shows("número descartado").press("\t".repeat(12));
    terminal.shows("└─A─┘").shows("A: 3  B: 2  C: 1  D: 1");
    terminal.press("\x1b[C").stops_showing("└─A─┘");
}

#[test]
fn plain_mode_prints_a_sketch_after_its_step_and_the_ear_gets_the_words_alone() {
    let steps = "passo|".repeat(35);
    let cases = [
        (ROAD, "A armadilha B pega o 6 e o 8", "└─B─┘"),
        (
            CHAINS,
            "uma no andar 2 e uma no andar 3",
            "cada ● é uma corrente",
        ),
        (BUNDLES, "pacotes em pares", "[2] [1]"),
        (SEATS, "Só o 4 e o 14 dão primos: 7 e 17", "3+14=17 primo"),
        (POND, "faria um muro", "opções (× faz muro):"),
        (WORDS, "Olhe a letra", "não tem: erro →"),
    ];
    for (call, words, drawing) in cases {
        play(call, &steps).says(&[words, drawing]);
        play(&format!("{call} --acessivel"), &steps)
            .says(&[words])
            .never_says(drawing);
    }
}

#[test]
fn a_seat_is_never_said_to_have_no_prime_sum_beside_one_that_it_has() {
    play(
        "primos --dificuldade 9 --semente 29735",
        &"passo|".repeat(12),
    )
    .says(&["Some cada opção ao 30", "Só o 1 dá um primo: 31."]);
}
