//! A friend's call of a game, pasted at the menu. No other command is obeyed there.

use std::ffi::OsString;

use super::rounds;
use crate::app::cli::{Arguments, Call, Format};
use crate::app::session::Session;
use crate::app::{cli, dealing};
use crate::engine::deal::Deal;
use crate::kit::picture::Ink;
use crate::kit::text::{Lang, refusal, typed};
use crate::system::settings::{LANGUAGE, Settings};
use crate::system::stop::{Result, Stop};
use crate::system::store::Wanted;

/// What follows `jogos`, wherever that word stands in the text.
pub fn arguments_in(text: &str) -> Option<&str> {
    let mut starts = text
        .match_indices("jogos ")
        .map(|(at, word)| (&text[..at], &text[at + word.len()..]));
    let (_, rest) = starts.find(|(before, _)| !before.ends_with(char::is_alphanumeric))?;
    Some(rest)
}

fn deal_of(session: &mut Session, arguments: &str) -> Result<Deal> {
    let words = typed::words_of_a_call(arguments).map_err(|problem| problem.as_sentence())?;
    let arguments = Arguments::read(words.into_iter().map(OsString::from));
    let (call, seed) = match cli::parse(&arguments)? {
        (Call::Play(call), seed) if call.format == Format::Text => (call, seed),
        _ => {
            return Err(refusal!(
                "Aqui só dá para colar a chamada de um jogo, como: jogos senha --dificuldade 3 --semente 7",
                "Only the call of a game can be pasted here, such as: jogos code --difficulty 3 --seed 7"
            )
            .into());
        }
    };
    // The call's language picks its words, and changes no setting.
    let flags = Settings::resolve(&[], &arguments.settings());
    let lang = if flags.is_given(&LANGUAGE.spec) {
        flags.get(&LANGUAGE)
    } else {
        Lang::current()
    };
    let seed = seed.unwrap_or_else(|| session.next_seed());
    lang.speaking(|| dealing::one_round(call.setup, call.source, seed, session))
}

pub fn play_what_was_pasted(session: &mut Session, arguments: &str) -> Result {
    match deal_of(session, arguments) {
        Ok(deal) => rounds::play_on(session, Wanted::Deal(deal)),
        Err(Stop::BadCall(message)) => session.ui.say(Ink::BAD, &message),
        Err(stop) => Err(stop),
    }
}
