//! Runs one speech program at a time, and sees that nothing of it outlives the game.

use std::io::{Read, Seek, Write};
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use parking_lot::Mutex;

use super::wait::TICK;
use crate::kit::text::decode;
use crate::system::process::{kill, spawn};

pub enum Playback {
    Finished,
    Cut,
    Failed,
    Hung,
}

pub struct Program {
    pub command: Command,
    pub input: Vec<u8>,
    /// For a program that only hands its work to a server: what makes the server stop.
    pub hush: Option<Command>,
    pub patience: Duration,
}

struct Running {
    child: Child,
    hush: Option<Command>,
}

static RUNNING: Mutex<Option<Running>> = Mutex::new(None);

pub fn is_installed(program: &str) -> bool {
    let name = format!("{program}{}", std::env::consts::EXE_SUFFIX);
    std::env::split_paths(&std::env::var_os("PATH").unwrap_or_default())
        .any(|folder| folder.join(&name).is_file())
}

impl Running {
    fn start(
        Program {
            mut command,
            input,
            hush,
            ..
        }: Program,
    ) -> std::io::Result<Self> {
        let (output, mut pipe) = std::io::pipe()?;
        // From another thread, since a program that hangs never takes it.
        thread::Builder::new().spawn(move || pipe.write_all(&input))?;
        Ok(Self {
            child: spawn(&mut command, output.into())?,
            hush,
        })
    }

    fn stop(mut self) {
        kill(&mut self.child);
        if let Some(mut hush) = self.hush.as_mut().and_then(|hush| {
            spawn(
                hush.stdout(Stdio::null()).stderr(Stdio::null()),
                Stdio::null(),
            )
            .ok()
        }) {
            let started = Instant::now();
            while matches!(hush.try_wait(), Ok(None)) {
                if started.elapsed() > Duration::from_millis(500) {
                    return kill(&mut hush);
                }
                thread::sleep(TICK);
            }
        }
    }
}

fn run(mut program: Program, is_cut: &dyn Fn() -> bool) -> Playback {
    program.command.stdout(Stdio::null()).stderr(Stdio::null());
    watch(program, is_cut)
}

/// Also gives what it wrote. That goes to a nameless file, which unlike a pipe never fills up.
pub fn run_noting(mut program: Program, is_cut: &dyn Fn() -> bool) -> (Playback, String) {
    let files =
        tempfile::tempfile().and_then(|file| Ok((file.try_clone()?, file.try_clone()?, file)));
    let Ok((out, errors, mut file)) = files else {
        return (run(program, is_cut), String::new());
    };
    program.command.stdout(out).stderr(errors);
    let (playback, mut bytes) = (watch(program, is_cut), Vec::new());
    let _ = file
        .rewind()
        .and_then(|()| file.take(1 << 22).read_to_end(&mut bytes));
    (playback, decode::text(&bytes).into_owned())
}

fn watch(program: Program, is_cut: &dyn Fn() -> bool) -> Playback {
    let deadline = Instant::now() + program.patience;
    {
        let mut slot = RUNNING.lock();
        *slot = Running::start(program).ok();
    }
    loop {
        let mut slot = RUNNING.lock();
        let ending = match slot.as_mut().map(|running| running.child.try_wait()) {
            Some(Ok(Some(status))) => {
                *slot = None;
                return if status.success() {
                    Playback::Finished
                } else {
                    Playback::Failed
                };
            }
            Some(Ok(None)) if is_cut() => Playback::Cut,
            Some(Ok(None)) if Instant::now() > deadline => Playback::Hung,
            Some(Ok(None)) => {
                drop(slot);
                thread::sleep(TICK);
                continue;
            }
            Some(Err(_)) | None => Playback::Failed,
        };
        slot.take().into_iter().for_each(Running::stop);
        return ending;
    }
}

/// Stops what is running and keeps the lock, so that nothing else starts before the exit.
pub fn stop_for_good() {
    let mut slot = RUNNING.lock();
    slot.take().into_iter().for_each(Running::stop);
    std::mem::forget(slot);
}
