//! Tables under their titles, for a terminal or a page to print.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use html_escape::encode_text;

use super::listing::Listing;
use super::web_page;
use crate::kit::picture::Ink;
use crate::kit::text::t;
use crate::system::stop::Result;
use crate::system::terminal::Ui;

const MOST_MISSED_SHOWN: usize = 10;

const STYLE: &str = "body{font-size:10pt}table{border-collapse:collapse;margin:2mm 0 4mm}h2{break-after:avoid}\
th,td{border:.2mm solid #888;padding:.6mm 2mm;text-align:center}th{background:#eee}tr{break-inside:avoid}\
td:first-child,th:first-child{text-align:left}";

pub struct Summary {
    title: String,
    /// How to read the tables.
    note: String,
    parts: Vec<(String, Listing)>,
}

impl Summary {
    pub fn new(title: String, note: String) -> Self {
        Self {
            title,
            note,
            parts: Vec::new(),
        }
    }

    /// A table with no rows is left out.
    pub fn add(&mut self, title: String, listing: Listing) {
        if !listing.rows.is_empty() {
            self.parts.push((title, listing));
        }
    }

    pub fn show(&self, ui: &mut Ui) -> Result {
        ui.say(Ink::Strong, &self.title)?;
        for (title, listing) in &self.parts {
            ui.say(Ink::Plain, "")?;
            ui.say(Ink::ACCENT, title)?;
            ui.tell(listing.passage())?;
        }
        ui.say(Ink::Plain, "")?;
        ui.say(Ink::Quiet, &self.note)
    }

    pub fn html(&self) -> String {
        let mut body = format!(
            "<h1>{}</h1>{}\n",
            encode_text(&self.title),
            web_page::paragraph(&self.note)
        );
        for (title, listing) in &self.parts {
            body += &format!("<section><h2>{title}</h2>{}</section>", listing.html());
        }
        web_page::html(&self.title, STYLE, &body)
    }
}

#[derive(Default)]
struct Tries {
    all: usize,
    missed: usize,
}

/// What the most pupils missed. `tries` has each pupil's try, and whether it was a miss.
pub fn most_missed<What: Ord>(
    column: String,
    tries: impl Iterator<Item = (What, bool)>,
    name: impl Fn(What) -> String,
) -> Listing {
    let mut counts: BTreeMap<What, Tries> = BTreeMap::new();
    for (what, is_a_miss) in tries {
        let tries = counts.entry(what).or_default();
        tries.all += 1;
        tries.missed += usize::from(is_a_miss);
    }
    let mut counts = Vec::from_iter(counts);
    counts.retain(|(_, tries)| tries.missed > 0);
    counts.sort_by_key(|(_, tries)| (Reverse(tries.missed), tries.all));
    counts.truncate(MOST_MISSED_SHOWN);
    let row = |(what, tries): (What, Tries)| {
        vec![name(what), tries.missed.to_string(), tries.all.to_string()]
    };
    Listing {
        header: vec![
            column,
            t!("erraram", "missed by"),
            t!("tentaram", "tried by"),
        ],
        rows: counts.into_iter().map(row).collect(),
    }
}
