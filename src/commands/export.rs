//! `jogos placar --csv`: one row a round, for a spreadsheet.

use super::output;
use crate::classroom::results_file;
use crate::cli::ExportCall;
use crate::session::Session;
use crate::stop::Result;
use crate::store::profiles::Profile;
use crate::text::{nearest, refusal, t};

pub fn run(session: &mut Session, call: ExportCall) -> Result {
    let profile = session.store.profile.clone();
    if profile.existing().is_none() {
        let names = Profile::all();
        let near = nearest(profile.name(), names.iter().map(Profile::name))
            .map(|near| t!(" Quis dizer {near}?", " Did you mean {near}?"));
        return Err(refusal!(
            "Não há o perfil {}.{}",
            "There is no profile {}.{}",
            profile.name(),
            near.unwrap_or_default()
        )
        .into());
    }
    let text = results_file::csv(session.store.journal(), profile.name(), call.game);
    session.tell_notices();
    output::write(&text, call.output.as_ref())
}
