//! The menu's entries, and the few questions that come before a round.

use crate::cli::{Amount, Batch};
use crate::commands::simulate;
use crate::game::options::{Kind, Level, Opt, Options, PLAYERS};
use crate::game::picture::Ink;
use crate::game::{Entry, Prompt};
use crate::round::{self, Ending, Round, help, saved};
use crate::session::Session;
use crate::stop::{Result, Stop};
use crate::store::rounds::Deal;
use crate::text::{Phrase, capitalised, nearest, t, typed};
use crate::ui::{Item, Mode};
use crate::{games, settings};

const SIMULATED_ROUNDS: usize = 1000;
const HELP: [Phrase; 2] = [Phrase("ajuda", "help"), Phrase("?", "?")];

#[derive(Clone, Copy)]
pub enum Choice {
    Game(&'static Entry),
    Resume,
    Daily,
    Stats,
    Settings,
    Sounds,
    /// The list again, or a game's help.
    Help(Option<&'static Entry>),
    Leave,
}

const OTHERS: [(Choice, Phrase); 5] = [
    (Choice::Resume, Phrase("Continuar", "Continue")),
    (Choice::Daily, Phrase("Diário", "Daily")),
    (Choice::Stats, Phrase("Placar", "Stats")),
    (Choice::Settings, Phrase("Ajustes", "Settings")),
    (Choice::Sounds, Phrase("Som", "Sound")),
];

/// Numbered from 1, with `0` last for the way out.
fn numbered(entries: impl Iterator<Item = (Phrase, String)>, way_out: Phrase) -> Vec<Item> {
    let items = (1..).zip(entries).map(|(number, (name, note))| Item { number, name, note });
    items.chain([Item { number: 0, name: way_out, note: String::new() }]).collect()
}

fn game_entry(game: &Entry) -> (Phrase, String) {
    (game.info.name, game.info.blurb.to_string())
}

/// The place in `items` of the one that was typed.
fn find(items: &[Item], text: &str) -> std::result::Result<usize, String> {
    items.iter().position(|item| item.matches(text)).ok_or_else(|| {
        match nearest(text, items.iter().map(|item| item.name.get())) {
            _ if text.is_empty() => t!("Nada foi digitado", "Nothing was typed"),
            Some(near) => t!("Não achei; talvez seja {near}", "Not found; perhaps {near}"),
            None => t!("Essa opção não existe", "There is no such option"),
        }
    })
}

fn list_prompt(text: String, items: &[Item]) -> Prompt {
    let numbers = || items.iter().map(|item| item.number);
    let range = numbers().min().unwrap_or(0)..=numbers().max().unwrap_or(0);
    Prompt::new(text, t!("{}, ou o nome da opção", "{}, or the option's name", typed::a_number(range)))
}

/// The place of the chosen item. Enter alone gives the `default` one.
fn pick(session: &mut Session, question: String, items: &[Item], default: usize) -> Result<Option<usize>> {
    session.ui.list(items)?;
    let text = match session.ui.mode() {
        Mode::Rich => question,
        _ => t!("{question} (Enter é {})", "{question} (Enter is {})", items[default].name),
    };
    session.ask(&list_prompt(text, items), items, default, |text| {
        if text.is_empty() { Ok(default) } else { find(items, text) }
    })
}

pub struct Menu {
    active: usize,
    /// By ear the list is long, so it is read once and then on request.
    was_read: bool,
}

impl Menu {
    pub fn new() -> Self {
        Self { active: 0, was_read: false }
    }

    pub fn choose(&mut self, session: &mut Session) -> Result<Choice> {
        let others = OTHERS.iter().map(|&(_, name)| (name, String::new()));
        let items = numbered(games::ALL.iter().map(game_entry).chain(others), Phrase("Sair", "Quit"));
        let choices: Vec<Choice> = games::ALL
            .iter()
            .map(Choice::Game)
            .chain(OTHERS.map(|(choice, _)| choice))
            .chain([Choice::Leave])
            .collect();
        let mut question = t!("Escolha pelo número ou pelo nome", "Choose by number or by name");
        if session.ui.is_reader() && self.was_read {
            question =
                t!("Menu. Escolha, ou digite ajuda para ouvir a lista", "Menu. Choose, or type help to hear the list");
        } else {
            session.say("")?;
            session.ui.say(Ink::Bold, &t!("Jogos de lógica", "Logic games"))?;
            session.ui.list(&items)?;
        }
        let read = |text: &str| {
            let (verb, topic) = text.split_once(' ').unwrap_or((text, ""));
            match (HELP.iter().any(|word| word.matches(verb)), topic) {
                (false, _) => find(&items, text).map(|at| (Some(at), choices[at])),
                (true, "") => Ok((None, Choice::Help(None))),
                (true, _) => {
                    find(&items[..games::ALL.len()], topic).map(|at| (Some(at), Choice::Help(Some(&games::ALL[at]))))
                }
            }
        };
        let (at, choice) =
            session.ask(&list_prompt(question, &items), &items, self.active, read)?.unwrap_or((None, Choice::Leave));
        (self.active, self.was_read) = (at.unwrap_or(self.active), at.is_some());
        Ok(choice)
    }
}

pub fn show_help(session: &mut Session, game: Option<&Entry>) -> Result {
    let Some(game) = game else {
        return session.say(&t!(
            "Digite o número ou o nome de uma opção. Para as regras de um jogo, digite ajuda e o nome dele.",
            "Type an option's number or name. For a game's rules, type help and its name."
        ));
    };
    session.ui.say_pages(&help::screen(game))?;
    session.ui.pause()
}

/// A new value for an option, or `None` if the player backs out.
fn ask_option(session: &mut Session, opt: &Opt, current: usize) -> Result<Option<usize>> {
    if let Kind::Number(_) = opt.kind {
        let text =
            t!("{}? {} (Enter é {current})", "{}? {} (Enter is {current})", opt.about, capitalised(&opt.values()));
        return session.ask(&Prompt::new(text, opt.values()), &[], 0, |text| {
            if text.is_empty() { Ok(current) } else { opt.read(text) }
        });
    }
    if let Kind::Switch = opt.kind {
        return Ok(session.confirm(&format!("{}?", opt.about), current == 1)?.map(usize::from));
    }
    let items: Vec<Item> =
        (1..).zip(opt.choices()).map(|(number, &name)| Item { number, name, note: String::new() }).collect();
    pick(session, opt.about.to_string(), &items, current)
}

/// Asks only what matters: how many play, and the level of a lone player's game.
fn ask_options(session: &mut Session, game: &Entry, names: &[Phrase]) -> Result<Option<Options>> {
    let mut options = Options::defaults(game.info.options);
    for opt in game.info.options.iter().filter(|opt| names.contains(&opt.name)) {
        if options.get(&PLAYERS) == 1 {
            let Some(value) = ask_option(session, opt, opt.default)? else { return Ok(None) };
            options.set(opt, value);
        }
    }
    Ok(Some(options))
}

fn start(deal: Deal) -> Result<Round> {
    Round::new(deal).map_err(Stop::BadCall)
}

/// The round that the player wants of this game, or `None` if they back out.
fn prepare(session: &mut Session, game: &'static Entry) -> Result<Option<Round>> {
    if let Some(round) = saved::load(&mut session.store, game) {
        match session
            .confirm(&t!("Há uma partida pela metade. Continuar?", "There is an unfinished round. Resume it?"), true)?
        {
            Some(false) => {}
            resumes => return Ok(resumes.map(|_| round)),
        }
    }
    match session.confirm(&t!("Quer a ajuda de {}?", "Want the help for {}?", game.info.name), false)? {
        None => return Ok(None),
        Some(true) => show_help(session, Some(game))?,
        Some(false) => {}
    }
    let Some(options) = ask_options(session, game, &[PLAYERS.name, Level::NAME])? else { return Ok(None) };
    start(round::deal(game, options, session.next_seed())).map(Some)
}

pub fn play(session: &mut Session, game: &'static Entry) -> Result {
    let Some(round) = prepare(session, game)? else { return Ok(()) };
    let batch = Batch { game, options: round.save.deal.options.clone(), amount: Amount::Drawn(SIMULATED_ROUNDS) };
    session.say("")?;
    if let (Ending::Finished, Some([own, other])) = (round::play(session, round)?, game.info.rival) {
        let question = t!("Comparar {own} e {other} em mil partidas?", "Compare {own} and {other} in 1000 rounds?");
        if session.confirm(&question, false)? == Some(true) {
            let seed = session.next_seed();
            simulate::run(&mut session.ui, &batch, false, seed)?;
        }
    }
    Ok(())
}

const BACK: Phrase = Phrase("Voltar", "Back");

pub fn daily(session: &mut Session) -> Result {
    let games: Vec<&Entry> = games::ALL.iter().filter(|game| game.hides_something()).collect();
    let items = numbered(games.iter().map(|game| game_entry(game)), BACK);
    let Some(game) = pick(session, t!("Desafio de hoje em qual jogo", "Today's puzzle in which game"), &items, 0)?
        .and_then(|at| games.get(at))
    else {
        return Ok(());
    };
    let Some(options) = ask_options(session, game, &[Level::NAME])? else { return Ok(()) };
    round::play(session, start(round::daily(game, options, round::today()))?).map(drop)
}

pub fn change_settings(session: &mut Session) -> Result {
    loop {
        let entry = |opt: &&Opt| {
            (opt.name, format!("{} ({})", opt.show(session.settings.0.get(opt)), opt.about.get().to_lowercase()))
        };
        let items = numbered(settings::ALL.iter().map(entry), Phrase("voltar", "back"));
        let Some(opt) = pick(session, t!("O que ajustar", "What to change"), &items, settings::ALL.len())?
            .and_then(|at| settings::ALL.get(at))
        else {
            return Ok(());
        };
        let Some(value) = ask_option(session, opt, session.settings.0.get(opt))? else { continue };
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
