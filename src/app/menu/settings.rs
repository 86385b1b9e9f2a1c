//! Ajustes: the settings in a few groups, the sound test and the profiles.

use super::profiles;
use super::questions::{ask_option, describe_value};
use crate::app::commands::sounds;
use crate::app::session::Session;
use crate::app::session::choices::Choices;
use crate::kit::options::{Choice, OptionSpec};
use crate::kit::text::typed::BACK;
use crate::kit::text::{Lang, Medium, Phrase, capitalised, joined, t};
use crate::system::settings::{Group, LANGUAGE, READER};
use crate::system::stop::Result;

#[derive(Clone, Copy)]
enum SettingsItem {
    Setting(&'static OptionSpec),
    Group(Group),
    SoundTest,
    Profiles,
}

/// By ear, what is only visual is left out.
fn groups(session: &Session) -> Choices<SettingsItem> {
    let mut choices = Choices::new();
    choices.add(
        Phrase::new("Idioma", "Language"),
        t!("português (language)", "English (idioma)"),
        SettingsItem::Setting(&LANGUAGE.spec),
    );
    for group in Group::ALL {
        if group != Group::Look || Medium::current() == Medium::Read {
            choices.add(
                group.name(),
                joined(
                    group.settings().iter().take(4).map(|setting| setting.name),
                    ", ",
                ),
                SettingsItem::Group(group),
            );
        }
    }
    choices.add(
        Phrase::new("Perfil", "Profile"),
        session.store.profile.name().to_owned(),
        SettingsItem::Profiles,
    );
    choices
}

fn members(session: &Session, group: Group) -> Choices<SettingsItem> {
    let mut choices = Choices::new();
    for &setting in group.settings() {
        choices.add(
            setting.name,
            describe_value(setting, session.settings.number(setting)),
            SettingsItem::Setting(setting),
        );
    }
    if group == Group::Sound {
        choices.add(
            Phrase::new("teste", "test"),
            t!("toca e explica cada som", "plays and explains each sound"),
            SettingsItem::SoundTest,
        );
    }
    choices
}

pub fn change_settings(session: &mut Session) -> Result {
    let mut open = None;
    loop {
        session.ui.begin_form(&t!("Ajustes", "Settings"));
        let (choices, question) = match open {
            None => (groups(session), t!("O que ajustar", "What to change")),
            Some(group) => (members(session, group), Group::name(group).to_string()),
        };
        let mut choices = choices.with_way_out(BACK);
        choices.default_to_the_last();
        match choices.pick_in_a_form(session, &question)? {
            Some(SettingsItem::Setting(setting)) => change(session, setting)?,
            Some(SettingsItem::Group(group)) => open = Some(group),
            Some(SettingsItem::SoundTest) => sounds::step_through(session)?,
            Some(SettingsItem::Profiles) => profiles::profiles(session)?,
            None if open.is_some() => open = None,
            None => return Ok(()),
        }
    }
}

fn change(session: &mut Session, option: &'static OptionSpec) -> Result {
    match ask_option(session, option, session.settings.number(option))? {
        Some(value) => set(session, Choice { option, value }),
        None => Ok(()),
    }
}

fn set(session: &mut Session, choice: Choice) -> Result {
    session.settings.set(choice.option, choice.value);
    session.apply_settings();
    keep(session, choice)
}

fn keep(session: &mut Session, choice: Choice) -> Result {
    let lasting = if session.store.save_setting(choice) {
        t!("Ajuste guardado.", "Setting saved.")
    } else {
        t!("Vale só até você sair.", "It lasts only until you leave.")
    };
    let Choice { option, value } = choice;
    session.say(&format!(
        "{}: {}. {lasting}",
        capitalised(option.name.get()),
        option.show(value)
    ))
}

pub fn switch_language(session: &mut Session, lang: Lang) -> Result {
    set(
        session,
        Choice {
            option: &LANGUAGE.spec,
            value: lang as usize,
        },
    )
}

pub fn switch_to_reader(session: &mut Session) -> Result {
    session.settings.set(&READER.spec, 1);
    session.apply_settings();
    session.say(&t!("Modo acessível ligado.", "Reader mode is on."))?;
    if session.confirm(
        &t!("Manter nas próximas vezes?", "Keep it for next time?"),
        true,
    )? == Some(true)
    {
        keep(
            session,
            Choice {
                option: &READER.spec,
                value: 1,
            },
        )?;
    }
    Ok(())
}
