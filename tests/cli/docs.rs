//! The docs' transcripts are what the binary prints.
//!
//! In a `console` block, `$ jogos …` is a call and the lines under it are its output. What stands
//! after a prompt is typed, and a line of `…` stands for output that is left out.

use std::path::Path;

use crate::support::Home;

fn pages() -> Vec<(String, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let paths = root.join("docs").read_dir().unwrap().map(|page| page.unwrap().path()).chain([root.join("README.md")]);
    paths.map(|path| (path.display().to_string(), std::fs::read_to_string(path).unwrap())).collect()
}

/// Runs the call, typing at each prompt what the transcript has after it.
fn replay(home: &Home, command: &str, transcript: &str) -> String {
    if let Some((input, call)) = command.strip_prefix("echo ").and_then(|rest| rest.split_once(" | jogos")) {
        let run = home.run(call, input);
        return run.out + &run.err;
    }
    let mut copy = home.start(command.strip_prefix("jogos").unwrap());
    let (mut out, mut unread) = (copy.until(": "), transcript.lines());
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
        for block in text.split("```console\n").skip(1).map(|rest| format!("\n{}", rest.split("```").next().unwrap())) {
            let home = Home::new();
            for (command, transcript) in
                block.split("\n$ ").skip(1).map(|part| part.split_once('\n').unwrap_or((part, "")))
            {
                if let Some(file) = command.strip_prefix("cat ") {
                    home.write(file, transcript);
                    continue;
                }
                let out = replay(&home, command, transcript).replace(" \n", "\n");
                transcript.split("…\n").fold(&out[..], |rest, piece| {
                    rest.split_once(piece)
                        .unwrap_or_else(|| panic!("{page}: `{command}` does not print:\n{piece}\nIt prints:\n{out}"))
                        .1
                });
                checked += 1;
            }
        }
    }
    assert!(checked >= 30, "only {checked} transcripts were found");
}

#[test]
fn every_link_leads_to_a_file() {
    for (page, text) in pages() {
        for target in text.split("](").skip(1).map(|rest| rest.split([')', '#']).next().unwrap()) {
            assert!(
                target.starts_with("http") || Path::new(&page).with_file_name(target).exists() || target.is_empty(),
                "{page}: {target}"
            );
        }
    }
}
