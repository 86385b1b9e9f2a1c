//! A profile's folder, and the notices that trouble with it leaves for the player.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};

use super::files::DataFile;
use super::lock::{InUse, Locker};
use crate::kit::text::decode::shown;
use crate::kit::text::t;
use crate::system::settings::is_set;
use crate::system::stop::reason;

#[derive(Default)]
pub struct Folder {
    /// There is none where there is no home.
    pub path: Option<PathBuf>,
    pub notices: Vec<String>,
    has_told_of_failure: bool,
    has_told_of_lock: bool,
    /// The files of a later release that the player has been told of.
    newer: Vec<PathBuf>,
    locker: Locker,
    /// Only a named profile's folder can be renamed, and so needs holding.
    can_be_renamed: bool,
    in_use: Option<InUse>,
}

impl Folder {
    pub fn at(path: Option<PathBuf>) -> Self {
        Self {
            path,
            ..Self::default()
        }
    }

    /// Keeps other copies from renaming it, from now or from when it comes to exist.
    pub fn hold(&mut self) {
        self.can_be_renamed = true;
        if self.in_use.is_none() {
            self.in_use = self.path.as_deref().and_then(InUse::take);
        }
    }

    /// Tells whether it did. Another copy that uses the folder would bring the old name back.
    pub fn rename(&mut self, new: &Path) -> bool {
        if self.in_use.take().is_some_and(InUse::give_up) {
            self.notices.push(t!(
                "Esse perfil está aberto em outra janela. Feche-a, e tente de novo.",
                "That profile is open in another window. Close it, and try again."
            ));
            self.hold();
            return false;
        }
        self.attempt(|_, old| fs::rename(old, new)).is_some()
    }

    fn tell_of_lock(&mut self) {
        if !self.has_told_of_lock {
            self.has_told_of_lock = true;
            self.notices.push(t!("A pasta de dados está em uso por outro programa. O jogo continua, e guardo tudo quando ela ficar livre.", "The data folder is in use by another program. The game goes on, and I will save it all once it is free."));
        }
    }

    fn tell_of_failure(&mut self, problem: &str) {
        if !self.has_told_of_failure {
            self.has_told_of_failure = true;
            self.notices.push(t!("Não consigo guardar seu progresso: {problem}. O jogo continua, e o que já estava guardado fica como está.", "I cannot save your progress: {problem}. The game goes on, and what was saved before stays as it is."));
        }
    }

    pub fn tell_of_newer(&mut self, file: &DataFile) {
        if !self.newer.contains(&file.path) {
            self.newer.push(file.path.clone());
            self.notices.push(t!("Há dados de uma versão mais nova: {}. Não vou ler nem alterar esse arquivo; atualize o programa para usá-lo.", "Some data is from a newer version: {}. I will not read or change that file; update the program to use it.", shown(&file.path)));
        }
    }

    /// Keeps a damaged file under a new name, and puts what could be read of it in its place.
    pub fn set_aside(&mut self, file: &DataFile, readable: Option<&str>) -> io::Result<()> {
        let aside = file.set_aside(readable)?;
        self.notices.push(t!("Um arquivo estava danificado: {}. O que deu para ler continua valendo, e o original ficou guardado em {}.", "A file was damaged: {}. What could be read still counts, and the original is kept at {}.", shown(&file.path), shown(&aside)));
        Ok(())
    }

    /// Does a job on the folder, and tells the player the first time that one fails.
    pub fn attempt<T>(&mut self, job: impl FnOnce(&mut Self, &Path) -> io::Result<T>) -> Option<T> {
        let Some(folder) = self.path.clone() else {
            self.tell_of_failure(&t!(
                "não há pasta pessoal; defina JOGOS_DADOS",
                "there is no home folder; set JOGOS_DADOS"
            ));
            return None;
        };
        let result = job(self, &folder);
        if self.can_be_renamed {
            self.hold();
        }
        match result {
            Ok(done) => return Some(done),
            Err(error) if error.kind() == ErrorKind::WouldBlock => self.tell_of_lock(),
            Err(error) => self.tell_of_failure(&format!("{}, {}", shown(&folder), reason(&error))),
        }
        None
    }

    /// The same, for a job on a file that all copies of the program share.
    pub fn attempt_locked<T>(
        &mut self,
        job: impl FnOnce(&mut Self, &Path) -> io::Result<T>,
    ) -> Option<T> {
        self.attempt(|folder, path| {
            let _lock = folder.locker.lock(path)?;
            job(folder, path)
        })
    }
}

/// The folder that `JOGOS_DADOS` names, or else the platform's own.
pub fn data_folder() -> Option<PathBuf> {
    if is_set("JOGOS_DADOS") {
        return std::env::var_os("JOGOS_DADOS").map(PathBuf::from);
    }
    // With HOME unset, as in a service, there is no folder that is surely the user's.
    if !cfg!(windows) && !is_set("HOME") && !is_set("XDG_DATA_HOME") {
        return None;
    }
    let folder = choose_native_strategy().ok()?.data_dir().join("jogos");
    folder.is_absolute().then_some(folder)
}
