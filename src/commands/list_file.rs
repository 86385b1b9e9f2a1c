//! Reading a user's file of secrets.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::rules::options::List;
use crate::stop::reason;
use crate::store::shown;
use crate::text::{decode, t};

const LARGEST_MB: u64 = 32;
/// Past this many, skipped rows are only counted, as the file is then likely the wrong one.
const MOST_NAMED: usize = 100;

/// The start of the file, one byte past the limit at most. It may be a pipe, which has no size.
fn bytes_of(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take((LARGEST_MB << 20) + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The secrets. `warn` hears of each row that is skipped.
pub fn read(path: &Path, parse: fn(&str) -> List, warn: &mut dyn FnMut(&str)) -> Result<Vec<String>, String> {
    let refuse = |problem: String| {
        t!("Não dá para usar a lista: {}, {problem}.", "The list cannot be used: {}, {problem}.", shown(path))
    };
    let bytes = bytes_of(path).map_err(|error| refuse(reason(&error)))?;
    if bytes.len() as u64 > LARGEST_MB << 20 {
        return Err(refuse(t!("passa de {LARGEST_MB} MB", "it is over {LARGEST_MB} MB")));
    }
    let start = decode::file(&bytes[..bytes.len().min(8192)]);
    let controls = start.chars().filter(|c| c.is_control() && !c.is_whitespace()).count();
    if controls > 2.max(start.len() / 25) || start.starts_with("%PDF") || start.starts_with("{\\rtf") {
        return Err(refuse(t!(
            "não é um arquivo de texto; salve-o como CSV ou TXT",
            "it is not a text file; save it as CSV or TXT"
        )));
    }
    // Old editors end a file with Ctrl-Z.
    let List { secrets, skipped } = parse(decode::file(&bytes).trim_end_matches('\x1A'));
    for (line, problem) in skipped.iter().take(MOST_NAMED) {
        warn(&t!("Pulei a linha {line} da lista. {problem}.", "I skipped line {line} of the list. {problem}."));
    }
    if let Some(more @ 1..) = skipped.len().checked_sub(MOST_NAMED) {
        warn(&t!("Outras linhas puladas: {more}.", "Other lines skipped: {more}."));
    }
    match (secrets.is_empty(), skipped.is_empty()) {
        (true, true) => Err(refuse(t!("está vazia", "it is empty"))),
        (true, false) => Err(refuse(t!("nenhuma linha serve", "no row is usable"))),
        (false, _) => Ok(secrets),
    }
}
