//! `jogos turma`: pupils side by side, from the files that they hand in or from this computer's profiles.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::output;
use crate::classroom::class::{Class, Owner};
use crate::classroom::class_report;
use crate::classroom::results_file::{self, PupilsFile, PupilsRound};
use crate::cli::{ClassCall, Document};
use crate::session::Session;
use crate::stop::{Result, Stop};
use crate::store::Store;
use crate::store::profiles::{DEFAULT_NAME, Profile};
use crate::terminal::Ui;
use crate::text::decode::{self, shown};
use crate::text::{Lang, t};

/// Sites that collect homework give each pupil a folder inside the class's.
const DEEPEST_FOLDER: usize = 3;
const MOST_BAD_ROWS_NAMED: usize = 3;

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

fn owner(profile: String, path: &Path) -> Owner {
    if !profile.is_empty() && !DEFAULT_NAME.matches(&profile) {
        return Owner::Profile(profile);
    }
    let name = decode::clean(&path.file_stem().unwrap_or_default().to_string_lossy());
    Owner::File {
        name,
        path: shown(&path.with_extension("")),
    }
}

fn add_file(class: &mut Class, path: &Path, file: PupilsFile, ui: &mut Ui) {
    let name = shown(path);
    for (line, problem) in file.bad_rows.iter().take(MOST_BAD_ROWS_NAMED) {
        ui.warn(&t!(
            "Pulei a linha {line} de {name}. {problem}.",
            "I skipped line {line} of {name}. {problem}."
        ));
    }
    if let more @ 1.. = file.bad_rows.len().saturating_sub(MOST_BAD_ROWS_NAMED) {
        ui.warn(&t!(
            "Outras linhas puladas: {more}.",
            "Other lines skipped: {more}."
        ));
    }
    let mut by_profile: BTreeMap<String, Vec<PupilsRound>> = BTreeMap::new();
    for mut round in file.rounds {
        by_profile
            .entry(std::mem::take(&mut round.profile))
            .or_default()
            .push(round);
    }
    // A pupil who handed in no rounds is still listed.
    if by_profile.is_empty() {
        by_profile.insert(String::new(), Vec::new());
    }
    for (profile, rounds) in by_profile {
        if let Some(other) = class.add(owner(profile, path), rounds) {
            ui.warn(&t!(
                "{name} repete partidas de {other}, que só contei uma vez.",
                "{name} repeats rounds of {other}, which I counted only once."
            ));
        }
    }
}

fn of_files(call: &ClassCall, ui: &mut Ui) -> Result<Class> {
    let mut class = Class::default();
    let paths: Vec<PathBuf> = call
        .paths
        .iter()
        .flat_map(|path| files_at(path, 0))
        .collect();
    let lang = Lang::current();
    let files: Vec<_> = paths
        .par_iter()
        .map(|path| lang.speaking(|| results_file::read(path)))
        .collect();
    for (path, file) in paths.into_iter().zip(files) {
        match file {
            Ok(file) => {
                output::refuse_to_replace(&path, call.output.as_ref())?;
                add_file(&mut class, &path, file, ui);
            }
            // It is this report, from the last time.
            Err(_)
                if call
                    .output
                    .as_ref()
                    .is_some_and(|output| output::is_same_file(output, &path)) => {}
            Err(problem) => ui.warn(&t!(
                "Deixei de fora {}: {problem}.",
                "I left out {}: {problem}.",
                shown(&path)
            )),
        }
    }
    Ok(class)
}

fn of_profiles(ui: &mut Ui) -> Class {
    let mut class = Class::default();
    for profile in Profile::all() {
        let mut store = Store::open(profile.clone());
        let rounds: Vec<PupilsRound> = store
            .journal()
            .entries()
            .iter()
            .map(PupilsRound::of)
            .collect();
        store
            .take_notices()
            .iter()
            .for_each(|notice| ui.warn(notice));
        if profile != Profile::Default || !rounds.is_empty() {
            class.add(Owner::Profile(profile.name().to_owned()), rounds);
        }
    }
    class
}

pub fn run(session: &mut Session, call: ClassCall) -> Result {
    let ui = &mut session.ui;
    let class = if call.paths.is_empty() {
        of_profiles(ui)
    } else {
        of_files(&call, ui)?
    };
    if class.pupils().is_empty() {
        return Err(Stop::BadCall(t!(
            "Não há resultados de ninguém. Cada aluno guarda os seus com: jogos placar --csv --saida NOME.csv",
            "There are no results of anyone. Each pupil saves theirs with: jogos stats --csv --output NAME.csv"
        )));
    }
    match call.document {
        None => class_report::show(ui, &class),
        Some(Document::Csv) => output::write(&class_report::csv(&class), call.output.as_ref()),
        Some(Document::Html) => output::write(&class_report::html(&class), call.output.as_ref()),
    }
}
