//! What lasts between runs: plain text files in the data folder, described in docs/data.md.
//!
//! Nothing here fails. Trouble becomes a notice for the player, and the game goes on.

mod daily;
mod drills;
mod files;
mod lock;
pub mod results;
pub mod rounds;
mod save;
mod settings;

use std::io;
use std::path::{Path, PathBuf};

use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};

use crate::settings::is_set;
use crate::stop::reason;
use crate::text::{decode, t};

pub struct Store {
    folder: Option<PathBuf>,
    notices: Vec<String>,
    has_told_of_failure: bool,
    has_told_of_lock: bool,
    is_locked_out: bool,
    is_only_reading: bool,
    /// The files of a later release that the player has been told of.
    newer: Vec<PathBuf>,
}

pub fn shown(path: &Path) -> String {
    decode::clean(&path.to_string_lossy())
}

impl Store {
    /// Touches nothing on disk.
    pub fn open() -> Self {
        let chosen = std::env::var_os("JOGOS_DADOS")
            .filter(|folder| !folder.is_empty())
            .map(PathBuf::from);
        // With HOME unset, as in a service, the user database's folder is not ours to guess at.
        let has_home = cfg!(windows) || is_set("HOME") || is_set("XDG_DATA_HOME");
        let usual = || {
            choose_native_strategy()
                .ok()
                .filter(|_| has_home)
                .map(|folders| folders.data_dir().join("jogos"))
        };
        let folder = chosen.or_else(|| usual().filter(|folder| folder.is_absolute()));
        Self {
            folder,
            notices: Vec::new(),
            has_told_of_failure: false,
            has_told_of_lock: false,
            is_locked_out: false,
            is_only_reading: false,
            newer: Vec::new(),
        }
    }

    /// From now on it mends nothing, since nobody would be told.
    pub fn only_reading(&mut self) -> &mut Self {
        self.is_only_reading = true;
        self
    }

    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }

    fn tell_of_lock(&mut self) {
        if !std::mem::replace(&mut self.has_told_of_lock, true) {
            self.notices.push(t!(
                "A pasta de dados está em uso por outro programa. O jogo continua, e guardo tudo quando ela ficar livre.",
                "The data folder is in use by another program. The game goes on, and I will save it all once it is free."
            ));
        }
    }

    /// Does a job on the folder, and tells the player the first time that one fails.
    fn attempt<T>(&mut self, job: impl FnOnce(&mut Self, &Path) -> io::Result<T>) -> Option<T> {
        let problem = match self
            .folder
            .clone()
            .map(|folder| (job(self, &folder), folder))
        {
            Some((Ok(done), _)) => return Some(done),
            Some((Err(error), _)) if error.kind() == io::ErrorKind::WouldBlock => {
                self.tell_of_lock();
                return None;
            }
            Some((Err(error), folder)) => format!("{}, {}", shown(&folder), reason(&error)),
            None => t!(
                "não há pasta pessoal; defina JOGOS_DADOS",
                "there is no home folder; set JOGOS_DADOS"
            ),
        };
        if !std::mem::replace(&mut self.has_told_of_failure, true) {
            self.notices.push(t!(
                "Não consigo guardar seu progresso: {problem}. O jogo continua, e o que já estava guardado fica como está.",
                "I cannot save your progress: {problem}. The game goes on, and what was saved before stays as it is."
            ));
        }
        None
    }
}
