//! A step's rough work, drawn by the picture.

use crate::pty::Terminal;
use crate::support::{Home, play};

/// Its plan has traps of 3, 2, 1 and 1 slots.
const ROAD: &str = "armadilha --enigma numeros=1-14/largura=3/buracos=4.5.7.9.10.12.13";
const CHAINS: &str = "corrente --dificuldade 9 --semente 83212";

#[test]
fn the_table_draws_each_trap_of_a_plan_beside_the_road_until_another_key() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, ROAD);
    terminal.shows("número descartado").press("\t".repeat(10));
    terminal
        .shows("[1–3]")
        .shows("3 vagas")
        .shows("número descartado");
    terminal.press("\x1b[C").stops_showing("[1–3]");
}

#[test]
fn plain_mode_prints_a_sketch_after_its_step_and_the_ear_gets_the_words_alone() {
    let steps = "passo|".repeat(20);
    play(ROAD, &steps).says(&["pega os números 6 e 8", "[6 · 8]"]);
    play(CHAINS, &steps).says(&["A corrente 2 tem um pacote de 2", "[2] [1]"]);
    for call in [ROAD, CHAINS] {
        let heard = play(&format!("{call} --acessivel"), &steps);
        assert!(heard.out.contains("Passo 8") && !heard.out.contains('['));
    }
}
