//! Asking in Plain and Reader modes: a line from a pipe, a file or a terminal in its ordinary mode.

pub use crate::text::typed::TypedLine;

use std::io::{self, BufRead, ErrorKind, IsTerminal, Read};

use super::platform::{self, Reading};
use super::{modes, write};
use crate::rules::Prompt;
use crate::stop;
use crate::text::decode::{self, UNPRINTABLE};
use crate::text::{Refusal, refusal, t};

pub const LONGEST_LINE: usize = 4096;

pub fn too_long() -> Refusal {
    refusal!("Essa linha é longa demais", "That line is too long")
}

pub fn reply(text: &str) -> TypedLine {
    let text = decode::clean(text);
    if text.contains(UNPRINTABLE) {
        Err(refusal!(
            "Há caracteres ilegíveis aí",
            "That has unreadable characters"
        ))
    } else {
        Ok(text)
    }
}

/// The next line, or `None` for one that is too long, which is skipped without being held.
pub fn read(input: &mut dyn BufRead) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    if Read::take(&mut *input, (LONGEST_LINE + "\r\n".len()) as u64)
        .read_until(b'\n', &mut bytes)?
        == 0
    {
        return Err(ErrorKind::UnexpectedEof.into());
    }
    let line = bytes
        .strip_suffix(b"\n")
        .map_or(&bytes[..], |line| line.strip_suffix(b"\r").unwrap_or(line));
    if line.len() <= LONGEST_LINE {
        return Ok(Some(platform::decode_input(line)));
    }
    if !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    Ok(None)
}

/// The next line, with no prompt and no echo.
pub fn next(input: &mut dyn BufRead) -> io::Result<TypedLine> {
    Ok(read(input)?.map_or_else(|| Err(too_long()), |text| reply(&text)))
}

pub fn ask(prompt: &Prompt) -> stop::Result<TypedLine> {
    let is_typed = io::stdin().is_terminal();
    if is_typed {
        // Echo is off from before a secret's prompt appears.
        modes::changes().read(if prompt.hidden {
            Reading::Unseen
        } else {
            Reading::Lines
        })?;
    }
    write(&format!("{}: ", prompt.text))?;
    let text = read(&mut io::stdin().lock());
    modes::changes().restore();
    let text = text.inspect_err(|_| platform::await_interrupt())?;
    let echo = text
        .as_deref()
        .filter(|_| !is_typed && !prompt.hidden)
        .map(decode::clean)
        .unwrap_or_default();
    if !is_typed || prompt.hidden || !io::stdout().is_terminal() {
        write(&format!("{echo}\n"))?;
    }
    Ok(text.map_or_else(|| Err(too_long()), |text| reply(&text)))
}

/// Keeps an error in sight, in a window that would vanish with the program.
pub fn hold_window() {
    if platform::is_window_ours() && io::stdin().is_terminal() {
        let _ = ask(&Prompt::new(
            t!("Tecle Enter para fechar", "Press Enter to close"),
            String::new(),
        ));
    }
}
