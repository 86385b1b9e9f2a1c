//! The peg board, with the digits to pick.

use std::fmt::Display;

use super::format::CodeFormat;
use super::score::{RIGHT_PLACE, Score, WRONG_PLACE, pegs};
use crate::games::guessing::history::History;
use crate::kit::picture::canvas::Canvas;
use crate::kit::picture::figure::{Figure, Shape, Square};
use crate::kit::picture::scene::{Handling, Purpose, Scene, SceneRequest, Size};
use crate::kit::picture::sprite::Sprite;
use crate::kit::picture::target::{Target, TargetAction};
use crate::kit::picture::tile::Tile;
use crate::kit::picture::{Ink, Line, Mark, Marks, Role, Spot, Tone};
use crate::kit::text::{joined, t};

/// In a picture that is printed as text, after every move.
const MOST_ATTEMPTS_AS_TEXT: usize = 12;
/// An attempt, the two rows that lead to the others, and the next guess.
const FEWEST_ROWS: usize = 4;
/// The columns for a row's number.
const NUMBER_WIDTH: usize = 4;

const FULL_PEG: [&str; 5] = [".###.", "#####", "#####", "#####", ".###."];
const HOLLOW_PEG: [&str; 5] = [".###.", "#...#", "#...#", "#...#", ".###."];
const LARGE_PEG_STEP: usize = 7;

fn large_pegs(score: Score, length: usize) -> Canvas {
    let mut canvas = Canvas::default();
    for at in 0..length {
        let left = at * LARGE_PEG_STEP;
        if at < score.right_place {
            canvas.overlay(0, left, &Sprite::solid(&FULL_PEG, RIGHT_PLACE).draw(1));
        } else if at < score.right_place + score.wrong_place {
            canvas.overlay(0, left, &Sprite::solid(&HOLLOW_PEG, WRONG_PLACE).draw(1));
        }
    }
    canvas
}

fn legend() -> [Line; 2] {
    [
        Line::new(Ink::Text(RIGHT_PLACE), "● ")
            .with(Ink::Quiet, t!("no lugar certo", "in the right place")),
        Line::new(Ink::Text(WRONG_PLACE), "○ ")
            .with(Ink::Quiet, t!("no lugar errado", "in the wrong place")),
    ]
}

/// One row of the board.
enum Row {
    Answered {
        guess: String,
        score: Score,
    },
    /// The guess that is being typed or picked.
    Next {
        draft: String,
    },
    Empty,
    /// In place of so many attempts that are out of sight.
    Earlier(usize),
    Later(usize),
}

impl Row {
    fn what_it_hides(&self) -> Option<String> {
        match self {
            Self::Earlier(count) => Some(t!("↑ mais {count}", "↑ {count} more")),
            Self::Later(count) => Some(t!("↓ mais {count}", "↓ {count} more")),
            _ => None,
        }
    }
}

/// A row, with the number of its attempt.
type NumberedRow = (usize, Row);

fn key_of(attempt: usize) -> String {
    format!("attempt {attempt}")
}

/// The attempt that the cursor is on, or else the first that a step speaks of.
fn attempt_looked_at(request: &SceneRequest) -> Option<usize> {
    let at_the_cursor = || {
        request
            .cursor
            .as_ref()?
            .strip_prefix("attempt ")?
            .parse()
            .ok()
    };
    at_the_cursor().or(request.cited.iter().copied().min())
}

/// The latest attempts that fit in so many rows, unless an earlier one is looked at.
fn attempts_in_sight(
    tried: &History<impl Display, Score>,
    most: usize,
    request: &SceneRequest,
) -> Vec<NumberedRow> {
    let count = tried.count();
    let mut skipped = count.saturating_sub(most);
    if let Some(number) = attempt_looked_at(request) {
        // It takes the second row, since the first leads to those before it.
        skipped = skipped.min(number.saturating_sub(2));
    }
    let last = count.min(skipped + most);
    let latest_first = tried.latest_first().skip(count - last);
    let mut rows = Vec::new();
    for (number, attempt) in (skipped + 1..=last).rev().zip(latest_first) {
        let row = if request.may_grow() && skipped > 0 && number == skipped + 1 {
            Row::Earlier(number)
        } else if last < count && number == last {
            Row::Later(count - last + 1)
        } else {
            Row::Answered {
                guess: attempt.guess.to_string(),
                score: attempt.answer,
            }
        };
        rows.push((number, row));
    }
    rows.reverse();
    rows
}

