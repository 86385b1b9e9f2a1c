//! Our own prompt for Rich mode: a line to type on, under an optional list for the arrow keys.
//!
//! It serves the main menu, since dialoguer's lists have one column and no line about the chosen
//! item, and any question that `dialog` cannot put.

use console::{Alignment, measure_text_width, pad_str};

use super::editor::Editor;
use super::keys::{Direction, Key};
use super::line::TypedLine;
use super::platform::Reading;
use super::{Item, Question, Ui, modes, paint, write};
use crate::picture::{Ink, Role};
use crate::stop::Result;
use crate::text::t;

/// A longer list goes on in a second column, so that the last round stays in sight above it.
const COLUMN_LENGTH: usize = 12;

/// The lines on screen that the next drawing replaces.
#[derive(Default)]
struct Drawn {
    lines: Vec<String>,
}

impl Drawn {
    fn replace(&mut self, lines: Vec<String>) -> Result {
        let (before, after) = (self.lines.join("\n"), lines.join("\n"));
        // Plain typing only appends, which is also kinder to a screen reader.
        match after
            .strip_prefix(&before)
            .filter(|_| !before.contains('\x08'))
        {
            Some(typed) => write(typed)?,
            None => write(&format!(
                "\r{}\x1b[J{after}",
                "\x1b[A".repeat(self.lines.len().saturating_sub(1))
            ))?,
        }
        self.lines = lines;
        Ok(())
    }
}

/// The list as lines, if the terminal has room for it.
fn list(items: &[Item], active: usize) -> Option<Vec<String>> {
    [true, false]
        .into_iter()
        .find_map(|with_notes| lay_out(items, active, with_notes))
}

fn lay_out(items: &[Item], active: usize, with_notes: bool) -> Option<Vec<String>> {
    // What belongs together stays in the first column.
    let split = if items.len() > COLUMN_LENGTH {
        items.iter().rposition(|item| !item.note.is_empty())? + 1
    } else {
        items.len()
    };
    let name_width = items[..split]
        .iter()
        .map(|item| item.name.get().chars().count())
        .max()?;
    let entry = |at: usize| {
        let Some(Item { number, name, note }) = items.get(at) else {
            return String::new();
        };
        let note = if with_notes { note } else { "" };
        let name_width = if note.is_empty() { 0 } else { name_width + 2 };
        paint::item(&format!("{number:>2}  {name:name_width$}"), at == active)
            + &paint::text(Ink::Quiet, note)
    };
    let left_width = (0..split).map(|at| measure_text_width(&entry(at))).max()?;
    let row = |at| match entry(split + at) {
        right if right.is_empty() => entry(at),
        right => format!(
            "{}   {right}",
            pad_str(&entry(at), left_width, Alignment::Left, None)
        ),
    };
    let (lines, (rows, columns)): (Vec<String>, _) = ((0..split).map(row).collect(), modes::size());
    (lines.len() + 2 <= rows && lines.iter().all(|line| measure_text_width(line) < columns))
        .then_some(lines)
}

/// Items that differ only in their notes cannot do without them.
pub fn can_list(items: &[Item]) -> bool {
    let is_repeated = |at: usize| items[..at].iter().any(|item| item.name == items[at].name);
    if (0..items.len()).any(is_repeated) {
        lay_out(items, 0, true).is_some()
    } else {
        list(items, 0).is_some()
    }
}

/// A few dim lines of a fixed number, so that the prompt under them stays where it is.
fn remark(text: &str, listed: usize) -> Vec<String> {
    let (rows, columns) = modes::size();
    let mut lines = super::wrap(text, columns.saturating_sub(3).min(77));
    lines.resize(if columns < 70 { 4 } else { 2 }, String::new());
    let lines = lines
        .iter()
        .map(|line| paint::text(Ink::ACCENT, &format!("  {line}")));
    if listed + 8 > rows {
        Vec::new()
    } else {
        [String::new()].into_iter().chain(lines).collect()
    }
}

