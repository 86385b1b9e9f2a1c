//! The home screen: the list of entries, and a pane about the chosen one.

mod about;
mod game_pane;
mod list;
mod overview;

use std::cell::RefCell;

use ratatui::layout::Constraint::{Fill, Length, Max, Min};
use ratatui::layout::{Alignment, Layout, Margin, Rect};

use super::entries::{Choice, entries, read};
use super::game_page::GamePage;
use super::place::{Depth, Menu};
use crate::app::cli::names::REVIEW;
use crate::app::session::choices::Choices;
use crate::app::session::offer::{Offer, OfferKind};
use crate::app::session::{Offers, Page, Session};
use crate::engine::journal::Journal;
use crate::games;
use crate::kit::picture::{Ink, Line, Role, lettering};
use crate::kit::text::t;
use crate::kit::text::typed::{self, BACK, TypedLine};
use crate::system::date::{time_to_midnight, today};
use crate::system::stop::Result;
use crate::system::terminal::Item;
use crate::system::terminal::editor::Editor;
use crate::system::terminal::keys::{Click, Direction, Key};
use crate::system::terminal::painter::{Buttons, KeyHint, Painter, wrapped};
use game_pane::GamePane;
use overview::Overview;
use std::time::Duration;

struct Home<'a> {
    entries: Choices<Choice>,
    place: &'a mut Menu,
    editor: Editor,
    /// A refusal, or what was said since the last page.
    message: Vec<(Ink, String)>,
    /// It takes reading the results, which must not hold up the first drawing.
    overview: Option<Overview>,
    was_drawn: bool,
    /// Of the chosen entry, if that is a game.
    game: Option<GamePane>,
    rows: Buttons<usize>,
}

pub fn choose(session: &mut Session, place: &mut Menu) -> Result<Choice> {
    let mut home = Home {
        entries: entries(),
        place,
        editor: Editor::default(),
        message: Vec::new(),
        overview: None,
        was_drawn: false,
        game: None,
        rows: Buttons::default(),
    };
    let choice = session.open(&mut home)?;
    place.follow(choice);
    Ok(choice)
}

impl Offers for Home<'_> {
    fn offer(&mut self, session: &mut Session) -> Result<Choice> {
        if let Some(entry) = self.place.entry.filter(|_| self.place.depth == Depth::Game) {
            let game = &games::ALL[entry];
            let page = GamePage::of(
                session.store.journal(),
                game,
                self.place.last_chosen.get(&entry).copied(),
            );
            let choices = page.actions.map(|action| Choice::InGame(game, action));
            let choices = choices.with_way_out(BACK).with_word(REVIEW, Choice::Review);
            if let Some(choice) = choices.pick(session, game.info.name.get())? {
                return Ok(choice);
            }
        }
        self.place.depth = Depth::List;
        let typed_line = RefCell::new(String::new());
        let read = |text: &str| match read(&self.entries, text)?.choice {
            Choice::Pasted => {
                typed_line.replace(text.to_owned());
                Ok(Some(Choice::Pasted))
            }
            // A bare `ajuda` is for the list.
            Choice::Help(None) => Err(typed::not_understood()),
            choice => Ok(Some(choice)),
        };
        let question = t!(
            "Escolha pelo número ou pelo nome",
            "Choose by number or by name"
        );
        let offer = Offer {
            kind: OfferKind::MainMenu,
            title: Some(t!("Jogos de lógica", "Logic games")),
            read: Some(&read),
            ..Offer::new(&question, &self.entries)
        };
        let choice = session.pick(&offer)?.unwrap_or(Choice::Leave);
        self.place.note_a_call(&typed_line.take());
        Ok(choice)
    }
}

impl Page for Home<'_> {
    type Answer = Choice;

    fn update(&mut self, session: &mut Session, _: Rect) -> Result {
        if self.was_drawn || self.place.entry.is_some() {
            self.read_the_results(session);
        } else {
            self.follow(&Journal::default());
        }
        self.message.extend(session.ui.take_messages());
        Ok(())
    }

    fn next_frame(&self) -> Option<Duration> {
        match self.overview {
            Some(_) => Some(time_to_midnight()),
            None => Some(Duration::ZERO),
        }
    }

    fn press(&mut self, key: Key, session: &mut Session) -> Result<Option<Choice>> {
        // A key may have been typed ahead of the first drawing.
        self.read_the_results(session);
        let choice = self.obey(key)?;
        self.editor.take_in_a_paste(&mut session.ui.keyboard)?;
        if !self.place.is_in_a_game() && !self.editor.is_empty() {
            let named = self.entries.find(self.editor.text().trim());
            self.go_to(named.unwrap_or(self.active()));
        }
        Ok(choice)
    }

    fn draw(&mut self, painter: &mut Painter) {
        self.was_drawn = true;
        self.draw_all(painter);
    }
}

