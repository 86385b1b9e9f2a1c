//! The settings entry of the menu.

use super::questions::{BACK, ask_option, confirm, numbered, pick};
use crate::rules::options::OptionSpec;
use crate::session::Session;
use crate::settings::{self, READER};
use crate::stop::Result;
use crate::text::{capitalised, t};

pub fn change_settings(session: &mut Session) -> Result {
    loop {
        let shown = |option: &OptionSpec| {
            session.settings.number(option).map_or_else(
                || t!("conforme o jogo", "as suits the game"),
                |value| option.show(value),
            )
        };
        let items = numbered(
            settings::ALL
                .iter()
                .map(|option| (option.name, format!("{} ({})", shown(option), option.about))),
            BACK,
        );
        let chosen = pick(
            session,
            t!("O que ajustar", "What to change"),
            &items,
            settings::ALL.len(),
        )?;
        let Some(option) = chosen.and_then(|at| settings::ALL.get(at)) else {
            return Ok(());
        };
        let current = session.settings.number(option).unwrap_or(0);
        let Some(value) = ask_option(session, option, current)? else {
            continue;
        };
        session.settings.set(option, value);
        session.apply_settings();
        keep(session, option, value)?;
    }
}

fn keep(session: &mut Session, option: &OptionSpec, value: usize) -> Result {
    let lasting = if session.store.save_setting(option, value) {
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
    if confirm(
        session,
        &t!("Manter nas próximas vezes?", "Keep it for next time?"),
        true,
    )? == Some(true)
    {
        keep(session, &READER.spec, 1)?;
    }
    Ok(())
}
