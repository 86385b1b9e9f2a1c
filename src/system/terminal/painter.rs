//! The parts that every full screen is made of: panes, text, a line to type on and a bar of keys.

use crossterm::event::MouseButton;
use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Constraint, Layout, Margin, Position, Rect};
use ratatui::symbols::merge::MergeStrategy;
use ratatui::text::{self, Span};
use ratatui::widgets::{
    Block, Clear, Paragraph, Scrollbar, ScrollbarOrientation, ScrollbarState, StatefulWidget,
    Widget,
};

use super::editor::Editor;
use super::keys::{Click, Key};
use super::palette::Palette;
use crate::kit::picture::canvas::{Canvas, Cell};
use crate::kit::picture::{Ink, Line, Passage};
use crate::kit::text::{t, wrap};

pub struct Painter<'a> {
    buffer: &'a mut Buffer,
    palette: Palette,
    /// Where the text cursor goes. With none, it is hidden.
    pub cursor: Option<Position>,
    /// The keys that a click on the key bar stands for.
    pub keys: Buttons<Key>,
}

/// A key and what it does. With an action, it can be clicked too.
pub struct KeyHint<T> {
    pub key: String,
    pub does: String,
    pub action: Option<T>,
}

/// The places that can be clicked, each with what it stands for.
pub struct Buttons<T>(Vec<(Rect, T)>);

impl<T> KeyHint<T> {
    pub fn new(key: impl Into<String>, does: String) -> Self {
        Self {
            key: key.into(),
            does,
            action: None,
        }
    }

    pub fn doing(self, action: T) -> Self {
        Self {
            action: Some(action),
            ..self
        }
    }

    fn line(&self) -> Line {
        let line = Line::new(Ink::ACCENT, &self.key);
        if self.does.is_empty() {
            line
        } else {
            line.with(Ink::Quiet, format!(" {}", self.does))
        }
    }
}

impl<T> Default for Buttons<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Clone + PartialEq> Buttons<T> {
    pub fn add(&mut self, area: Rect, action: T) {
        self.0.push((area, action));
    }

    pub fn clicked(&self, click: Click) -> Option<T> {
        if click.button != MouseButton::Left {
            return None;
        }
        let at = |position| self.0.iter().find(|(area, _)| area.contains(position));
        click.on(|position| at(position).map(|(_, action)| action.clone()))
    }
}

/// Each paragraph in lines of at most `width` columns.
pub fn wrapped(paragraphs: &[(Ink, String)], width: u16) -> Vec<Line> {
    let mut lines = Vec::new();
    for (ink, text) in paragraphs {
        lines.extend(
            wrap(text, width.into())
                .into_iter()
                .map(|line| Line::new(*ink, line)),
        );
    }
    lines
}

/// The same, with each drawing as it is. One that would be cut is told in its words.
pub fn lines_of(passages: &[Passage], width: u16) -> Vec<Line> {
    let mut lines = Vec::new();
    for passage in passages {
        match passage {
            Passage::Paragraph(ink, text) | Passage::Whole(ink, text) => {
                lines.extend(wrapped(&[(*ink, text.clone())], width))
            }
            Passage::Drawing {
                lines: drawn,
                words,
            } if !words.is_empty() && drawn.iter().any(|line| line.width() > width.into()) => lines
                .extend(
                    words
                        .iter()
                        .flat_map(|text| wrapped(&[(Ink::Plain, text.clone())], width)),
                ),
            Passage::Drawing { lines: drawn, .. } => lines.extend_from_slice(drawn),
        }
    }
    lines
}

/// The room inside a pane's border.
pub fn inside(pane: Rect) -> Rect {
    pane.inner(Margin::new(1, 1))
}

/// The room for text in a pane: inside its border, and a column in from each side.
pub fn text_area(pane: Rect) -> Rect {
    pane.inner(Margin::new(2, 1))
}

impl<'a> Painter<'a> {
    pub fn new(buffer: &'a mut Buffer, palette: Palette) -> Self {
        buffer.set_style(buffer.area, palette.style(Ink::Plain));
        Self {
            buffer,
            palette,
            cursor: None,
            keys: Buttons::default(),
        }
    }

    pub fn area(&self) -> Rect {
        self.buffer.area
    }

