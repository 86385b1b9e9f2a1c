//! What a player sets once. Each setting is a flag, a line of the settings file and a menu entry.

use std::ops::RangeInclusive;

use crate::kit::options::{Choice, OptionKind, OptionSpec, OptionValue, Options, TypedOption};
use crate::kit::text::{Lang, Phrase};

pub const READER: TypedOption<bool> = TypedOption::switch(
    Phrase::new("acessível", "accessible"),
    Phrase::new(
        "Frases no lugar dos desenhos, para leitores de tela",
        "Sentences in place of pictures, for screen readers",
    ),
);
pub const SOUND: TypedOption<SoundChoice> = TypedOption::new(
    Phrase::new("som", "sound"),
    Phrase::new("Como tocar os sons", "How to play sounds"),
    OptionKind::Choice(&[
        Phrase::new("auto", "auto"),
        Phrase::new("tons", "tones"),
        Phrase::new("bel", "bel"),
        Phrase::new("nenhum", "none"),
    ]),
    Some(0),
);
pub const INTERVAL: TypedOption<usize> = TypedOption::number(
    Phrase::new("intervalo", "interval"),
    Phrase::new("Milissegundos entre os bipes", "Milliseconds between beeps"),
    0..=10_000,
    600,
)
// Windows Terminal drops a bell that comes within a second of the last.
.following(|_| if is_set("WT_SESSION") { 1100 } else { 600 });
pub const VOICE: TypedOption<bool> = TypedOption::switch(
    Phrase::new("voz", "voice"),
    Phrase::new(
        "Fala em voz alta, para quem não usa leitor de tela",
        "Speaks aloud, for players with no screen reader",
    ),
);
pub const RATES: RangeInclusive<usize> = 80..=450;

pub const RATE: TypedOption<usize> = TypedOption::number(
    Phrase::new("velocidade", "rate"),
    Phrase::new(
        "Velocidade do seu leitor de tela, ou da voz, em palavras por minuto; os tons esperam a fala",
        "The speed of your screen reader, or of the voice, in words per minute; tones wait for the speech",
    ),
    RATES,
    175,
);
pub const LANGUAGE: TypedOption<Lang> = TypedOption::new(
    Lang::NAME,
    Phrase::new("Português ou inglês", "Portuguese or English"),
    OptionKind::Choice(&[Phrase::new("pt", "pt"), Phrase::new("en", "en")]),
    Some(0),
);

pub const PLAIN: TypedOption<bool> = TypedOption::switch(
    Phrase::new("simples", "plain"),
    Phrase::new(
        "Tabuleiros em texto corrido, sem redesenhar a tela",
        "Boards as running text, with no redrawing",
    ),
);
/// Unless it is set, each game does what suits it.
pub const SHADE: TypedOption<Option<bool>> = TypedOption::new(
    Phrase::new("sombra", "shade"),
    Phrase::new(
        "Sombreia os números já descartados",
        "Shades the numbers that are ruled out",
    ),
    OptionKind::Switch,
    None,
);

pub const VERBOSE: TypedOption<bool> = TypedOption::switch(
    Phrase::new("detalhado", "verbose"),
    Phrase::new(
        "Respostas completas no modo acessível",
        "Fuller answers in Reader mode",
    ),
);
pub const ECHO: TypedOption<bool> = TypedOption::new(
    Phrase::new("eco", "echo"),
    Phrase::new(
        "A voz diz cada tecla digitada",
        "The voice says each key that is typed",
    ),
    OptionKind::Switch,
    Some(1),
);

/// Unless it is set, it suits the terminal.
pub const COLOURS: TypedOption<Option<ColourChoice>> = TypedOption::new(
    Phrase::new("cores", "colors"),
    Phrase::new("As cores das telas", "The screens' colours"),
    OptionKind::Choice(&[
        Phrase::new("escuro", "dark"),
        Phrase::new("claro", "light"),
        Phrase::new("contraste", "contrast"),
        Phrase::new("terminal", "terminal"),
    ]),
    None,
);

