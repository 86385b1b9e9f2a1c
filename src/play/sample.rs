//! A game a few moves into a round, to show what it is like.

use ratatui::layout::Rect;

use crate::dice::Seed;
use crate::picture::Ink;
use crate::picture::canvas::Canvas;
use crate::picture::scene::Purpose;
use crate::round::Round;
use crate::round::deal::Deal;
use crate::rules::GameEntry;
use crate::session::rich::TextPage;
use crate::terminal::picture_view::request_for;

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
