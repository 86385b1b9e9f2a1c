//! Finding what a pupil has done so far, and the file to keep it in.

use std::path::{Path, PathBuf};

use crate::app::cli::Output;
use crate::app::commands::output;
use crate::app::session::Session;
use crate::app::session::choices::Choices;
use crate::kit::picture::Ink;
use crate::kit::text::{Phrase, is_same_name, refusal, t};
use crate::system::stop::{Result, Stop};
use crate::system::user_file;
use crate::teaching::lesson::Lesson;
use crate::teaching::lesson::desk::{self, Work};
use crate::teaching::lesson::kinship::{self, Kinship};

/// Someone's work on this lesson, or on one that shares items with it.
pub struct Found {
    pub work: Work,
    kinship: Kinship,
}

/// In the file or the folder of `--saida`, in the current folder, beside the lesson, and in this
/// computer's own copies. The copies of one file come merged.
pub fn all_work_on(lesson: &Lesson, output: Option<&Output>) -> Vec<Found> {
    let output = output.map(|output| user_file::absolute(&output.path));
    let mut files = Vec::from_iter(
        output
            .as_ref()
            .and_then(|path| Some((path.clone(), desk::hand_in_at(path)?))),
    );
    let mut folders = Vec::from_iter(output.filter(|path| path.is_dir()));
    folders.extend([
        user_file::absolute(Path::new(".")),
        user_file::folder_of(&lesson.files[0]),
    ]);
    folders.dedup_by(|a, b| user_file::is_same(a, b));
    files.extend(folders.iter().flat_map(|folder| desk::hand_ins_in(folder)));
    let works = files
        .into_iter()
        .map(|(path, hand_in)| Work::of_a_file(path, hand_in));
    let mut all: Vec<Found> = Vec::new();
    for mut work in works.chain(desk::copies_here().into_iter().map(Work::of_a_copy)) {
        let kinship = kinship::of(&work.hand_in, lesson);
        kinship::align(&mut work.hand_in, lesson);
        match all
            .iter_mut()
            .find(|found| found.work.hand_in.is_a_copy_of(&work.hand_in))
        {
            Some(found) => {
                found.work.merge(work);
                found.kinship = found.kinship.min(kinship);
            }
            None => all.push(Found { work, kinship }),
        }
    }
    let has_begun_an_item = |work: &Work| {
        lesson
            .items
            .iter()
            .any(|item| !work.hand_in.rounds_of(&item.key).is_empty())
    };
    all.retain(|found| match found.kinship {
        Kinship::Same | Kinship::Edited => true,
        Kinship::Doubtful => has_begun_an_item(&found.work),
        Kinship::Other => false,
    });
    all
}

fn wants_to_go_on(session: &mut Session, lesson: &Lesson, found: &Found) -> Result<bool> {
    if found.work.hand_in.rounds.is_empty() {
        return Ok(true);
    }
    session.say(&t!(
        "Você já começou uma aula chamada \"{}\". Esta é parecida, mas não é igual.",
        "You have begun a lesson called \"{}\". This one is like it, but not the same.",
        found.work.hand_in.title
    ))?;
    let done = found.work.items_done(lesson);
    let mut choices = Choices::new();
    choices.add(
        Phrase::new("Continuar", "Go on"),
        t!(
            "é a mesma aula; itens que já valem: {done}",
            "it is the same lesson; items that count already: {done}"
        ),
        true,
    );
    choices.add(
        Phrase::new("Começar de novo", "Begin anew"),
        t!(
            "é outra aula; a entrega antiga fica como está",
            "it is another lesson; the old hand-in stays as it is"
        ),
        false,
    );
    choices.default_to_value(found.kinship == Kinship::Edited);
    choices
        .pick_in_a_form(session, &t!("E agora", "What now"))?
        .ok_or(Stop::Back)
}

