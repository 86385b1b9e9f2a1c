//! Every game's trail on one screen, as a map of medals to pick a stage from.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use crate::app::play;
use crate::app::session::choices::Choices;
use crate::app::session::offer::Offer;
use crate::app::session::{Offers, Page, Session};
use crate::engine::deal::Deal;
use crate::engine::deal::setup::STAGE;
use crate::engine::journal::Journal;
use crate::engine::modes::trail::Trail;
use crate::engine::round::Round;
use crate::games;
use crate::kit::picture::scene::{Purpose, Scene, Size};
use crate::kit::picture::target::Target;
use crate::kit::picture::tile::Tile;
use crate::kit::picture::{Ink, Line, Passage, Role};
use crate::kit::rules::GameEntry;
use crate::kit::rules::goal::Medal;
use crate::kit::rules::stage::COURSE;
use crate::kit::text::typed::{self, BACK, TypedLine};
use crate::kit::text::{capitalised, runs, t};
use crate::system::stop::Result;
use crate::system::terminal::editor::Editor;
use crate::system::terminal::keys::{Click, Direction, Key};
use crate::system::terminal::painter::{KeyHint, Painter, inside, text_area};
use crate::system::terminal::picture_view::{Highlights, PictureView, request_for};

/// The columns for a game's name.
const NAME_WIDTH: usize = 13;

#[derive(Clone, Copy)]
pub struct ChosenStage {
    pub game: &'static GameEntry,
    pub number: usize,
}

fn look_of(medal: Option<Medal>) -> (Role, char) {
    medal.map_or((Role::Neutral, '·'), |medal| (medal.role(), medal.sign()))
}

pub fn legend() -> Line {
    let mut line = Line::default();
    for medal in Medal::ALL {
        let (role, glyph) = look_of(Some(medal));
        line = line
            .with(Ink::Text(role), glyph)
            .with(Ink::Quiet, format!(" {}   ", medal.name()));
    }
    line
}

/// One game's medals, for running text.
fn overview(trail: &Trail) -> Passage {
    const PER_LINE: usize = 10;
    let mut lines = vec![Line::default(); COURSE / PER_LINE];
    for number in 1..=COURSE {
        let (role, glyph) = look_of(trail.medals.get(&number).copied());
        lines[(number - 1) / PER_LINE].push(Ink::Text(role), format!(" {number:>2}{glyph}"));
    }
    let mut words = Vec::new();
    for medal in Medal::ALL {
        let stages = trail.stages_with(medal);
        if !stages.is_empty() {
            words.push(format!(
                "{}: {}.",
                capitalised(medal.name().get()),
                runs(&stages)
            ));
        }
    }
    if words.is_empty() {
        words.push(t!("Nenhuma medalha ainda.", "No medals yet."));
    }
    lines.extend(words.iter().map(Line::plain));
    Passage::Drawing { lines, words }
}

fn is_complete() -> String {
    t!(
        "A trilha está completa. Para mais, abra Enigma, na página do jogo.",
        "The trail is complete. For more, open Puzzle, on the game's page."
    )
}

pub struct TrailMap {
    /// The game was named beforehand, so running text does not ask for it.
    is_game_given: bool,
    /// A stage was chosen, so the medals are out of date.
    was_left: bool,
    games: Vec<&'static GameEntry>,
    trails: Vec<Trail>,
    /// The place of the cursor's game, and its stage.
    row: usize,
    number: usize,
    editor: Editor,
    messages: Vec<(Ink, String)>,
    scene: Scene,
    view: PictureView,
}

impl Offers for TrailMap {
    fn offer(&mut self, session: &mut Session) -> Result<Option<ChosenStage>> {
        if !self.is_game_given {
            let mut games = Choices::new();
            for (row, game) in self.games.iter().enumerate() {
                games.add(game.info.name, self.trails[row].summary(), row);
            }
            games.default_to(self.row);
            let Some(row) = games
                .with_way_out(BACK)
                .pick(session, &t!("Trilha de qual jogo", "Which game's trail"))?
            else {
                return Ok(None);
            };
            self.row = row;
        }
        let game = self.games[self.row];
        let trail = &self.trails[self.row];
        let mut stages = Choices::new();
        for number in 1..=COURSE {
            let medal = trail
                .medals
                .get(&number)
                .map_or(t!("sem medalha", "no medal"), |medal| {
                    medal.name().to_string()
                });
            stages.add_text(&STAGE.describe(number), medal, number);
        }
        stages.default_to(trail.next().unwrap_or(1) - 1);
        if trail.next().is_none() {
            session.say(&is_complete())?;
        }
        let question = t!("Qual fase", "Which stage");
        let offer = Offer {
            title: Some(t!("Trilha de {}", "The trail of {}", game.info.name)),
            overview: Some(overview(trail)),
            read: Some(&|text| STAGE.read(text).map(Some)),
            ..Offer::new(&question, &stages)
        };
        Ok(session
            .pick(&offer)?
            .map(|number| ChosenStage { game, number }))
    }
}

impl TrailMap {
    /// The cursor starts on this game's next stage, or else on the next of the last game played.
    pub fn new(journal: &Journal, game: Option<&'static GameEntry>) -> Self {
        let games: Vec<&GameEntry> = games::ALL
            .iter()
            .filter(|game| game.has_puzzles())
            .collect();
        let trails: Vec<Trail> = games.iter().map(|game| Trail::of(journal, game)).collect();
        let wanted = game.or_else(|| crate::engine::modes::trail::latest_game(journal));
        let row = games
            .iter()
            .position(|&game| Some(game) == wanted)
            .unwrap_or(0);
        Self {
            is_game_given: game.is_some(),
            was_left: false,
            number: trails[row].next().unwrap_or(COURSE),
            games,
            trails,
            row,
            editor: Editor::default(),
            messages: Vec::new(),
            scene: Scene::default(),
            view: PictureView::default(),
        }
    }
    fn chosen(&self) -> ChosenStage {
        ChosenStage {
            game: self.games[self.row],
            number: self.number,
        }
    }

