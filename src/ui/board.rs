//! A grid played with a cursor, on the full screen. Its keys only stand for lines that could be
//! typed, so the round cannot tell the two apart.

use std::ops::RangeInclusive;

use console::{Key, truncate_str};

use super::editor::Editor;
use super::keys::Press;
use super::line::Reply;
use super::terminal::{self, ENTER_FULL_SCREEN, LEAVE_FULL_SCREEN};
use super::{Ui, paint, rich, write};
use crate::rules::Prompt;
use crate::rules::grid::{Grid, Spot, Window};
use crate::rules::picture::Ink;
use crate::stop::Result;
use crate::text::{Phrase, fold, joined, t};

/// The board leaves this many lines for the answer, and gives up a few more for a long one.
const ANSWER_LINES: RangeInclusive<usize> = 2..=6;

pub struct Screen {
    grid: Grid,
    cursor: Spot,
    marked: Vec<Spot>,
    /// The first row and column in sight.
    corner: Spot,
    /// The last key, if it was obeyed at once, and where the cursor stood before it.
    obeyed: Option<(Key, Spot)>,
    /// What was said since the last key, not yet wrapped.
    pub answer: Vec<String>,
}

/// The stretch of `room` out of `all` that shows the cursor, moved as little as possible.
fn scroll(first: &mut usize, cursor: usize, room: usize, all: usize) -> RangeInclusive<usize> {
    let room = room.clamp(1, all);
    *first = (*first).clamp((cursor + 1).saturating_sub(room).max(1), cursor).min(all + 1 - room);
    *first..=*first + room - 1
}

impl Screen {
    pub fn new(grid: Grid) -> Self {
        let middle = Spot { row: grid.rows().div_ceil(2), column: grid.columns.div_ceil(2) };
        Self {
            cursor: grid.focus.unwrap_or(middle),
            grid,
            marked: Vec::new(),
            obeyed: None,
            corner: Spot { row: 1, column: 1 },
            answer: Vec::new(),
        }
    }

    pub fn update(&mut self, grid: Grid) {
        self.cursor = grid.focus.filter(|&focus| Some(focus) != self.grid.focus).unwrap_or(self.cursor);
        (self.grid, self.marked) = (grid, Vec::new());
    }

    /// Moves the cursor to the first spot and marks the others.
    pub fn point_at(&mut self, spots: &[Spot]) {
        if let [first, others @ ..] = spots {
            (self.cursor, self.marked) = (*first, others.to_vec());
        }
    }

    fn wrapped_answer(&self) -> Vec<String> {
        self.answer.iter().flat_map(|text| super::wrap(text, terminal::size().1.saturating_sub(1))).collect()
    }

    fn keys(&self, width: usize) -> Vec<String> {
        let own = self.grid.keys.iter().map(|key| format!("{} {}", key.key, key.label));
        let keys =
            [t!("setas/hjkl mover", "arrows/hjkl move"), t!("Espaço abrir", "Space open")].into_iter().chain(own);
        let keys = keys.chain([t!("d dica", "d hint"), t!("? ajuda", "? help"), t!("sair", "quit")]);
        // A key and its label never part at the end of a line.
        let line = joined(keys.map(|key| key.replace(' ', "\u{A0}")), "  ");
        super::wrap(&line, width).iter().map(|line| paint::text(Ink::Dim, &line.replace('\u{A0}', " "))).collect()
    }

    fn draw(&mut self, prompt: &Prompt, editor: &Editor) -> Result {
        let (rows, columns) = terminal::size();
        let (grid, width) = (&self.grid, columns.saturating_sub(1));
        let (keys, mut answer) = (self.keys(width), self.wrapped_answer());
        answer.resize(answer.len().clamp(*ANSWER_LINES.start(), *ANSWER_LINES.end()), String::new());
        let taken = 2 + grid.header(&grid.whole()).len() + answer.len() + keys.len();
        let window = Window {
            rows: scroll(&mut self.corner.row, self.cursor.row, rows.saturating_sub(taken), grid.rows()),
            columns: scroll(
                &mut self.corner.column,
                self.cursor.column,
                width.saturating_sub(Grid::MARGIN) / grid.cell_width(),
                grid.columns,
            ),
        };
        let Spot { row, column } = self.cursor;
        let status = paint::text(Ink::Bold, &grid.status)
            + &t!("   Linha {row}, coluna {column}", "   Row {row}, column {column}");
        let board = grid.draw(&window, Some(self.cursor), &self.marked).iter().map(paint::line).collect();
        let lines = [vec![status], board, answer, keys].concat();
        // Each line is written over the old one; clearing first would flicker.
        let frame =
            lines.iter().take(rows.saturating_sub(1)).map(|line| format!("{}\x1b[K\n", truncate_str(line, width, "")));
        let whole = grid.draw(&grid.whole(), None, &[]).iter().map(|line| paint::line(line) + "\n").collect::<String>();
        let mut changes = terminal::changes();
        let entering = if changes.parting.is_empty() { ENTER_FULL_SCREEN } else { "" };
        changes.parting = format!("{LEAVE_FULL_SCREEN}{whole}    {}\n", grid.status);
        write(&format!(
            "{entering}\x1b[H{}\x1b[J{}",
            frame.collect::<String>(),
            rich::prompt_line(&prompt.text, editor)
        ))
    }

