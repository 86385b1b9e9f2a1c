//! The home screen's pane for a game: its picture, what it is, and its page.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use crate::app::menu::game_page::{Action, GamePage};
use crate::app::play;
use crate::engine::deal::setup::DIFFICULTY;
use crate::engine::journal::Journal;
use crate::kit::picture::{Ink, Line, Role};
use crate::kit::rules::GameEntry;
use crate::kit::rules::difficulty::Difficulty;
use crate::kit::text::typed;
use crate::system::terminal::Item;
use crate::system::terminal::keys::{Click, Direction};
use crate::system::terminal::painter::{Buttons, Painter, text_area, wrapped};

pub struct GamePane {
    pub game: &'static GameEntry,
    page: GamePage,
    /// The place of the chosen action.
    active: usize,
    rows: Buttons<usize>,
    arrows: Buttons<Direction>,
}

impl GamePane {
    pub fn new(journal: &Journal, game: &'static GameEntry, last_chosen: Option<Action>) -> Self {
        let page = GamePage::of(journal, game, last_chosen);
        Self {
            game,
            active: page.actions.place_of_the_default(),
            page,
            rows: Buttons::default(),
            arrows: Buttons::default(),
        }
    }

    pub fn chosen(&self) -> Action {
        match self.page.actions.value_at(self.active) {
            Some(Action::Puzzle(_)) => Action::Puzzle(Some(self.page.difficulty)),
            action => action.unwrap_or(Action::Classic),
        }
    }

    /// Tells whether the arrow meant anything here.
    pub fn step(&mut self, way: Direction) -> bool {
        let count = self.page.actions.items().len();
        let difficulty = self.page.difficulty.get();
        match (way, self.chosen()) {
            (Direction::Up, _) => self.active = (self.active + count - 1) % count,
            (Direction::Down, _) => self.active = (self.active + 1) % count,
            (Direction::Left, Action::Puzzle(_)) => {
                self.page.difficulty = Difficulty::nearest_to(difficulty - 1)
            }
            (Direction::Right, Action::Puzzle(_)) => {
                self.page.difficulty = Difficulty::nearest_to(difficulty + 1)
            }
            _ => return false,
        }
        true
    }

    /// Goes to the action with this name, and tells whether there is one. Numbers are the list's.
    pub fn go_to(&mut self, name: &str) -> bool {
        let place = self
            .page
            .actions
            .find(name)
            .ok()
            .filter(|_| typed::integer(name).is_err());
        self.active = place.unwrap_or(self.active);
        place.is_some()
    }

    /// Gives whether the click chose an action, or nothing if it was not on the page.
    pub fn click(&mut self, click: Click) -> Option<bool> {
        self.active = self.rows.clicked(click)?;
        Some(!self.arrows.clicked(click).is_some_and(|way| self.step(way)))
    }

    pub fn draw(&mut self, painter: &mut Painter, pane: Rect, has_focus: bool) {
        painter.pane(pane, self.game.info.name.get());
        let room = text_area(pane);
        let pitch = [(Ink::Strong, self.game.info.pitch.to_string())];
        let step = if room.height >= 36 { 2 } else { 1 };
        let heights = [
            wrapped(&pitch, room.width).len(),
            step * self.page.actions.items().len(),
        ];
        let [pitch_rows, action_rows] = heights.map(|rows| Length(rows as u16));
        let [picture, text, actions] = Layout::vertical([Fill(1), pitch_rows, action_rows])
            .spacing(1)
            .areas(room);
        let picture = Rect {
            x: pane.x + 1,
            width: pane.width - 2,
            ..picture
        };
        let sample = play::sample::picture(self.game, picture);
        if sample.height() <= picture.height.into() {
            painter.canvas(picture, &sample);
        }
        painter.paragraphs(text, &pitch);
        self.rows = Buttons::default();
        self.arrows = Buttons::default();
        for (place, row) in actions
            .rows()
            .step_by(step)
            .enumerate()
            .take(self.page.actions.items().len())
        {
            self.draw_action(painter, row, place, has_focus && place == self.active);
        }
    }

    fn draw_action(&mut self, painter: &mut Painter, row: Rect, place: usize, is_active: bool) {
        let Item { name, note, .. } = &self.page.actions.items()[place];
        let (pointer, ink) = if is_active {
            ('►', Ink::On(Role::Accent))
        } else {
            (' ', Ink::Plain)
        };
        let mut line = Line::new(ink, format!("{pointer} {name:10}")).with(Ink::Plain, " ");
        if let Some(Action::Puzzle(_)) = self.page.actions.value_at(place) {
            line.push(Ink::Quiet, DIFFICULTY.name.get());
            let difficulty = format!("{:^2}", self.page.difficulty.get());
            for (way, arrow, after) in [
                (Direction::Left, " ◄ ", &difficulty[..]),
                (Direction::Right, "► ", ""),
            ] {
                self.arrows.add(
                    Rect {
                        x: row.x + line.width() as u16,
                        width: 3,
                        ..row
                    },
                    way,
                );
                line = line.with(Ink::ACCENT, arrow).with(Ink::Strong, after);
            }
        } else {
            line.push(Ink::Quiet, note);
        }
        painter.line(row, &line);
        self.rows.add(row, place);
    }
}
