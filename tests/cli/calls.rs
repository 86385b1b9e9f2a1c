//! The command line: names, errors, help, completions and the man page.

use crate::support::{GAMES, Home, play, run};

#[test]
fn names_match_in_either_language_whatever_their_case_or_accents() {
    let english = [
        "guess",
        "trap",
        "stars",
        "chain",
        "frogs",
        "code",
        "primes",
        "monty-hall",
        "dragon",
        "hangman",
        "minesweeper",
    ];
    for (portuguese, english) in GAMES.into_iter().zip(english) {
        assert_eq!(
            run(&format!("{portuguese} --semente 1"), "").out,
            run(&format!("--SEED=1 {}", english.to_uppercase()), "").out
        );
    }
    play(
        "DRAGÃO --CABEÇAS 2 --tails=0 --Language EN --sound none",
        "b",
    )
    .ends("Victory");
    play("Campo+Minado --nível Difícil --accessible", "").says(&["99 minas"]);
}

/// Each with a piece of its refusal in Portuguese, and in English.
const BAD_CALLS: &[(&str, &str, &str)] = &[
    ("sneha", "Você quis dizer senha?", "Did you mean senha?"),
    (
        "ajuda forka",
        "Você quis dizer forca?",
        "Did you mean forca?",
    ),
    (
        "simular estrela",
        "Você quis dizer estrelas?",
        "Did you mean estrelas?",
    ),
    (
        "senha --segerdo 1234",
        "Você quis dizer --segredo?",
        "Did you mean --segredo?",
    ),
    (
        "--acesivel",
        "Você quis dizer --acessivel?",
        "Did you mean --acessivel?",
    ),
    ("--tamanho 3 sapos", "fora de lugar", "Misplaced"),
    (
        "sapos --segredo 3",
        "Sapos não tem a opção --segredo. Tem: --tamanho",
        "Frogs has no option --segredo. It has: --size",
    ),
    (
        "--nivel facil adivinhe",
        "Adivinhe não tem a opção --nivel. Tem: --tentativas",
        "It has: --attempts",
    ),
    (
        "gerar senha --json",
        "gerar senha não tem a opção --json",
        "generate code has no option --json",
    ),
    (
        "sapos --tamanho 8",
        "um número de 2 a 7",
        "a number from 2 to 7",
    ),
    (
        "sapos --tamanho -1",
        "um número de 2 a 7",
        "a number from 2 to 7",
    ),
    ("sapos --tamanho", "Falta um valor", "A value is missing"),
    ("sapos 3", "Sobrou um argumento", "One argument too many"),
    (
        "--som alto",
        "auto, tons, bel ou nenhum",
        "auto, tones, bel or none",
    ),
    ("--semente x", "--semente espera", "--seed wants"),
    ("senha --segredo 1123", "repetido", "repeated"),
    ("estrelas --segredo 31", "de 32 a 128", "from 32 to 128"),
    ("forca --segredo 123", "nenhuma letra", "no letter"),
    ("campo-minado --segredo x./...", "linha 2", "Row 2"),
    ("campo-minado --segredo oo", "Só uma casa", "Only one cell"),
    (
        "campo-minado --segredo xx",
        "não tem casa segura",
        "no safe cell",
    ),
    ("dragao --cabecas 1 --caudas 0", "imortal", "cannot die"),
    (
        "senha --diario=2026-02-30",
        "uma data que exista",
        "a date that exists",
    ),
    (
        "senha --diario --segredo 1234",
        "só uma opção",
        "just one option",
    ),
    ("simular", "Falta o jogo", "The game is missing"),
    ("gerar sapos", "não tem segredo", "has no secret"),
    (
        "gerar campo-minado --todos",
        "demais para listar",
        "too many secrets",
    ),
    ("placar --json=1", "Sobrou um valor", "One value too many"),
    ("completar dos", "bash", "bash"),
];

#[test]
fn a_bad_call_is_explained_on_stderr_in_the_chosen_language() {
    for (call, portuguese, english) in BAD_CALLS {
        run(call, "").is_refused(portuguese);
        let refused = run(&format!("--idioma en {call}"), "");
        refused.is_refused(english);
        assert_eq!((&*refused.out, refused.err.lines().count()), ("", 1));
    }
}