fn new_file(lesson: &Lesson, pupil: &str, folder: &Path) -> PathBuf {
    let stem = lesson.files[0]
        .file_stem()
        .unwrap_or_default()
        .to_string_lossy();
    let name = t!(
        "entrega-{stem:.40}-{pupil:.60}",
        "hand-in-{stem:.40}-{pupil:.60}"
    );
    user_file::unused_name(
        folder,
        &name.replace(|c: char| !c.is_alphanumeric(), "-"),
        "txt",
    )
}

/// Puts first the file that the pupil is to hand in.
fn choose_the_file(
    session: &mut Session,
    lesson: &Lesson,
    work: &mut Work,
    output: Option<&Output>,
) -> Result {
    // A file that has gone is not brought back, unless it was the only one.
    work.files.retain(|path| desk::hand_in_at(path).is_some());
    let chosen = match output {
        Some(output) if !output.path.is_dir() => {
            let path = user_file::absolute(&output.path);
            if !work.files.iter().any(|own| user_file::is_same(own, &path)) {
                lesson
                    .files
                    .iter()
                    .try_for_each(|input| output::refuse_to_replace(input, Some(output)))?;
                output::confirm_replacing(session, output)?;
                user_file::write(&path, &work.hand_in.text())?;
            }
            path
        }
        Some(output) => {
            let is_in_it =
                |own: &&PathBuf| user_file::is_same(&user_file::folder_of(own), &output.path);
            work.files
                .iter()
                .find(is_in_it)
                .cloned()
                .unwrap_or_else(|| new_file(lesson, &work.hand_in.pupil, &output.path))
        }
        None => work
            .files
            .first()
            .cloned()
            .unwrap_or_else(|| new_file(lesson, &work.hand_in.pupil, Path::new("."))),
    };
    work.files.retain(|own| !user_file::is_same(own, &chosen));
    work.files.insert(0, chosen);
    Ok(())
}

/// If the pupil's file is gone for good, as on a drive that was pulled out, one is made in the current folder.
pub fn save(session: &mut Session, lesson: &Lesson, work: &mut Work) -> Result {
    if work.save(&mut session.store).is_ok() && !work.files.is_empty() {
        return Ok(());
    }
    work.files
        .insert(0, new_file(lesson, &work.hand_in.pupil, Path::new(".")));
    let advise = |problem| refusal!("{problem} Use --saida.", "{problem} Use --output.");
    Ok(work.save(&mut session.store).map_err(advise)?)
}

/// That of the profile in use, with all that is theirs merged into it.
pub fn own_work(
    session: &mut Session,
    lesson: &Lesson,
    mut found: Vec<Found>,
    output: Option<&Output>,
) -> Result<Work> {
    let mut work = Work::new(session.store.profile.name());
    found.retain(|found| is_same_name(&found.work.hand_in.pupil, &work.hand_in.pupil));
    if found.iter().any(|found| found.kinship == Kinship::Same) {
        found.retain(|found| found.kinship == Kinship::Same);
    } else {
        found.sort_by_key(|found| found.kinship);
        found.truncate(1);
        if let Some(likeliest) = found.first()
            && !wants_to_go_on(session, lesson, likeliest)?
        {
            found.clear();
        }
    }
    found.into_iter().for_each(|found| work.merge(found.work));
    work.adopt_earlier_rounds(lesson, &mut session.store);
    work.follow(lesson);
    choose_the_file(session, lesson, &mut work, output)?;
    // A place that cannot be written to is found out before any work is done.
    if output.is_some() {
        work.save(&mut session.store)?;
    }
    save(session, lesson, &mut work)?;
    if !work.hand_in.altered.is_empty() {
        session.ui.say(Ink::CLUE, &t!(
            "A sua entrega tem partidas que foram alteradas, e não valem. Elas ficam no arquivo, e você joga esses itens de novo.",
            "Your hand-in has rounds that were altered, and do not count. They stay in the file, and you play those items again."
        ))?;
    }
    Ok(work)
}
