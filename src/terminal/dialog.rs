//! The menu's questions, as dialoguer's prompts.
//!
//! Left alone, those ignore Ctrl-D, Ctrl-U and Ctrl-Z, take the tail of an unknown key for typing,
//! and panic in a window that has shrunk. So they read from a relay, which passes on only the keys
//! that they handle well. Where there is no relay, as on Windows, the prompts of `rich` serve.

use std::time::Duration;

use console::Term;
use dialoguer::{FuzzySelect, Input, Password};

use super::editor::Editor;
use super::keys::{Direction, Key};
use super::paint::THEME;
use super::platform::{Reading, Relay};
use super::{Item, Ui, modes, rich, write};
use crate::rules::Prompt;
use crate::stop::Result;
use crate::text::fold;
use crate::text::typed::TypedLine;

/// No signal tells of a resize while a relay is open.
const RESIZE_CHECK: Duration = Duration::from_millis(150);
const SHOW_CURSOR: &str = "\x1b[?25h";
/// dialoguer erases badly a line that wraps.
const LEAST_ROOM: usize = 12;

enum Dialog {
    Choice { labels: Vec<String>, active: usize },
    Text,
    Secret,
}

impl Dialog {
    /// The place of the chosen item, if the prompt ended on one.
    fn ask(&self, prompt: &str) -> Option<usize> {
        let screen = Term::stderr();
        match self {
            Self::Choice { labels, active } => {
                let select = FuzzySelect::with_theme(&*THEME)
                    .with_prompt(prompt)
                    .items(labels)
                    .default(*active);
                return select
                    .highlight_matches(false)
                    .report(false)
                    .interact_on_opt(&screen)
                    .ok()?;
            }
            Self::Text => {
                let input = Input::<String>::with_theme(&*THEME)
                    .with_prompt(prompt)
                    .allow_empty(true);
                drop(input.report(false).interact_text_on(&screen));
            }
            Self::Secret => {
                let password = Password::with_theme(&*THEME)
                    .with_prompt(prompt)
                    .with_mask('*');
                drop(
                    password
                        .allow_empty_password(true)
                        .report(false)
                        .interact_on(&screen),
                );
            }
        }
        None
    }
}

/// dialoguer takes each character for one column.
fn is_narrow(c: char) -> bool {
    !c.is_control() && console::measure_text_width(c.encode_utf8(&mut [0; 4])) == 1
}

/// How the keys of one showing of a prompt ended.
enum Ending {
    Answered(TypedLine),
    /// This key is for our own prompt, which takes over with the line as it stands.
    HandedOver(Key),
}

impl Ui {
    /// `None` means that the question is still to be asked, by our own prompt.
    pub(super) fn ask_in_dialog(
        &mut self,
        prompt: &Prompt,
        items: &[Item],
        active: usize,
        editor: &mut Editor,
    ) -> Result<Option<TypedLine>> {
        let (text, (rows, columns)) = (format!("{}:", prompt.text), modes::size());
        let labels: Vec<String> = items
            .iter()
            .map(|item| {
                format!("{:>2}  {}  {}", item.number, item.name, item.note)
                    .trim_end()
                    .to_owned()
            })
            .collect();
        let room = columns.saturating_sub(text.chars().count() + 6);
        // dialoguer measures an item in bytes.
        if room < LEAST_ROOM
            || labels.len() + 3 > rows
            || labels.iter().any(|label| label.len() + 3 > columns)
        {
            return Ok(None);
        }
        modes::changes().read(Reading::Keys)?;
        let Ok(mut relay) = Relay::open() else {
            return Ok(None);
        };
        let question = match items {
            _ if prompt.hidden => Dialog::Secret,
            [] => Dialog::Text,
            _ => Dialog::Choice { labels, active },
        };
        modes::changes().parting = SHOW_CURSOR.into();
        let (ending, chosen) = std::thread::scope(|scope| {
            let dialog = scope.spawn(|| question.ask(&text));
            let ending = self.relay_keys(&mut relay, editor, room, !items.is_empty());
            // Esc ends a list in which nothing matches, and so Enter does nothing.
            let _ = relay.send("\r\x1b");
            (ending, dialog.join().ok().flatten())
        });
        modes::changes().parting.clear();
        match ending? {
            Ending::HandedOver(key) => {
                self.keyboard.unread(key);
                Ok(None)
            }
            Ending::Answered(reply) => {
                // A name in full, in either language, beats the library's loose match.
                let typed = reply.as_deref().unwrap_or("?");
                let named = items.iter().find(|item| item.matches(typed));
                let is_start = |item: &&Item| fold(item.name.get()).starts_with(&fold(typed));
                let item = named.or(chosen.map(|at| &items[at]).filter(is_start));
                item.inspect(|item| editor.replace(item.name.get()));
                write(&(rich::prompt_lines(&prompt.text, editor).join("\n") + "\n"))?;
                Ok(Some(item.map_or(reply, |item| Ok(item.number.to_string()))))
            }
        }
    }

    /// Keeps `editor` and dialoguer's own line alike, up to the key that ends the prompt.
    fn relay_keys(
        &mut self,
        relay: &mut Relay,
        editor: &mut Editor,
        room: usize,
        has_list: bool,
    ) -> Result<Ending> {
        let size = modes::size();
        loop {
            let key = self.keyboard.next(Some(RESIZE_CHECK))?;
            let before = editor.text().chars().count();
            match key {
                _ if modes::size() != size => {
                    return Ok(Ending::HandedOver(key.unwrap_or(Key::Redraw)));
                }
                Some(key @ (Key::Suspend | Key::Redraw)) => return Ok(Ending::HandedOver(key)),
                Some(key @ (Key::Char(c) | Key::Pasted(c)))
                    if c != '\n' && (before >= room || !is_narrow(c)) =>
                {
                    return Ok(Ending::HandedOver(key));
                }
                Some(Key::Arrow(Direction::Up)) if has_list => relay.send("\x1b[A")?,
                Some(Key::Arrow(Direction::Down)) if has_list => relay.send("\x1b[B")?,
                Some(Key::Arrow(_) | Key::Home | Key::Tab) | None => {}
                Some(key) => {
                    if let Some(reply) = editor.press(key)? {
                        return Ok(Ending::Answered(reply));
                    }
                    let text = editor.text();
                    let erased = "\x7f".repeat(before.saturating_sub(text.chars().count()));
                    relay.send(
                        &erased
                            .chars()
                            .chain(text.chars().skip(before))
                            .collect::<String>(),
                    )?;
                }
            }
        }
    }
}
