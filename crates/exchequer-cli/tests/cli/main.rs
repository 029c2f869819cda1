//! The real program, run as a user runs it.

mod batch;
mod cases;
mod census;
mod certificates;
mod coins;
mod coords;
#[cfg(unix)]
mod docs;
#[cfg(unix)]
mod exercises;
mod explain;
mod explore;
#[cfg(unix)]
mod exports;
mod forgeries;
mod keys;
mod languages;
mod lichess;
#[cfg(unix)]
mod manual;
#[cfg(unix)]
mod output;
#[cfg(unix)]
mod programs;
mod reading;
mod released;
mod route;
#[cfg(unix)]
mod teach;
mod unique;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use serde_json::Value;

const PROGRAM: &str = env!("CARGO_BIN_EXE_exchequer");

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

#[derive(Debug)]
struct Run {
    status: i32,
    out: String,
    err: String,
}

impl Run {
    fn json(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

/// Starts the program. Arguments are split at spaces, and `_` stands for a space within one.
fn start(folder: &Path, arguments: &str) -> Child {
    let mut command = Command::new(PROGRAM);
    command.args(arguments.split(' ').map(|word| word.replace('_', " "))).current_dir(folder);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn run_in(folder: &Path, arguments: &str, input: impl AsRef<[u8]>) -> Run {
    let mut child = start(folder, arguments);
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    // The program may rightly stop reading early.
    let feeder = std::thread::spawn(move || _ = stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    feeder.join().unwrap();
    let [out, err] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    Run { status: output.status.code().unwrap(), out, err }
}

fn run(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    run_in(&root(), arguments, input)
}

/// A shell's command, with our program on the path.
#[cfg(unix)]
fn shell(folder: &Path, command: &str) -> Command {
    let ours = Path::new(PROGRAM).parent().unwrap().display();
    let mut shell = Command::new("sh");
    shell.args(["-c", command]).env("PATH", format!("{ours}:{}", std::env::var("PATH").unwrap()));
    shell.current_dir(folder).stdin(Stdio::null());
    shell
}

/// Asserts that the program exits with 2, prints no result, and says all of `words`.
#[track_caller]
fn assert_refused(arguments: &str, input: &str, words: &[&str]) {
    let run = run(arguments, input);
    assert!(
        run.status == 2 && run.out.is_empty() && words.iter().all(|word| run.err.contains(word)),
        "{run:?}"
    );
}

/// The texts in a picture, which must be well-formed.
fn svg_texts(path: &Path) -> Vec<String> {
    let svg = std::fs::read_to_string(path).unwrap();
    let document = roxmltree::Document::parse(&svg).unwrap();
    document
        .descendants()
        .filter(|node| node.has_tag_name("text"))
        .map(|node| node.text().unwrap_or("").into())
        .collect()
}

fn utf16(text: &str, big_endian: bool) -> Vec<u8> {
    text.encode_utf16()
        .flat_map(|unit| if big_endian { unit.to_be_bytes() } else { unit.to_le_bytes() })
        .collect()
}
