//! The settings entry of the menu.

use super::choices::{BACK, Choices};
use super::questions::{ask_option, confirm, describe_value};
use super::{pages, profiles};
use crate::options::OptionSpec;
use crate::session::Session;
use crate::settings::{self, READER, Settings};
use crate::stop::Result;
use crate::text::{Phrase, capitalised, t};

pub fn change_settings(session: &mut Session) -> Result {
    while let Some(entry) =
        settings_list(&session.settings).pick(session, &t!("O que ajustar", "What to change"))?
    {
        match entry {
            Entry::Setting(setting) => change(session, setting)?,
            Entry::Profiles => profiles::profiles(session)?,
            Entry::SoundTest => pages::sounds(session)?,
        }
    }
    Ok(())
}

fn keep(session: &mut Session, option: &'static OptionSpec, value: usize) -> Result {
    let lasting = if session
        .store
        .save_setting(crate::options::Choice { option, value })
    {
        t!("Ajuste guardado.", "Setting saved.")
    } else {
        t!("Vale só até você sair.", "It lasts only until you leave.")
    };
    session.say(&format!(
        "{}: {}. {lasting}",
        capitalised(option.name.get()),
        option.show(value)
    ))
}

pub fn switch_to_reader(session: &mut Session) -> Result {
    session.settings.set(&READER.spec, 1);
    session.apply_settings();
    session.say(&t!("Modo acessível ligado.", "Reader mode is on."))?;
    let question = t!("Manter nas próximas vezes?", "Keep it for next time?");
    if confirm(session, &question, true)? == Some(true) {
        keep(session, &READER.spec, 1)?;
    }
    Ok(())
}

fn settings_list(settings: &Settings) -> Choices<Entry> {
    let mut choices = Choices::new();
    for &setting in settings::ALL {
        choices.add(
            setting.name,
            describe_value(setting, settings.number(setting)),
            Entry::Setting(setting),
        );
    }
    choices.add(
        Phrase::new("teste", "test"),
        t!("toca e explica cada som", "plays and explains each sound"),
        Entry::SoundTest,
    );
    choices.add(
        Phrase::new("perfil", "profile"),
        t!(
            "troca de pessoa, ou recomeça do zero",
            "changes the person, or starts afresh"
        ),
        Entry::Profiles,
    );
    let mut choices = choices.with_way_out(BACK);
    choices.default_to_latest();
    choices
}

#[derive(Clone, Copy)]
enum Entry {
    Setting(&'static OptionSpec),
    SoundTest,
    Profiles,
}

fn change(session: &mut Session, setting: &'static OptionSpec) -> Result {
    let current = session.settings.number(setting);
    let Some(value) = ask_option(session, setting, current)? else {
        return Ok(());
    };
    session.settings.set(setting, value);
    session.apply_settings();
    keep(session, setting, value)
}