/// It keeps room for so many `attempts_to_come`.
pub fn scene(
    tried: &History<impl Display, Score>,
    attempts_to_come: usize,
    format: CodeFormat,
    request: &SceneRequest,
) -> Scene {
    request.largest_that_fits(|size| {
        let board = Board {
            tile: Tile::for_digits(size, 1),
            format,
            expected_rows: tried.count() + attempts_to_come,
            marks: &request.marks,
        };
        let mut scene = board.scene(tried, request);
        if request.purpose == Purpose::Paper {
            scene.figure = Some(figure(tried, format.length));
        }
        scene
    })
}

fn figure(tried: &History<impl Display, Score>, length: usize) -> Figure {
    let mut attempts: Vec<_> = tried.latest_first().collect();
    attempts.reverse();
    let mut rows = Vec::new();
    for (number, attempt) in (1..).zip(attempts) {
        let mut row = vec![Square::label(format!("{number}."))];
        row.extend(attempt.guess.to_string().chars().map(Square::given));
        row.push(Square::label(format!("  {}", pegs(attempt.answer).text())));
        rows.push(row);
    }
    rows.push([vec![Square::label("")], vec![Square::Blank; length]].concat());
    Figure {
        shape: Shape::Rows(rows),
        caption: joined(legend().map(|line| line.text()), "   "),
        takes_the_answer: true,
    }
}

/// From one tile to the next. Small ones touch, so that the sheet of marks fits beside them.
fn step_of(tile: Tile) -> usize {
    tile.width + usize::from(tile.size != Size::Small)
}

struct Board<'a> {
    tile: Tile,
    format: CodeFormat,
    expected_rows: usize,
    marks: &'a Marks,
}

