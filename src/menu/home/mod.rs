//! The home screen: the list of entries, and a pane about the chosen one.

mod about;
mod list;
mod overview;

use ratatui::layout::Constraint::{Fill, Length, Max, Min};
use ratatui::layout::{Alignment, Layout, Rect};

use super::choices::Choices;
use super::entries::{Choice, entries, read};
use crate::dealing::{time_to_midnight, today};
use crate::picture::{Ink, Line, Role, lettering};
use crate::session::Session;
use crate::stop::Result;
use crate::terminal::editor::Editor;
use crate::terminal::keys::{Direction, Key};
use crate::terminal::painter::{Buttons, KeyHint, Painter, text_area, wrapped};
use crate::text::t;
use crate::text::typed::{self, TypedLine};
use overview::Overview;

/// More than this is left on the ordinary screen to be read, before the home screen hides it.
const MOST_PARAGRAPHS_SHOWN: usize = 2;

struct Home {
    entries: Choices<Choice>,
    /// The place of the chosen entry.
    active: usize,
    editor: Editor,
    /// A refusal, or what was said just before the screen opened.
    message: Vec<(Ink, String)>,
    /// It takes reading the results, which must not hold up the first drawing.
    overview: Option<Overview>,
    rows: Buttons<usize>,
    keys: Buttons<Key>,
}

/// `active` is where the cursor starts, and where it is left.
pub fn choose(session: &mut Session, active: &mut usize) -> Result<Choice> {
    session.tell_notices();
    let mut message = session.ui.take_unseen();
    if message.len() > MOST_PARAGRAPHS_SHOWN {
        session.pause()?;
        message.clear();
    }
    let mut home = Home {
        entries: entries(),
        active: *active,
        editor: Editor::default(),
        message,
        overview: None,
        rows: Buttons::default(),
        keys: Buttons::default(),
    };
    session.ui.screen.draw(|painter| home.draw(painter))?;
    home.overview = Some(Overview::read(&mut session.store));
    home.message.extend(
        session
            .store
            .take_notices()
            .into_iter()
            .map(|notice| (Ink::BAD, notice)),
    );
    loop {
        if home
            .overview
            .as_ref()
            .is_some_and(|overview| overview.date != today())
        {
            home.overview = Some(Overview::read(&mut session.store));
        }
        if !session.ui.keyboard.has_key()? {
            session.ui.screen.draw(|painter| home.draw(painter))?;
        }
        if let Some(key) = session.ui.next_key(Some(time_to_midnight()))?
            && let Some(choice) = home.press(key)?
        {
            session.speaker.cut();
            *active = home.active;
            return Ok(choice);
        }
    }
}

impl Home {
    fn chosen(&self) -> Choice {
        self.entries.value_at(self.active).unwrap_or(Choice::Leave)
    }

    fn press(&mut self, key: Key) -> Result<Option<Choice>> {
        if key != Key::Redraw {
            self.message.clear();
        }
        match key {
            Key::Arrow(way @ (Direction::Up | Direction::Down)) | Key::Scroll(way) => {
                self.step(way)
            }
            Key::Enter if self.editor.is_empty() => return Ok(Some(self.chosen())),
            Key::Char('?') if self.editor.is_empty() => return Ok(Some(self.help())),
            Key::Click(click) => {
                if let Some(key) = self.keys.clicked(click) {
                    return self.press(key);
                }
                if let Some(place) = self.rows.clicked(click) {
                    self.active = place;
                    return Ok(Some(self.chosen()));
                }
            }
            _ => match self.editor.press(key)? {
                Some(line) => return Ok(self.read(line)),
                None => {
                    self.active = self
                        .entries
                        .find(self.editor.text().trim())
                        .unwrap_or(self.active)
                }
            },
        }
        Ok(None)
    }

    fn help(&self) -> Choice {
        match self.chosen() {
            Choice::Game(game) => Choice::Help(Some(game)),
            _ => Choice::Help(None),
        }
    }

    /// To the next entry in that direction, going round at the ends.
    fn step(&mut self, way: Direction) {
        let count = self.entries.items().len();
        let forward = if way == Direction::Up { count - 1 } else { 1 };
        self.active = (self.active + forward) % count;
        self.editor.replace("");
    }

    fn read(&mut self, line: TypedLine) -> Option<Choice> {
        self.editor.replace("");
        if line
            .as_deref()
            .is_ok_and(|line| typed::is_any_of(&typed::QUIT, line))
        {
            return Some(Choice::Leave);
        }
        match line.and_then(|line| read(&self.entries, &line)) {
            Ok(typed) => {
                self.active = typed.place.unwrap_or(self.active);
                Some(typed.choice)
            }
            Err(problem) => {
                let wanted = self.entries.prompt(String::new()).wanted;
                self.message = vec![(Ink::BAD, problem.asking_for(&wanted).to_string())];
                None
            }
        }
    }

    fn draw(&mut self, painter: &mut Painter) {
        let window = painter.area();
        let is_spacious = window.width >= 100 && window.height >= 30;
        let title_height = if is_spacious { 5 } else { 1 };
        let [first_row, title, body, last_row] =
            Layout::vertical([Length(1), Length(title_height), Fill(1), Length(1)]).areas(window);
        let for_readers = t!(
            " Usa leitor de tela? Digite acessivel.",
            " Using a screen reader? Type accessible."
        );
        painter.line(first_row, &Line::new(Ink::Quiet, for_readers));
        self.draw_title(painter, title);

        let [list_pane, about_pane] =
            Layout::horizontal([Length(list::width(window.width)), Fill(1)]).areas(body);
        self.rows = list::draw(
            painter,
            list_pane,
            &self.entries,
            self.active,
            self.overview.as_ref(),
        );
        if !about_pane.is_empty() {
            about::draw(
                painter,
                about_pane,
                &self.entries.items()[self.active],
                self.chosen(),
                self.overview.as_ref(),
            );
        }
        if !self.message.is_empty() {
            let height = wrapped(&self.message, text_area(body).width).len() as u16 + 2;
            let [_, pane] = Layout::vertical([Fill(1), Length(height)]).areas(body);
            painter.pane(pane, "");
            painter.paragraphs(text_area(pane), &self.message);
        }

        let [prompt, keys] = Layout::horizontal([Min(39), Max(38)]).areas(last_row);
        painter.prompt(
            prompt,
            &t!("Número ou nome", "Number or name"),
            &self.editor,
        );
        let hints = [
            KeyHint::new(t!("setas", "arrows"), t!("escolher", "choose")),
            KeyHint::new("Enter", t!("abrir", "open")).doing(Key::Enter),
            KeyHint::new("?", t!("ajuda", "help")).doing(Key::Char('?')),
        ];
        self.keys = painter.key_bar(keys, &hints);
    }

    fn draw_title(&self, painter: &mut Painter, area: Rect) {
        let title = t!("JOGOS DE LÓGICA", "LOGIC GAMES");
        match lettering::words(&title, Ink::Shape(Role::Accent)) {
            Some(letters) if area.height > 1 => painter.canvas(area, &letters.draw(1)),
            _ => painter.line(area, &Line::new(Ink::Strong, format!(" {title}"))),
        }
        if let Some(streak) = self
            .overview
            .as_ref()
            .and_then(|overview| overview.streak.in_words())
        {
            painter.on_border(
                area,
                area.bottom() - 1,
                Alignment::Right,
                Ink::CLUE,
                &streak,
            );
        }
    }
}
