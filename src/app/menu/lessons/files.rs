//! Choosing a file: from a list of those at hand, or by its path, typed or dragged.

use std::cell::RefCell;
use std::path::{Path, PathBuf};

use crate::app::session::Session;
use crate::app::session::choices::Choices;
use crate::app::session::offer::{Offer, OfferKind};
use crate::kit::rules::Prompt;
use crate::kit::text::decode::shown;
use crate::kit::text::{Phrase, Refusal, fold, refusal, t, typed};
use crate::system::stop::{Result, Stop};
use crate::system::user_file;

/// The newest so many.
const MOST_LISTED: usize = 30;

pub struct FileQuestion<'a> {
    pub question: String,
    pub is_wanted: &'a dyn Fn(&Path) -> bool,
    /// What Enter alone stands for, if a file may be done without.
    pub none: Option<Phrase>,
}

#[derive(Clone, Copy)]
enum Reply {
    Listed(usize),
    Typed,
    Another,
    None,
}

pub fn has_ending(path: &Path, endings: &[&str]) -> bool {
    path.is_file()
        && path.extension().is_some_and(|own| {
            endings
                .iter()
                .any(|ending| own.eq_ignore_ascii_case(ending))
        })
}

pub fn is_a_table(path: &Path) -> bool {
    has_ending(path, &["csv", "tsv", "txt", "md", "json", "xlsx", "ods"])
}

/// A terminal quotes a file that is dropped on it as a shell would, but on Windows a backslash is only a backslash.
fn read_path(text: &str) -> std::result::Result<PathBuf, Refusal> {
    let as_a_shell_would = shell_words::split(text)
        .ok()
        .filter(|words| words.len() == 1)
        .and_then(|mut words| words.pop());
    let spellings = [text.to_owned(), text.trim_matches('"').to_owned()]
        .into_iter()
        .chain(as_a_shell_would);
    let at_home = |spelling: &str| {
        Some(
            std::env::home_dir()?.join(spelling.strip_prefix('~')?.trim_start_matches(['/', '\\'])),
        )
    };
    let mut paths = spellings
        .flat_map(|spelling| [Some(PathBuf::from(&spelling)), at_home(&spelling)])
        .flatten();
    paths
        .find(|path| path.exists())
        .ok_or_else(|| refusal!("Não achei esse arquivo", "I cannot find that file"))
}

/// In the current folder, and where a browser puts its downloads.
fn files_at_hand(is_wanted: &dyn Fn(&Path) -> bool) -> Vec<PathBuf> {
    let downloads = std::env::home_dir()
        .map(|home| home.join("Downloads"))
        .filter(|folder| !user_file::is_same(folder, Path::new(".")));
    let mut all = Vec::new();
    for folder in [PathBuf::from(".")].into_iter().chain(downloads) {
        let entries = folder.read_dir().into_iter().flatten().flatten();
        let visible =
            entries.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
        let mut paths: Vec<PathBuf> = visible.map(|entry| entry.path()).collect();
        paths.sort_by_cached_key(|path| {
            std::cmp::Reverse(path.metadata().and_then(|file| file.modified()).ok())
        });
        let mut paths: Vec<PathBuf> = paths
            .into_iter()
            .filter(|path| is_wanted(path))
            .take(MOST_LISTED)
            .collect();
        paths.sort_by_cached_key(|path| fold(&shown(path)));
        all.extend(
            paths
                .iter()
                .map(|path| path.strip_prefix(".").unwrap_or(path).to_owned()),
        );
    }
    all
}

fn ask_for_a_path(session: &mut Session) -> Result<PathBuf> {
    let question = t!(
        "Digite o caminho, ou arraste o arquivo para cá",
        "Type the path, or drag the file here"
    );
    let prompt = Prompt::new(
        question,
        t!(
            "o caminho de um arquivo que exista",
            "the path of a file that exists"
        ),
    );
    session.ask(&prompt, read_path)?.ok_or(Stop::Back)
}

impl FileQuestion<'_> {
    pub fn ask(&self, session: &mut Session) -> Result<Option<PathBuf>> {
        let mut files = files_at_hand(self.is_wanted);
        let mut choices = Choices::new();
        if let Some(none) = self.none {
            choices = choices.with(none, Reply::None);
        }
        for (place, file) in files.iter().enumerate() {
            let folder = shown(
                file.parent()
                    .and_then(Path::file_name)
                    .unwrap_or_default()
                    .as_ref(),
            );
            choices.add_text(
                &shown(file.file_name().unwrap_or_default().as_ref()),
                folder,
                Reply::Listed(place),
            );
        }
        choices.add(
            Phrase::new("Outro", "Another"),
            t!(
                "digite o caminho, ou arraste para cá",
                "type its path, or drag it here"
            ),
            Reply::Another,
        );
        let choices = choices.with_way_out(typed::BACK);
        let path = RefCell::new(PathBuf::new());
        let read = |text: &str| {
            choices.read(text).or_else(|_| {
                path.replace(read_path(text)?);
                Ok(Some(Reply::Typed))
            })
        };
        let offer = Offer {
            kind: OfferKind::Alone,
            read: Some(&read),
            ..Offer::new(&self.question, &choices)
        };
        Ok(match session.pick(&offer)?.ok_or(Stop::Back)? {
            Reply::Listed(place) => Some(files.swap_remove(place)),
            Reply::Typed => Some(path.take()),
            Reply::Another => Some(ask_for_a_path(session)?),
            Reply::None => None,
        })
    }

    /// For one that cannot be done without.
    pub fn ask_for_one(
        session: &mut Session,
        question: String,
        is_wanted: &dyn Fn(&Path) -> bool,
    ) -> Result<PathBuf> {
        FileQuestion {
            question,
            is_wanted,
            none: None,
        }
        .ask(session)?
        .ok_or(Stop::Back)
    }
}

/// Under a name that no file has, in the current folder. It says where.
pub fn save_new(session: &mut Session, stem: &str, ending: &str, text: &str) -> Result {
    let path = user_file::unused_name(Path::new("."), stem, ending);
    user_file::write(&path, text)?;
    session
        .ui
        .say_where(t!("Guardei em:", "I saved it at:"), &path)
}
