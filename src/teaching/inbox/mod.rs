//! The files that a class hands in: loose, in folders or in a zip.

mod archive;
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use crate::kit::text::decode::{clean, shown};
use crate::kit::text::{Lang, Refusal, t};
use crate::system::stop::reason;
use crate::teaching::table_file::{self, Contents};

/// Sites that collect homework give each pupil a folder, and a data folder has others in it.
const DEEPEST_FOLDER: usize = 6;

pub struct Received<T> {
    /// A file in a zip has the zip's path before its own.
    pub path: PathBuf,
    pub contents: Result<T, Refusal>,
}

/// What a system or an office suite leaves beside a person's files.
fn is_litter(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with('.')
        || name.starts_with("~$")
        || ["desktop.ini", "Thumbs.db", "__MACOSX"].contains(&&*name)
}

/// The path itself, or the files in it if it is a folder.
fn files_at(path: &Path, depth: usize) -> Vec<PathBuf> {
    let Some(entries) = path.read_dir().ok().filter(|_| depth < DEEPEST_FOLDER) else {
        return vec![path.to_owned()];
    };
    let mut inside: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).collect();
    // A pipe would be waited on for ever.
    inside.retain(|path| !is_litter(path) && (path.is_file() || path.is_dir()));
    // By stem, so that `ana.csv` comes before its copy, `ana (1).csv`.
    inside.sort_by_key(|path| path.with_extension(""));
    inside
        .iter()
        .flat_map(|path| files_at(path, depth + 1))
        .collect()
}

fn files_in(path: PathBuf) -> Vec<archive::Unpacked> {
    if path
        .extension()
        .is_some_and(|ending| ending.eq_ignore_ascii_case("zip"))
    {
        let files = archive::files_in(&path, |inside| !inside.ancestors().any(is_litter));
        return files.unwrap_or_else(|problem| vec![(path, Err(problem))]);
    }
    let bytes = table_file::bytes_of(&path).map_err(|error| Refusal::new(reason(&error)));
    vec![(path, bytes)]
}

/// Whoever sent a file through Moodle, which puts it in a folder such as `Ana Lima_12_assignsubmission_file`.
pub fn sender(path: &Path) -> Option<String> {
    path.iter().rev().find_map(|part| {
        let (name_and_number, _) = part.to_str()?.split_once("_assignsubmission_")?;
        Some(clean(name_and_number.rsplit_once('_')?.0))
    })
}

/// Reads every file, on all cores. One for which `read` gives nothing is passed over.
pub fn read_all<T: Send>(
    paths: &[PathBuf],
    read: impl Fn(&Contents) -> Option<Result<T, Refusal>> + Sync,
) -> Vec<Received<T>> {
    let lang = Lang::current();
    let of_a_file = |(path, bytes): archive::Unpacked| {
        let contents = match bytes.and_then(|bytes| table_file::contents_of(&bytes)) {
            Ok(contents) => read(&contents)?,
            Err(problem) => Err(problem),
        };
        Some(Received { path, contents })
    };
    let of_a_path = |path: PathBuf| -> Vec<Received<T>> {
        lang.speaking(|| files_in(path).into_iter().filter_map(of_a_file).collect())
    };
    let paths: Vec<PathBuf> = paths.iter().flat_map(|path| files_at(path, 0)).collect();
    paths.into_par_iter().flat_map(of_a_path).collect()
}

/// A file of a data folder, other than its results.
pub fn is_the_programs_own(contents: &Contents) -> bool {
    let Contents::Text(text) = contents else {
        return false;
    };
    let mut header = text.lines().next().unwrap_or_default().split(' ');
    let is_wanted = |kind| ["resultados", "entrega"].contains(&kind);
    text.is_empty() || header.next() == Some("jogos") && !header.next().is_none_or(is_wanted)
}

pub fn left_out(path: &Path, problem: &Refusal) -> String {
    t!(
        "Deixei de fora {}: {problem}.",
        "I left out {}: {problem}.",
        shown(path)
    )
}
