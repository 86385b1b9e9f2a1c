//! The docs' transcripts are what the binary prints.
//!
//! In a `console` block, `$ jogos …` is a call and the lines under it are its output. What stands
//! after a prompt is typed, and a line of `…` stands for output that is left out.

use std::path::Path;
use std::process::Command;

use crate::support::{BINARY, Home, Run};

fn pages() -> Vec<(String, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let paths = root
        .join("docs")
        .read_dir()
        .unwrap()
        .map(|page| page.unwrap().path())
        .chain([root.join("README.md")]);
    paths
        .filter(|path| path.extension().unwrap() == "md")
        .map(|path| {
            (
                path.display().to_string(),
                std::fs::read_to_string(path).unwrap(),
            )
        })
        .collect()
}

/// Runs the call, typing at each prompt what the transcript has after it.
fn replay(home: &Home, command: &str, transcript: &str) -> String {
    if let Some((input, call)) = command
        .strip_prefix("echo ")
        .and_then(|rest| rest.split_once(" | jogos"))
    {
        let run = home.run(call, input);
        return run.out + &run.err;
    }
    let mut copy = home.start(command.strip_prefix("jogos").unwrap());
    let mut out = copy.until(": ");
    let mut unread = transcript.lines();
    while out.ends_with(": ") {
        let prompt = out.rsplit('\n').next().unwrap().to_owned();
        match unread.find_map(|line| line.strip_prefix(prompt.trim_end())) {
            Some(typed) => copy.send(typed),
            None => copy.input = None,
        }
        out += &copy.until(": ");
    }
    std::io::read_to_string(copy.child.stderr.take().unwrap()).unwrap() + &out
}

#[test]
fn every_transcript_is_true() {
    let mut checked = 0;
    for (page, text) in pages() {
        for block in text
            .split("```console\n")
            .skip(1)
            .map(|rest| format!("\n{}", rest.split("```").next().unwrap()))
        {
            let home = Home::new();
            for (command, transcript) in block
                .split("\n$ ")
                .skip(1)
                .map(|part| part.split_once('\n').unwrap_or((part, "")))
            {
                if let Some(file) = command.strip_prefix("cat ") {
                    home.write(file, transcript);
                    continue;
                }
                let out = replay(&home, command, transcript).replace(" \n", "\n");
                transcript.split("…\n").fold(&out[..], |rest, piece| {
                    rest.split_once(piece)
                        .unwrap_or_else(|| {
                            panic!(
                                "{page}: `{command}` does not print:\n{piece}\nIt prints:\n{out}"
                            )
                        })
                        .1
                });
                checked += 1;
            }
        }
    }
    assert!(checked >= 12, "only {checked} transcripts were found");
}

/// The program that follows `name` in a page's code block.
pub fn example(page: &str, name: &str) -> String {
    let text = pages()
        .into_iter()
        .find(|(path, _)| path.ends_with(page))
        .unwrap()
        .1;
    let mut programs = text
        .split("```python\n")
        .skip(1)
        .map(|rest| rest.split("```").next().unwrap());
    programs
        .find(|program| program.lines().next().unwrap().contains(name))
        .unwrap()
        .to_owned()
}

/// A home with `jogos` and Python on its path.
pub fn with_python() -> Home {
    let found = Command::new("python3")
        .args(["-c", "import sys; print(sys.executable)"])
        .output()
        .expect("python3 is missing");
    let python = String::from_utf8(found.stdout).unwrap();
    let folders = [BINARY, python.trim()].map(|program| Path::new(program).parent().unwrap());
    Home::new().with(
        "PATH",
        std::env::join_paths(folders).unwrap().to_str().unwrap(),
    )
}

#[test]
#[ignore = "needs python3"]
fn the_teachers_bot_wins_senha_in_25_lines() {
    let home = with_python();
    let bot = example("bots.md", "senha.py");
    assert!(bot.lines().count() <= 25);
    home.write("senha.py", bot);
    for seed in ["1", "2", "3"] {
        Run::of(
            home.command_for("python3")
                .args(["senha.py", "--semente", seed]),
            b"",
        )
        .ends("Vitória");
    }
}

#[test]
fn every_link_leads_to_a_file() {
    for (page, text) in pages() {
        for target in text
            .split("](")
            .skip(1)
            .map(|rest| rest.split([')', '#']).next().unwrap())
        {
            assert!(
                target.starts_with("http")
                    || Path::new(&page).with_file_name(target).exists()
                    || target.is_empty(),
                "{page}: {target}"
            );
        }
    }
}