    fn obey(&mut self, key: &Key) -> Effect {
        let Spot { row, column } = &mut self.cursor;
        match *key {
            Key::ArrowUp | Key::Char('k') => *row = (*row - 1).max(1),
            Key::ArrowDown | Key::Char('j') => *row = (*row + 1).min(self.grid.rows()),
            Key::ArrowLeft | Key::Char('h') => *column = (*column - 1).max(1),
            Key::ArrowRight | Key::Char('l') => *column = (*column + 1).min(self.grid.columns),
            Key::Enter | Key::Char(' ') => return Effect::Line(format!("{row} {column}")),
            Key::Char('d') => return Effect::Line("dica".into()),
            Key::Char('?') => return Effect::Line("?".into()),
            Key::Char(c) => {
                return match self.grid.keys.iter().find(|own| own.key == c) {
                    Some(own) => Effect::Line(format!("{} {row} {column}", own.verb)),
                    None => Effect::Typing,
                };
            }
            _ => return Effect::Typing,
        }
        Effect::Moved
    }

    /// Takes back the last key, and gives it, if with `key` it turns out to start a word.
    fn take_back(&mut self, key: &Key, words: &[Phrase]) -> Option<Key> {
        let (Some((Key::Char(first), cursor)), Key::Char(second)) = (self.obeyed.take(), key) else { return None };
        let start = fold(&format!("{first}{second}"));
        let mut spellings = words.iter().chain(self.grid.words).flat_map(|word| [word.0, word.1]);
        if !spellings.any(|word| fold(word).starts_with(&start)) {
            return None;
        }
        self.cursor = cursor;
        Some(Key::Char(first))
    }

    /// Gives the line, once a key has completed one or stands for one.
    fn press(&mut self, key: Key, editor: &mut Editor, is_typing: bool) -> Result<Option<Reply>> {
        let cursor = self.cursor;
        let effect = if is_typing { Effect::Typing } else { self.obey(&key) };
        let line = match effect {
            Effect::Typing => return editor.press(&key),
            Effect::Moved => None,
            Effect::Line(line) => Some(Ok(line)),
        };
        self.obeyed = Some((key, cursor));
        Ok(line)
    }
}

/// What a key does when nothing has been typed yet.
enum Effect {
    Moved,
    Line(String),
    Typing,
}

/// Leaves the full screen without the board that it would otherwise leave behind.
pub fn leave_quietly() -> Result {
    if std::mem::take(&mut terminal::changes().parting).is_empty() { Ok(()) } else { write(LEAVE_FULL_SCREEN) }
}

impl Ui {
    /// `words` are the round's own, which can be typed although some start with `h`, `l` or `d`.
    pub(super) fn ask_on_board(&mut self, screen: &mut Screen, prompt: &Prompt, words: &[Phrase]) -> Result<Reply> {
        terminal::changes().read_by_keys()?;
        let answer = screen.wrapped_answer();
        if answer.len() > *ANSWER_LINES.end() {
            leave_quietly()?;
            self.page(&answer)?;
            self.wait_for_key()?;
            screen.answer.clear();
        }
        let mut editor = Editor::default();
        loop {
            if self.keyboard.should_draw() || terminal::changes().parting.is_empty() {
                screen.draw(prompt, &editor)?;
            }
            let Press::Key(key) = self.keyboard.read()? else { continue };
            if let Some(first_letter) = screen.take_back(&key, words) {
                editor.press(&first_letter)?;
            }
            // A `d` with more keys right behind it is a word being pasted, and must not spend a hint.
            let is_pasted = key == Key::Char('d') && matches!(self.keyboard.peek()?, Some(Key::Char('e' | 'i')));
            let is_typing = is_pasted || !editor.is_empty();
            if let Some(line) = screen.press(key, &mut editor, is_typing)? {
                screen.answer.clear();
                return Ok(line);
            }
        }
    }
}
