//! The reasons to end early, and the exit status of each.

use std::io::{self, ErrorKind};

use crate::kit::text::{Refusal, t};

pub type Result<T = ()> = std::result::Result<T, Stop>;

#[derive(Debug, PartialEq)]
pub enum Stop {
    /// The player has left a round by a key. The round's loop takes it, so it ends no program.
    Back,
    EndOfInput,
    ClosedPipe,
    Interrupted,
    /// A bad call or a bad file, with the sentence that says so.
    BadCall(String),
    System(String),
}

impl Stop {
    pub fn status(&self) -> i32 {
        match self {
            Self::Back | Self::EndOfInput | Self::ClosedPipe => 0,
            Self::System(_) => 1,
            Self::BadCall(_) => 2,
            Self::Interrupted => 130,
        }
    }
}

impl From<Refusal> for Stop {
    fn from(refusal: Refusal) -> Self {
        Self::BadCall(refusal.to_string())
    }
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::BrokenPipe => Self::ClosedPipe,
            ErrorKind::Interrupted => Self::Interrupted,
            ErrorKind::UnexpectedEof => Self::EndOfInput,
            _ => Self::System(t!(
                "Falha na entrada ou na saída: {}.",
                "Input or output failed: {}.",
                reason(&error)
            )),
        }
    }
}

/// What went wrong, in the chosen language; the system's own messages are always in English.
pub fn reason(error: &io::Error) -> String {
    match (error.kind(), error.raw_os_error()) {
        (ErrorKind::NotFound, _) => t!("não existe", "it does not exist"),
        (ErrorKind::PermissionDenied, _) => t!("falta permissão", "permission is denied"),
        (ErrorKind::ReadOnlyFilesystem, _) => {
            t!("o disco é só de leitura", "the disk is read-only")
        }
        (ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge, _) => {
            t!("falta espaço", "there is no space")
        }
        (ErrorKind::IsADirectory, _) => t!("é uma pasta", "it is a folder"),
        (ErrorKind::NotADirectory | ErrorKind::AlreadyExists, _) => {
            t!(
                "há um arquivo no lugar de uma pasta",
                "a file stands where a folder should"
            )
        }
        (ErrorKind::WouldBlock, _) => t!("está em uso", "it is busy"),
        (ErrorKind::InvalidInput, _) => t!("não é um arquivo comum", "it is not an ordinary file"),
        (ErrorKind::InvalidFilename, _) => t!("o nome não é válido", "the name is not valid"),
        // A file that a spreadsheet has open gives these.
        (_, Some(32 | 33)) if cfg!(windows) => t!(
            "está aberto em outro programa",
            "another program has it open"
        ),
        // Windows has its own words, in its own language.
        (_, Some(_)) if cfg!(windows) => error
            .to_string()
            .split(" (os error")
            .next()
            .unwrap_or_default()
            .trim_end_matches('.')
            .to_owned(),
        (_, Some(code)) => t!("erro {code} do sistema", "system error {code}"),
        (_, None) => t!("erro do sistema", "a system error"),
    }
}