impl Home<'_> {
    fn read_the_results(&mut self, session: &mut Session) {
        if self
            .overview
            .as_ref()
            .is_none_or(|overview| overview.day.date != today())
        {
            self.take(Overview::read(&mut session.store));
            self.game = None;
        }
        self.follow(session.store.journal());
    }
    fn active(&self) -> usize {
        self.place.entry.unwrap_or(0)
    }

    fn chosen(&self) -> Choice {
        self.entries
            .value_at(self.active())
            .unwrap_or(Choice::Leave)
    }

    /// The first time, the cursor goes to where the player last was.
    fn take(&mut self, overview: Overview) {
        let mut places = 0..self.entries.items().len();
        let last = overview
            .last_played
            .and_then(|last| places.find(|&place| self.entries.value_at(place) == Some(last)));
        self.place.entry.get_or_insert(last.unwrap_or(0));
        self.overview = Some(overview);
    }

    /// Keeps the game's pane in step with the cursor.
    fn follow(&mut self, journal: &Journal) {
        match self.chosen() {
            Choice::Game(game) if self.game.as_ref().is_some_and(|pane| pane.game == game) => {}
            Choice::Game(game) => {
                self.game = Some(GamePane::new(
                    journal,
                    game,
                    self.place.last_chosen.get(&self.active()).copied(),
                ))
            }
            _ => self.game = None,
        }
    }

    fn open_game(&mut self) -> Option<&mut GamePane> {
        self.game.as_mut().filter(|_| self.place.is_in_a_game())
    }

    fn go_to(&mut self, place: usize) {
        self.place.entry = Some(place);
        self.place.depth = Depth::List;
    }

    /// What Enter gives.
    fn opened(&mut self) -> Choice {
        match self.open_game() {
            Some(pane) => Choice::InGame(pane.game, pane.chosen()),
            None => self.chosen(),
        }
    }

    fn obey(&mut self, key: Key) -> Result<Option<Choice>> {
        if key != Key::Redraw {
            self.message.clear();
        }
        let is_typing = !self.editor.is_empty();
        match key {
            Key::Arrow(Direction::Left | Direction::Right) if is_typing => {
                drop(self.editor.press(key)?)
            }
            Key::Arrow(way) | Key::Scroll(way) => self.step(way),
            Key::Enter if !is_typing => return Ok(Some(self.opened())),
            Key::Escape if !is_typing && self.place.is_in_a_game() => {
                self.place.depth = Depth::List
            }
            // It takes two to leave, so that one Esc too many does not.
            Key::Escape if !is_typing && self.chosen() == Choice::Leave => {
                return Ok(Some(Choice::Leave));
            }
            Key::Escape if !is_typing => self.go_to(self.entries.items().len() - 1),
            Key::Char('?') if !is_typing => {
                return Ok(Some(Choice::Help(self.game.as_ref().map(|pane| pane.game))));
            }
            Key::Click(click) => return Ok(self.click(click)),
            _ => return Ok(self.editor.press(key)?.and_then(|line| self.read(line))),
        }
        Ok(None)
    }

    fn click(&mut self, click: Click) -> Option<Choice> {
        if let Some(is_chosen) = self.game.as_mut().and_then(|pane| pane.click(click)) {
            self.place.depth = Depth::Game;
            return is_chosen.then(|| self.opened());
        }
        self.go_to(self.rows.clicked(click)?);
        Some(self.chosen())
    }

    /// It goes round at the ends.
    fn step(&mut self, way: Direction) {
        self.editor.replace("");
        let count = self.entries.items().len();
        match (self.open_game().map(|pane| pane.step(way)), way) {
            (Some(false), Direction::Left) => self.place.depth = Depth::List,
            (None, Direction::Right) if self.game.is_some() => self.place.depth = Depth::Game,
            (None, Direction::Up) => self.go_to((self.active() + count - 1) % count),
            (None, Direction::Down) => self.go_to((self.active() + 1) % count),
            _ => {}
        }
    }

    fn read(&mut self, line: TypedLine) -> Option<Choice> {
        self.editor.replace("");
        let text = line.as_deref().unwrap_or_default();
        self.place.note_a_call(text);
        if self.open_game().is_some_and(|pane| pane.go_to(text)) {
            return Some(self.opened());
        }
        if BACK.matches(text) {
            self.place.depth = Depth::List;
            return None;
        }
        if typed::is_any_of(&typed::QUIT, text) {
            return Some(Choice::Leave);
        }
        match line.and_then(|line| read(&self.entries, &line)) {
            Ok(typed) => {
                self.go_to(typed.place.unwrap_or(self.active()));
                Some(typed.choice)
            }
            Err(problem) => {
                self.message = vec![(
                    Ink::BAD,
                    problem
                        .asking_for(&Item::wanted(self.entries.items()))
                        .to_string(),
                )];
                None
            }
        }
    }

    fn draw_all(&mut self, painter: &mut Painter) {
        let window = painter.area();
        let title_height = if window.width >= 100 && window.height >= 30 {
            5
        } else {
            1
        };
        let message_height = wrapped(&self.message, window.width - 2)
            .len()
            .min(usize::from(window.height / 3));
        let rows = [
            Length(1),
            Length(title_height),
            Fill(1),
            Length(message_height as u16),
            Length(1),
        ];
        let [first_row, title, body, message, last_row] = Layout::vertical(rows).areas(window);
        let for_readers = t!(
            " Usa leitor de tela? Digite acessivel.",
            " Using a screen reader? Type accessible."
        );
        painter.line(first_row, &Line::new(Ink::Quiet, for_readers));
        if let Some(invitation) = self.overview.as_ref().and_then(Overview::invitation) {
            painter.on_border(
                first_row,
                first_row.y,
                Alignment::Right,
                Ink::CLUE,
                &invitation,
            );
        }
        self.draw_title(painter, title);
        self.draw_panes(painter, body);
        painter.paragraphs(message.inner(Margin::new(1, 0)), &self.message);
        let [prompt, keys] = Layout::horizontal([Min(28), Max(51)]).areas(last_row);
        painter.prompt(
            prompt,
            &t!("Número ou nome", "Number or name"),
            &self.editor,
        );
        let mut hints = vec![
            KeyHint::arrows(),
            KeyHint::enter(t!("abrir", "open")),
            KeyHint::letter('?', t!("ajuda", "help")),
        ];
        if self.place.is_in_a_game() {
            hints[1] = KeyHint::enter(t!("jogar", "play"));
            hints.push(KeyHint::back());
        }
        painter.key_bar(keys, &hints);
    }

    /// A narrow window has only the pane that is in use.
    fn draw_panes(&mut self, painter: &mut Painter, body: Rect) {
        let is_in_a_game = self.place.is_in_a_game();
        let width = match list::width(body.width) {
            all if all == body.width && is_in_a_game => 0,
            width => width,
        };
        let [list_pane, about_pane] = Layout::horizontal([Length(width), Fill(1)]).areas(body);
        self.rows = Buttons::default();
        if !list_pane.is_empty() {
            self.rows = list::draw(
                painter,
                list_pane,
                &self.entries,
                self.active(),
                !is_in_a_game,
                self.overview.as_ref(),
            );
        }
        match &mut self.game {
            _ if about_pane.is_empty() => {}
            Some(pane) => pane.draw(painter, about_pane, is_in_a_game),
            None => about::draw(
                painter,
                about_pane,
                &self.entries.items()[self.active()],
                self.chosen(),
                self.overview.as_ref(),
            ),
        }
    }

    fn draw_title(&self, painter: &mut Painter, area: Rect) {
        let title = t!("JOGOS DE LÓGICA", "LOGIC GAMES");
        match lettering::words(&title, Ink::Shape(Role::Accent)) {
            Some(letters) if area.height > 1 => painter.canvas(area, &letters.draw(1)),
            _ => painter.line(area, &Line::new(Ink::Strong, format!(" {title}"))),
        }
        if let Some(overview) = &self.overview {
            painter.on_border(
                area,
                area.bottom() - 1,
                Alignment::Right,
                Ink::CLUE,
                &overview.greeting,
            );
        }
    }
}
