//! Where the table's panes go in the window.

use std::cmp::Reverse;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Spacing};

use crate::kit::picture::Ink;
use crate::kit::picture::scene::{Purpose, Scene, SceneRequest, Size};
use crate::system::terminal::painter::{inside, text_area, wrapped};
use crate::system::terminal::picture_view::request_for;
use unicode_width::UnicodeWidthStr;

/// The rows for text under a picture that needs all the room that it can get.
const FEWEST_TEXT_ROWS: u16 = 2;
/// The answer's pane has room for so many characters, which is the longest step and its ragged ends.
const ANSWER_ROOM: u16 = 300;
/// A pane's border and margins.
const FRAME_COLUMNS: u16 = 4;
const FRAME_ROWS: u16 = 2;
/// Beside the status, for the clock.
const STATUS_MARGIN: usize = 8;
const NARROWEST_PICTURE: u16 = 26;

#[derive(Clone, Copy, PartialEq)]
enum Arrangement {
    /// The rule is over the answer, in a column so wide beside the picture.
    Beside(u16),
    /// The rule, so wide, is beside the picture, and the answer is under both.
    Corner(u16),
    /// The rule, so wide, and the answer are side by side under the picture.
    Under(u16),
    /// The rule, the picture and the answer each take the whole width.
    Stacked,
    /// Only the answer is under the picture.
    Tight,
}

/// What a layout has to make room for.
pub struct Needs<'a> {
    pub rule: &'a [(Ink, String)],
    /// A puzzle has a row for its title, and would rather scroll its picture than lose its rule.
    pub is_a_puzzle: bool,
}

/// It is chosen once for a window, so that the panes keep their places from move to move.
#[derive(Clone, Copy)]
pub struct TableLayout {
    pub window: Rect,
    arrangement: Arrangement,
    /// With its border.
    rule_height: u16,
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

/// Of a pane so wide, with its border.
fn answer_height(width: u16) -> u16 {
    ANSWER_ROOM
        .div_ceil(width.saturating_sub(FRAME_COLUMNS).max(1))
        .max(3)
        + FRAME_ROWS
}

/// Neighbours share a border, which saves a row.
fn over_each_other<const COUNT: usize>(
    area: Rect,
    heights: [ratatui::layout::Constraint; COUNT],
) -> [Rect; COUNT] {
    Layout::vertical(heights)
        .spacing(Spacing::Overlap(1))
        .areas(area)
}

/// How well a layout shows the picture. The fields are in the order in which they are compared.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    fits: bool,
    status_fits: bool,
    part_in_sight: usize,
    has_room_to_spare: bool,
    /// Room for the sheet of marks counts for more than this.
    size: Size,
}

impl TableLayout {
    /// Of those that show the whole rule, the one with the largest picture in its true shape. `draw` gives the picture for a room.
    pub fn choose(window: Rect, needs: &Needs, draw: impl Fn(SceneRequest) -> Scene) -> Self {
        let with = |arrangement| {
            let rule_width = match arrangement {
                Arrangement::Beside(width)
                | Arrangement::Corner(width)
                | Arrangement::Under(width) => width,
                Arrangement::Stacked | Arrangement::Tight => window.width,
            };
            let rule_height = wrapped(needs.rule, rule_width.saturating_sub(FRAME_COLUMNS)).len()
                as u16
                + FRAME_ROWS;
            Self {
                window,
                arrangement,
                rule_height,
                title_height: needs.is_a_puzzle.into(),
            }
        };
        let widths =
            || (side_width(window)..=window.width.saturating_sub(NARROWEST_PICTURE)).step_by(2);
        let has_room = |layout: &Self| layout.has_room_for_its_texts(needs.rule);
        let candidates = [
            widths().map(Arrangement::Beside).map(with).find(has_room),
            widths().map(Arrangement::Corner).map(with).find(has_room),
            widths()
                .map(Arrangement::Under)
                .map(with)
                .filter(has_room)
                .max_by_key(|layout| layout.request().rows),
            Some(with(Arrangement::Stacked)).filter(has_room),
        ];

        let mut ranked = Vec::from_iter(
            candidates
                .into_iter()
                .flatten()
                .map(|layout| (layout.merit(&draw), layout)),
        );
        ranked.sort_by_key(|&(merit, _)| Reverse(merit));
        match ranked.first() {
            Some(&(best, _)) if best.fits || needs.is_a_puzzle => {
                ranked.retain(|(merit, _)| {
                    Merit {
                        size: best.size,
                        ..*merit
                    } == best
                });
                Self::best_for_the_sheet(ranked.into_iter().map(|(_, layout)| layout), &draw)
                    .unwrap_or(with(Arrangement::Tight))
            }
            _ => with(Arrangement::Tight),
        }
    }

