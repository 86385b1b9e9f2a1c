//! Choosing the colours, on a page that wears each palette as the cursor comes to it.

use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Layout, Rect};

use crate::app::play;
use crate::app::session::choices::Choices;
use crate::app::session::{Offers, Page, Session};
use crate::games;
use crate::kit::options::OptionValue;
use crate::kit::picture::Line;
use crate::kit::text::t;
use crate::system::settings::COLOURS;
use crate::system::stop::{Result, Stop};
use crate::system::terminal::keys::{Direction, Key};
use crate::system::terminal::painter::{Buttons, KeyHint, Painter, inside, text_area};

struct PalettePage {
    palettes: Choices<usize>,
    active: usize,
    rows: Buttons<usize>,
}

/// The number of the one that was chosen. It changes no setting.
pub fn choose(session: &mut Session) -> Result<Option<usize>> {
    let notes = [
        t!("para um fundo escuro", "for a dark background"),
        t!("para um fundo claro", "for a light background"),
        t!("forte, para baixa visão", "strong, for low vision"),
        t!("as cores do seu terminal", "your terminal's own colours"),
    ];
    let mut palettes = Choices::new();
    for (value, (&name, note)) in COLOURS.spec.choices().iter().zip(notes).enumerate() {
        palettes.add(name, note, value);
    }
    let active = session.settings.number(&COLOURS.spec).unwrap_or(0);
    palettes.default_to(active);
    let chosen = session.open(&mut PalettePage {
        palettes,
        active,
        rows: Buttons::default(),
    });
    session.ui.wear(session.settings.get(&COLOURS));
    chosen
}

impl Page for PalettePage {
    type Answer = Option<usize>;

    fn update(&mut self, session: &mut Session, _: Rect) -> Result {
        session.ui.wear(OptionValue::of(Some(self.active)));
        Ok(())
    }

    fn press(&mut self, key: Key, _: &mut Session) -> Result<Option<Self::Answer>> {
        let count = self.palettes.items().len();
        match key {
            Key::Enter => return Ok(Some(Some(self.active))),
            Key::Escape => return Ok(Some(None)),
            Key::EndOfInput => return Err(Stop::EndOfInput),
            Key::Arrow(Direction::Up) => self.active = (self.active + count - 1) % count,
            Key::Arrow(Direction::Down) => self.active = (self.active + 1) % count,
            Key::Char(digit) => {
                self.active = self
                    .palettes
                    .find(&digit.to_string())
                    .unwrap_or(self.active)
            }
            Key::Click(click) => self.active = self.rows.clicked(click).unwrap_or(self.active),
            _ => {}
        }
        Ok(None)
    }

    fn draw(&mut self, painter: &mut Painter) {
        let items = self.palettes.items();
        let window = painter.area().centered(Max(100), Max(32));
        let [list, sample, keys] =
            Layout::vertical([Length(items.len() as u16 + 2), Fill(1), Length(1)]).areas(window);
        painter.pane(list, &t!("Cores", "Colours"));
        let lines: Vec<Line> = (0..)
            .zip(items)
            .map(|(place, item)| item.line(10, place == self.active))
            .collect();
        self.rows = painter.list(list, text_area(list), 1, &lines, self.active);
        painter.pane(sample, &t!("Fica assim", "It looks like this"));
        if let Some(game) = games::ALL.last() {
            painter.canvas(inside(sample), &play::sample::picture(game, inside(sample)));
        }
        painter.key_bar(keys, &KeyHint::of_a_list(t!("usar", "use")));
    }
}

impl Offers for PalettePage {
    fn offer(&mut self, session: &mut Session) -> Result<Option<usize>> {
        self.palettes.pick(session, COLOURS.spec.about.get())
    }
}
