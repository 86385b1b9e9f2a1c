//! Rich mode's prompts: a line to type on, under an optional list for the arrow keys.

use console::{Alignment, Key, measure_text_width, pad_str};

use super::editor::Editor;
use super::keys::Press;
use super::line::Reply;
use super::{Item, Ui, paint, terminal, write};
use crate::rules::Prompt;
use crate::rules::picture::Ink;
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
        match after.strip_prefix(&before).filter(|_| !before.contains('\x08')) {
            Some(typed) => write(typed)?,
            None => write(&format!("\r{}\x1b[J{after}", "\x1b[A".repeat(self.lines.len().saturating_sub(1))))?,
        }
        self.lines = lines;
        Ok(())
    }
}

/// The list as lines, if the terminal has room for it.
fn list(items: &[Item], active: usize) -> Option<Vec<String>> {
    // What belongs together stays in the first column.
    let split = if items.len() > COLUMN_LENGTH {
        items.iter().rposition(|item| !item.note.is_empty())? + 1
    } else {
        items.len()
    };
    let name_width = items[..split].iter().map(|item| item.name.get().chars().count()).max()?;
    let entry = |at: usize| {
        let Some(Item { number, name, note }) = items.get(at) else { return String::new() };
        let name_width = if note.is_empty() { 0 } else { name_width + 2 };
        paint::item(&format!("{number:>2}  {name:name_width$}"), at == active) + &paint::text(Ink::Dim, note)
    };
    let left_width = (0..split).map(|at| measure_text_width(&entry(at))).max()?;
    let row = |at| match entry(split + at) {
        right if right.is_empty() => entry(at),
        right => format!("{}   {right}", pad_str(&entry(at), left_width, Alignment::Left, None)),
    };
    let (lines, (rows, columns)): (Vec<String>, _) = ((0..split).map(row).collect(), terminal::size());
    (lines.len() + 2 <= rows && lines.iter().all(|line| measure_text_width(line) < columns)).then_some(lines)
}

pub fn can_list(items: &[Item]) -> bool {
    list(items, 0).is_some()
}

/// The prompt and what is being typed, within one line of the terminal.
pub fn prompt_line(prompt: &str, editor: &Editor) -> String {
    const LEAST_ROOM: usize = 8;
    let room = terminal::size().1.saturating_sub(1);
    let prompt = paint::prompt(prompt);
    let prompt = console::truncate_str(&prompt, room.saturating_sub(LEAST_ROOM), ": ");
    let prompt = if room > 2 * LEAST_ROOM { &prompt } else { "" };
    format!("{prompt}{}", editor.render(room.saturating_sub(measure_text_width(prompt))))
}

impl Ui {
    /// With nothing typed, Enter gives the number of the active item.
    pub(super) fn ask_by_keys(&mut self, prompt: &Prompt, items: &[Item], mut active: usize) -> Result<Reply> {
        terminal::changes().read_by_keys()?;
        let (mut editor, mut drawn) = (Editor::new(prompt.hidden), Drawn::default());
        let reply = loop {
            let (should_draw, list) = (self.keyboard.should_draw(), list(items, active));
            let has_list = list.is_some();
            if should_draw || drawn.lines.is_empty() {
                drawn.replace([list.unwrap_or_default(), vec![prompt_line(&prompt.text, &editor)]].concat())?;
            }
            match self.keyboard.read()? {
                // How the old lines were rewrapped is unknown, so they are left where they are.
                Press::Redraw => drawn = write("\n").map(|()| Drawn::default())?,
                Press::Key(key @ (Key::ArrowUp | Key::ArrowDown)) if has_list => {
                    active = (active + if key == Key::ArrowUp { items.len() - 1 } else { 1 }) % items.len();
                    editor.replace("");
                }
                Press::Key(Key::Enter) if has_list && editor.is_empty() => {
                    editor.replace(items[active].name.get());
                    break Ok(items[active].number.to_string());
                }
                Press::Key(Key::ArrowUp) if !prompt.hidden => editor.replace(&self.last_typed),
                Press::Key(key) => match editor.press(&key)? {
                    Some(reply) => break reply,
                    None => active = items.iter().position(|item| item.matches(&editor.text())).unwrap_or(active),
                },
            }
        };
        if !prompt.hidden && !editor.is_empty() {
            self.last_typed = editor.text();
        }
        drawn.replace(vec![prompt_line(&prompt.text, &editor)])?;
        write("\n")?;
        Ok(reply)
    }

    /// Waits for a key. Enter and Space are used up; any other is kept for the next prompt.
    pub(super) fn wait_for_key(&mut self) -> Result {
        if self.keyboard.has_key() {
            return Ok(());
        }
        terminal::changes().read_by_keys()?;
        write(&paint::text(Ink::Inverse, &t!(" Enter continua ", " Enter to go on ")))?;
        loop {
            match self.keyboard.read()? {
                Press::Redraw => continue,
                Press::Key(Key::Enter | Key::Char(' ')) => {}
                Press::Key(key) => self.keyboard.unread(key),
            }
            return write("\r\x1b[K");
        }
    }

    /// Writes lines a screenful at a time.
    pub(super) fn page(&mut self, lines: &[String]) -> Result {
        for (at, page) in lines.chunks(terminal::size().0.saturating_sub(2).max(1)).enumerate() {
            if at > 0 {
                self.wait_for_key()?;
            }
            write(&(page.join("\n") + "\n"))?;
        }
        Ok(())
    }
}
