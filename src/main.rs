//! `jogos`: the menu loop, dispatch and farewell. docs/architecture.md has the map.

mod app;
#[cfg(test)]
mod conformance;
mod engine;
mod games;
mod kit;
mod system;
mod teaching;

use crate::app::cli::{Arguments, Call, Format};
use crate::app::commands::{
    arena, class, completions, drill, export, generate, help, judge, lesson, man_page, review,
    sheet, simulate, sounds, stats, tournament,
};
use crate::app::menu::{Choice, Menu};
use crate::app::session::Session;
use crate::app::{cli, menu};
use crate::kit::text::Medium;
use crate::system::stop::{Result, Stop};
use crate::system::store::Store;
use crate::system::{sound, store, terminal};
use crate::teaching::arena::bot;

fn main() {
    terminal::device_state::restore_on_panic();
    terminal::on_interrupt(|| exit(Stop::Interrupted.status()));

    let arguments = Arguments::read(std::env::args_os().skip(1));
    let store = Store::open(arguments.profile().unwrap_or_default());
    let mut session = Session::new(store, arguments.settings());
    let terminal_streams = terminal::terminal_streams();
    let mut result = run(&mut session, &arguments).and_then(|()| session.pause());
    if terminal::terminal_streams() < terminal_streams {
        result = Err(Stop::Interrupted);
    }
    if let Err(Stop::BadCall(message) | Stop::System(message)) = &result {
        session.ui.warn(message);
        terminal::line::hold_window();
    }
    if !matches!(result, Err(Stop::Interrupted | Stop::ClosedPipe)) {
        session.finish_speaking();
    }
    let discarded = session.ui.discard_typing();
    match result.and(discarded) {
        Ok(()) => exit(0),
        Err(stop) => exit(stop.status()),
    }
}

/// The one way out, for signals too: no sound goes on, and the terminal is as it was.
fn exit(status: i32) -> ! {
    terminal::device_state::restore_for_good();
    store::save_clock_for_good();
    store::release_all_claims();
    sound::stop_for_good();
    bot::stop();
    std::process::exit(status)
}

fn run(session: &mut Session, arguments: &Arguments) -> Result {
    let (call, seed) = cli::parse(arguments)?;
    if let Some(seed) = seed {
        session.use_seed(seed);
    }
    // What goes to a program or onto paper is not worded for the ear.
    if matches!(
        call,
        Call::Arena(_) | Call::Tournament(_) | Call::Sheet(_) | Call::Review(_, Format::Json)
    ) {
        Medium::Read.set();
    }
    match call {
        Call::Menu => session.with_greeting(menu_loop),
        Call::Play(call) => menu::play_as_called(session, call),
        Call::Trail(game) => session.with_greeting(|session| menu::trail(session, game)),
        Call::Resume(game) => session.with_greeting(|session| menu::resume_latest(session, game)),
        Call::Today(date) => session.with_greeting(|session| menu::today(session, date)),
        Call::Challenge(game) => session.with_greeting(|session| menu::challenge(session, game)),
        Call::Drill(call) => drill::run(session, call),
        Call::Stats(game, format) => stats::run(session, game, format),
        Call::Export(call) => export::run(session, call),
        Call::Lesson(call) => lesson::run(session, call),
        Call::Class(call) => class::run(session, call),
        Call::Review(game, format) => review::run(session, game, format),
        Call::Retry(game) => review::retry(session, game),
        Call::Sounds => sounds::run(session),
        Call::Judge => judge::run(),
        Call::Simulate(call) => simulate::run(session, call),
        Call::Generate(call) => generate::run(session, call),
        Call::Arena(call) => arena::run(session, call),
        Call::Tournament(call) => tournament::run(session, call),
        Call::Sheet(call) => sheet::run(session, call),
        Call::Help(names) => help::run(session, &names),
        Call::Strategy(game) => help::strategy(session, game),
        Call::Version => terminal::print(&concat!("jogos ", env!("CARGO_PKG_VERSION"))),
        Call::Completions(shell) => completions::run(shell),
        Call::ManPage => man_page::run(),
    }
}

fn menu_loop(session: &mut Session) -> Result {
    let mut menu = Menu::default();
    loop {
        match menu::choose(session, &mut menu)? {
            Choice::Game(_) => {}
            Choice::InGame(game, action) => menu::act(session, game, action)?,
            Choice::Language(lang) => menu::switch_language(session, lang)?,
            Choice::Pasted => menu::play_what_was_pasted(session, &menu.pasted)?,
            Choice::Resume => menu::unfinished(session)?,
            Choice::Review => menu::review(session)?,
            Choice::Trail => menu::trail(session, None)?,
            Choice::Today => menu::today(session, None)?,
            Choice::Challenge => menu::challenge(session, None)?,
            Choice::Stats => menu::stats(session)?,
            Choice::Lessons => menu::lessons(session)?,
            Choice::Settings => menu::change_settings(session)?,
            Choice::Help(game) => menu::show_help(session, game)?,
            Choice::Reader => menu::switch_to_reader(session)?,
            Choice::Spell => menu::spell(session)?,
            Choice::Leave => return Ok(()),
        }
    }
}
