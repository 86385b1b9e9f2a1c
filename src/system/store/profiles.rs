//! Profiles. The default one is the data folder itself, and each other is a folder under `perfis`.

use std::path::{Path, PathBuf};
use std::{fs, io};

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::folder::data_folder;
use super::lessons;
use super::migrate::OLD_FILES;
use super::results::RESULTS;
use super::round_file::Shelf;
use super::series::{DRILLS, RUNS};
use crate::engine::deal::id::Id;
use crate::kit::text::{Phrase, Refusal, decode, fold, is_same_name, joined, one_of, refusal, t};

pub const DEFAULT_NAME: Phrase = Phrase::new("padrão", "default");
const PROFILES: &str = "perfis";
/// It keeps a name such as `con` from being a device on Windows.
const PREFIX: &str = "p-";
const LONGEST_NAME: usize = 80;
/// Once encoded, a name has to fit in a file's.
const MOST_ENCODED_BYTES: usize = 250;

#[derive(Clone, Default, PartialEq)]
pub enum Profile {
    #[default]
    Default,
    Named(String),
}

fn encoded(name: &str) -> String {
    utf8_percent_encode(name, NON_ALPHANUMERIC).to_string()
}

impl Profile {
    pub fn wanted() -> String {
        t!(
            "um nome de até {LONGEST_NAME} caracteres",
            "a name of up to {LONGEST_NAME} characters"
        )
    }

    pub fn read(text: &str) -> Result<Self, Refusal> {
        let name = joined(decode::clean(text).split_whitespace(), " ");
        if !(1..=LONGEST_NAME).contains(&name.chars().count())
            || encoded(&name).len() > MOST_ENCODED_BYTES
            || name.contains(decode::UNPRINTABLE)
        {
            return Err(refusal!("Esse nome não serve", "That name will not do"));
        }
        Ok(if DEFAULT_NAME.matches(&name) {
            Self::Default
        } else {
            Self::Named(name)
        })
    }

    pub fn name(&self) -> &str {
        match self {
            Self::Default => DEFAULT_NAME.get(),
            Self::Named(name) => name,
        }
    }

    /// There is none where there is no home.
    pub fn folder(&self) -> Option<PathBuf> {
        let root = data_folder()?;
        Some(match self {
            Self::Default => root,
            Self::Named(name) => root
                .join(PROFILES)
                .join(format!("{PREFIX}{}", encoded(name))),
        })
    }

    fn of_folder(folder: fs::DirEntry) -> Option<Self> {
        Self::of_folder_name(folder.file_name().to_str()?)
    }

    pub fn of_folder_name(encoded: &str) -> Option<Self> {
        let name = percent_decode_str(encoded.strip_prefix(PREFIX)?)
            .decode_utf8()
            .ok()?;
        Self::read(&name)
            .ok()
            .filter(|profile| *profile != Self::Default)
    }

    /// The default one, and then the others by name.
    pub fn all() -> Vec<Self> {
        let folders = data_folder().and_then(|root| root.join(PROFILES).read_dir().ok());
        let mut named: Vec<Self> = folders
            .into_iter()
            .flatten()
            .flatten()
            .filter_map(Self::of_folder)
            .collect();
        named.sort_by_key(|profile| fold(profile.name()));
        [vec![Self::Default], named].concat()
    }

    /// The one that exists with this name, whatever its case. Names that differ by an accent are two people's.
    pub fn existing(&self) -> Option<Self> {
        Self::all()
            .into_iter()
            .find(|other| is_same_name(other.name(), self.name()))
    }

    /// The one that a call means by this name. Typed with no accents, it may stand for one that has them.
    pub fn meant(self) -> Result<Self, Refusal> {
        if let Some(existing) = self.existing() {
            return Ok(existing);
        }
        let mut alike = Self::all();
        alike.retain(|other| fold(other.name()) == self.name().to_lowercase());
        if alike.len() > 1 {
            let names = one_of(alike.iter().map(Self::name));
            return Err(refusal!(
                "Qual perfil: {names}? Escreva o nome com os acentos.",
                "Which profile: {names}? Write the name with its accents."
            ));
        }
        Ok(alike.pop().unwrap_or(self))
    }
}

/// Moves all but the settings, which a blind player cannot do without, to a folder that it gives.
pub(super) fn move_progress_aside(folder: &Path) -> io::Result<PathBuf> {
    let mut names = (1..).map(|number| folder.join(format!("antigos-{number}")));
    let aside = names.find(|name| !name.exists()).unwrap_or_default();
    fs::create_dir(&aside)?;
    for file in folder.read_dir()?.collect::<io::Result<Vec<_>>>()? {
        if is_progress(&file.file_name().to_string_lossy())
            || file.file_name() == lessons::FOLDER && holds_only_rounds(&file.path())
        {
            fs::rename(file.path(), aside.join(file.file_name()))?;
        }
    }
    Ok(aside)
}

/// A teacher's own folder of lessons may have the same name.
fn holds_only_rounds(folder: &Path) -> bool {
    let is_a_round = |file: fs::DirEntry| {
        file.path()
            .file_stem()
            .and_then(|stem| Id::read(stem.to_str()?))
            .is_some()
    };
    folder
        .read_dir()
        .is_ok_and(|files| files.flatten().all(is_a_round))
}

/// The data folder may be one that holds the user's own files too.
fn is_progress(file_name: &str) -> bool {
    let Some((kind, _)) = file_name
        .split_once('.')
        .filter(|_| file_name.ends_with(".txt"))
    else {
        return false;
    };
    [RESULTS.name, RUNS.name, DRILLS.name].contains(&kind)
        || OLD_FILES.contains(&kind)
        || Shelf::ALL
            .iter()
            .any(|shelf| kind.starts_with(shelf.prefix()))
}
