//! Windows' voice. PowerShell takes up to a second to start, so one serves the whole run.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::{Duration, Instant};

use parking_lot::Mutex;

use super::trouble::Trouble;
use super::wait::TICK;
use crate::system::process;

/// Takes lines of locale, rate and text, and answers each with one word. An empty line cuts the
/// speech short. The text comes on its input, so none of it is ever part of the script.
const SCRIPT: &str = "$ErrorActionPreference = 'Stop'; \
    if ($ExecutionContext.SessionState.LanguageMode -ne 'FullLanguage') { 'restricted'; exit }; \
    Add-Type -AssemblyName System.Speech; \
    $voice = New-Object System.Speech.Synthesis.SpeechSynthesizer; \
    Register-ObjectEvent $voice SpeakCompleted -SourceIdentifier spoken; \
    $in = New-Object IO.StreamReader([Console]::OpenStandardInput(), [Text.Encoding]::UTF8); \
    $next = $in.ReadLineAsync(); \
    while ($null -ne ($line = $next.Result)) { \
        $next = $in.ReadLineAsync(); \
        if ($line -eq '') { continue }; \
        $locale, $rate, $text = $line -split ' ', 3; \
        $found = $voice.GetInstalledVoices() | Where-Object Enabled | ForEach-Object VoiceInfo | \
            Where-Object { $_.Culture.Name -like ($locale.Substring(0, 2) + '*') } | \
            Sort-Object { $_.Culture.Name -ne $locale } | Select-Object -First 1; \
        if (-not $found) { [Console]::WriteLine('language'); continue }; \
        $voice.SelectVoice($found.Name); $voice.Rate = [int]$rate; \
        $speech = $voice.SpeakAsync($text); \
        while (-not $speech.IsCompleted -and -not $next.Wait(15)) { }; \
        $voice.SpeakAsyncCancelAll(); \
        $ending = (Wait-Event spoken -Timeout 2).SourceEventArgs; Get-Event | Remove-Event; \
        $failed = $ending.Error -and $ending.Error -isnot [OperationCanceledException]; \
        [Console]::WriteLine($(if ($failed) { 'device' } else { 'done' })) \
    }";

struct Speaker {
    child: Child,
    answers: Receiver<String>,
}

impl Speaker {
    fn start() -> Option<Self> {
        let mut command = Command::new("powershell");
        command
            .args(["-NoProfile", "-NonInteractive", "-Command", SCRIPT])
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let mut child = process::spawn(&mut command, Stdio::piped()).ok()?;
        let (output, (sender, answers)) = (BufReader::new(child.stdout.take()?), channel());
        std::thread::spawn(move || {
            output
                .lines()
                .map_while(Result::ok)
                .try_for_each(|line| sender.send(line))
        });
        Some(Self { child, answers })
    }

    fn send(&mut self, line: &str) -> Option<()> {
        writeln!(self.child.stdin.as_mut()?, "{line}").ok()
    }

    fn answer(
        &mut self,
        line: &str,
        patience: Duration,
        is_cut: &dyn Fn() -> bool,
    ) -> Option<String> {
        // A script that has ended at once may still have said why.
        let _ = self.send(line);
        let (deadline, mut was_cut) = (Instant::now() + patience, false);
        while Instant::now() < deadline {
            match self.answers.recv_timeout(TICK) {
                Err(RecvTimeoutError::Timeout) if !was_cut && is_cut() => {
                    was_cut = self.send("").is_some()
                }
                Err(RecvTimeoutError::Timeout) => {}
                answer => return answer.ok(),
            }
        }
        None
    }
}

/// From -10 to 10, where 0 is about 175 words a minute and each 10 is three times as fast.
fn rate_of(words_a_minute: usize) -> i32 {
    (10.0 * (words_a_minute as f64 / 175.0).log(3.0)).round() as i32
}

pub fn speak(
    text: &str,
    locale: &str,
    rate: usize,
    patience: Duration,
    is_cut: &dyn Fn() -> bool,
) -> Result<(), Trouble> {
    static SPEAKER: Mutex<Option<Speaker>> = Mutex::new(None);
    let mut slot = SPEAKER.lock();
    let mut speaker = slot.take().or_else(Speaker::start).ok_or(Trouble::Other)?;
    let line = format!("{locale} {} {} ", rate_of(rate), text.replace('\n', " "));
    let result = match speaker.answer(&line, patience, is_cut).as_deref() {
        Some("done") => Ok(()),
        Some("language") => Err(Trouble::NoLanguage),
        Some("device") => Err(Trouble::NoDevice),
        Some("restricted") => Err(Trouble::Restricted),
        _ => Err(Trouble::Other),
    };
    if result.is_ok() {
        *slot = Some(speaker)
    } else {
        process::kill(&mut speaker.child)
    }
    result
}

#[test]
fn the_rate_is_logarithmic() {
    assert_eq!([80, 175, 303, 450].map(rate_of), [-7, 0, 5, 9]);
}
