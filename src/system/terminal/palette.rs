//! The colours that a full screen gives to each ink.

use ratatui::style::{Color, Modifier, Style};

use crate::kit::picture::{Ink, Role};
use crate::system::settings::{ColourChoice, is_set};

/// Colours by their number among the terminal's 256, which are the same everywhere.
pub struct Scheme {
    background: u8,
    text: u8,
    quiet: u8,
    strong: u8,
    /// Behind the letters of a neutral piece.
    neutral: u8,
    border: u8,
    accent: u8,
    good: u8,
    bad: u8,
    clue: u8,
    /// A yellow dark enough to be read on white is brown, so shapes and pieces have their own.
    gold: u8,
    on_gold: u8,
    side_one: u8,
    side_two: u8,
}

const DARK: Scheme = Scheme {
    background: 234,
    text: 253,
    quiet: 247,
    strong: 231,
    neutral: 239,
    border: 241,
    accent: 75,
    good: 114,
    bad: 210,
    clue: 221,
    gold: 221,
    on_gold: 234,
    side_one: 80,
    side_two: 183,
};

const LIGHT: Scheme = Scheme {
    background: 231,
    text: 235,
    quiet: 241,
    strong: 16,
    neutral: 251,
    border: 247,
    accent: 26,
    good: 28,
    bad: 160,
    clue: 130,
    gold: 178,
    on_gold: 16,
    side_one: 24,
    side_two: 91,
};

const CONTRAST: Scheme = Scheme {
    background: 16,
    text: 231,
    quiet: 252,
    strong: 231,
    neutral: 240,
    border: 231,
    accent: 117,
    good: 120,
    bad: 217,
    clue: 226,
    gold: 226,
    on_gold: 16,
    side_one: 51,
    side_two: 219,
};

#[derive(Clone, Copy)]
pub enum Palette {
    Own(&'static Scheme),
    /// The terminal's 16 colours, on its own background.
    Terminal,
    NoColour,
}

impl Scheme {
    fn colour(&self, role: Role) -> u8 {
        match role {
            Role::Neutral => self.neutral,
            Role::Accent => self.accent,
            Role::Good => self.good,
            Role::Bad => self.bad,
            Role::Clue => self.clue,
            Role::SideOne => self.side_one,
            Role::SideTwo => self.side_two,
        }
    }

    /// The letters' colour, and then the background's.
    fn colours(&self, ink: Ink) -> (u8, u8) {
        match ink {
            Ink::Plain | Ink::Text(Role::Neutral) => (self.text, self.background),
            Ink::Quiet => (self.quiet, self.background),
            Ink::Strong => (self.strong, self.background),
            Ink::Shape(Role::Clue) => (self.gold, self.background),
            Ink::On(Role::Clue) => (self.on_gold, self.gold),
            Ink::Text(role) | Ink::Shape(role) => (self.colour(role), self.background),
            Ink::On(Role::Neutral) => (self.strong, self.neutral),
            Ink::On(role) => (self.background, self.colour(role)),
        }
    }
}

/// Which of the 16 colours fills a piece.
pub fn fill_among_16(role: Role) -> u8 {
    match role {
        Role::Neutral => 7,
        Role::Accent => 12,
        Role::Good => 2,
        Role::Bad => 9,
        Role::Clue => 3,
        Role::SideOne => 6,
        Role::SideTwo => 13,
    }
}

/// Which of them letters take. Yellow, cyan and grey would vanish on a white background.
pub fn letters_among_16(role: Role) -> Option<u8> {
    match role {
        Role::Neutral => None,
        Role::Accent | Role::SideOne => Some(12),
        Role::Good => Some(2),
        Role::Bad => Some(9),
        Role::Clue | Role::SideTwo => Some(5),
    }
}

fn suited_to_the_terminal() -> ColourChoice {
    let variable = |name: &str| std::env::var(name).unwrap_or_default();
    let has_256_colours =
        cfg!(windows) || is_set("COLORTERM") || variable("TERM").contains("256color");
    // Some terminals tell their text's colour and their background's here.
    let is_light = matches!(variable("COLORFGBG").rsplit(';').next(), Some("7" | "15"));
    if !has_256_colours {
        ColourChoice::Terminal
    } else if is_light {
        ColourChoice::Light
    } else {
        ColourChoice::Dark
    }
}

impl Palette {
    pub fn new(choice: Option<ColourChoice>) -> Self {
        if is_set("NO_COLOR") {
            return Self::NoColour;
        }
        match choice.unwrap_or_else(suited_to_the_terminal) {
            ColourChoice::Dark => Self::Own(&DARK),
            ColourChoice::Light => Self::Own(&LIGHT),
            ColourChoice::Contrast => Self::Own(&CONTRAST),
            ColourChoice::Terminal => Self::Terminal,
        }
    }