/// Unless it is set, it is on where other characters may not show.
pub const ASCII: TypedOption<Option<bool>> = TypedOption::new(
    Phrase::new("ascii", "ascii"),
    Phrase::new(
        "Desenha só com caracteres ASCII",
        "Draws with ASCII characters alone",
    ),
    OptionKind::Switch,
    None,
);

/// Unless it is set, it is discreet for those who see.
pub const VOLUME: TypedOption<Option<usize>> = TypedOption::new(
    Phrase::new("volume", "volume"),
    Phrase::new("O volume dos tons", "The volume of the tones"),
    OptionKind::Number(0..=100),
    None,
);

/// Unless it is set, it is on in Reader mode.
pub const CURSOR_TONES: TypedOption<Option<bool>> = TypedOption::new(
    Phrase::new("tons do cursor", "cursor tones"),
    Phrase::new(
        "Cada passo do cursor toca um tom",
        "Each step of the cursor plays a tone",
    ),
    OptionKind::Switch,
    None,
);

/// Unless it is set, a screen reader speaks first, and the game's own voice after the sound.
pub const ORDER: TypedOption<Option<Order>> = TypedOption::new(
    Phrase::new("ordem", "order"),
    Phrase::new(
        "O que vem antes, no modo acessível",
        "What comes first, in Reader mode",
    ),
    OptionKind::Choice(&[
        Phrase::new("fala", "speech"),
        Phrase::new("som", "sound"),
        Phrase::new("só som", "sound only"),
    ]),
    None,
);

pub const BRAILLE: TypedOption<bool> = TypedOption::switch(
    Phrase::new("braille", "braille"),
    Phrase::new(
        "A resposta na linha do cursor, em 40 celas",
        "The answer on the caret's line, in 40 cells",
    ),
);

pub const MOUSE: TypedOption<bool> = TypedOption::new(
    Phrase::new("mouse", "mouse"),
    Phrase::new(
        "Joga com o mouse; sem ele, dá para selecionar texto",
        "Plays with the mouse; without it, you can select text",
    ),
    OptionKind::Switch,
    Some(1),
);

pub const CLOCK: TypedOption<bool> = TypedOption::new(
    Phrase::new("relógio", "clock"),
    Phrase::new(
        "Mostra o tempo correndo no Campo Minado",
        "Shows the running time in Minesweeper",
    ),
    OptionKind::Switch,
    Some(1),
);

pub const ALL: &[&OptionSpec] = &[
    &READER.spec,
    &SOUND.spec,
    &INTERVAL.spec,
    &VOICE.spec,
    &RATE.spec,
    &LANGUAGE.spec,
    &PLAIN.spec,
    &SHADE.spec,
    &VERBOSE.spec,
    &ECHO.spec,
    &COLOURS.spec,
    &ASCII.spec,
    &VOLUME.spec,
    &CURSOR_TONES.spec,
    &ORDER.spec,
    &BRAILLE.spec,
    &MOUSE.spec,
    &CLOCK.spec,
];

/// The settings but the language, as the menu and the help group them.
#[derive(Clone, Copy, PartialEq)]
pub enum Group {
    Look,
    Sound,
    ByEar,
}

impl Group {
    pub const ALL: [Self; 3] = [Self::Look, Self::Sound, Self::ByEar];

    pub fn of(setting: &OptionSpec) -> Option<Self> {
        let holds_it = |group: &Self| group.settings().iter().any(|own| own.name == setting.name);
        Self::ALL.into_iter().find(holds_it)
    }

    pub fn name(self) -> Phrase {
        match self {
            Self::Look => Phrase::new("Tela", "Screen"),
            Self::Sound => Phrase::new("Som", "Sound"),
            Self::ByEar => Phrase::new("Acessibilidade", "Accessibility"),
        }
    }

