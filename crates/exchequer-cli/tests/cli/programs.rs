//! Other programs, which judge what ours writes.

use std::io::Write;
use std::process::{Command, Stdio};

/// Runs a shell command beside a file. `None`, with a word on it, if `probe` shows that the program
/// is missing; CI sets a variable that makes that a failure.
pub(crate) fn load(
    program: &str,
    probe: &str,
    files: &[(&str, &str)],
    command: &str,
) -> Option<String> {
    let folder = tempfile::tempdir().unwrap();
    let shell = |command: &str| {
        Command::new("sh")
            .args(["-c", command])
            .current_dir(&folder)
            .stdin(Stdio::null())
            .output()
            .unwrap()
    };
    if !shell(probe).status.success() {
        assert!(
            std::env::var_os("EXCHEQUER_REQUIRE_PROGRAMS").is_none(),
            "{program} is not installed"
        );
        // Written directly, since the harness hides what a passing test prints.
        let _ =
            writeln!(std::io::stderr(), "skipped: the test of {program}, which is not installed");
        return None;
    }
    files.iter().for_each(|(name, text)| std::fs::write(folder.path().join(name), text).unwrap());
    let output = shell(command);
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    Some(String::from_utf8(output.stdout).unwrap().trim().into())
}
