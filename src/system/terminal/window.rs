//! The terminal's window.

use std::sync::Once;
use std::time::Duration;

use console::Term;
use crossterm::event;
use ratatui::layout::Rect;

/// In a smaller window, a full screen only says that it is too small.
pub const SMALLEST: Rect = Rect::new(0, 0, 40, 14);

pub fn area() -> Rect {
    let (rows, columns) = Term::stdout().size();
    Rect::new(0, 0, columns, rows)
}

/// For a full screen: any later change comes as a key, which brings another drawing.
pub fn watched_area() -> Rect {
    // crossterm hears of resizes only from its first poll on. If that fails, so will the next read.
    static FIRST_POLL: Once = Once::new();
    FIRST_POLL.call_once(|| drop(event::poll(Duration::ZERO)));
    area()
}

/// A serial console, or a container, may report 0 × 0. [`area`] then assumes 80 × 24, but no
/// full screen can be drawn.
pub fn can_hold_a_full_screen() -> bool {
    Term::stdout().size_checked().is_some() && !is_too_small(area())
}

pub fn rows() -> usize {
    area().height.into()
}

pub fn columns() -> usize {
    area().width.into()
}

pub fn is_too_small(area: Rect) -> bool {
    area.width < SMALLEST.width || area.height < SMALLEST.height
}
