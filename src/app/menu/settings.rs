//! Ajustes: the settings in a few groups, the sound test and the profiles.

use super::palettes;
use super::profiles;
use super::questions::ask_option;
use crate::app::commands::sounds;
use crate::app::session::Session;
use crate::app::session::choices::Choices;
use crate::kit::options::OptionKind;
use crate::kit::options::{Choice, OptionSpec};
use crate::kit::text::typed::BACK;
use crate::kit::text::{Lang, Medium, Phrase, capitalised, t};
use crate::system::settings::{self, Group, LANGUAGE, READER};
use crate::system::stop::Result;

#[derive(Clone, Copy)]
enum SettingsItem {
    Setting(&'static OptionSpec),
    Group(Group),
    SoundTest,
    Profiles,
}

/// Where a setting's flag is not what a player would call it.
#[rustfmt::skip]
const LABELS: [(&OptionSpec, Phrase); 12] = [
    (&settings::SHADE.spec,        Phrase::new("Apagar os descartados", "Fade ruled-out numbers")),
    (&settings::PLAIN.spec,        Phrase::new("Só texto corrido", "Running text only")),
    (&settings::ASCII.spec,        Phrase::new("Desenhos simples", "Simple drawings")),
    (&settings::SOUND.spec,        Phrase::new("Tipo de som", "Kind of sound")),
    (&settings::INTERVAL.spec,     Phrase::new("Pausa entre bipes", "Gap between beeps")),
    (&settings::CURSOR_TONES.spec, Phrase::new("Som das setas", "Arrow sounds")),
    (&settings::READER.spec,       Phrase::new("Leitor de tela", "Screen reader")),
    (&settings::RATE.spec,         Phrase::new("Velocidade da fala", "Speed of speech")),
    (&settings::VERBOSE.spec,      Phrase::new("Respostas longas", "Long answers")),
    (&settings::ECHO.spec,         Phrase::new("Falar as teclas", "Speak the keys")),
    (&settings::ORDER.spec,        Phrase::new("Fala ou som primeiro", "Speech or sound first")),
    (&settings::BRAILLE.spec,      Phrase::new("Linha braille", "Braille display")),
];

fn label(setting: &OptionSpec) -> String {
    let own = LABELS.iter().find(|(spec, _)| spec.name == setting.name);
    capitalised(own.map_or(setting.name, |&(_, label)| label).get())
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
                match group {
                    Group::Look => t!("cores, mouse e relógio", "colours, mouse and clock"),
                    Group::Sound => t!("volume e bipes", "volume and beeps"),
                    Group::ByEar => t!(
                        "leitor de tela, voz e braille",
                        "screen reader, voice and braille"
                    ),
                },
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
        let value = session
            .settings
            .number(setting)
            .map(|value| setting.show(value));
        let value = value.unwrap_or_else(|| t!("automático", "automatic"));
        choices.add_text(&label(setting), value, SettingsItem::Setting(setting));
        choices = choices.with_word(setting.name, SettingsItem::Setting(setting));
    }
    if group == Group::Sound {
        choices.add(
            Phrase::new("Teste", "Test"),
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
            None => (groups(session), t!("Ajustes", "Settings")),
            Some(group) => (members(session, group), Group::name(group).to_string()),
        };
        let mut choices = choices.with_way_out(BACK);
        choices.default_to_the_last();
        match choices.pick(session, &question)? {
            Some(SettingsItem::Setting(setting)) => change(session, setting)?,
            Some(SettingsItem::Group(group)) => open = Some(group),
            Some(SettingsItem::SoundTest) => sounds::step_through(session)?,
            Some(SettingsItem::Profiles) => profiles::profiles(session)?,
            None if open.is_some() => open = None,
            None => return Ok(()),
        }
    }
}

fn ask_for_a_value(session: &mut Session, option: &OptionSpec) -> Result<Option<usize>> {
    let current = session.settings.number(option);
    let mut choices = Choices::new();
    match option.kind {
        _ if option.name == settings::COLOURS.spec.name => return palettes::choose(session),
        OptionKind::Number(_) | OptionKind::List(_) => return ask_option(session, option, current),
        OptionKind::Switch => {
            choices = choices
                .with(Phrase::new("Sim", "Yes"), 1)
                .with(Phrase::new("Não", "No"), 0)
                .with_word(Phrase::new("s", "y"), 1)
                .with_word(Phrase::new("n", "n"), 0);
        }
        OptionKind::Choice(names) => {
            for (value, &name) in names.iter().enumerate() {
                choices.add(name, String::new(), value);
            }
        }
    }
    choices.default_to_value(current.unwrap_or(0));
    choices.pick(session, option.about.get())
}

fn change(session: &mut Session, option: &'static OptionSpec) -> Result {
    match ask_for_a_value(session, option)? {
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
        label(option),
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
