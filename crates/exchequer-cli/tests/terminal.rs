//! Colour and the progress line, on a terminal that util-linux's `script` provides.

#![cfg(target_os = "linux")]

use std::process::{Command, Stdio};

const ESCAPE: char = '\x1b';
const XTERM: (&str, &str) = ("TERM", "xterm");
const DUMB: (&str, &str) = ("TERM", "dumb");
const NO_COLOR: (&str, &str) = ("NO_COLOR", "1");

/// All that the program writes to a terminal, with only these variables set.
fn screen(arguments: &str, variables: &[(&str, &str)]) -> String {
    let output = Command::new("script")
        .args(["--quiet", "--command", &format!("\"$PROGRAM\" {arguments}"), "/dev/null"])
        .env_clear()
        .env("PROGRAM", env!("CARGO_BIN_EXE_exchequer"))
        .envs(variables.iter().copied())
        .stdin(Stdio::null())
        .output()
        .unwrap();
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn results_and_errors_are_coloured_only_where_that_is_wanted() {
    for (arguments, words) in [("route e6 b3", "4 moves"), ("route z9", "error:")] {
        assert!(screen(arguments, &[XTERM]).contains(ESCAPE), "{arguments}");
        let piped = format!("{arguments} 2>&1 | cat");
        for plain in [
            screen(arguments, &[DUMB]),
            screen(arguments, &[XTERM, NO_COLOR]),
            screen(&piped, &[XTERM]),
        ] {
            assert!(plain.contains(words) && !plain.contains(ESCAPE), "{plain:?}");
        }
    }
}

#[test]
fn the_progress_line_needs_a_terminal_that_can_erase_it() {
    // This takes far longer than it is given, on any machine.
    let count = "tour --board 12x12 --piece king --count --threads 1 --time-limit 1";
    let shown = screen(count, &[XTERM, NO_COLOR]);
    assert!(shown.contains("(Ctrl-C stops)") && shown.contains("\r\x1b[K"), "{shown:?}");
    let dumb = screen(count, &[DUMB]);
    assert!(!dumb.is_empty() && !dumb.contains("Ctrl-C") && !dumb.contains(ESCAPE), "{dumb:?}");
}
