//! Choosing a profile, making one, and starting afresh.

use super::choices::{BACK, Choices};
use super::questions::confirm;
use crate::rules::Prompt;
use crate::session::Session;
use crate::stop::Result;
use crate::store::Store;
use crate::store::profiles::Profile;
use crate::text::{Phrase, decode, t};

#[derive(Clone, Copy)]
enum Entry {
    Profile(usize),
    New,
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
    if confirm(session, &question, false)? == Some(true)
        && let Some(aside) = session.store.start_afresh()
    {
        session.say(&t!(
            "Pronto. O que havia ficou guardado em {}.",
            "Done. What there was is kept at {}.",
            decode::shown(&aside)
        ))?;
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
        choices.add_text(profile.name(), note, Entry::Profile(place));
        if is_in_use {
            choices.default_to_latest();
        }
    }
    choices.add(
        Phrase::new("Novo perfil", "New profile"),
        t!("para mais uma pessoa", "for one more person"),
        Entry::New,
    );
    choices.add(
        Phrase::new("Do zero", "Afresh"),
        t!("recomeça o perfil em uso", "starts the profile in use anew"),
        Entry::Afresh,
    );
    match choices
        .with_way_out(BACK)
        .pick(session, &t!("Quem vai jogar", "Who is playing"))?
    {
        Some(Entry::Profile(place)) => switch_to(session, all.swap_remove(place)),
        Some(Entry::New) => make_one(session),
        Some(Entry::Afresh) => start_afresh(session),
        None => Ok(()),
    }
}
