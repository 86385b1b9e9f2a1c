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
use crate::kit::picture::{Ink, Line, Mark, Marks, Role, Spot};
use crate::kit::text::{joined, t};

const MOST_ROWS: usize = 12;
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
}

/// Every attempt, and then the next one unless the code is cracked.
fn rows(tried: &History<impl Display, Score>, length: usize, request: &SceneRequest) -> Vec<Row> {
    let mut rows = Vec::new();
    for attempt in tried.latest_first().take(MOST_ROWS) {
        rows.push(Row::Answered {
            guess: attempt.guess.to_string(),
            score: attempt.answer,
        });
    }
    rows.reverse();
    if tried
        .last()
        .is_none_or(|last| last.answer.right_place < length)
    {
        rows.push(Row::Next {
            draft: request.draft.chars().filter(char::is_ascii_digit).collect(),
        });
    }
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
            expected_rows: MOST_ROWS.min(tried.count() + attempts_to_come),
            marks: &request.marks,
        };
        let mut scene = board.scene(
            rows(tried, format.length, request),
            tried.count().saturating_sub(MOST_ROWS),
            request,
        );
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
    /// `left_out` is how many attempts came before the first of `rows`.
    fn scene(&self, mut rows: Vec<Row>, left_out: usize, request: &SceneRequest) -> Scene {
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
        let wanted = if request.has_cursor() {
            self.expected_rows.max(rows.len())
        } else {
            rows.len()
        };
        let count = match self.tile.size {
            _ if request.purpose == Purpose::Text => rows.len(),
            Size::Small => room.max(3).min(wanted),
            // A larger size is only worth it while it hides no attempt.
            Size::Medium | Size::Large => wanted,
        };
        let hidden = rows.drain(..rows.len().saturating_sub(count)).count();
        rows.resize_with(count, || Row::Empty);

        let keys_width = if request.has_cursor() {
            self.digits().count() * self.key_step()
        } else {
            0
        };
        let width = self.width().max(keys_width).max(legend.width());
        let left = (width - self.width()) / 2;
        for (at, row) in rows.iter().enumerate() {
            let number = left_out + hidden + at + 1;
            let top = at * self.tile.height();
            self.draw_row(&mut scene.canvas, top, left, number, row);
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
                Row::Empty => canvas.centre(middle, column, tile.width, Ink::Quiet, "·"),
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

    fn is_crossed_out(&self, digit: char) -> bool {
        self.marks.get(&spot_of(digit)) == Some(&Mark::Out)
    }
}

fn spot_of(digit: char) -> Spot {
    Spot::of([usize::from(digit as u8 - b'0')])
}
