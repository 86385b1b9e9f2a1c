//! Nothing that can be typed, at any prompt, costs a move or breaks the program.

use std::io::Write;

use crate::support::{Dialogue, GAMES, Home, Run};

/// A call, and the lines that lead to each of its prompts.
fn prompts() -> Vec<(String, &'static str)> {
    let menu = [
        "",
        "4\n",
        "4\nn\n",
        "4\nn\n1\n",
        "11\nn\n",
        "13\n",
        "15\n",
        "15\n1\n",
        "15\n2\n",
        "15\n3\n",
        "8\nn\n1\ns\n",
        "1\nn\n50\nsair\n1\n",
        "1\nn\n50\nsair\n17\n",
        "1\nn\n50\nsair\n17\n1\n",
    ];
    let later = [
        ("armadilha", "10\n"),
        ("monty-hall", "1\n"),
        ("forca --jogadores 2", ""),
        ("campo-minado", "5 5\n"),
        ("sapos", "3 2 1\n"),
    ];
    let all = menu
        .map(|lines| ("", lines))
        .into_iter()
        .chain(GAMES.map(|game| (game, "")))
        .chain(later);
    all.map(|(call, lines)| (format!("{call} --semente 2 --som nenhum"), lines))
        .collect()
}

fn last_line(text: &str) -> &str {
    text.rsplit('\n').next().unwrap()
}

/// A copy that is waiting at the prompt, and that prompt.
fn reach(home: &Home, call: &str, lines: &str) -> (Dialogue, String) {
    let mut copy = home.start(call);
    let shown = lines
        .lines()
        .fold(copy.until(": "), |_, line| copy.ask(line));
    (copy, last_line(&shown).to_owned())
}

fn saves(home: &Home) -> Vec<String> {
    home.saves("").iter().map(|name| home.read(name)).collect()
}

#[test]
fn bad_input_gets_one_sentence_and_the_same_prompt_again() {
    let long = vec![b'7'; 4097];
    let inputs: [&[u8]; 9] = [
        b"xyz",
        b"",
        b"1234567890123456789012345678901234567890",
        b"1.5",
        "🙂".as_bytes(),
        b"\xFF\xFE\x80",
        b"\x1b[2J\x1b]0;x\x07",
        b"\0",
        &long,
    ];
    for (call, lines) in prompts() {
        let home = Home::new();
        let (mut copy, prompt) = reach(&home, &call, lines);
        let saved = saves(&home);
        for input in inputs {
            // Enter takes a default where there is one, and any word can be a secret.
            if input.is_empty() && prompt.contains("(Enter")
                || input == b"xyz" && prompt.contains("secreta")
            {
                continue;
            }
            copy.input
                .as_ref()
                .unwrap()
                .write_all(&[input, b"\n"].concat())
                .unwrap();
            let answer = copy.until(&prompt);
            let sentence = answer
                .strip_suffix(&prompt)
                .and_then(|text| text.split_once('\n'))
                .unwrap()
                .1
                .replace('\n', " ");
            assert!(
                sentence.contains(": digite ") && sentence.matches(". ").count() == 1,
                "{call} {lines:?}: {answer}"
            );
            assert!(
                !answer.contains(|c: char| c.is_control() && c != '\n'),
                "{answer:?}"
            );
        }
        assert_eq!(saves(&home), saved);
    }
}

#[test]
fn the_end_of_input_at_any_prompt_ends_with_the_farewell() {
    for (call, lines) in prompts() {
        let run = Home::new().run(&call, lines);
        assert!(run.out.ends_with("\nObrigado por jogar!\n"), "{}", run.out);
        assert_eq!((&*run.err, run.status), ("", Some(0)));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_line_of_100_mb_is_refused_with_under_2_mb_more_memory() {
    let megabyte = vec![b'1'; 1 << 20];
    for (call, lines) in prompts() {
        let home = Home::new();
        let (mut copy, prompt) = reach(&home, &call, lines);
        let memory_kb = |copy: &Dialogue, field: &str| -> usize {
            let status =
                std::fs::read_to_string(format!("/proc/{}/status", copy.child.id())).unwrap();
            status
                .lines()
                .find_map(|line| {
                    line.strip_prefix(field)?
                        .trim()
                        .strip_suffix(" kB")?
                        .parse()
                        .ok()
                })
                .unwrap()
        };
        let before = memory_kb(&copy, "VmHWM:");
        (0..100).for_each(|_| copy.input.as_ref().unwrap().write_all(&megabyte).unwrap());
        let answer = copy.ask("");
        assert!(
            answer.contains("longa demais") && answer.ends_with(&prompt),
            "{answer}"
        );
        assert!(memory_kb(&copy, "VmHWM:") < before + 2_000, "{call}");
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for call in [
        "",
        "estrelas",
        "ajuda",
        "ajuda senha",
        "juiz",
        "gerar senha --todos",
        "simular adivinhe",
        "placar --json",
        "som",
        "man",
        "completar bash",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let run = Run::of(Home::new().command(call).stdout(writer), b"58 4 70\n");
        assert_eq!((&*run.err, run.status), ("", Some(0)), "{call}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn output_that_cannot_be_written_is_a_system_failure() {
    let run = Run::of(
        Home::new()
            .command("gerar senha")
            .stdout(std::fs::File::create("/dev/full").unwrap()),
        b"",
    );
    assert_eq!(
        (&*run.err, run.status),
        ("Falha na entrada ou na saída: falta espaço.\n", Some(1))
    );
}

#[test]
fn input_is_read_as_people_type_it() {
    Home::new()
        .run("adivinhe --segredo 58", "\u{FEFF}  70 \r\n\t58")
        .says(&["Too big"])
        .ends("Vitória! Lucky You!");
    Home::new()
        .run("adivinhe --segredo 58", format!("{:>4096}\r\n", 58))
        .ends("Vitória! Bingo!");
    Home::new()
        .run("sapos", b"3\nRECOME\xC7AR\n3\nrecomec\xCC\xA7ar\n")
        .says(&["De volta ao início", "De volta ao início"]);
    Home::new()
        .play("dragao", "desfaser|historico")
        .says(&["Quis dizer desfazer?", "Nenhuma jogada"]);
}
