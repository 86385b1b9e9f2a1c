//! The settings entry of the menu.

use super::questions::{BACK, ask_option, numbered, pick};
use crate::rules::options::Spec;
use crate::session::Session;
use crate::settings;
use crate::stop::Result;
use crate::text::{capitalised, t};

pub fn change_settings(session: &mut Session) -> Result {
    loop {
        let entry = |(opt, value): (&Spec, usize)| (opt.name, format!("{} ({})", opt.show(value), opt.about));
        let items = numbered(session.settings.0.iter().map(entry), BACK);
        let Some((opt, current)) = pick(session, t!("O que ajustar", "What to change"), &items, settings::ALL.len())?
            .and_then(|at| session.settings.0.iter().nth(at))
        else {
            return Ok(());
        };
        let Some(value) = ask_option(session, opt, current)? else { continue };
        session.settings.0.set(opt, value);
        session.apply_settings();
        let (name, shown) = (capitalised(opt.name.get()), opt.show(value));
        let lasting = if session.store.save_setting(opt, value) {
            t!("Ajuste guardado.", "Setting saved.")
        } else {
            t!("Vale só até você sair.", "It lasts only until you leave.")
        };
        session.say(&format!("{name}: {shown}. {lasting}"))?;
    }
}
