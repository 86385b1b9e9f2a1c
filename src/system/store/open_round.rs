//! A round while it is being played: no other copy can open it, and its file is kept in step.

use std::path::Path;
use std::{fs, mem};

use parking_lot::Mutex;

use super::files::DataFile;
use super::folder::Folder;
use super::history::History;
use super::lock::{Claim, Taken};
use super::round_file::RoundFile;
use super::save::{self, END};
use crate::engine::clock::Clock;
use crate::engine::deal::Deal;
use crate::engine::deal::id::Id;
use crate::engine::deal::occasion::Occasion;
use crate::engine::journal::Record;
use crate::engine::round::log::Save;
use crate::engine::round::{Round, Terms};
use crate::kit::text::Refusal;

pub enum Wanted {
    /// A round that was left in the middle of this deal goes on.
    Deal(Deal),
    /// From its start, whatever was left.
    Afresh(Deal),
    Saved(Id),
    /// One that may have been begun on another computer.
    Brought(Box<Save>),
}

pub enum NotOpened {
    OpenElsewhere,
    /// It was finished meanwhile, or nothing of it could be read.
    Gone,
    Refused(Refusal),
}

impl From<Taken> for NotOpened {
    fn from(_: Taken) -> Self {
        Self::OpenElsewhere
    }
}

pub struct OpenRound {
    /// There is none where there is no home.
    file: Option<RoundFile>,
    _claims: [Option<Claim>; 2],
    /// The round as of `lines`.
    saved: Save,
    /// All that the file should hold, but its end.
    lines: String,
    /// The file holds just those, so that more can be added to it.
    is_in_step: bool,
}

/// The file and the clock of the timed round in play. It is locked during each write.
static TIMED_ROUND: Mutex<Option<(DataFile, Clock)>> = Mutex::new(None);

/// For a signal: saves the time since the last move, and lets no round be written after that.
pub fn save_clock_for_good() {
    let timed = TIMED_ROUND.lock();
    if let Some((file, clock)) = &*timed {
        let _ = file.insert(&save::time_line(clock.time()), END);
    }
    mem::forget(timed);
}

impl OpenRound {
    pub(super) fn open(
        wanted: Wanted,
        history: &mut History,
        folder: &mut Folder,
    ) -> Result<(Round, Self), NotOpened> {
        let save = find(wanted, history, folder).ok_or(NotOpened::Gone)?;
        let new_file = || Some(RoundFile::for_a_new_round(folder.path.as_ref()?, &save));
        let file = history.file_of(save.id).or_else(new_file);
        let puzzle = save.deal.fingerprint();
        let claims = [
            file.as_ref().map(RoundFile::claim).transpose()?.flatten(),
            puzzle
                .map(|puzzle| Claim::take(folder.path.as_deref(), &puzzle.to_string()))
                .transpose()?
                .flatten(),
        ];
        let mut round = match &file {
            _ if save.log.is_empty() => {
                Round::new(save.deal.clone()).map_err(NotOpened::Refused)?
            }
            Some(file) => replay_or_mend(&save, file, history, folder).ok_or(NotOpened::Gone)?,
            None => Round::replay(&save).ok_or(NotOpened::Gone)?,
        };
        round.save.id = save.id;
        round.is_repeat = puzzle.is_some() && history.journal(folder).is_repeat(&save);
        let stored = file.as_ref().and_then(|file| file.read(folder));
        let lines = match stored {
            Some(stored) if stored.save.log == round.save.log => stored.lines(),
            _ => save::lines(&round.save),
        };
        let open = Self {
            file,
            _claims: claims,
            saved: round.save.clone(),
            lines,
            is_in_step: false,
        };
        Ok((round.on_terms(Terms::Player), open))
    }

    /// A round that has ended is saved before it is counted, so that a kill at any moment leaves it
    /// either whole or counted.
    pub(super) fn keep(&mut self, round: &mut Round, history: &mut History, folder: &mut Folder) {
        let is_over = round.outcome().is_some();
        if !is_over && (round.save.log.len() == self.saved.log.len() || round.is_untouched()) {
            return;
        }
        let today = jiff::ZonedDateTime::now().date();
        if round.save.deal.occasion.date().is_some() && !round.save.days.contains(&today) {
            round.save.days.push(today);
        }
        if let Occasion::Lesson(_) = round.save.deal.occasion
            && self.saved.log.is_empty()
        {
            round.save.begun.get_or_insert_with(jiff::Timestamp::now);
        }
        self.write(round, folder);
        if is_over {
            history.count(round, self.file.as_ref(), folder);
        }
    }

    pub(super) fn close(
        mut self,
        round: &mut Round,
        history: &mut History,
        folder: &mut Folder,
    ) -> bool {
        let is_left = round.outcome().is_none() && !round.is_untouched();
        if is_left {
            // The clock has run on, and the disk may have come free.
            round.read_clock();
            self.write(round, folder);
            history.add(Record::Unfinished(round.save.clone()));
        }
        *TIMED_ROUND.lock() = None;
        is_left && self.is_in_step
    }

    fn write(&mut self, round: &Round, folder: &mut Folder) {
        let is_over = round.outcome().is_some();
        let mut news = save::lines_since(&self.saved, &round.save);
        if is_over {
            news += &save::over_line();
        }
        self.lines += &news;
        // The log is only added to, so that a move costs the same however long the round is.
        let Save {
            log,
            days,
            time,
            begun,
            id: _,
            deal: _,
        } = &round.save;
        self.saved
            .log
            .extend_from_slice(&log[self.saved.log.len()..]);
        self.saved.days.clone_from(days);
        self.saved.time = *time;
        self.saved.begun = *begun;

        let mut timed = TIMED_ROUND.lock();
        let file = self.file.as_ref().map(|file| &file.file);
        let was_added = self.is_in_step && file.is_some_and(|file| file.insert(&news, END).is_ok());
        let rewrite = |_: &mut Folder, path: &Path| {
            fs::create_dir_all(path)?;
            file.map_or(Ok(()), |file| file.replace(&(self.lines.clone() + END)))
        };
        self.is_in_step = was_added || folder.attempt(rewrite).is_some();
        *timed = file
            .cloned()
            .zip(round.clock.clone())
            .filter(|_| self.is_in_step && !is_over);
    }
}

/// The save that is wanted, which for a new round has an empty log.
fn find(wanted: Wanted, history: &mut History, folder: &mut Folder) -> Option<Save> {
    match wanted {
        Wanted::Saved(id) => history.journal(folder).saved(id).cloned(),
        Wanted::Deal(deal) if deal.fingerprint().is_some() || deal.occasion.is_appointed() => {
            let left = history.journal(folder).unfinished_try(&deal).cloned();
            Some(left.unwrap_or_else(|| Save::new(deal)))
        }
        Wanted::Brought(save) => {
            let journal = history.journal(folder);
            let known = journal
                .saved(save.id)
                .filter(|known| known.log.starts_with(&save.log));
            Some(known.cloned().unwrap_or(*save))
        }
        // An ordinary round does not wait for the history to be read.
        Wanted::Deal(deal) | Wanted::Afresh(deal) => Some(Save::new(deal)),
    }
}

/// A save that does not replay to its end is damaged.
fn replay_or_mend(
    save: &Save,
    file: &RoundFile,
    history: &mut History,
    folder: &mut Folder,
) -> Option<Round> {
    let round = Round::replay(save);
    if round
        .as_ref()
        .is_none_or(|round| round.save.log.len() < save.log.len())
    {
        file.mend(folder, Some(save.clone()));
        history.add(Record::Damaged(save.id));
    }
    round
}
