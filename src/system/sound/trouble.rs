//! Why a voice could not speak.

use crate::kit::text::t;

#[derive(Clone, Copy)]
pub enum Trouble {
    NotInstalled,
    NoDevice,
    NoLanguage,
    /// PowerShell is in a mode that cannot load the voice.
    Restricted,
    Other,
}

impl Trouble {
    pub fn words(self) -> String {
        match self {
            Self::NotInstalled => t!(
                "instale o espeak-ng ou o speech-dispatcher",
                "install espeak-ng or speech-dispatcher"
            ),
            Self::NoDevice => t!("não achei saída de áudio", "I found no audio device"),
            // Narrator's voices cannot be reached from here, so the player may well have one.
            Self::NoLanguage if cfg!(windows) => t!(
                "não alcanço voz em português, pois as do Narrador são só dele; instale o espeak-ng",
                "I can reach no English voice, as Narrator's are its own; install espeak-ng"
            ),
            Self::NoLanguage => t!(
                "falta a voz em português; instale-a",
                "the English voice is missing; install it"
            ),
            Self::Restricted => t!(
                "o PowerShell deste computador é restrito; instale o espeak-ng",
                "this computer's PowerShell is restricted; install espeak-ng"
            ),
            Self::Other => t!("o programa de voz falhou", "the speech program failed"),
        }
    }
}
