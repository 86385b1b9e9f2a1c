//! `jogos placar --csv`: one row a round, for a spreadsheet.

use super::output::Destination;
use crate::app::cli::ExportCall;
use crate::app::session::Session;
use crate::kit::text::{nearest, refusal, t};
use crate::system::stop::Result;
use crate::system::store::profiles::Profile;
use crate::teaching::class::results_file;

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
    Destination::of(session, call.output.as_ref())?.write(&text)
}