impl Board<'_> {
    /// The attempts, the next one unless the code is cracked, and on a screen the rows still to come.
    fn rows(
        &self,
        tried: &History<impl Display, Score>,
        room: usize,
        request: &SceneRequest,
    ) -> Vec<NumberedRow> {
        let is_open = tried
            .last()
            .is_none_or(|last| last.answer.right_place < self.format.length);
        let most = match self.tile.size {
            _ if !request.may_grow() => MOST_ATTEMPTS_AS_TEXT + usize::from(is_open),
            Size::Small => room.max(FEWEST_ROWS),
            // A larger size is only worth it while it hides no attempt, so then it must not fit.
            Size::Medium | Size::Large => (room + 1).max(FEWEST_ROWS),
        };
        let mut rows = attempts_in_sight(tried, most - usize::from(is_open), request);
        if is_open {
            let draft = request.draft.chars().filter(char::is_ascii_digit).collect();
            rows.push((tried.count() + 1, Row::Next { draft }));
        }
        if request.may_grow() {
            let to_come = rows.len() + 1..=self.expected_rows.min(most);
            rows.extend(to_come.map(|number| (number, Row::Empty)));
        }
        rows
    }

    fn scene(&self, tried: &History<impl Display, Score>, request: &SceneRequest) -> Scene {
        let mut scene = Scene {
            handling: Handling::Typing,
            ..Scene::default()
        };
        let legend = Canvas::of_lines(&legend());
        let keys_height = if request.has_cursor() {
            self.key().height()
        } else {
            0
        };
        let room = request.rows.saturating_sub(keys_height + legend.height()) / self.tile.height();
        let rows = self.rows(tried, room, request);
        let count = rows.len();
        let scrolls = request.purpose == Purpose::Table
            && rows
                .iter()
                .any(|(_, row)| matches!(row, Row::Earlier(_) | Row::Later(_)));
        let keys_width = if request.has_cursor() {
            self.digits().count() * self.key_step()
        } else {
            0
        };
        let width = self.width().max(keys_width).max(legend.width());
        let left = (width - self.width()) / 2;
        for (at, &(number, ref row)) in rows.iter().enumerate() {
            let top = at * self.tile.height();
            self.draw_row(&mut scene.canvas, top, left, number, row);
            if scrolls && number <= tried.count() {
                scene.targets.push(self.row_target(top, left, number));
            }
            if request.cited.contains(&number) {
                scene.canvas.put(
                    top + self.tile.middle(),
                    left,
                    Ink::On(Role::SideTwo),
                    &format!("{:>3}", format!("›{number})")),
                );
            }
        }
        let below = count * self.tile.height()
            + usize::from(self.tile.size == Size::Small && request.may_grow() && count < room);
        scene.canvas.overlay_centred(below, 0, width, &legend);
        scene.canvas.reserve(below + legend.height(), width);
        if request.has_cursor() {
            let left = (width - keys_width) / 2;
            let gap = usize::from(self.tile.size == Size::Small && count + 1 < room);
            self.place_digits_to_play(&mut scene, below + legend.height() + gap, left);
        }
        scene
    }

    /// The arrows, the wheel and a click scroll the attempts by taking the cursor to one.
    fn row_target(&self, top: usize, left: usize, number: usize) -> Target {
        let words = t!("Palpite {number}", "Guess {number}");
        Target {
            row: top + self.tile.middle(),
            column: left + NUMBER_WIDTH,
            width: self.format.length * step_of(self.tile),
            ..Target::to_look_at(key_of(number), words, Tone::PLAIN)
        }
    }

    fn digits(&self) -> impl Iterator<Item = char> {
        (self.format.lowest..=self.format.highest).map(|digit| char::from(b'0' + digit))
    }

    /// The column of the first peg, from the board's left edge.
    fn pegs_column(&self) -> usize {
        NUMBER_WIDTH + self.format.length * step_of(self.tile) + 1
    }

    fn width(&self) -> usize {
        let peg_step = if self.tile.size == Size::Large {
            LARGE_PEG_STEP
        } else {
            2
        };
        self.pegs_column() + self.format.length * peg_step
    }

    fn draw_row(&self, canvas: &mut Canvas, top: usize, left: usize, number: usize, row: &Row) {
        let tile = self.tile;
        let middle = top + tile.middle();
        if let Some(words) = row.what_it_hides() {
            canvas.put(middle, left + NUMBER_WIDTH, Ink::ACCENT, &words);
            return;
        }
        canvas.put(middle, left, Ink::Quiet, &format!("{number:>2})"));
        for place in 0..self.format.length {
            let column = left + NUMBER_WIDTH + place * step_of(tile);
            match row {
                Row::Answered { guess, .. }
                    if self.is_crossed_out(char::from(guess.as_bytes()[place])) =>
                {
                    tile.draw_label(canvas, top, column, Ink::Quiet, &guess[place..=place]);
                    let sign_column = if tile.size == Size::Medium {
                        column + 1
                    } else {
                        column
                    };
                    canvas.set(middle, sign_column, Mark::Out.ink(), Mark::Out.sign());
                }
                // Tiles of one row would run together into columns.
                Row::Answered { guess, .. } if tile.size == Size::Small => {
                    tile.draw_label(canvas, top, column, Ink::Strong, &guess[place..=place])
                }
                Row::Answered { guess, .. } => {
                    tile.draw(canvas, top, column, Role::Neutral, &guess[place..=place])
                }
                Row::Next { draft } => match draft.get(place..=place) {
                    Some(digit) => tile.draw(canvas, top, column, Role::Accent, digit),
                    None => tile.draw_label(canvas, top, column, Ink::ACCENT, "_"),
                },
                _ => canvas.centre(middle, column, tile.width, Ink::Quiet, "·"),
            }
        }
        let Row::Answered { score, .. } = *row else {
            return;
        };
        let column = left + self.pegs_column();
        if tile.size == Size::Large && score.right_place + score.wrong_place > 0 {
            canvas.overlay(top + 1, column, &large_pegs(score, self.format.length));
        } else {
            canvas.stamp(middle, column, &[pegs(score)]);
        }
    }

    /// The tile of a digit to pick.
    fn key(&self) -> Tile {
        Tile::for_digits(self.tile.size.min(Size::Medium), 1)
    }

    fn key_step(&self) -> usize {
        step_of(self.key())
    }

    fn place_digits_to_play(&self, scene: &mut Scene, top: usize, left: usize) {
        let key = self.key();
        for (column, digit) in (left..).step_by(self.key_step()).zip(self.digits()) {
            let label = digit.to_string();
            if self.is_crossed_out(digit) {
                key.draw_label(&mut scene.canvas, top, column, Ink::Quiet, &label);
            } else {
                key.draw(&mut scene.canvas, top, column, Role::Neutral, &label);
            }
            let words = t!("Algarismo {digit}", "Digit {digit}");
            let target = Target {
                action: TargetAction::Piece {
                    text: label,
                    pieces_in_line: self.format.length,
                },
                preview: t!("Põe o {digit} no palpite", "Puts {digit} in the guess"),
                ..Target::new(digit, words).marking(spot_of(digit))
            };
            key.declare(scene, top, column, target);
        }
    }

    /// By a mark on the digit itself, or by one in each of its places on the sheet.
    fn is_crossed_out(&self, digit: char) -> bool {
        let is_out = |spot: Spot| self.marks.get(&spot) == Some(&Mark::Out);
        is_out(spot_of(digit))
            || (1..=self.format.length).all(|place| is_out(Spot::of([value_of(digit), place])))
    }
}

fn value_of(digit: char) -> usize {
    usize::from(digit as u8 - b'0')
}

fn spot_of(digit: char) -> Spot {
    Spot::of([value_of(digit)])
}