    fn styled<'line>(&self, line: &'line Line) -> text::Line<'line> {
        line.0
            .iter()
            .map(|(ink, text)| Span::styled(text, self.palette.style(*ink)))
            .collect()
    }

    pub fn clear(&mut self, area: Rect) {
        Clear.render(area, self.buffer);
        self.buffer.set_style(area, self.palette.style(Ink::Plain));
    }

    /// An empty pane with a border.
    pub fn pane(&mut self, area: Rect, title: &str) {
        self.clear(area);
        Block::bordered()
            .border_style(self.palette.border())
            .render(area, self.buffer);
        self.on_border(area, area.y, Alignment::Left, Ink::Strong, title);
    }

    /// Empty panes, whose borders join where they meet.
    pub fn frames(&mut self, areas: impl Iterator<Item = Rect> + Clone) {
        areas.clone().for_each(|area| self.clear(area));
        for area in areas {
            Block::bordered()
                .merge_borders(MergeStrategy::Exact)
                .border_style(self.palette.border())
                .render(area, self.buffer);
        }
    }

    /// A few words on a pane's top or bottom border, whichever is in this row.
    pub fn on_border(&mut self, pane: Rect, row: u16, side: Alignment, ink: Ink, text: &str) {
        if text.is_empty() {
            return;
        }
        let border = Rect {
            y: row,
            height: 1,
            ..pane
        }
        .inner(Margin::new(1, 0));
        let line = Line::new(ink, format!(" {text} "));
        self.styled(&line)
            .alignment(side)
            .render(border, self.buffer);
    }

    pub fn line(&mut self, area: Rect, line: &Line) {
        self.styled(line).render(area, self.buffer);
    }

    /// As many as fit.
    pub fn lines(&mut self, area: Rect, lines: &[Line]) {
        for (row, line) in area.rows().zip(lines) {
            self.line(row, line);
        }
    }

    /// Wrapped. If they do not all fit, the last line in sight ends in an ellipsis.
    pub fn paragraphs(&mut self, area: Rect, paragraphs: &[(Ink, String)]) {
        let lines = wrapped(paragraphs, area.width);
        self.lines(area, &lines);
        if lines.len() > area.height.into() && !area.is_empty() {
            self.cell(
                Position::new(area.right() - 1, area.bottom() - 1),
                Cell {
                    ink: Ink::Quiet,
                    glyph: '…',
                },
            );
        }
    }

    /// Draws them at the top of the area, over a blank row, and gives the room that is left.
    pub fn messages(&mut self, area: Rect, messages: &[(Ink, String)]) -> Rect {
        let rows = wrapped(messages, area.width).len() as u16;
        let [top, rest] = Layout::vertical([
            Constraint::Length(rows.min(area.height / 2)),
            Constraint::Fill(1),
        ])
        .spacing(u16::from(rows > 0))
        .areas(area);
        self.paragraphs(top, messages);
        rest
    }

    /// A page with no frames: its title over a rule, and its keys. Gives the column under the title.
    pub fn form(&mut self, title: &str, keys: &[KeyHint<Key>]) -> Rect {
        let window = self.area();
        let column = window
            .centered_horizontally(Constraint::Max(90))
            .inner(Margin::new(1, 0));
        let rows = [window.height / 8, 1, 2].map(Constraint::Length);
        let [_, heading, rule, body, bar] = Layout::vertical([
            rows[0],
            rows[1],
            rows[2],
            Constraint::Fill(1),
            Constraint::Length(1),
        ])
        .areas(column);
        self.line(heading, &Line::new(Ink::Strong, title));
        self.line(
            rule,
            &Line::new(Ink::Quiet, "─".repeat(column.width.into())),
        );
        self.key_bar(
            Rect {
                x: bar.x.saturating_sub(1),
                ..bar
            },
            keys,
        );
        body
    }

    pub fn cell(&mut self, position: Position, cell: Cell) {
        if let Some(target) = self.buffer.cell_mut(position)
            && cell.glyph != Cell::COVERED
        {
            target.reset();
            target
                .set_char(cell.glyph)
                .set_style(self.palette.style(cell.ink));
        }
    }

    /// In the middle of the area. What does not fit is cut off.
    pub fn canvas(&mut self, area: Rect, canvas: &Canvas) {
        let area = area.centered(
            Constraint::Length(canvas.width() as u16),
            Constraint::Length(canvas.height() as u16),
        );
        for position in area.positions() {
            self.cell(
                position,
                canvas.get((position.y - area.y).into(), (position.x - area.x).into()),
            );
        }
    }

    /// A prompt, and the part of the typed line that has the cursor.
    pub fn prompt(&mut self, row: Rect, prompt: &str, editor: &Editor) {
        const LEAST_ROOM: u16 = 8;
        let mut label = Line::new(Ink::ACCENT, " › ");
        if !prompt.is_empty() {
            label.push(Ink::Strong, format!("{prompt}: "));
        }
        let [label_area, typing] = Layout::horizontal([
            Constraint::Length(label.width() as u16),
            Constraint::Min(LEAST_ROOM),
        ])
        .areas(row);
        self.line(label_area, &label);
        let cursor = editor.cursor() as u16;
        let hidden = (cursor + 1).saturating_sub(typing.width);
        Paragraph::new(editor.text())
            .scroll((0, hidden))
            .render(typing, self.buffer);
        self.cursor = Some(Position::new(typing.x + cursor - hidden, row.y));
    }

    /// A click on a hint comes as its key.
    pub fn key_bar(&mut self, row: Rect, hints: &[KeyHint<Key>]) {
        self.keys = self.button_bar(row, hints);
    }

    /// In a narrow window, the first hints give way to the last.
    pub fn button_bar<T: Clone + PartialEq>(
        &mut self,
        row: Rect,
        mut hints: &[KeyHint<T>],
    ) -> Buttons<T> {
        const GAP: usize = 2;
        let width_of = |hints: &[KeyHint<T>]| {
            hints
                .iter()
                .map(|hint| hint.line().width() + GAP)
                .sum::<usize>()
        };
        while width_of(hints) > usize::from(row.width) + 1 {
            hints = &hints[1..];
        }
        let mut buttons = Buttons::default();
        let mut column = row.x + 1;
        for hint in hints {
            let line = hint.line();
            let area = Rect {
                x: column,
                width: line.width() as u16,
                ..row
            };
            self.line(area, &line);
            if let Some(action) = &hint.action {
                buttons.add(area, action.clone());
            }
            column = area.right() + GAP as u16;
        }
        buttons
    }

    /// A line every `step` rows of a pane's room, scrolled to the active one. Each that is not
    /// blank is a button, for its place among those. Only a list that fits may have blank lines.
    pub fn list(
        &mut self,
        pane: Rect,
        room: Rect,
        step: usize,
        lines: &[Line],
        active: usize,
    ) -> Buttons<usize> {
        let hidden = lines.len().saturating_sub(room.height.into());
        let first = active
            .saturating_sub(usize::from(room.height / 2))
            .min(hidden);
        let mut buttons = Buttons::default();
        let mut place = first;
        for (row, line) in room.rows().step_by(step).zip(&lines[first..]) {
            self.line(row, line);
            if line.width() > 0 {
                buttons.add(row, place);
                place += 1;
            }
        }
        if hidden > 0 {
            self.scroll_bar(pane, first, hidden);
        }
        buttons
    }

    /// On a pane's right border, where its text is longer than it.
    pub fn scroll_bar(&mut self, pane: Rect, first_line: usize, hidden_lines: usize) {
        let track = pane.inner(Margin::new(0, 1));
        let mut state = ScrollbarState::new(hidden_lines + 1)
            .position(first_line)
            .viewport_content_length(track.height.into());
        let bar = Scrollbar::new(ScrollbarOrientation::VerticalRight)
            .begin_symbol(None)
            .end_symbol(None)
            .track_symbol(None)
            .thumb_style(self.palette.style(Ink::ACCENT));
        StatefulWidget::render(bar, track, self.buffer, &mut state);
    }
}

impl KeyHint<Key> {
    /// For a page on which the arrows choose, and Enter `does` something with the choice.
    pub fn of_a_list(does: String) -> [Self; 3] {
        [Self::arrows(), Self::enter(does), Self::back()]
    }

    pub fn arrows() -> Self {
        Self::new(t!("setas", "arrows"), t!("escolher", "choose"))
    }

    pub fn enter(does: String) -> Self {
        Self::new("Enter", does).doing(Key::Enter)
    }

    pub fn back() -> Self {
        Self::new("Esc", t!("voltar", "back")).doing(Key::Escape)
    }

    pub fn letter(letter: char, does: String) -> Self {
        Self::new(letter, does).doing(Key::Char(letter))
    }
}