#[test]
fn an_argument_is_never_written_back_with_its_control_characters() {
    for call in [
        "\x1b[2J",
        "--\x1b[2J",
        "--som \x1b[2J",
        "forca --palavras \x1b[2J",
        "sapos \x1b[2J",
    ] {
        let run = run(call, "");
        assert!(
            run.status == Some(2) && !run.err.contains('\x1b'),
            "{:?}",
            run.err
        );
    }
}

#[test]
fn help_is_all_in_one_language_and_within_80_columns() {
    let general = run("ajuda", "");
    general
        .says(&GAMES)
        .says(&["simular", "juiz", "--acessivel"])
        .never_says("Usage")
        .never_says("default");
    for call in ["--ajuda", "--help", "-h", "help"] {
        assert_eq!(run(call, "").out, general.out);
    }
    run("--help --idioma en", "")
        .says(&["Usage", "minesweeper", "--accessible"])
        .never_says("padrão");
    for game in GAMES {
        let help = run(&format!("ajuda {game}"), "");
        help.says(&["Regras", "Como jogar", "Exemplo", "Sons"])
            .never_says("como vencer\n");
        let strategy = run(&format!("ajuda {game} --estrategia"), "").out;
        assert!(
            strategy.contains(": como vencer\n")
                && play(game, "estrategia").out.contains(&strategy)
        );
        assert_eq!(run(&format!("{game} --help"), "").out, help.out);
        assert!(
            help.out
                .lines()
                .chain(general.out.lines())
                .all(|line| line.chars().count() <= 80)
        );
    }
    run("ajuda monty-hall", "").says(&["2 vezes em 3"]);
    run("simular campo-minado -h", "").says(&["--partidas", "--json", "--nivel"]);
    assert_eq!(
        run("--version", "").out,
        concat!("jogos ", env!("CARGO_PKG_VERSION"), "\n")
    );
}

#[test]
fn completions_and_the_man_page_know_every_game_and_flag() {
    for call in [
        "completar bash",
        "completar zsh",
        "completar fish",
        "completar powershell",
        "man",
    ] {
        let text = run(call, "").out.replace("\\-", "-");
        assert!(
            GAMES
                .iter()
                .chain(&["acessivel", "palavras", "simular"])
                .all(|name| text.contains(name)),
            "{call}"
        );
    }
    run("man", "")
        .says(&[".TH jogos 6", ".SH NOME"])
        .never_says("OPTIONS");
}

#[test]
fn commands_for_scripts_store_nothing() {
    let home = Home::new();
    for call in [
        "juiz",
        "ajuda",
        "ajuda senha",
        "simular senha --partidas 3",
        "gerar forca",
        "man",
        "completar zsh",
    ] {
        assert_eq!(home.run(call, "5 1 5").status, Some(0));
        assert!(!home.path("dados").exists(), "{call}");
    }
    home.write("dados/ajustes.txt", "garbled");
    home.run("ajuda", "");
    assert_eq!(home.path("dados").read_dir().unwrap().count(), 1);
}

#[test]
fn bash_completes_a_game_after_a_switch() {
    let home = crate::support::Home::new();
    home.write("jogos.bash", home.run("completar bash", "").out);
    let script = ". ./jogos.bash; COMP_WORDS=(jogos --acessivel cam); COMP_CWORD=2; _jogos jogos cam --acessivel; echo ${COMPREPLY[@]}";
    if std::path::Path::new("/bin/bash").exists() {
        assert_eq!(
            crate::support::Run::of(home.command_for("/bin/bash").args(["-c", script]), b"").out,
            "campo-minado\n"
        );
    }
}

#[test]
fn a_secret_is_refused_with_the_range_that_the_options_give() {
    run("adivinhe --maximo 50 --segredo 70", "").is_refused("de 1 a 50.");
    run("monty-hall --portas 10 --segredo 11", "").is_refused("de 1 a 10.");
}

#[test]
fn help_groups_its_options_keeps_their_values_whole_and_shows_first_calls() {
    let home = Home::new();
    home.run("--ajuda", "").says(&[
        "--idioma",
        "Opções: tela",
        "--cores",
        "Opções: som",
        "--volume",
        "Opções: acessibilidade",
        "--voz",
        "so-som",
        "Para começar",
        "jogos senha",
    ]);
    home.run("--help --language en", "").says(&[
        "Options: accessibility",
        "sound-only",
        "jogos code",
    ]);
}
