//! Dragão's hand of blows, each used once.

use serde_json::{Value, json};

use crate::support::{Run, play, run};

/// Its order is D, A, F, B, C, E.
const HAND: &str = "dragao --enigma cabecas=2/caudas=6/golpes=4cabecas:1cauda.5cabecas:3cabecas.metade-cabecas.1cabeca-1cauda:3cabecas.2cabecas.troca";
/// Blows A and C both look like the last. Its order is D, E, C, B, A.
const FALSE_ENDING: &str = "dragao --enigma cabecas=6/caudas=5/golpes=ultimas-5caudas.4cabecas:5caudas.ultimas-4caudas.metade-cabecas.1cabeca-1cauda:2cabecas";

fn with(flags: &str, moves: &str) -> Run {
    play(&format!("{HAND} {flags}"), moves)
}

#[test]
fn the_order_earns_gold_blow_by_blow_as_one_word_or_typed_again_from_the_start() {
    for moves in ["d|a|f|b|c|e", "DAFBCE", "d a|d, a, f, b, c, e"] {
        play(HAND, moves)
            .ends("Vitória! O dragão caiu após 6 golpes.")
            .says(&["golpes, uma vez cada", "Medalha de ouro!"]);
    }
}

#[test]
fn a_blow_that_breaks_the_rule_is_refused_with_its_reason_and_costs_nothing() {
    play(HAND, "a|g|cabeca|d|d|afbce")
        .says(&[
            "O golpe A não serve, pois precisa de mais de 2 cabeças.",
            "Esse golpe não existe",
            "Esse golpe não existe",
            "O golpe D já foi usado",
            "Medalha de ouro!",
        ])
        .ends("Vitória");
    play(FALSE_ENDING, "c|b|e|d").says(&[
        "precisa de exatamente 4 caudas",
        "deixaria 10 caudas (5 mais 5 nascidas), acima do limite de 9",
        "precisa de 2, 4, 6 ou 8 cabeças",
    ]);
    play(
        "dragao --enigma cabecas=2/caudas=0/golpes=2cabecas.1cabeca:1cabeca",
        "a",
    )
    .says(&["derrubaria o dragão antes da última jogada"])
    .goes_on();
}

#[test]
fn a_wrong_blow_can_be_undone_for_a_win_with_no_medal() {
    play(HAND, "e|dica|desfazer|dafbce")
        .says(&[
            "em nenhuma ordem",
            "Desfaça a última jogada.",
            "Sem medalha",
        ])
        .ends("Vitória");
    play(HAND, "e|desistir").says(&["A ordem era: D, A, F, B, C, E."]);
}

#[test]
fn a_draft_shows_the_dragon_before_each_blow_and_strikes_nothing_until_it_is_played() {
    play(HAND, "fixar e 6|fixar c 5|estado")
        .says(&["C na quinta jogada", "cabeças 2   ·   ·   ·   4   2   0"])
        .never_says("não encaixa");
    play(HAND, "fixar a 6|estado").says(&["× não encaixa"]);
    let draft = "fixar a 6|fixar e 6|fixar c 5|fixar b 4|fixar f 3|fixar a 2|fixar d 1";
    play(HAND, draft).goes_on();
    play(HAND, &format!("{draft}|jogar")).says(&["Medalha de ouro!"]);
    play(HAND, "fixar e|fixar e 7").says(&["Faltou o número da jogada", "alto demais"]);
}

#[test]
fn the_steps_refute_the_false_ending_and_arrive_at_the_first_blow() {
    play(FALSE_ENDING, &["passo"; 20].join("|")).says(&[
        "ainda servem os golpes A e C.",
        "E se a última jogada fosse o golpe C?",
        "a última jogada não é o golpe C.",
        "Logo, a última jogada é o golpe A.",
        "Então, a jogada é: D.",
    ]);
}

#[test]
fn a_bad_line_is_refused_with_its_cause() {
    let eight = ["1cabeca"; 8].join(".");
    for (blows, cause) in [
        ("2cabecas", "de 2 a 7 itens"),
        (&eight, "de 2 a 7 itens"),
        ("2cabecas.10caudas", "golpes como"),
        ("2cabecas.1cauda-1cauda", "golpes como"),
        ("2cabecas.metade-asas", "golpes como"),
        ("2cabecas.2caudas", "não tem solução"),
        ("2cabecas.1cauda", "Mais de uma ordem"),
        ("2cabecas.1cauda/a=1", "não existe neste enigma"),
    ] {
        run(
            &format!("dragao --enigma cabecas=2/caudas=1/golpes={blows}"),
            "",
        )
        .is_refused(cause);
    }
    run(
        "dragao --enigma cabecas=10/caudas=1/golpes=troca.1cauda",
        "",
    )
    .is_refused("de 0 a 9");
}

#[test]
fn a_program_is_told_the_blows_and_what_each_left() {
    let out = with("--json", "d").out;
    let objects: Vec<Value> = out
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    let (first, second) = (&objects[0], &objects[1]);
    assert_eq!(first["posicao"]["forma"], "mao-de-golpes");
    assert_eq!(first["jogadas"], json!(["c", "d", "e", "f"]));
    assert_eq!(
        first["posicao"]["golpes"][2],
        json!({"golpe": "c", "efeito": "metade", "corta": null, "nasce": null, "parte": "cabecas"})
    );
    let position = &second["posicao"];
    assert_eq!(
        json!([position["cabecas"], position["caudas"], position["usados"]]),
        json!([4, 5, ["d"]])
    );
}

#[test]
fn by_ear_every_blow_is_told_and_heads_tails_and_the_swap_beep_apart() {
    with("--acessivel", "golpe f|d|estado")
        .says(&[
            "fixar B 2",
            "corta metade das cabeças",
            "as cabeças viram caudas",
            "as cabeças viram caudas",
            "4 cabeças e 5 caudas",
            "Você já usou",
        ])
        .never_says("·");
    let bells = |moves| with("--som bel", moves).bells;
    assert_eq!([bells("d"), bells("f")], [1, 3]);
}

#[test]
fn a_line_in_english_plays_in_english() {
    let call = "dragao --idioma en --enigma heads=4/tails=0/blows=half-heads.swap.last-2tails";
    play(call, "b|undo|step|step|abc")
        .says(&[
            "Use all three blows, once each",
            "Blow B left 0 heads and 4 tails.",
            "The last move must leave nothing.",
        ])
        .ends("Victory");
}

#[test]
fn a_worksheet_asks_for_the_order() {
    run("folha dragao --dificuldade 9 --semente 1", "")
        .says(&[
            "golpes, uma vez cada",
            "Corta",
            "na ordem que derruba o dragão",
        ])
        .never_says("rascunho");
}

#[test]
fn a_blow_that_the_half_has_ruled_out_is_never_said_to_fit() {
    play(
        "dragao --dificuldade 9 --semente 41 --acessivel",
        &"passo|".repeat(24),
    )
    .says(&["Para a quinta jogada servem os golpes B, C e D,"])
    .never_says("servem os golpes B, C, D e E");
}
