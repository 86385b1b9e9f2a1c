//! The trail on a full screen: the chapters, beside the chosen one's picture, idea and buttons.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Alignment, Layout, Rect};

use super::chapters::{Chapters, Chosen, read_a_stage};
use super::in_words;
use crate::app::menu::medals;
use crate::app::session::{Offers, Page, Session};
use crate::engine::deal::Deal;
use crate::engine::deal::setup::STAGE;
use crate::engine::journal::Journal;
use crate::engine::manual::example::Example;
use crate::engine::modes::trail::Activity;
use crate::engine::round::Round;
use crate::kit::picture::canvas::Canvas;
use crate::kit::picture::scene::Purpose;
use crate::kit::picture::{Ink, Line, Role};
use crate::kit::rules::GameEntry;
use crate::kit::rules::course::Place;
use crate::kit::text::t;
use crate::kit::text::typed::{self, TypedLine};
use crate::system::stop::Result;
use crate::system::terminal::editor::Editor;
use crate::system::terminal::keys::{Click, Direction, Key};
use crate::system::terminal::painter::{Buttons, KeyHint, Painter, inside, text_area, wrapped};
use crate::system::terminal::picture_view::request_for;

pub struct TrailPage {
    chapters: Chapters,
    /// Something was opened, so the medals are out of date.
    was_left: bool,
    /// The index of the chosen chapter.
    row: usize,
    activity: Activity,
    editor: Editor,
    messages: Vec<(Ink, String)>,
    rows: Buttons<usize>,
    buttons: Buttons<Activity>,
}

impl TrailPage {
    pub fn new(journal: &Journal, game: &'static GameEntry) -> Self {
        let chapters = Chapters::of(journal, game);
        let row = chapters.current();
        Self {
            activity: chapters.trail.next_in(chapters.places[row]),
            chapters,
            was_left: false,
            row,
            editor: Editor::default(),
            messages: Vec::new(),
            rows: Buttons::default(),
            buttons: Buttons::default(),
        }
    }

    fn place(&self) -> Place {
        self.chapters.places[self.row]
    }

    fn chosen(&self) -> Chosen {
        Chosen::In(self.place(), self.activity)
    }

    fn go_to_chapter(&mut self, row: usize) {
        self.row = row.min(self.chapters.places.len() - 1);
        self.activity = self.chapters.trail.next_in(self.place());
    }

    fn step(&mut self, way: Direction) {
        let activities = Activity::all_of(self.place());
        let at = activities
            .iter()
            .take_while(|&&other| other != self.activity)
            .count();
        match way {
            Direction::Up => self.go_to_chapter(self.row.saturating_sub(1)),
            Direction::Down => self.go_to_chapter(self.row + 1),
            Direction::Left => self.activity = activities[at.saturating_sub(1)],
            Direction::Right => self.activity = activities[(at + 1).min(activities.len() - 1)],
        }
    }

    fn click(&mut self, click: Click) -> Option<Chosen> {
        if let Some(row) = self.rows.clicked(click) {
            self.go_to_chapter(row);
        }
        self.activity = self.buttons.clicked(click)?;
        Some(self.chosen())
    }

    fn read(&mut self, line: TypedLine) -> Option<Option<Chosen>> {
        self.editor.replace("");
        if line.as_deref().is_ok_and(typed::is_way_back) {
            return Some(None);
        }
        match line.and_then(|text| read_a_stage(&text)) {
            Ok(number) => return Some(Some(Chosen::Stage(number))),
            Err(problem) => {
                self.messages = vec![(Ink::BAD, problem.asking_for(&STAGE.values()).to_string())]
            }
        }
        None
    }

    fn draw_chapters(&mut self, painter: &mut Painter, pane: Rect) {
        painter.pane(pane, &self.chapters.title());
        let bottom = pane.bottom() - 1;
        painter.on_border(
            pane,
            bottom,
            Alignment::Right,
            Ink::Plain,
            &self.chapters.progress(),
        );
        let width = self.chapters.name_width();
        let line = |(row, &place): (usize, &Place)| {
            let (pointer, ink) = if row == self.row {
                ('►', Ink::On(Role::Accent))
            } else {
                (' ', Ink::Plain)
            };
            let name = format!("{pointer} {:width$} ", place.chapter.name);
            Line::new(ink, name).then(self.chapters.medals_of(place))
        };
        let lines = Vec::from_iter(self.chapters.places.iter().enumerate().map(line));
        let notes = [self.messages.clone(), self.chapters.advice()].concat();
        let note_rows = wrapped(&notes, text_area(pane).width).len() as u16;
        let [list, below, legend] =
            Layout::vertical([Fill(1), Length(note_rows), Length(1)]).areas(text_area(pane));
        let step = if usize::from(list.height) >= 2 * lines.len() {
            2
        } else {
            1
        };
        self.rows = painter.list(pane, list, step, &lines, self.row);
        painter.paragraphs(below, &notes);
        painter.line(legend, &medals::legend());
    }

