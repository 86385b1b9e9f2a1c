//! clap's errors, reworded in the chosen language, with the name that was probably meant.

use clap::Command;
use clap::error::{ContextKind, ErrorKind};

use super::arguments::Arguments;
use super::spec;
use crate::kit::text::decode::excerpt;
use crate::kit::text::{Refusal, all_of, joined, nearest, refusal, t};

/// The subcommand that `word` names.
pub fn subcommand<'a>(command: &'a Command, word: &str) -> Option<&'a Command> {
    command
        .get_subcommands()
        .find(|sub| sub.get_name() == word || sub.get_all_aliases().any(|alias| alias == word))
}

fn did_you_mean(near: Option<String>) -> String {
    match near {
        Some(near) => t!("Você quis dizer {near}?", "Did you mean {near}?"),
        None => t!("Veja: jogos ajuda.", "See: jogos help."),
    }
}

pub fn unknown_game(typed: &str, among: &Command) -> Refusal {
    let names = among
        .get_subcommands()
        .flat_map(|sub| [sub.get_name()].into_iter().chain(sub.get_all_aliases()));
    let advice = did_you_mean(nearest(typed, names).map(str::to_owned));
    match crate::games::named(typed) {
        Some(game) => refusal!(
            "{} não tem segredo: não há o que gerar.",
            "{} has no secret: there is nothing to generate.",
            game.info.name
        ),
        None => {
            refusal!(
                "Jogo ou comando desconhecido: {}. {advice}",
                "Unknown game or command: {}. {advice}",
                excerpt(typed)
            )
        }
    }
}

fn flags(command: &Command) -> impl Iterator<Item = &str> {
    command.get_arguments().flat_map(|arg| {
        arg.get_long()
            .into_iter()
            .chain(arg.get_all_aliases().unwrap_or_default())
    })
}

/// For an option that exists, but not where it was typed. `path` has the commands that were named.
fn elsewhere(flag: &str, name: &str, path: &[&Command]) -> Refusal {
    let is_on_the_path = path
        .iter()
        .flat_map(|command| flags(command))
        .any(|own| own == name);
    if path.is_empty() || is_on_the_path {
        return refusal!(
            "Opção fora de lugar: {flag} só vale depois de um jogo ou comando que a tenha. Veja: jogos ajuda.",
            "Misplaced option: {flag} only works after a game or command that has it. See: jogos help."
        );
    }
    let who = match (path, crate::games::named(path[0].get_name())) {
        ([_], Some(game)) => game.info.name.to_string(),
        _ => t!(
            "O comando {}",
            "The command {}",
            joined(path.iter().map(|command| command.get_name()), " ")
        ),
    };
    let own = path
        .iter()
        .flat_map(|command| command.get_arguments())
        .filter_map(|arg| arg.get_long());
    let own = all_of(own.map(|long| format!("--{long}")));
    if own.is_empty() {
        refusal!(
            "{who} não tem a opção {flag}, nem outra.",
            "{who} has no option {flag}, nor any other."
        )
    } else {
        refusal!(
            "{who} não tem a opção {flag}. Tem: {own}.",
            "{who} has no option {flag}. It has: {own}."
        )
    }
}

pub fn reword(error: &clap::Error, arguments: &Arguments) -> Refusal {
    let root = spec::root();
    let words: Vec<&str> = arguments.words().collect();
    let path = path_of(&root, &words);
    let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let typed = context(ContextKind::InvalidArg);
    let flag = excerpt(typed.split([' ', '=', '[']).next().unwrap_or_default());
    match error.kind() {
        ErrorKind::InvalidSubcommand => unknown_game(
            &context(ContextKind::InvalidSubcommand),
            path[path.len() - 1],
        ),
        ErrorKind::UnknownArgument if flag.starts_with('-') => unknown_option(&flag, &path),
        ErrorKind::UnknownArgument => refusal!(
            "Sobrou um argumento: {flag}. {}",
            "One argument too many: {flag}. {}",
            did_you_mean(None)
        ),
        ErrorKind::InvalidValue => refusal!(
            "Falta um valor: escreva-o depois de {flag}.",
            "A value is missing: write it after {flag}."
        ),
        ErrorKind::TooManyValues => refusal!(
            "Sobrou um valor: a opção {flag} não leva nenhum.",
            "One value too many: the option {flag} takes none."
        ),
        _ => refusal!(
            "Não entendi a chamada. {}",
            "I did not understand the call. {}",
            did_you_mean(None)
        ),
    }
}

/// The root, and then each command that the words name.
pub fn path_of<'a>(root: &'a Command, words: &[impl AsRef<str>]) -> Vec<&'a Command> {
    let mut path = vec![root];
    let mut innermost = root;
    for word in words {
        if let Some(inner) = subcommand(innermost, word.as_ref()) {
            path.push(inner);
            innermost = inner;
        }
    }
    path
}

fn unknown_option(flag: &str, path: &[&Command]) -> Refusal {
    let name = flag.trim_start_matches('-');
    let commands = path[0]
        .get_subcommands()
        .flat_map(|command| command.get_subcommands().chain([command]));
    if commands.flat_map(flags).any(|known| known == name) {
        return elsewhere(flag, name, &path[1..]);
    }
    let near = nearest(name, path.iter().copied().flat_map(flags));
    let advice = did_you_mean(near.map(|near| format!("--{near}")));
    refusal!(
        "Opção desconhecida: {flag}. {advice}",
        "Unknown option: {flag}. {advice}"
    )
}