    fn go_to(&mut self, row: usize, column: usize) {
        self.row = row.min(self.games.len() - 1);
        self.number = column.clamp(1, COURSE);
    }

    fn step(&mut self, way: Direction) {
        match way {
            Direction::Up => self.go_to(self.row.saturating_sub(1), self.number),
            Direction::Down => self.go_to(self.row + 1, self.number),
            Direction::Left => self.go_to(self.row, self.number - 1),
            Direction::Right => self.go_to(self.row, self.number + 1),
        }
    }

    fn click(&mut self, click: Click) -> Option<Option<ChosenStage>> {
        if let Some(way) = self.view.arrow_clicked(click) {
            self.step(way);
        }
        let place = self.view.place_clicked(&self.scene, click)?;
        self.go_to(place / COURSE, place % COURSE + 1);
        Some(Some(self.chosen()))
    }

    /// A number is a stage of the cursor's game, and a game's name moves the cursor to it.
    fn read(&mut self, line: TypedLine) -> Option<Option<ChosenStage>> {
        self.editor.replace("");
        let text = line.as_deref().unwrap_or_default();
        if typed::is_way_back(text) {
            return Some(None);
        }
        if let Some(row) = self
            .games
            .iter()
            .position(|game| game.info.name.matches(text))
        {
            self.go_to(row, self.trails[row].next().unwrap_or(COURSE));
            return None;
        }
        match line.and_then(|text| STAGE.read(&text)) {
            Ok(number) => {
                return Some(Some(ChosenStage {
                    number,
                    ..self.chosen()
                }));
            }
            Err(problem) => {
                self.messages = vec![(Ink::BAD, problem.asking_for(&STAGE.values()).to_string())]
            }
        }
        None
    }

    /// Its targets are in rows of one game each.
    fn scene(&self, size: Size) -> Scene {
        let (step, height) = if size == Size::Small { (2, 1) } else { (4, 3) };
        let left_of = |column: usize| NAME_WIDTH + 1 + (column - 1) * step;
        let mut scene = Scene::default();
        for number in
            (1..=COURSE).filter(|number| size > Size::Small || *number == 1 || number % 5 == 0)
        {
            scene.canvas.centre(
                0,
                left_of(number),
                step - 1,
                Ink::Quiet,
                &number.to_string(),
            );
        }
        for (row, game) in self.games.iter().enumerate() {
            let top = 1 + row * height;
            let ink = if row == self.row {
                Ink::Strong
            } else {
                Ink::Plain
            };
            scene
                .canvas
                .put(top + height / 2, 0, ink, game.info.name.get());
            for number in 1..=COURSE {
                let (role, glyph) = look_of(self.trails[row].medals.get(&number).copied());
                let label = glyph.to_string();
                let target = Target::new(number, String::new());
                if size == Size::Small {
                    let ink = if role == Role::Neutral {
                        Ink::Quiet
                    } else {
                        Ink::Text(role)
                    };
                    scene.place(top, left_of(number), ink, &label, target);
                } else {
                    let tile = Tile {
                        size: Size::Medium,
                        width: step - 1,
                    };
                    tile.draw(&mut scene.canvas, top, left_of(number), role, &label);
                    tile.declare(&mut scene, top, left_of(number), target);
                }
            }
        }
        scene.canvas.reserve(0, left_of(COURSE + 1));
        scene
    }
}

impl Page for TrailMap {
    type Answer = Option<ChosenStage>;

    fn update(&mut self, session: &mut Session, _: Rect) -> Result {
        if self.was_left {
            *self = Self::new(session.store.journal(), Some(self.games[self.row]));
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
            Key::Click(click) => self.click(click),
            _ => self.editor.press(key)?.and_then(|line| self.read(line)),
        };
        self.was_left = answer.is_some();
        Ok(answer)
    }

    fn draw(&mut self, painter: &mut Painter) {
        let [map, about, prompt, keys] =
            Layout::vertical([Fill(1), Length(7), Length(1), Length(1)]).areas(painter.area());
        let request = request_for(inside(map), Purpose::Table);
        self.scene = request.largest_that_fits(|size| self.scene(size));
        painter.pane(map, &t!("Trilha", "Trail"));
        let cursor = self.scene.targets.get(self.row * COURSE + self.number - 1);
        self.view.draw(
            painter,
            map,
            &self.scene,
            Highlights {
                cursor,
                ..Highlights::default()
            },
        );
        let legend = Line::plain(" ").then(legend());
        painter.line(
            Rect {
                y: map.bottom() - 1,
                height: 1,
                ..map
            }
            .centered_horizontally(Length(legend.width() as u16 - 2)),
            &legend,
        );

        let ChosenStage { game, number } = self.chosen();
        painter.pane(
            about,
            &t!("{}, fase {number}", "{}, stage {number}", game.info.name),
        );
        let mut text = self.messages.clone();
        if self.trails[self.row].next().is_none() {
            text.push((Ink::CLUE, is_complete()));
        }
        text.extend(
            Round::new(Deal::stage(game, number))
                .iter()
                .flat_map(play::rule_on_screen),
        );
        painter.paragraphs(text_area(about), &text);
        painter.prompt(
            prompt,
            &t!("Fase, ou outro jogo", "Stage, or another game"),
            &self.editor,
        );
        painter.key_bar(keys, &KeyHint::of_a_list(t!("jogar", "play")));
    }
}
