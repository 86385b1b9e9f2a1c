//! The settings entry of the menu.

use super::questions::{BACK, ask_option, confirm, numbered, pick};
use crate::rules::options::Spec;
use crate::session::Session;
use crate::settings::{self, READER};
use crate::stop::Result;
use crate::text::{capitalised, t};

pub fn change_settings(session: &mut Session) -> Result {
    loop {
        let shown = |opt: &Spec| {
            session.settings.0.number(opt).map_or_else(
                || t!("conforme o jogo", "as suits the game"),
                |value| opt.show(value),
            )
        };
        let items = numbered(
            settings::ALL
                .iter()
                .map(|opt| (opt.name, format!("{} ({})", shown(opt), opt.about))),
            BACK,
        );
        let chosen = pick(
            session,
            t!("O que ajustar", "What to change"),
            &items,
            settings::ALL.len(),
        )?;
        let Some(opt) = chosen.and_then(|at| settings::ALL.get(at)) else {
            return Ok(());
        };
        let current = session.settings.0.number(opt).unwrap_or(0);
        let Some(value) = ask_option(session, opt, current)? else {
            continue;
        };
        session.settings.0.set(opt, value);
        session.apply_settings();
        keep(session, opt, value)?;
    }
}

fn keep(session: &mut Session, opt: &Spec, value: usize) -> Result {
    let lasting = if session.store.save_setting(opt, value) {
        t!("Ajuste guardado.", "Setting saved.")
    } else {
        t!("Vale só até você sair.", "It lasts only until you leave.")
    };
    session.say(&format!(
        "{}: {}. {lasting}",
        capitalised(opt.name.get()),
        opt.show(value)
    ))
}

pub fn switch_to_reader(session: &mut Session) -> Result {
    session.settings.0.set(&READER.spec, 1);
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
