//! `jogos juiz`.

use crate::support::{Home, run};

#[track_caller]
fn judges(input: impl AsRef<[u8]>, messages: &[&str]) {
    let run = run("juiz", input);
    assert_eq!(
        (
            run.out.lines().collect::<Vec<_>>(),
            run.bells,
            &*run.err,
            run.status
        ),
        (messages.to_vec(), 0, "", Some(0))
    );
}

#[test]
fn it_gives_the_bare_messages() {
    judges(
        "58 4 70 50 56 58 60 -2",
        &["Too big", "Too small", "Too small", "Good Guess!"],
    );
    judges(
        "58 4 1 2 3 4 58",
        &[
            "Too small",
            "Too small",
            "Too small",
            "Too small",
            "Game Over",
        ],
    );
    judges(
        "58 4 1 2 3 -1",
        &["Too small", "Too small", "Too small", "Game Over"],
    );
    judges("58 4 0 58", &["Too small", "Lucky You!"]);
    judges("58 4 70", &["Too big", "Game Over"]);
    judges("58 4 58 abc", &["Bingo!"]);
}

#[test]
fn integers_may_be_of_any_length() {
    let huge = "9".repeat(200_000);
    judges(
        format!("58 {huge} {huge} -0 +0000000000000000000000000000000000000000057 -{huge}"),
        &["Too big", "Too small", "Too small", "Game Over"],
    );
    judges("58 4 18446744073709551674", &["Too big", "Game Over"]);
}

#[test]
fn a_word_that_is_no_integer_is_named_with_its_line() {
    for (input, line) in [
        ("58 4 70 abc", 1),
        ("58 4\n70\n\nabc\n", 4),
        ("58 4\r\n70\r\nabc", 3),
        ("58 4\r70\rabc", 3),
    ] {
        let run = run("juiz", input);
        assert_eq!(run.out, "Too big\n");
        run.is_refused(&format!("linha {line}: abc "));
    }
    run("juiz --idioma en", "58 4 5.5").is_refused("line 1: 5.5 is not");
    run("juiz", "58 4 \x1b[2J").is_refused("\u{FFFD}[2J");
}

#[test]
fn a_missing_or_bad_header_is_refused() {
    for input in [
        "", "58", "0 4 1", "101 4 1", "58 0 1", "58 -1 1", "-5 4", "x",
    ] {
        let run = run("juiz", input);
        assert_eq!(
            (&*run.out, run.status, run.err.lines().count()),
            ("", Some(2), 1),
            "{input}"
        );
    }
}

#[test]
fn it_reads_files_as_windows_saves_them() {
    let text = "58\t4\r\n70\u{A0}58\r\n";
    let marked = format!("\u{FEFF}{text}");
    let little: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big: Vec<u8> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for bytes in [text.as_bytes(), marked.as_bytes(), &little, &big] {
        judges(bytes, &["Too big", "Lucky You!"]);
    }
}

#[test]
fn another_program_can_play_against_it() {
    let mut judge = Home::new().start("juiz");
    judge.send("58 7");
    for (guess, answer) in [
        ("50", "Too small\n"),
        ("75", "Too big\n"),
        ("58", "Lucky You!\n"),
    ] {
        judge.send(guess);
        assert_eq!(judge.until("\n"), answer);
    }
    assert!(judge.child.wait().unwrap().success());
}
