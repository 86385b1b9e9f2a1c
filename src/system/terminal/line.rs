//! Asking in Plain and Reader modes: a line from a pipe, a file or a terminal in its ordinary mode.

use std::io::{self, BufRead, ErrorKind, IsTerminal, Read};

use super::device_state::{self, DeviceState};
use super::platform;
use super::streams::write;
use crate::kit::rules::Prompt;
use crate::kit::text::decode::{self, UNPRINTABLE};
use crate::kit::text::typed::TypedLine;
use crate::kit::text::{Refusal, refusal, t};
use crate::system::stop;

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
        return Ok(Some(decode::text(line).into_owned()));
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
    device_state::lock().set(DeviceState::AsFound)?;
    write(&format!("{}: ", prompt.text))?;
    let text = read(&mut io::stdin().lock()).inspect_err(|_| platform::await_interrupt())?;
    // A terminal has shown the line as it was typed. From a pipe, it is echoed.
    if !io::stdin().is_terminal() {
        let shown = text
            .as_deref()
            .filter(|_| !prompt.hidden)
            .unwrap_or_default();
        write(&format!("{}\n", decode::clean(shown)))?;
    } else if !io::stdout().is_terminal() {
        write("\n")?;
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