/// The prompt and what is being typed. In a narrow window, the prompt's start has lines of its own.
pub fn prompt_lines(prompt: &str, editor: &Editor) -> Vec<String> {
    const LEAST_ROOM: usize = 5;
    const DECORATION: usize = "> : ".len();
    let room = modes::size().1.saturating_sub(1);
    if room < 20 {
        return vec![editor.render(room)];
    }
    let mut lines = super::wrap(prompt, room - LEAST_ROOM - DECORATION);
    let last = paint::prompt(&lines.pop().unwrap_or_default());
    let typed = editor.render(room.saturating_sub(measure_text_width(&last)));
    lines
        .iter()
        .map(|line| paint::text(Ink::Strong, &format!("  {line}")))
        .chain([last + &typed])
        .collect()
}

impl Ui {
    /// With nothing typed, Enter gives the number of the active item.
    #[expect(clippy::too_many_lines, reason = "it lays a screen out by hand")]
    pub(super) fn ask_by_keys(
        &mut self,
        question: &mut Question,
        mut editor: Editor,
    ) -> Result<TypedLine> {
        modes::changes().read(Reading::Keys)?;
        let (prompt, items, mut active) = (question.prompt, question.items, question.active);
        let mut drawn = Drawn::default();
        let reply = loop {
            let has_list = can_list(items);
            if !self.keyboard.has_key()? || drawn.lines.is_empty() {
                let listed = list(items, active).filter(|_| has_list).unwrap_or_default();
                let line = prompt_lines(&prompt.text, &editor);
                let mut frame = |about: Option<&str>| {
                    let about = about
                        .filter(|_| has_list)
                        .map(|about| remark(about, listed.len()))
                        .unwrap_or_default();
                    drawn.replace([&listed[..], &about, &line].concat())
                };
                match &mut question.about {
                    Some(about) => {
                        // It may have to read the disk, which must not hold up the first frame.
                        if !about.is_ready() {
                            frame(Some(""))?;
                        }
                        frame(Some(&about.of(active)))?
                    }
                    None => frame(None)?,
                }
            }
            match self.keyboard.next(None)? {
                // How the old lines were rewrapped is unknown, so they are left where they are.
                Some(key @ (Key::Redraw | Key::Suspend)) => {
                    write("\n")?;
                    if key == Key::Suspend {
                        modes::suspend()?;
                    }
                    drawn = Drawn::default();
                }
                Some(Key::Arrow(way @ (Direction::Up | Direction::Down))) if has_list => {
                    active = (active
                        + if way == Direction::Up {
                            items.len() - 1
                        } else {
                            1
                        })
                        % items.len();
                    editor.replace("");
                }
                Some(Key::Enter) if has_list && editor.is_empty() => {
                    editor.replace(items[active].name.get());
                    break Ok(items[active].number.to_string());
                }
                Some(key) => match editor.press(key)? {
                    Some(reply) => break reply,
                    None => {
                        active = items
                            .iter()
                            .position(|item| item.matches(&editor.text()))
                            .unwrap_or(active)
                    }
                },
                None => {}
            }
        };
        drawn.replace(prompt_lines(&prompt.text, &editor))?;
        write("\n")?;
        Ok(reply)
    }

    /// Waits for a key. Enter and Space are used up; any other is kept for the next prompt.
    pub(super) fn wait_for_key(&mut self) -> Result {
        modes::changes().read(Reading::Keys)?;
        write(&paint::text(
            Ink::On(Role::Accent),
            &t!(" Enter continua ", " Enter to go on "),
        ))?;
        loop {
            match self.keyboard.next(None)? {
                Some(Key::Redraw) | None => continue,
                Some(Key::Enter | Key::Char(' ')) => {}
                Some(key) => self.keyboard.unread(key),
            }
            return write("\r\x1b[K");
        }
    }

    /// Writes lines a screenful at a time.
    pub(super) fn page(&mut self, lines: &[String]) -> Result {
        for (at, page) in lines
            .chunks(modes::size().0.saturating_sub(2).max(1))
            .enumerate()
        {
            if at > 0 {
                self.wait_for_key()?;
            }
            write(&(page.join("\n") + "\n"))?;
        }
        Ok(())
    }
}
