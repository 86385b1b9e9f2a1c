//! Where a command's document goes: to the standard output, or to the file of `--saida`.

use std::path::{Path, PathBuf};

use crate::kit::text::decode::shown;
use crate::kit::text::t;
use crate::system::stop::{Result, Stop, reason};
use crate::system::terminal;

pub fn is_same_file(a: &Path, b: &Path) -> bool {
    a.canonicalize()
        .is_ok_and(|a| b.canonicalize().is_ok_and(|b| a == b))
}

/// Writing over a file that the command reads would lose it.
pub fn refuse_to_replace(input: &Path, output: Option<&PathBuf>) -> Result {
    if output.is_some_and(|output| is_same_file(input, output)) {
        return Err(Stop::BadCall(t!(
            "A saída apagaria {}, que este comando lê: escolha outro nome.",
            "The output would erase {}, which this command reads: choose another name.",
            shown(input)
        )));
    }
    Ok(())
}

pub fn write(text: &str, file: Option<&PathBuf>) -> Result {
    let Some(file) = file else {
        return terminal::write(text);
    };
    std::fs::write(file, text).map_err(|error| {
        Stop::BadCall(t!(
            "Não dá para escrever {}: {}.",
            "{} cannot be written: {}.",
            shown(file),
            reason(&error)
        ))
    })
}
