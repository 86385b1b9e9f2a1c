//! `jogos aula`: a pupil takes a lesson, item after item, and its hand-in is kept up to date.

use std::mem;
use std::path::{Path, PathBuf};

use crate::app::cli::{LessonCall, lesson_line};
use crate::app::play;
use crate::app::session::Session;
use crate::kit::picture::{Ink, Passage};
use crate::kit::rules::Prompt;
use crate::kit::text::decode::shown;
use crate::kit::text::{Refusal, decimal, is_same_name, refusal, t};
use crate::system::stop::{Result, Stop, reason};
use crate::system::store::files::replace_file;
use crate::system::store::profiles::Profile;
use crate::system::store::{Store, Wanted};
use crate::system::terminal::Keepsake;
use crate::teaching::lesson::Lesson;
use crate::teaching::lesson::hand_in::HandIn;
use crate::teaching::lesson::marks::{self, Marked};
use crate::teaching::table_file::{self, Contents};

pub fn run(session: &mut Session, call: LessonCall) -> Result {
    let lesson = Lesson::read(&call.file, lesson_line::read, &mut |warning| {
        session.ui.warn(warning)
    })?;
    let pupil = Some(session.store.profile.clone()).filter(|profile| *profile != Profile::Default);
    session.with_greeting(|session| {
        take(
            session,
            &lesson,
            pupil,
            call.output.as_ref().map(|output| &*output.path),
        )
    })
}

fn ask_for_the_name(session: &mut Session) -> Result<Option<Profile>> {
    let prompt = Prompt::new(
        t!("Seu nome e sobrenome", "Your first and last name"),
        Profile::wanted(),
    );
    session.ask(&prompt, |text| match Profile::read(text)? {
        Profile::Default => Err(refusal!("Esse nome não serve", "That name will not do")),
        named => named.meant(),
    })
}

/// The pupil plays in the profile of their name, under the settings in use.
pub fn take(
    session: &mut Session,
    lesson: &Lesson,
    pupil: Option<Profile>,
    output: Option<&Path>,
) -> Result {
    session.ui.begin_form(&lesson.title);
    session
        .ui
        .say(Ink::Strong, &t!("Aula: {}.", "Lesson: {}.", lesson.title))?;
    let Some(pupil) = pupil.map_or_else(|| ask_for_the_name(session), |pupil| Ok(Some(pupil)))?
    else {
        return Ok(());
    };
    let path = place_of_the_hand_in(lesson, pupil.name(), output);
    let usual_store = mem::replace(&mut session.store, Store::open(pupil));
    let result = match go_through(session, lesson, &path) {
        Err(Stop::EndOfInput) => stop_for_now(session, &path),
        result => result,
    };
    session.tell_notices();
    session.store = usual_store;
    // Once the full screen has gone, the pupil still needs the file's name.
    if result.is_ok() && path.exists() {
        session.ui.leave_behind(
            Keepsake::PlaceOfAFile,
            vec![Passage::plain(where_it_is(&path))],
        );
    }
    result
}

fn place_of_the_hand_in(lesson: &Lesson, pupil: &str, output: Option<&Path>) -> PathBuf {
    let stem = lesson.files[0]
        .file_stem()
        .unwrap_or_default()
        .to_string_lossy();
    let name = t!("entrega-{stem}-{pupil}", "hand-in-{stem}-{pupil}")
        .replace(|c: char| !c.is_alphanumeric(), "-")
        + ".txt";
    match output {
        Some(folder) if folder.is_dir() => folder.join(name),
        Some(file) => file.to_owned(),
        None => PathBuf::from(name),
    }
}

fn where_it_is(path: &Path) -> String {
    let path = std::path::absolute(path).unwrap_or(path.to_owned());
    t!(
        "Entregue este arquivo: {}",
        "Hand in this file: {}",
        shown(&path)
    )
}

/// What the pupil has done so far: in their hand-in, which may come from another computer, or here.
fn work_so_far(session: &mut Session, lesson: &Lesson, path: &Path) -> Result<HandIn> {
    let pupil = session.store.profile.name().to_owned();
    let mut work = HandIn {
        lesson: lesson.title.clone(),
        pupil,
        rounds: Vec::new(),
        altered: Vec::new(),
    };
    if path.metadata().is_ok_and(|file| file.len() > 0) {
        let earlier = match table_file::open(path) {
            Ok(Contents::Text(text)) => HandIn::read(&text).ok(),
            _ => None,
        };
        let earlier = earlier.filter(|earlier| {
            earlier.lesson == work.lesson && is_same_name(&earlier.pupil, &work.pupil)
        });
        let taken = || {
            refusal!(
                "Já existe {}, que não é a sua entrega desta aula. Mude o nome dele, ou use --saida.",
                "There is a file {}, which is not your hand-in of this lesson. Rename it, or use --output.",
                shown(path)
            )
        };
        work.rounds = earlier.ok_or_else(taken)?.rounds;
    }
    for item in &lesson.items {
        let deal = item.deal(&work.pupil);
        if work.round(deal.occasion).is_none() {
            work.rounds.extend(session.store.lesson_round(&deal));
        }
    }
    Ok(work)
}

fn write(work: &HandIn, path: &Path) -> std::result::Result<(), Refusal> {
    replace_file(path, &work.text()).map_err(|error| {
        refusal!(
            "Não dá para escrever {}: {}. Use --saida.",
            "{} cannot be written: {}. Use --output.",
            shown(path),
            reason(&error)
        )
    })
}

fn go_through(session: &mut Session, lesson: &Lesson, path: &Path) -> Result {
    let mut work = work_so_far(session, lesson, path)?;
    // A folder that cannot be written to is found out before any work is done.
    write(&work, path)?;
    let count = lesson.items.len();
    for (number, item) in (1..).zip(&lesson.items) {
        if work.round(item.occasion(&work.pupil)).is_some() {
            continue;
        }
        session.say(&t!(
            "Item {number} de {count}.",
            "Item {number} of {count}."
        ))?;
        let Some(round) = play::round(session, Wanted::Deal(item.deal(&work.pupil)))? else {
            return stop_for_now(session, path);
        };
        work.rounds.push(round.save.clone());
        write(&work, path)?;
        let mut news = vec![t!(
            "Feitos: {number} de {count}.",
            "Done: {number} of {count}."
        )];
        // The last item is followed by the mark, which says it.
        news.extend((number < count).then(|| where_it_is(path)));
        if !play::goes_on_after(session, &round, &news)? && number < count {
            return stop_for_now(session, path);
        }
    }
    let mark = decimal(marks::mark(&Marked::of(lesson, &work).outcomes), 1);
    session.ui.say(
        Ink::Strong,
        &t!(
            "Fim da aula. Sua nota: {mark}.",
            "End of the lesson. Your mark: {mark}."
        ),
    )?;
    session.say(&where_it_is(path))?;
    session.pause()
}

fn stop_for_now(session: &mut Session, path: &Path) -> Result {
    session.say(&t!(
        "Para continuar, abra a aula de novo, com o mesmo nome.",
        "To go on, open the lesson again, under the same name."
    ))?;
    session.say(&where_it_is(path))
}
