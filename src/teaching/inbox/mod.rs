//! The files that a class hands in: loose, in folders or in a zip.

use std::io::{Cursor, Read};
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use zip::ZipArchive;

use crate::kit::text::decode::shown;
use crate::kit::text::{Lang, Refusal, refusal, t};
use crate::system::stop::reason;
use crate::teaching::table_file::{self, Contents, LARGEST_MB};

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

/// Unpacked, they may take no more than one file may.
fn files_in_a_zip(path: &Path, bytes: &[u8]) -> Result<Vec<(PathBuf, Vec<u8>)>, Refusal> {
    let broken = || {
        refusal!(
            "não é um zip que eu consiga abrir",
            "it is not a zip that I can open"
        )
    };
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| broken())?;
    let mut room = LARGEST_MB << 20;
    let mut files = Vec::new();
    for at in 0..archive.len() {
        let file = archive.by_index(at).map_err(|_| broken())?;
        let Some(name) = file
            .enclosed_name()
            .filter(|name| file.is_file() && !name.ancestors().any(is_litter))
        else {
            continue;
        };
        let mut bytes = Vec::new();
        file.take(room + 1)
            .read_to_end(&mut bytes)
            .map_err(|_| broken())?;
        let too_large = || {
            refusal!(
                "aberto, passa de {LARGEST_MB} MB",
                "unpacked, it is over {LARGEST_MB} MB"
            )
        };
        room = room.checked_sub(bytes.len() as u64).ok_or_else(too_large)?;
        files.push((path.join(name), bytes));
    }
    files.sort_by_key(|(path, _)| path.with_extension(""));
    Ok(files)
}

fn files_in(path: &Path) -> Result<Vec<(PathBuf, Vec<u8>)>, Refusal> {
    let bytes = table_file::bytes_of(path).map_err(|error| Refusal::new(reason(&error)))?;
    if path
        .extension()
        .is_some_and(|ending| ending.eq_ignore_ascii_case("zip"))
    {
        return files_in_a_zip(path, &bytes);
    }
    Ok(vec![(path.to_owned(), bytes)])
}

/// Reads every file, on all cores. One for which `read` gives nothing is passed over.
pub fn read_all<T: Send>(
    paths: &[PathBuf],
    read: impl Fn(&Contents) -> Option<Result<T, Refusal>> + Sync,
) -> Vec<Received<T>> {
    let lang = Lang::current();
    let of_a_file = |(path, bytes): (PathBuf, Vec<u8>)| {
        let contents = match table_file::contents_of(&bytes) {
            Ok(contents) => read(&contents)?,
            Err(problem) => Err(problem),
        };
        Some(Received { path, contents })
    };
    let of_a_path = |path: PathBuf| {
        lang.speaking(|| match files_in(&path) {
            Ok(files) => files.into_iter().filter_map(of_a_file).collect(),
            Err(problem) => vec![Received {
                path,
                contents: Err(problem),
            }],
        })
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
