//! Choosing a profile, making or renaming one, and starting afresh.

use crate::app::session::Session;
use crate::app::session::choices::Choices;
use crate::kit::picture::Passage;
use crate::kit::rules::Prompt;
use crate::kit::text::typed::BACK;
use crate::kit::text::{Phrase, refusal, t};
use crate::system::stop::Result;
use crate::system::store::Store;
use crate::system::store::profiles::Profile;
use crate::teaching::lesson::desk;

#[derive(Clone, Copy)]
enum ProfileItem {
    Profile(usize),
    New,
    Rename,
    Afresh,
}

/// It starts with the settings of the one in use, so that a blind player can hear it.
fn make_one(session: &mut Session) -> Result {
    let prompt = Prompt::new(
        t!("Nome do perfil", "The profile's name"),
        Profile::wanted(),
    );
    let Some(profile) = session.ask(&prompt, Profile::read)? else {
        return Ok(());
    };
    if let Some(existing) = profile.existing() {
        return switch_to(session, existing);
    }
    let mut store = Store::open(profile.clone());
    store.create();
    for choice in session.store.settings() {
        store.save_setting(choice);
    }
    switch_to(session, profile)
}

fn rename(session: &mut Session) -> Result {
    let old = session.store.profile.clone();
    let read = |text: &str| match Profile::read(text)? {
        new if new.existing().is_some_and(|existing| existing != old) => Err(refusal!(
            "Já há um perfil com esse nome",
            "A profile has that name already"
        )),
        new => Ok(new),
    };
    let prompt = Prompt::new(
        t!("Novo nome de {}", "The new name of {}", old.name()),
        Profile::wanted(),
    );
    match session.ask(&prompt, read)? {
        Some(new) if session.store.move_to(&new) => switch_to(session, new),
        _ => {
            session.tell_notices();
            Ok(())
        }
    }
}

fn switch_to(session: &mut Session, profile: Profile) -> Result {
    session.switch_to(profile);
    session.say(&t!(
        "Perfil: {}.",
        "Profile: {}.",
        session.store.profile.name()
    ))
}

fn start_afresh(session: &mut Session) -> Result {
    let question = t!(
        "Recomeçar do zero, sem partidas nem medalhas, no perfil {}?",
        "Start afresh, with no rounds or medals, in the profile {}?",
        session.store.profile.name()
    );
    if session.confirm(&question, false)? != Some(true) {
        return Ok(());
    }
    // A lesson's rounds are not forgotten.
    desk::keep_the_rounds_of(&mut session.store);
    if let Some(aside) = session.store.start_afresh() {
        let lead = t!(
            "Pronto. O que havia ficou guardado em:",
            "Done. What there was is kept at:"
        );
        session.ui.say_where(lead, &aside)?;
    }
    Ok(())
}

pub fn profiles(session: &mut Session) -> Result {
    let mut all = Profile::all();
    let mut choices = Choices::new();
    for (place, profile) in all.iter().enumerate() {
        let is_in_use = *profile == session.store.profile;
        let note = if is_in_use {
            t!("em uso", "in use")
        } else {
            String::new()
        };
        choices.add_text(profile.name(), note, ProfileItem::Profile(place));
        if is_in_use {
            choices.default_to_latest();
        }
    }
    choices.add(
        Phrase::new("Novo perfil", "New profile"),
        t!("para mais uma pessoa", "for one more person"),
        ProfileItem::New,
    );
    // The default one is the data folder itself.
    if session.store.profile != Profile::Default {
        choices.add(
            Phrase::new("Renomear", "Rename"),
            t!(
                "muda o nome do perfil em uso",
                "changes the name of the profile in use"
            ),
            ProfileItem::Rename,
        );
    }
    if let Some(folder) = Profile::Default.folder() {
        let lead = t!(
            "Para uma cópia de segurança de todos os perfis, copie esta pasta:",
            "To back every profile up, copy this folder:"
        );
        session
            .ui
            .tell_all(Passage::place_of_a_file(lead, &folder))?;
    }
    choices.add(
        Phrase::new("Do zero", "Afresh"),
        t!("recomeça o perfil em uso", "starts the profile in use anew"),
        ProfileItem::Afresh,
    );
    match choices
        .with_way_out(BACK)
        .pick_in_a_form(session, &t!("Quem vai jogar", "Who is playing"))?
    {
        Some(ProfileItem::Profile(place)) => switch_to(session, all.swap_remove(place)),
        Some(ProfileItem::New) => make_one(session),
        Some(ProfileItem::Rename) => rename(session),
        Some(ProfileItem::Afresh) => start_afresh(session),
        None => Ok(()),
    }
}
