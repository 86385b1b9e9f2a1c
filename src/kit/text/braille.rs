//! Fitting an answer on the caret's own line, which is the one that a braille display shows.

use super::{ear, wrap};

/// Of the usual 40, as the caret takes one.
const CELLS: usize = 39;
/// The colon and the space that end a prompt.
const PROMPT_ENDING: usize = 2;

fn cells(text: &str) -> usize {
    text.chars().count()
}

/// An answer, if it fits the line. Otherwise as many whole sentences as fit, and a sign that it goes on.
pub fn start_of(answer: &str) -> String {
    const ROOM: usize = CELLS - PROMPT_ENDING;
    if cells(answer) <= ROOM {
        return answer.to_owned();
    }
    let mut start = String::new();
    for sentence in ear::sentences(answer) {
        let longer = format!("{start} {sentence}").trim_start().to_owned();
        if cells(&longer) >= ROOM {
            break;
        }
        start = longer;
    }
    if start.is_empty() {
        start = wrap(answer, ROOM - 1).swap_remove(0);
    }
    format!("{}…", start.trim_end_matches(['.', ',', ';', ':']))
}

/// Without the prompt's ending. The prompt is left out where there is no room for it.
pub fn caret_line(answer: &str, prompt: &str) -> String {
    let stop = if answer.ends_with(char::is_alphanumeric) && answer.contains(' ') {
        "."
    } else {
        ""
    };
    let both = format!("{answer}{stop} {prompt}");
    if cells(&both) + PROMPT_ENDING <= CELLS {
        both
    } else {
        answer.trim_end_matches(['.', ',', ';', ':']).to_owned()
    }
}