    /// The chosen puzzle, if it fits. Practice has none yet, so the stage that it is like stands for it.
    fn picture(&self, room: Rect) -> Option<Canvas> {
        let game = self.chapters.game;
        let round = match self.activity {
            Activity::Example => Example::open(game, self.place())?.0.round,
            Activity::Stage(number) => Round::new(Deal::stage(game, number)).ok()?,
            Activity::Practice => Round::new(Deal::stage(
                game,
                self.chapters.trail.stage_practised_in(self.place()),
            ))
            .ok()?,
        };
        let request = request_for(room, Purpose::Preview);
        let scene = round.scene(&request);
        request.fits(&scene).then_some(scene.canvas)
    }

    fn draw_buttons(&mut self, painter: &mut Painter, row: Rect) {
        self.buttons = Buttons::default();
        let mut line = Line::default();
        for activity in Activity::all_of(self.place()) {
            let label = match activity {
                Activity::Example => t!("Exemplo", "Example"),
                Activity::Stage(number) => number.to_string(),
                Activity::Practice => "+".to_owned(),
            };
            let (ink, label) = if activity == self.activity {
                (Ink::On(Role::Accent), format!("[{label}]"))
            } else {
                (Ink::Plain, format!(" {label} "))
            };
            let area = Rect {
                x: row.x + line.width() as u16,
                width: label.len() as u16,
                ..row
            };
            self.buttons.add(area, activity);
            line.push(ink, label);
        }
        painter.line(row, &line);
    }

    fn draw_chapter(&mut self, painter: &mut Painter, pane: Rect) {
        let chapter = self.place().chapter;
        painter.pane(pane, chapter.name.get());
        let room = text_area(pane);
        let lesson = [(Ink::Plain, chapter.lesson.to_string())];
        let lesson_rows = wrapped(&lesson, room.width).len() as u16;
        let [picture, text, _, buttons, about] = Layout::vertical([
            Fill(1),
            Length(lesson_rows),
            Length(1),
            Length(1),
            Length(2),
        ])
        .areas(room);
        let wide = |row: Rect| Rect {
            x: inside(pane).x,
            width: inside(pane).width,
            ..row
        };
        if let Some(canvas) = self.picture(wide(picture)) {
            painter.canvas(wide(picture), &canvas);
        }
        painter.paragraphs(text, &lesson);
        self.draw_buttons(painter, wide(buttons));
        let (name, note) = self.chapters.describe(self.activity);
        painter.paragraphs(about, &[(Ink::Quiet, format!("{name}: {note}"))]);
    }
}

impl Page for TrailPage {
    type Answer = Option<Chosen>;

    fn update(&mut self, session: &mut Session, _: Rect) -> Result {
        if self.was_left {
            let row = self.row;
            let progress = self.chapters.trail.next();
            *self = Self::new(session.store.journal(), self.chapters.game);
            if self.chapters.trail.next() == progress {
                self.go_to_chapter(row);
            }
        }
        self.messages.extend(session.ui.take_messages());
        Ok(())
    }

    fn press(&mut self, key: Key, _: &mut Session) -> Result<Option<Self::Answer>> {
        self.messages.clear();
        let answer = match key {
            Key::Arrow(way) | Key::Scroll(way) => {
                self.step(way);
                None
            }
            Key::Enter if self.editor.is_empty() => Some(Some(self.chosen())),
            Key::Escape if self.editor.is_empty() => Some(None),
            Key::Click(click) => self.click(click).map(Some),
            _ => self.editor.press(key)?.and_then(|line| self.read(line)),
        };
        self.was_left = answer.is_some();
        Ok(answer)
    }

    fn draw(&mut self, painter: &mut Painter) {
        let [body, prompt, keys] =
            Layout::vertical([Fill(1), Length(1), Length(1)]).areas(painter.area());
        let widest_row = |&place: &Place| self.chapters.medals_of(place).width();
        let medals_width = self
            .chapters
            .places
            .iter()
            .map(widest_row)
            .max()
            .unwrap_or(0);
        let width = (self.chapters.name_width() + medals_width + 7).max(34) as u16;
        let [left, right] =
            Layout::horizontal([Length(width.min(body.width / 2 + 2)), Fill(1)]).areas(body);
        self.draw_chapters(painter, left);
        self.draw_chapter(painter, right);
        painter.prompt(prompt, &t!("Ir para a fase", "Go to stage"), &self.editor);
        let hints = [
            KeyHint::new("↑↓", t!("capítulo", "chapter")),
            KeyHint::new("←→", t!("fase", "stage")),
            KeyHint::enter(t!("abrir", "open")),
            KeyHint::back(),
        ];
        painter.key_bar(keys, &hints);
    }
}

impl Offers for TrailPage {
    fn offer(&mut self, session: &mut Session) -> Result<Option<Chosen>> {
        in_words::ask(session, &self.chapters)
    }
}
