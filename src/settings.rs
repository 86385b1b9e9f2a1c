//! What a player sets once. Each setting is a flag, a line of the settings file and a menu entry.

use crate::rules::options::{Kind, Opt, Options};
use crate::text::{Lang, Phrase};

pub const READER: Opt = Opt::switch(
    Phrase("acessível", "accessible"),
    Phrase("Frases no lugar dos desenhos, para leitores de tela", "Sentences in place of pictures, for screen readers"),
);
pub const SOUND: Opt = Opt {
    name: Phrase("som", "sound"),
    about: Phrase("Como tocar os sons", "How to play sounds"),
    kind: Kind::Choice(&[
        Phrase("auto", "auto"),
        Phrase("tons", "tones"),
        Phrase("bel", "bel"),
        Phrase("nenhum", "none"),
    ]),
    default: 0,
};
pub const INTERVAL: Opt = Opt {
    name: Phrase("intervalo", "interval"),
    about: Phrase("Milissegundos entre os bipes", "Milliseconds between beeps"),
    kind: Kind::Number(0..=10_000),
    default: 600,
};
pub const VOICE: Opt = Opt::switch(
    Phrase("voz", "voice"),
    Phrase("Fala em voz alta, para quem não usa leitor de tela", "Speaks aloud, for players with no screen reader"),
);
pub const RATE: Opt = Opt {
    name: Phrase("velocidade", "rate"),
    about: Phrase("Palavras por minuto da voz", "The voice's words per minute"),
    kind: Kind::Number(80..=450),
    default: 175,
};
pub const LANGUAGE: Opt = Opt {
    name: Phrase("idioma", "language"),
    about: Phrase("Português ou inglês", "Portuguese or English"),
    kind: Kind::Choice(&[Phrase("pt", "pt"), Phrase("en", "en")]),
    default: 0,
};

pub const ALL: &[&Opt] = &[&READER, &SOUND, &INTERVAL, &VOICE, &RATE, &LANGUAGE];

#[derive(Clone, Copy, PartialEq)]
pub enum SoundChoice {
    Auto,
    Tones,
    Bell,
    Silence,
}

pub struct Settings(pub Options);

impl Settings {
    /// Flags beat the environment, which beats what was saved. Each pair is a name and a value.
    pub fn resolve(saved: &[(String, String)], flags: &[(String, String)]) -> Self {
        let mut options = Options::defaults(ALL);
        // Windows Terminal drops a bell that comes within a second of the last.
        if is_set("WT_SESSION") {
            options.set(&INTERVAL, 1100);
        }
        let environment = is_set("ACCESSIBLE").then(|| (READER.name.id(), READER.store(1)));
        for (name, value) in saved.iter().chain(&environment).chain(flags) {
            options.assign(name, value);
        }
        Self(options)
    }

    pub fn language(&self) -> Lang {
        [Lang::Pt, Lang::En][self.0.get(&LANGUAGE)]
    }

    /// The voice speaks Reader mode's text, so it turns that mode on.
    pub fn reader(&self) -> bool {
        self.0.is_on(&READER) || self.0.is_on(&VOICE)
    }

    pub fn sound(&self) -> SoundChoice {
        [SoundChoice::Auto, SoundChoice::Tones, SoundChoice::Bell, SoundChoice::Silence][self.0.get(&SOUND)]
    }
}

/// Whether an environment variable has a value.
pub fn is_set(variable: &str) -> bool {
    std::env::var_os(variable).is_some_and(|value| !value.is_empty())
}
