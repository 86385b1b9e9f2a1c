//! The terminal's window.

use console::Term;
use ratatui::layout::Rect;

/// In a smaller window, a full screen only says that it is too small.
pub const SMALLEST: Rect = Rect::new(0, 0, 40, 14);

pub fn area() -> Rect {
    let (rows, columns) = Term::stdout().size();
    Rect::new(0, 0, columns, rows)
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
