//! Where the table's panes go in the window.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Spacing};

use crate::kit::picture::Ink;
use crate::kit::picture::scene::{Purpose, Scene, SceneRequest};
use crate::system::terminal::painter::{inside, text_area, wrapped};
use crate::system::terminal::picture_view::request_for;

/// The rows for text under a picture that needs all the room that it can get.
const FEWEST_TEXT_ROWS: u16 = 2;
/// The rows that the rule leaves to the answer, with its border.
const LEAST_ANSWER_HEIGHT: u16 = 5;

/// Under a picture, a rule that would take more rows than this is given more columns.
const ROWS_OF_A_SHORT_RULE: u16 = 6;

#[derive(Clone, Copy, PartialEq)]
enum Arrangement {
    /// The rule and the answer are in a column beside the picture.
    Beside,
    /// They are side by side under it.
    Under { text_rows: u16, rule_width: u16 },
    /// Only the answer is under it.
    Tight,
}

/// It is chosen once for a window, so that the panes keep their places from move to move.
#[derive(Clone, Copy)]
pub struct TableLayout {
    pub window: Rect,
    arrangement: Arrangement,
    /// With its border, where it is beside the picture.
    rule_height: u16,
    /// A puzzle has a row for its title and for what is at stake.
    title_height: u16,
}

pub struct Panes {
    pub title: Rect,
    pub picture: Rect,
    pub rule: Option<Rect>,
    pub answer: Rect,
    pub prompt: Rect,
    pub keys: Rect,
}

pub fn side_width(window: Rect) -> u16 {
    (window.width * 3 / 10).clamp(30, 44)
}

impl TableLayout {
    /// The one that shows the whole rule, and then the largest picture in its true shape. `draw` gives the picture for a room.
    pub fn choose(
        window: Rect,
        title_height: u16,
        rule: &[(Ink, String)],
        draw: impl Fn(SceneRequest) -> Scene,
    ) -> Self {
        let rows_of_rule =
            |pane_width: u16| wrapped(rule, pane_width.saturating_sub(4)).len() as u16;
        let with = |arrangement| Self {
            window,
            arrangement,
            title_height,
            rule_height: rows_of_rule(side_width(window)) + 2,
        };
        let rule_width = if rows_of_rule(window.width / 2) > ROWS_OF_A_SHORT_RULE {
            window.width * 2 / 3
        } else {
            window.width / 2
        };
        let under = Arrangement::Under {
            text_rows: rows_of_rule(rule_width).clamp(4, 11),
            rule_width,
        };
        let mut best = with(Arrangement::Tight);
        let mut best_merit = None;
        for layout in [with(Arrangement::Beside), with(under)] {
            if layout.arrangement == Arrangement::Beside && window.width < 76 {
                continue;
            }
            let request = layout.request();
            let scene = draw(request.clone());
            let merit = Some((layout.shows_whole_rule(rule), !scene.is_cramped, scene.size));
            if request.fits(&scene) && merit > best_merit {
                best = layout;
                best_merit = merit;
            }
        }
        best
    }

    /// A request for a picture that fits its pane.
    pub fn request(&self) -> SceneRequest {
        request_for(inside(self.panes(&[]).picture), Purpose::Table)
    }

    /// A long answer takes the rule's place, and under a picture some of the picture's rows too.
    pub fn panes(&self, answer: &[(Ink, String)]) -> Panes {
        let [title, body, prompt, keys] =
            Layout::vertical([Length(self.title_height), Fill(1), Length(1), Length(1)])
                .areas(self.window);
        let fits = |pane: Rect| fits_in(answer, pane);
        let (picture, rule, answer) = match self.arrangement {
            Arrangement::Beside => {
                let [picture, side] =
                    Layout::horizontal([Fill(1), Length(side_width(self.window))]).areas(body);
                let rule_height = self
                    .rule_height
                    .min(side.height.saturating_sub(LEAST_ANSWER_HEIGHT));
                let [rule, below] = Layout::vertical([Length(rule_height), Fill(1)]).areas(side);
                if fits(below) {
                    (picture, Some(rule), below)
                } else {
                    (picture, None, side)
                }
            }
            Arrangement::Under {
                text_rows,
                rule_width,
            } => {
                let [picture, strip] =
                    Layout::vertical([Fill(1), Length(text_rows + 2)]).areas(body);
                let [rule, right] = Layout::horizontal([Length(rule_width), Fill(1)]).areas(strip);
                if fits(right) {
                    (picture, Some(rule), right)
                } else {
                    (picture, None, strip)
                }
            }
            Arrangement::Tight => {
                let needed = wrapped(answer, text_area(body).width)
                    .len()
                    .min(usize::from(body.height / 2)) as u16;
                let height = needed.max(FEWEST_TEXT_ROWS) + 2;
                let [picture, strip] = Layout::vertical([Fill(1), Length(height)])
                    .spacing(Spacing::Overlap(1))
                    .areas(body);
                (picture, None, strip)
            }
        };
        Panes {
            title,
            picture,
            rule,
            answer,
            prompt,
            keys,
        }
    }

    pub fn shows_whole_answer(&self, answer: &[(Ink, String)]) -> bool {
        fits_in(answer, self.panes(answer).answer)
    }

    /// Whether it fits without taking the rule's place.
    pub fn has_room_for(&self, answer: &[(Ink, String)]) -> bool {
        fits_in(answer, self.panes(&[]).answer)
    }

    pub fn shows_whole_rule(&self, rule: &[(Ink, String)]) -> bool {
        self.panes(&[]).rule.is_some_and(|pane| fits_in(rule, pane))
    }
}

fn fits_in(text: &[(Ink, String)], pane: Rect) -> bool {
    let room = text_area(pane);
    wrapped(text, room.width).len() <= room.height.into()
}