    /// The first that shows the most of the picture with its sheet open. A sheet is slow to draw,
    /// so it stops at one that shows it all.
    fn best_for_the_sheet(
        layouts: impl Iterator<Item = Self>,
        draw: &impl Fn(SceneRequest) -> Scene,
    ) -> Option<Self> {
        let mut best: Option<(usize, Self)> = None;
        for layout in layouts {
            let request = SceneRequest {
                opens_the_sheet: true,
                ..layout.request()
            };
            let scene = draw(request.clone());
            if request.fits(&scene) {
                return Some(layout);
            }
            let part = part_in_sight(&request, &scene);
            if best.is_none_or(|(most, _)| part > most) {
                best = Some((part, layout));
            }
        }
        best.map(|(_, layout)| layout)
    }

    fn merit(&self, draw: &impl Fn(SceneRequest) -> Scene) -> Merit {
        let request = self.request();
        let scene = draw(request.clone());
        Merit {
            fits: request.fits(&scene),
            status_fits: scene.status.width() + STATUS_MARGIN <= request.columns,
            part_in_sight: part_in_sight(&request, &scene),
            has_room_to_spare: !scene.is_cramped,
            size: scene.size,
        }
    }

    fn has_room_for_its_texts(&self, rule: &[(Ink, String)]) -> bool {
        const LOWEST_PICTURE: u16 = 5;
        let panes = self.panes(&[]);
        self.shows_whole_rule(rule)
            && panes.answer.height >= answer_height(panes.answer.width)
            && panes.picture.height >= LOWEST_PICTURE
    }

    /// A request for a picture that fits its pane.
    pub fn request(&self) -> SceneRequest {
        request_for(inside(self.panes(&[]).picture), Purpose::Table)
    }

    /// Only where there is no rule does a long answer take some of the picture's rows.
    pub fn panes(&self, answer: &[(Ink, String)]) -> Panes {
        let [title, body, prompt, keys] =
            Layout::vertical([Length(self.title_height), Fill(1), Length(1), Length(1)])
                .areas(self.window);
        let (picture, rule, answer) = match self.arrangement {
            Arrangement::Beside(width) => {
                let [picture, side] = Layout::horizontal([Fill(1), Length(width)]).areas(body);
                let [rule, answer] = over_each_other(side, [Length(self.rule_height), Fill(1)]);
                (picture, Some(rule), answer)
            }
            Arrangement::Corner(width) => {
                let [top, answer] =
                    over_each_other(body, [Fill(1), Length(answer_height(body.width))]);
                let [picture, rule] = Layout::horizontal([Fill(1), Length(width)]).areas(top);
                (picture, Some(rule), answer)
            }
            Arrangement::Under(width) => {
                let height = self
                    .rule_height
                    .max(answer_height(body.width.saturating_sub(width)));
                let [picture, strip] = over_each_other(body, [Fill(1), Length(height)]);
                let [rule, answer] = Layout::horizontal([Length(width), Fill(1)]).areas(strip);
                (picture, Some(rule), answer)
            }
            Arrangement::Stacked => {
                let [rule, picture, answer] = over_each_other(
                    body,
                    [
                        Length(self.rule_height),
                        Fill(1),
                        Length(answer_height(body.width)),
                    ],
                );
                (picture, Some(rule), answer)
            }
            Arrangement::Tight => {
                let needed = wrapped(answer, text_area(body).width)
                    .len()
                    .min(usize::from(body.height / 2)) as u16;
                let [picture, strip] = over_each_other(
                    body,
                    [Fill(1), Length(needed.max(FEWEST_TEXT_ROWS) + FRAME_ROWS)],
                );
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

    /// Whether it fits without taking any of the picture's rows.
    pub fn has_room_for(&self, answer: &[(Ink, String)]) -> bool {
        fits_in(answer, self.panes(&[]).answer)
    }

    pub fn shows_whole_rule(&self, rule: &[(Ink, String)]) -> bool {
        self.panes(&[]).rule.is_some_and(|pane| fits_in(rule, pane))
    }
}

/// In ten-thousandths.
fn part_in_sight(request: &SceneRequest, scene: &Scene) -> usize {
    let part = |room: usize, size: usize| (100 * room / size.max(1)).min(100);
    part(request.rows, scene.canvas.height()) * part(request.columns, scene.canvas.width())
}

fn fits_in(text: &[(Ink, String)], pane: Rect) -> bool {
    let room = text_area(pane);
    wrapped(text, room.width).len() <= room.height.into()
}
