//! Marks, notes, and the questions that spare bookkeeping.

use crate::support::{Home, play};

#[test]
fn every_game_takes_a_mark_and_the_same_word_lifts_it() {
    for (game, line, told) in [
        ("senha", "riscar 5 2", "Não pode ser: 5 na posição 2."),
        ("adivinhe", "cross 55 40", "Não pode ser: de 40 a 55."),
        ("armadilha", "talvez 7", "Talvez: 7."),
        ("estrelas", "pin 64", "Com certeza: 64."),
        ("corrente", "riscar 3", "Perdedor: 3 elos."),
        ("dragao", "fixar 2 0", "Vencedor: 2 cabeças e 0 caudas."),
        ("primos", "fixar 4 7", "Com certeza: 4 no lugar 7."),
        ("campo-minado", "talvez 1 2", "Talvez: linha 1, coluna 2."),
        ("forca", "riscar ç", "Não pode ser: letra C."),
        ("sapos", "riscar 3", "Não pode ser: 3."),
        ("monty-hall", "maybe 2", "Talvez: 2."),
    ] {
        let home = Home::new();
        home.play(game, line).says(&[told]);
        home.play("continuar", &format!("estado|notas|{line}|notas"))
            .says(&[told, told, "Sem marca", "Nenhuma nota"]);
    }
}

#[test]
fn marks_keep_the_medal_and_are_not_trusted_by_the_coach() {
    play("estrelas --fase 6", "riscar 18|nota é o 18?|18").says(&["Medalha de ouro"]);
    play("estrelas --fase 6", "riscar 18|fixar 17|dica").says(&["Dica: 18"]);
}

#[test]
fn a_full_row_of_pins_is_played_at_once() {
    play(
        "primos --tamanho 4",
        "fixar 4 4|fixar 2 2|jogar|fixar 1 1|fixar 3 3|jogar",
    )
    .says(&["Nada a jogar"])
    .ends("Vitória");
}

#[test]
fn a_note_stays_text_in_a_save() {
    let home = Home::new();
    home.play("sapos", "nota fim|note desistir; jogada 3|nota \x1b[31m");
    home.play("continuar", "notas")
        .says(&["Nota 1: fim", "Nota 2: desistir; jogada 3"])
        .never_says("\x1b")
        .goes_on();
}

#[test]
fn questions_tell_what_the_table_shows_and_no_more() {
    play("adivinhe --segredo 58", "50|restam").says(&["Restam: de 51 a 100."]);
    play(
        "estrelas --enigma numeros=111-234/pistas=175:5.163:4",
        "left|regra|faixas 175|historico",
    )
    .says(&[
        "descobrir é o jogo",
        "Para a medalha de ouro",
        "de 168 a 171",
        "de 179 a 182",
        "175",
    ]);
    play("primos", "vizinhos 4").says(&["Ao lado do 4: 1, 3, 7 ou 9."]);
}

#[test]
fn what_is_undone_can_be_redone_and_a_restart_undone() {
    play(
        "dragao",
        "refazer|ccc|recomecar|desfazer|desfazer|redo|dddbbb",
    )
    .says(&["Não há o que refazer"])
    .ends("Vitória");
}

#[test]
fn steps_are_copied_into_the_marks_and_pass_over_what_is_marked() {
    let call = "senha --dificuldade 3 --semente 5";
    let home = Home::new();
    let steps = |lines: &str| -> Vec<String> {
        let out = Home::new().play(call, lines).out;
        out.lines()
            .filter(|line| line.starts_with("Passo"))
            .map(|line| line.split_once(':').unwrap().1.to_owned())
            .collect()
    };
    assert_eq!(
        steps("riscar 2 1|riscar 5 2|riscar 6 3|passo"),
        steps("passo|passo")[1..]
    );
    home.play(call, "copiar|passo|passo|passo|copiar|notas")
        .says(&[
            "Nada a copiar",
            "Marcas copiadas",
            "Com certeza: 1",
            "Não pode ser",
        ]);
    home.play("continuar", "limpar").says(&["Tirei todas"]);
    home.play("continuar", "notas")
        .says(&["Nenhuma nota nem marca"]);
}

#[test]
fn asking_for_a_table_is_never_a_guess_but_may_be_a_secret() {
    play("forca --segredo girafa", "tabela|estado")
        .says(&["Aqui não há tabela"])
        .never_says("Erro 1");
    play("forca --jogadores 2", "tabela|chute tabela").ends("Vitória");
}
