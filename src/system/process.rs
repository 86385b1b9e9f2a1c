//! Other programs, started so that nothing of them outlives this one.

use std::io;
use std::process::{Child, Command, Stdio};

pub fn spawn(command: &mut Command, input: Stdio) -> io::Result<Child> {
    // In a group of its own, so that whatever it starts can be stopped with it.
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
    #[cfg(target_os = "linux")]
    // SAFETY: the closure makes one system call, which is safe between fork and exec.
    unsafe {
        use rustix::process::{Signal, set_parent_process_death_signal};
        std::os::unix::process::CommandExt::pre_exec(command, || {
            Ok(set_parent_process_death_signal(Some(Signal::KILL))?)
        });
    }
    let child = command.stdin(input).spawn()?;
    #[cfg(windows)]
    tie_to_this_process(&child);
    Ok(child)
}

/// Puts it in a job that Windows ends when this process does, however that happens.
#[cfg(windows)]
fn tie_to_this_process(child: &Child) {
    use std::os::windows::io::AsRawHandle;
    use std::sync::LazyLock;

    use windows_sys::Win32::System::JobObjects::*;

    // SAFETY: the limits outlive the call, and a null job only makes later calls fail.
    static JOB: LazyLock<usize> = LazyLock::new(|| unsafe {
        let job = CreateJobObjectW(std::ptr::null(), std::ptr::null());
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
        SetInformationJobObject(
            job,
            JobObjectExtendedLimitInformation,
            (&raw const limits).cast(),
            size_of_val(&limits) as u32,
        );
        job as usize
    });
    // SAFETY: both handles are open.
    unsafe { AssignProcessToJobObject(*JOB as _, child.as_raw_handle()) };
}

pub fn kill(child: &mut Child) {
    #[cfg(unix)]
    let _ = rustix::process::kill_process_group(
        rustix::process::Pid::from_child(child),
        rustix::process::Signal::KILL,
    );
    let _ = child.kill().and_then(|()| child.wait());
}
