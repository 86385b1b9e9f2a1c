//! `partida-GAME.txt`: a game's unfinished round, as its deal and all that was done since.

use std::fmt::{self, Display};
use std::path::Path;
use std::time::SystemTime;

use super::Store;
use super::files::{DataFile, Found, Lock};
use crate::dice::Seed;
use crate::round::log::{Action, Deal, Origin, RoundId, Save};
use crate::rules::Entry;
use crate::rules::options::Options;
use crate::text::decode;

const WORDS: [(Action, &str); 4] =
    [(Action::Hint, "dica"), (Action::Undo, "desfazer"), (Action::Restart, "recomecar"), (Action::GiveUp, "desistir")];
const END: &str = "fim";

impl Display for Save {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Deal { options, secret, origin, seed, .. } = &self.deal;
        let origin = match origin {
            Origin::Drawn => "sorteio".to_owned(),
            Origin::Given => "segredo".to_owned(),
            Origin::Daily(date) => date.to_string(),
        };
        let secret = secret.as_deref().unwrap_or_default();
        let mut line = |name: &str, value: &dyn Display| writeln!(f, "{}", format!("{name} {value}").trim_end());
        for (name, value) in [
            ("id", &self.id as &dyn Display),
            ("opcoes", options),
            ("segredo", &secret),
            ("origem", &origin),
            ("semente", &seed.0),
        ] {
            line(name, value)?;
        }
        for action in &self.log {
            match action {
                Action::Move(mv) => line("jogada", mv)?,
                _ => WORDS.iter().filter(|(known, _)| known == action).try_for_each(|(_, word)| line(word, &""))?,
            }
        }
        line(END, &"")
    }
}

/// The lines that can be trusted, and whether the mark of the end came after them.
fn whole_lines(body: &str) -> (Vec<String>, bool) {
    let mut lines: Vec<String> = body.lines().map(decode::clean).filter(|line| !line.is_empty()).collect();
    let has_end = lines.last().is_some_and(|line| line == END);
    // A last line that was cut short could read as another move.
    if has_end || !body.ends_with('\n') {
        lines.pop();
    }
    (lines, has_end)
}

fn name_and_value(line: &str) -> (&str, &str) {
    line.split_once(' ').unwrap_or((line, ""))
}

fn read_action(line: &str) -> Option<Action> {
    match name_and_value(line) {
        ("jogada", mv) => Some(Action::Move(mv.to_owned())),
        (name, _) => WORDS.iter().find(|(_, word)| *word == name).map(|(action, _)| action.clone()),
    }
}

fn read_origin(text: &str) -> Option<Origin> {
    match text {
        "sorteio" => Some(Origin::Drawn),
        "segredo" => Some(Origin::Given),
        date => date.parse().ok().map(Origin::Daily),
    }
}

impl Save {
    /// What can be read of a file, and whether that is all of it. The log ends where it is garbled.
    fn read(game: &'static Entry, body: &str) -> Option<(Self, bool)> {
        const FIELDS: usize = 5;
        let (lines, has_end) = whole_lines(body);
        let field = |name| lines.iter().map(|line| name_and_value(line)).find(|pair| pair.0 == name).map(|pair| pair.1);
        let options = Options::parse(game.info.options, field("opcoes")?)?;
        let secret = Some(field("segredo")?.to_owned()).filter(|secret| !secret.is_empty());
        let id = field("id").and_then(RoundId::read);
        let origin = field("origem").and_then(read_origin);
        let seed = field("semente").and_then(|seed| seed.parse().ok()).map(Seed);

        let log_start = lines.iter().position(|line| read_action(line).is_some()).unwrap_or(lines.len());
        let mut log: Vec<Action> = lines[log_start..].iter().map_while(|line| read_action(line)).collect();
        let has_every_field = id.is_some() && origin.is_some() && seed.is_some();
        let is_whole = has_end && has_every_field && FIELDS + log.len() == lines.len();
        // A stray line before the first action may have been a move.
        if log_start > FIELDS {
            log.clear();
        }
        let (origin, seed) = (origin.unwrap_or(Origin::Given), seed.unwrap_or_else(Seed::random));
        let deal = Deal { game, options, secret, origin, seed };
        Some((Self { id: id.unwrap_or_else(RoundId::random), deal, log }, is_whole))
    }
}

