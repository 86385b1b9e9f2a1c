//! Asking for a file, and naming a new one.

use std::path::{Path, PathBuf};

use crate::app::session::Session;
use crate::kit::rules::Prompt;
use crate::kit::text::{refusal, t};
use crate::system::stop::{Result, Stop};

/// One that exists, or none for Enter alone.
pub fn ask_for_a_path(session: &mut Session, question: String) -> Result<Option<PathBuf>> {
    let prompt = Prompt::new(
        question,
        t!(
            "o caminho dele, ou arraste-o para cá",
            "its path, or drag it here"
        ),
    );
    let read = |text: &str| {
        // A terminal quotes a file that is dropped on it, or escapes its spaces.
        let path = PathBuf::from(text.trim_matches(['"', '\'']).replace("\\ ", " "));
        match text {
            "" => Ok(None),
            _ if path.exists() => Ok(Some(path)),
            _ => Err(refusal!(
                "Não achei esse arquivo",
                "I cannot find that file"
            )),
        }
    };
    session.ask(&prompt, read)?.ok_or(Stop::Back)
}

/// In the current folder, with a number after its name if that is taken.
pub fn new_file(stem: &str, ending: &str) -> PathBuf {
    let numbered = (2..).map(|number| format!("{stem}-{number}.{ending}"));
    let mut names = [format!("{stem}.{ending}")].into_iter().chain(numbered);
    let name = names
        .find(|name| !Path::new(name).exists())
        .unwrap_or_default();
    std::path::absolute(&name).unwrap_or(name.into())
}
