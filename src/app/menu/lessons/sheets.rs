//! A worksheet, made by questions.

use super::files::save_new;
use super::line::{self, Kind, number};
use crate::app::cli::names::{COPIES, PUZZLES};
use crate::app::cli::{ListCall, SheetCall};
use crate::app::commands::sheet;
use crate::app::session::Session;
use crate::engine::deal::setup::Setup;
use crate::kit::rules::difficulty::Difficulty;
use crate::kit::text::{slug, t};
use crate::system::stop::Result;
use crate::teaching::game_setup::GameSetup;

pub fn make(session: &mut Session) -> Result {
    let game = line::pick_a_game(session)?;
    let mut list = None;
    let setup = match line::pick_a_kind(session, game, None)? {
        Kind::Puzzles => Setup::Graded(Difficulty::nearest_to(line::ask_for_the_difficulty(
            session,
        )?)),
        Kind::Stages => Setup::Stage(line::ask_for_the_first_stage(session)?),
        Kind::OwnWords(..) | Kind::Classic => {
            list = Some(line::ask_for_a_list(session)?);
            Setup::Classic(game.default_options())
        }
    };
    let count = number(
        session,
        &t!("Quantos enigmas na folha", "How many puzzles on the sheet"),
        &PUZZLES,
        6,
    )?;
    let copies = number(
        session,
        &t!("Quantas folhas diferentes", "How many different sheets"),
        &COPIES,
        1,
    )?;
    let call = SheetCall {
        puzzles: ListCall {
            setup: GameSetup { game, setup, list },
            count,
        },
        copies,
        has_answers: true,
        output: None,
    };
    let seed = session.next_seed();
    let page = sheet::page(session, call, seed)?;
    let name = slug(game.info.name.get());
    session.say(&t!(
        "Abra a folha num navegador para imprimir. As respostas ficam na última página.",
        "Open the sheet in a browser to print it. The answers are on the last page."
    ))?;
    save_new(session, &t!("folha-{name}", "sheet-{name}"), "html", &page)
}