fn file(folder: &Path, game: &Entry) -> DataFile {
    DataFile::new(folder, &format!("partida-{}", game.id()), "partida")
}

/// Rebuilds a round from its save, and drops from the log whatever does not replay.
pub type Replay<'a, Round> = &'a dyn Fn(&mut Save) -> Option<Round>;

/// What can be had from a file's text, and whether that is all of it.
fn salvage<Round>(game: &'static Entry, body: &str, replay: Replay<Round>) -> (Option<(Save, Round)>, bool) {
    let Some((mut save, is_whole)) = Save::read(game, body) else { return (None, false) };
    let logged = save.log.len();
    let round = replay(&mut save);
    let is_whole = is_whole && round.is_some() && save.log.len() == logged;
    (round.map(|round| (save, round)), is_whole)
}

impl Store {
    /// The game's saved round. A damaged file is set aside, and what replays of it takes its place.
    pub fn load_round<Round>(&mut self, game: &'static Entry, replay: Replay<Round>) -> Option<Round> {
        let mut salvaged = None;
        self.attempt(|store, folder| {
            let (file, mut lock) = (file(folder, game), None);
            // Damage is looked at a second time, under the lock, before anything is moved.
            loop {
                let (body, has_header) = match file.read()? {
                    Found::Nothing => return Ok(()),
                    Found::Newer => {
                        store.tell_of_newer(&file);
                        return Ok(());
                    }
                    Found::Text { body, has_header } => (body, has_header),
                };
                let body = if has_header { &body[..] } else { body.find("id ").map_or(&body[..], |at| &body[at..]) };
                let is_whole;
                (salvaged, is_whole) = salvage(game, body, replay);
                match &lock {
                    _ if is_whole && has_header => return Ok(()),
                    Some(lock) => {
                        return store.set_aside(
                            lock,
                            &file,
                            salvaged.as_ref().map(|(save, _)| save.to_string()).as_deref(),
                        );
                    }
                    None => lock = Some(Lock::take(folder)?),
                }
            }
        });
        salvaged.map(|(_, round)| round)
    }

    pub fn round_saved_at(&self, game: &Entry) -> Option<SystemTime> {
        file(self.folder.as_deref()?, game).path.metadata().and_then(|metadata| metadata.modified()).ok()
    }

    /// Writes the whole round, so that two copies never mix their moves. Tells whether it did.
    pub fn save_round(&mut self, save: &Save) -> bool {
        let write = |store: &mut Self, folder: &Path| {
            let (lock, file) = (Lock::take(folder)?, file(folder, save.deal.game));
            match file.read()? {
                Found::Newer => {
                    store.tell_of_newer(&file);
                    return Ok(false);
                }
                Found::Text { body, has_header }
                    if !has_header || Save::read(save.deal.game, &body).is_none_or(|(_, is_whole)| !is_whole) =>
                {
                    store.set_aside(&lock, &file, None)?;
                }
                Found::Text { .. } | Found::Nothing => {}
            }
            file.replace(&lock, &save.to_string()).map(|()| true)
        };
        self.attempt(write).unwrap_or(false)
    }

    /// Removes this round's save, unless another copy has put its own round there.
    pub fn forget_round(&mut self, save: &Save) {
        self.attempt(|_, folder| {
            let (_lock, file) = (Lock::take(folder)?, file(folder, save.deal.game));
            match file.read()? {
                Found::Text { body, .. } if body.starts_with(&format!("id {}", save.id)) => {
                    std::fs::remove_file(&file.path)
                }
                _ => Ok(()),
            }
        });
    }
}