    pub fn style(self, ink: Ink) -> Style {
        let style = if ink == Ink::Strong {
            Style::new().bold()
        } else {
            Style::new()
        };
        match (self, ink) {
            (Self::Own(scheme), _) => {
                let (letters, background) = scheme.colours(ink);
                style
                    .fg(Color::Indexed(letters))
                    .bg(Color::Indexed(background))
            }
            (Self::Terminal, Ink::Text(role)) => {
                style.fg(letters_among_16(role).map_or(Color::Reset, Color::Indexed))
            }
            (Self::Terminal, Ink::Shape(role)) => style.fg(Color::Indexed(fill_among_16(role))),
            (Self::Terminal, Ink::On(role)) => style
                .fg(Color::Indexed(letters_on_fill_among_16(role)))
                .bg(Color::Indexed(fill_among_16(role))),
            (Self::NoColour, Ink::On(_)) => style.reversed(),
            (Self::Terminal | Self::NoColour, _) => style,
        }
    }

    pub fn border(self) -> Style {
        match self {
            Self::Own(scheme) => self.style(Ink::Plain).fg(Color::Indexed(scheme.border)),
            Self::Terminal | Self::NoColour => Style::new(),
        }
    }

    /// The escape sequence that turns an ink on, for text that ratatui does not draw.
    pub fn escape(self, ink: Ink) -> String {
        let style = self.style(ink);
        let mut codes = vec!["0".to_owned()];
        for (layer, colour) in [(38, style.fg), (48, style.bg)] {
            if let Some(Color::Indexed(number)) = colour {
                codes.push(format!("{layer};5;{number}"));
            }
        }
        for (code, modifier) in [("1", Modifier::BOLD), ("7", Modifier::REVERSED)] {
            if style.add_modifier.contains(modifier) {
                codes.push(code.to_owned());
            }
        }
        format!("\x1b[{}m", codes.join(";"))
    }
}

/// Which of them letters take on that fill.
pub fn letters_on_fill_among_16(role: Role) -> u8 {
    if role == Role::Accent { 15 } else { 0 }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// As WCAG defines it, for a colour of the 6 × 6 × 6 cube or of the greys.
    fn luminance(colour: u8) -> f64 {
        let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
        let channels = match colour {
            232.. => [8 + 10 * (colour - 232); 3],
            _ => [36, 6, 1].map(|place| level((colour - 16) / place % 6)),
        };
        let [red, green, blue] = channels.map(|channel| match f64::from(channel) / 255.0 {
            share if share <= 0.04045 => share / 12.92,
            share => ((share + 0.055) / 1.055).powf(2.4),
        });
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }

    fn contrast((letters, background): (u8, u8)) -> f64 {
        let ratio = (luminance(letters) + 0.05) / (luminance(background) + 0.05);
        ratio.max(1.0 / ratio)
    }

    #[test]
    fn all_text_has_a_contrast_of_4_5_to_1_and_of_7_in_the_contrast_palette() {
        assert!((contrast((16, 231)) - 21.0).abs() < 1e-9);
        let mut inks = vec![Ink::Plain, Ink::Quiet, Ink::Strong];
        for role in [
            Role::Neutral,
            Role::Accent,
            Role::Good,
            Role::Bad,
            Role::Clue,
            Role::SideOne,
            Role::SideTwo,
        ] {
            inks.extend([Ink::Text(role), Ink::On(role)]);
        }
        for (name, scheme, least) in [
            ("dark", DARK, 4.5),
            ("light", LIGHT, 4.5),
            ("contrast", CONTRAST, 7.0),
        ] {
            for &ink in &inks {
                let contrast = contrast(scheme.colours(ink));
                assert!(contrast >= least, "{name}, {ink:?}: {contrast}");
            }
        }
    }
}
