//! `jogos turma`: pupils side by side, from the files that they hand in or from this computer's profiles.

use std::collections::BTreeMap;
use std::path::Path;

use super::marking;
use super::output::{self, Destination};
use crate::app::cli::{ClassCall, Document};
use crate::app::session::Session;
use crate::kit::text::decode::{self, shown};
use crate::kit::text::{Medium, refusal, t};
use crate::system::stop::{Result, Stop};
use crate::system::store::Store;
use crate::system::store::profiles::{DEFAULT_NAME, Profile};
use crate::system::terminal::Ui;
use crate::system::user_file;
use crate::teaching::class::results_file::{self, PupilsFile, PupilsRound};
use crate::teaching::class::{Class, Doubt, Owner, report};
use crate::teaching::inbox::{self, Received};
use crate::teaching::lesson::hand_in;
use crate::teaching::table_file::Contents;

const MOST_BAD_ROWS_NAMED: usize = 3;

fn owner(profile: String, path: &Path) -> Owner {
    if !profile.is_empty() && !DEFAULT_NAME.matches(&profile) {
        return Owner::Profile(profile);
    }
    if let Some(name) = inbox::sender(path) {
        return Owner::Profile(name);
    }
    // The results of a data folder are named by that folder.
    if let Some(folder) = path.parent().filter(|_| path.ends_with("resultados.txt")) {
        let name = folder.file_name().unwrap_or_default().to_string_lossy();
        return match Profile::of_folder_name(&name) {
            Some(profile) => Owner::Profile(profile.name().to_owned()),
            None => Owner::File {
                name: decode::clean(&name),
                path: shown(folder),
            },
        };
    }
    let name = decode::clean(&path.file_stem().unwrap_or_default().to_string_lossy());
    Owner::File {
        name,
        path: shown(&path.with_extension("")),
    }
}

fn warning_of(doubt: Doubt, file: &str) -> String {
    match doubt {
        Doubt::SameRoundsAs(other) => t!(
            "{file} repete partidas de {other}, e só as contei para {other}. Confira de quem são.",
            "{file} repeats rounds of {other}, and I counted them only for {other}. Check whose they are."
        ),
        Doubt::SameNameAs(other) => t!(
            "Juntei {file} a outro arquivo de {other}. Se são dois alunos, cada um precisa de um nome.",
            "I merged {file} with another file of {other}. If they are two pupils, each needs a name."
        ),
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
        if let Some(doubt) = class.add(owner(profile, path), rounds) {
            ui.warn(&warning_of(doubt, &name));
        }
    }
}

fn of_files(call: &ClassCall, ui: &mut Ui) -> Result<Class> {
    let mut class = Class::default();
    let read = |contents: &Contents| match contents {
        Contents::Text(text) if hand_in::is_one(text) => Some(Err(refusal!(
            "é a entrega de uma aula; para dar as notas, use --aula",
            "it is the hand-in of a lesson; to mark it, use --lesson"
        ))),
        _ => (!inbox::is_the_programs_own(contents)).then(|| results_file::read(contents)),
    };
    for Received { path, contents } in inbox::read_all(&call.paths, read) {
        match contents {
            Ok(file) => {
                output::refuse_to_replace(&path, call.output.as_ref())?;
                add_file(&mut class, &path, file, ui);
            }
            // It is this report, from the last time.
            Err(_)
                if call
                    .output
                    .as_ref()
                    .is_some_and(|output| user_file::is_same(&output.path, &path)) => {}
            Err(problem) => ui.warn(&inbox::left_out(&path, &problem)),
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
    if let Some(lesson) = &call.lesson {
        return marking::run(session, lesson, &call);
    }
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
    let text = match call.document {
        None => return report::summary(&class, Medium::current() == Medium::Heard).show(ui),
        Some(Document::Csv) => report::csv(&class),
        Some(Document::Html) => report::summary(&class, false).html(),
    };
    Destination::of(session, call.output.as_ref())?.write(&text)
}
