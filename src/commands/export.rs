//! `jogos placar --csv`: one row a round, for a spreadsheet.

use super::output;
use crate::classroom::results_file;
use crate::cli::ExportCall;
use crate::session::Session;
use crate::stop::Result;

pub fn run(session: &mut Session, call: ExportCall) -> Result {
    let profile = session.store.profile.clone();
    let text = results_file::csv(session.store.journal(), profile.name(), call.game);
    session.tell_notices();
    output::write(&text, call.output.as_ref())
}
