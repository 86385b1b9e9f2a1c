//! Reading a user's file of secrets.

mod workbook;

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::rules::options::SecretList;
use crate::stop::reason;
use crate::store::shown;
use crate::text::{Refusal, decode, refusal, t};
use workbook::Unusable;

const LARGEST_MB: u64 = 32;

/// The start of the file, one byte past the limit at most. It may be a pipe, which has no size.
fn bytes_of(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?
        .take((LARGEST_MB << 20) + 1)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The text of a text file, or of each sheet of a workbook; or what is wrong with it.
fn texts_of(bytes: &[u8]) -> Result<Vec<String>, Refusal> {
    let too_large = || refusal!("passa de {LARGEST_MB} MB", "it is over {LARGEST_MB} MB");
    let no_text = || {
        refusal!(
            "não é um arquivo de texto; salve-o como CSV, TXT, XLSX ou ODS",
            "it is not a text file; save it as CSV, TXT, XLSX or ODS"
        )
    };
    if bytes.len() as u64 > LARGEST_MB << 20 {
        return Err(too_large());
    }
    if bytes.starts_with(b"PK\x03\x04") {
        return workbook::sheets(bytes, LARGEST_MB << 20).map_err(|unusable| match unusable {
            Unusable::TooLarge => refusal!("descompactada, {}", "once unpacked, {}", too_large()),
            Unusable::NoWorkbook => no_text(),
        });
    }
    let start = decode::file(&bytes[..bytes.len().min(8192)]);
    let controls = start
        .chars()
        .filter(|c| c.is_control() && !c.is_whitespace())
        .count();
    if controls > 2.max(start.len() / 25)
        || start.starts_with("%PDF")
        || start.starts_with("{\\rtf")
    {
        return Err(no_text());
    }
    Ok(vec![decode::file(bytes)])
}

/// The secrets. `warn` hears of each row that is skipped, and of any doubt.
pub fn read(
    path: &Path,
    parse: fn(&str) -> SecretList,
    warn: &mut dyn FnMut(&str),
) -> Result<Vec<String>, Refusal> {
    let refuse = |problem: Refusal| {
        refusal!(
            "Não dá para usar a lista: {}, {problem}.",
            "The list cannot be used: {}, {problem}.",
            shown(path)
        )
    };
    let texts = texts_of(&bytes_of(path).map_err(|error| refuse(Refusal::new(reason(&error))))?)
        .map_err(refuse)?;
    // Old editors end a file with Ctrl-Z.
    let lists = texts
        .iter()
        .map(|text| parse(text.trim_end_matches('\x1A')));
    let (
        sheet,
        SecretList {
            secrets,
            skipped,
            more_skipped,
            notes,
        },
    ) = lists
        .enumerate()
        .rev()
        .max_by_key(|(_, list)| list.secrets.len())
        .unwrap_or_default();
    if texts.iter().filter(|text| !text.is_empty()).count() > 1 {
        warn(&t!(
            "Li só a planilha {}, que tem mais palavras. Para usar outra, salve-a sozinha.",
            "I read only sheet {}, which has the most words. To use another, save it by itself.",
            sheet + 1
        ));
    }
    notes.iter().for_each(|note| warn(note));
    for (line, problem) in &skipped {
        warn(&t!(
            "Pulei a linha {line} da lista. {problem}.",
            "I skipped line {line} of the list. {problem}."
        ));
    }
    if more_skipped > 0 {
        warn(&t!(
            "Outras linhas puladas: {more_skipped}.",
            "Other lines skipped: {more_skipped}."
        ));
    }
    match (secrets.is_empty(), skipped.is_empty()) {
        (true, true) => Err(refuse(refusal!("está vazia", "it is empty"))),
        (true, false) => Err(refuse(refusal!("nenhuma linha serve", "no row is usable"))),
        (false, _) => Ok(secrets),
    }
}