    pub fn settings(self) -> &'static [&'static OptionSpec] {
        match self {
            Self::Look => &[
                &COLOURS.spec,
                &SHADE.spec,
                &MOUSE.spec,
                &CLOCK.spec,
                &PLAIN.spec,
                &ASCII.spec,
            ],
            Self::Sound => &[
                &SOUND.spec,
                &VOLUME.spec,
                &INTERVAL.spec,
                &CURSOR_TONES.spec,
            ],
            Self::ByEar => &[
                &READER.spec,
                &VOICE.spec,
                &RATE.spec,
                &VERBOSE.spec,
                &ECHO.spec,
                &ORDER.spec,
                &BRAILLE.spec,
            ],
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum SoundChoice {
    Auto,
    Tones,
    Bell,
    Silence,
}

impl OptionValue for SoundChoice {
    fn of(number: Option<usize>) -> Option<Self> {
        [Self::Auto, Self::Tones, Self::Bell, Self::Silence]
            .get(number?)
            .copied()
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum ColourChoice {
    Dark,
    Light,
    Contrast,
    Terminal,
}

impl OptionValue for ColourChoice {
    fn of(number: Option<usize>) -> Option<Self> {
        [Self::Dark, Self::Light, Self::Contrast, Self::Terminal]
            .get(number?)
            .copied()
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Order {
    SpeechFirst,
    SoundFirst,
    /// No words where the sound carries the whole answer.
    SoundAlone,
}

impl OptionValue for Order {
    fn of(number: Option<usize>) -> Option<Self> {
        [Self::SpeechFirst, Self::SoundFirst, Self::SoundAlone]
            .get(number?)
            .copied()
    }
}

impl OptionValue for Lang {
    fn of(number: Option<usize>) -> Option<Self> {
        [Self::Pt, Self::En].get(number?).copied()
    }
}

pub fn named(name: &str) -> Option<&'static OptionSpec> {
    ALL.iter()
        .copied()
        .find(|setting| setting.name.matches(name))
}

pub struct Settings(Options);

impl Settings {
    /// Flags beat the environment, which beats what was saved.
    pub fn resolve(saved: &[Choice], flags: &[Choice]) -> Self {
        let mut options = Options::defaults(ALL);

        for choice in saved {
            options.set(choice.option, choice.value);
        }
        if is_set("ACCESSIBLE") {
            options.set(&READER.spec, 1);
        }
        for choice in flags {
            options.set(choice.option, choice.value);
        }
        Self(options)
    }

    /// The value of a setting whose type the caller does not know.
    pub fn number(&self, setting: &OptionSpec) -> Option<usize> {
        self.0.number(setting)
    }

    pub fn set(&mut self, setting: &OptionSpec, value: usize) {
        self.0.set(setting, value);
    }

    pub fn get<T: OptionValue>(&self, setting: &TypedOption<T>) -> T {
        self.0.get(setting)
    }

    pub fn is_given(&self, setting: &OptionSpec) -> bool {
        self.0.is_given(setting)
    }

    pub fn order(&self) -> Order {
        self.get(&ORDER).unwrap_or(if self.get(&VOICE) {
            Order::SoundFirst
        } else {
            Order::SpeechFirst
        })
    }

    pub fn has_cursor_tones(&self) -> bool {
        self.get(&CURSOR_TONES).unwrap_or(self.reader())
    }

    pub fn volume(&self) -> usize {
        self.get(&VOLUME)
            .unwrap_or(if self.reader() { 80 } else { 40 })
    }

    /// The voice and braille use Reader mode's text, so they turn that mode on.
    pub fn reader(&self) -> bool {
        self.get(&READER) || self.get(&VOICE) || self.get(&BRAILLE)
    }
}

/// Whether an environment variable has a value.
pub fn is_set(variable: &str) -> bool {
    std::env::var_os(variable).is_some_and(|value| !value.is_empty())
}
