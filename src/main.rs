//! `jogos`: the menu loop, dispatch and farewell. docs/architecture.md has the map.

mod classroom;
mod cli;
mod commands;
#[cfg(test)]
mod conformance;
mod cue;
mod dealing;
mod dice;
mod games;
mod guessing;
mod menu;
mod picture;
mod play;
mod process;
mod progress;
mod round;
mod rules;
mod session;
mod settings;
mod solvers;
mod sound;
mod stop;
mod store;
mod text;
mod ui;
mod word_list;

use crate::classroom::bot;
use crate::picture::Ink;
use cli::{Amount, Arguments, Call};
use commands::{
    arena, drill, export, generate, judge, manual, resume, review, sheet, simulate, sounds, stats,
};
use dealing::Batch;
use menu::{Choice, Menu};
use session::Session;
use settings::Settings;
use stop::{Result, Stop};
use store::Store;
use text::t;
use ui::Mode;

const EVERY_WORD: Amount = Amount::Every {
    instead: cli::spec::QUANTITY.name,
};

fn main() {
    let report_panic = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        ui::terminal::restore_for_good();
        report_panic(panic);
        std::process::exit(1);
    }));
    // Without a handler the game still plays; only its clean-up after a signal is lost.
    let _ = ctrlc::set_handler(|| exit(Stop::Interrupted.status()));

    let arguments = Arguments::tidy(std::env::args_os().skip(1));
    let store = Store::open();
    let mut session = Session::new(
        Settings::resolve(&store.settings(), &arguments.settings()),
        store,
    );
    let result = run(&mut session, &arguments).and_then(|()| session.finish_pages());
    if let Err(Stop::BadCall(message) | Stop::System(message)) = &result {
        session.ui.warn(message);
        ui::line::hold_window();
    }
    if !matches!(result, Err(Stop::Interrupted | Stop::ClosedPipe)) {
        session.finish_speaking();
    }
    exit(result.map_or_else(|stop| stop.status(), |()| 0));
}

/// The one way out, for signals too: no sound goes on, and the terminal is as it was.
fn exit(status: i32) -> ! {
    ui::terminal::restore_for_good();
    sound::stop_for_good();
    bot::stop();
    std::process::exit(status)
}

fn run(session: &mut Session, arguments: &Arguments) -> Result {
    let (call, seed) = cli::parse(arguments)?;
    let seed = session.set_seed(seed);
    match call {
        Call::Menu => with_greeting(session, menu_loop),
        Call::Trail(game) => with_greeting(session, |session| menu::trail(session, game)),
        Call::Play {
            setup, json: false, ..
        } if ui::is_attended() && setup.options.stage().is_some() => {
            with_greeting(session, |session| {
                menu::stages_from(session, setup.game, setup.options.stage().unwrap_or(1))
            })
        }
        Call::Play {
            mut setup,
            puzzle,
            json,
        } => {
            if matches!(puzzle, cli::Puzzle::Drawn) {
                setup.options = session.noting_seed(setup.options);
            }
            let round = dealing::one_round(setup, puzzle, seed, &mut session.ui)?;
            if json {
                play::json::play(round)
            } else {
                with_greeting(session, |session| play::begin(session, round).map(drop))
            }
        }
        Call::Resume(game) => with_greeting(session, |session| resume::run(session, game)),
        Call::Stats { game, json } => {
            session.store.check_settings();
            stats::run(session, game, json).map(drop)
        }
        Call::Review { game, json } => review::run(session, game, json),
        Call::Strategy(game) => manual::strategy(&mut session.ui, game),
        Call::Sounds => sounds::run(session),
        Call::Help(names) => manual::help(&mut session.ui, &names),
        Call::Version => ui::print(&concat!("jogos ", env!("CARGO_PKG_VERSION"))),
        Call::Judge => judge::run(),
        Call::Simulate {
            setup,
            amount,
            json,
        } => {
            let batch = Batch::new(setup, amount, &mut session.ui)?;
            simulate::run(&mut session.ui, &batch, json, seed)
        }
        Call::Generate {
            mut setup,
            amount,
            with_clues,
        } => {
            setup.options = session.noting_seed(setup.options);
            generate::run(
                Batch::new(setup, amount, &mut session.ui)?,
                with_clues,
                seed,
            )
        }
        Call::Arena {
            setup,
            amount,
            bot,
            patience,
            json,
        } => {
            let batch = Batch::new(setup, amount, &mut session.ui)?;
            arena::run(&mut session.ui, &batch, &bot, patience, json, seed)
        }
        Call::Sheet { setup, count } => {
            let amount = if setup.game.list_option().is_some() {
                EVERY_WORD
            } else {
                Amount::Count(count)
            };
            sheet::run(&Batch::new(setup, amount, &mut session.ui)?, count, seed)
        }
        Call::Drill { setup, count } => {
            let batch = Batch::new(setup, EVERY_WORD, &mut session.ui)?;
            with_greeting(session, |session| drill::run(session, &batch, count, seed))
        }
        Call::Export(game) => export::run(session, game),
        Call::Complete(shell) => manual::completions(shell),
        Call::Manual => manual::man_page(),
    }
}

/// Greets a player, and thanks them however they leave, short of Ctrl-C.
fn with_greeting(session: &mut Session, visit: impl FnOnce(&mut Session) -> Result) -> Result {
    if session.ui.mode() == Mode::Rich {
        session.ui.say(
            Ink::Dim,
            &t!(
                "Usa leitor de tela? Digite acessivel no menu, ou rode: jogos --acessivel",
                "Using a screen reader? Type accessible at the menu, or run: jogos --accessible"
            ),
        )?;
    }
    session.store.check_settings();
    visit(session)
        .and_then(|()| session.finish_pages())
        .or_else(|stop| {
            if stop == Stop::EndOfInput {
                Ok(())
            } else {
                Err(stop)
            }
        })?;
    session.tell_notices();
    session
        .ui
        .say(Ink::Bold, &t!("Obrigado por jogar!", "Thanks for playing!"))
}

fn menu_loop(session: &mut Session) -> Result {
    let mut menu = Menu::default();
    loop {
        match menu.choose(session)? {
            Choice::Game(game) => menu::play(session, game)?,
            Choice::Resume => resume::run(session, None)?,
            Choice::UnfinishedRounds => menu::unfinished(session)?,
            Choice::Review => review::run(session, None, false).and_then(|()| session.pause())?,
            Choice::Trail => menu::trail(session, None)?,
            Choice::Daily => menu::daily(session)?,
            Choice::Stats => menu::stats(session)?,
            Choice::Settings => menu::change_settings(session)?,
            Choice::Sounds => sounds::run(session).and_then(|()| session.pause())?,
            Choice::Help(game) => menu::show_help(session, game)?,
            Choice::Reader => menu::switch_to_reader(session)?,
            Choice::Spell => menu::spell(session)?,
            Choice::Leave => return Ok(()),
        }
    }
}
