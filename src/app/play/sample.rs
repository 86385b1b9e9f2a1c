//! A game a few moves into a round, to show what it is like.

use ratatui::layout::Rect;

use crate::app::session::offer::Reading;
use crate::app::session::{Offers, Page, Session, TextPage};
use crate::engine::deal::Deal;
use crate::engine::round::Round;
use crate::kit::dice::Seed;
use crate::kit::picture::Ink;
use crate::kit::picture::canvas::Canvas;
use crate::kit::picture::scene::Purpose;
use crate::kit::rules::GameEntry;
use crate::system::stop::Result;
use crate::system::terminal::keys::Key;
use crate::system::terminal::painter::Painter;
use crate::system::terminal::picture_view::request_for;

const SEED: Seed = Seed(3);

pub fn picture(game: &'static GameEntry, room: Rect) -> Canvas {
    let Ok(mut round) = Round::new(Deal::classic(game, game.default_options(), SEED)) else {
        return Canvas::default();
    };
    round.let_computer_move();
    for line in game.info.sample_moves {
        round.play_moves(line);
    }
    let scene = round.position().scene(&request_for(room, Purpose::Preview));
    Canvas::of_lines(&scene.lines())
}

/// A long text about a game, which a large window shows beside its picture.
pub fn help_page(game: &'static GameEntry, paragraphs: &[(Ink, String)]) -> TextPage {
    let mut page = TextPage::of_paragraphs(game.info.name.to_string(), paragraphs);
    page.illustration = Some(Box::new(move |room| picture(game, room)));
    page
}

/// A game's help, as a page that every mode has.
pub struct HelpPage {
    paragraphs: Vec<(Ink, String)>,
    text: TextPage,
}

impl HelpPage {
    pub fn new(game: &'static GameEntry, paragraphs: Vec<(Ink, String)>) -> Self {
        Self {
            text: help_page(game, &paragraphs),
            paragraphs,
        }
    }
}

impl Page for HelpPage {
    type Answer = ();

    fn draw(&mut self, painter: &mut Painter) {
        self.text.draw(painter);
    }

    fn press(&mut self, key: Key, session: &mut Session) -> Result<Option<()>> {
        self.text.press(key, session)
    }
}

impl Offers for HelpPage {
    fn offer(&mut self, session: &mut Session) -> Result {
        session.read(Reading::of_paragraphs(&self.paragraphs))?;
        session.pause()
    }
}
