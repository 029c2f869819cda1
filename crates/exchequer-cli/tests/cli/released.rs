//! What each release answered, asked again. The record and its rules are in `released/`.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use exchequer::format::{Draft, problem_json, read_puzzle};
use serde_json::Value;

use crate::{Run, root, run_in};

/// The keys that set a puzzle. One that a release left at its default must still be at it.
const RULES: &str = "board piece start treasures blocked end ordered solid fen goal safety \
                     orthodox forced within coords";

type Outcome = Result<(), String>;

/// Replays each line of the file `name` of each release, in a folder with that release's files.
/// A line that one record has copied from another is asked once.
fn replay(name: &str, check: impl Fn(&Value, &Path) -> Outcome) {
    let mut replayed = HashSet::new();
    let mut breaks = Vec::new();
    for release in releases() {
        let folder = tempfile::tempdir().unwrap();
        for file in fs::read_dir(release.join("files")).unwrap().map(Result::unwrap) {
            fs::copy(file.path(), folder.path().join(file.file_name())).unwrap();
        }
        for line in fs::read_to_string(release.join(name)).unwrap().lines() {
            if !replayed.insert(line.to_owned()) {
                continue;
            }
            if let Err(fault) = check(&serde_json::from_str(line).unwrap(), folder.path()) {
                breaks.push(format!("{fault}\n  in {line}"));
            }
        }
    }
    assert!(!replayed.is_empty(), "no release has a line in {name}");
    assert!(breaks.is_empty(), "{} broken in {name}:\n{}", breaks.len(), breaks.join("\n"));
}

fn releases() -> impl Iterator<Item = PathBuf> {
    let entries = fs::read_dir(root().join("released")).unwrap();
    entries.map(|entry| entry.unwrap().path()).filter(|path| path.join("files").is_dir())
}

fn require(holds: bool, fault: impl FnOnce() -> String) -> Outcome {
    if holds { Ok(()) } else { Err(fault()) }
}

/// Whether `found` is all that was `promised`. An object may have gained keys.
fn keeps(promised: &Value, found: &Value) -> bool {
    if let Some(keys) = promised.as_object() {
        return keys.iter().all(|(key, value)| found.get(key).is_some_and(|now| keeps(value, now)));
    }
    if let (Some(promised), Some(found)) = (promised.as_array(), found.as_array()) {
        return promised.len() == found.len()
            && promised.iter().zip(found).all(|(value, now)| keeps(value, now));
    }
    match promised.as_str() {
        Some("<string>") => found.is_string(),
        Some("<number>") => found.is_number(),
        Some("<list>") => found.is_array(),
        Some("<strings>") => found.as_array().is_some_and(|all| all.iter().all(Value::is_string)),
        _ => promised == found,
    }
}

fn require_json(promised: &Value, run: &Run) -> Outcome {
    let found: Result<Value, _> = run.out.lines().map(serde_json::from_str::<Value>).collect();
    require(found.is_ok_and(|found| keeps(promised, &found)), || format!("other JSON: {run:?}"))
}

/// Takes away the picture or sheet that a command wrote, which must be what its name says.
fn require_file(path: &Path) -> Outcome {
    let bytes = fs::read(path).map_err(|error| format!("nothing written: {error}"))?;
    fs::remove_file(path).unwrap();
    let kind = path.extension().unwrap().to_str().unwrap();
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(100)]).to_lowercase();
    require(start.contains(kind), || format!("the file is no {kind}"))
}

fn command(line: &Value, folder: &Path) -> Outcome {
    let run = run_in(folder, line["run"].as_str().unwrap(), line["input"].as_str().unwrap_or(""));
    require(line["status"] == run.status, || format!("another status: {run:?}"))?;
    if let Some(json) = line.get("json") {
        require_json(json, &run)?;
    }
    if let Some(text) = line["prints"].as_str() {
        require(run.out.contains(text), || format!("other text: {run:?}"))?;
    }
    line["writes"].as_str().map_or(Ok(()), |name| require_file(&folder.join(name)))
}

/// All that the library reads in a text, as the keys of a puzzle in JSON.
fn meaning(draft: Draft) -> exchequer::Result<Value> {
    let mut keys: Value = serde_json::from_str(&problem_json(&draft.clone().build()?)).unwrap();
    if let Some(id) = draft.id {
        keys["id"] = serde_json::from_str(&id.to_string()).unwrap();
    }
    keys["par"] = draft.par.into();
    keys["title"] = draft.title.into();
    keys["coords"] = draft.coords.map(|coords| coords.to_string()).into();
    keys["grade"] = draft.grade.map(|grade| grade.to_string()).into();
    keys["lesson"] = draft.lesson.map(|lesson| lesson.to_string()).into();
    keys["level"] = draft.level.into();
    Ok(keys)
}

/// The library must read the same puzzle in `text`, and the program give the same answer.
fn stored(line: &Value, text: &str, folder: &Path) -> Outcome {
    let legend = line["legend"].as_str().unwrap_or("");
    let draft = legend.parse().and_then(|legend| read_puzzle(text, &legend));
    let found = draft.and_then(meaning).map_err(|error| format!("refused: {error}"))?;
    let is_same = keeps(&line["means"], &found)
        && RULES.split(' ').all(|key| line["means"][key] == found[key])
        && line.get("title").is_none_or(|title| *title == found["title"]);
    require(is_same, || format!("another meaning: {found}"))?;

    let arguments = format!("route --json --count --file - --legend={}", legend.replace(' ', "_"));
    require_json(&Value::from([line["answer"].clone()]), &run_in(folder, &arguments, text))
}

#[test]
fn commands_take_the_same_flags_and_give_the_same_json_and_status() {
    replay("commands.jsonl", command);
}

#[test]
fn puzzle_files_mean_the_same() {
    replay("puzzles.jsonl", |line, folder| {
        let text = fs::read_to_string(folder.join(line["file"].as_str().unwrap())).unwrap();
        stored(line, &text, folder)
    });
}

#[test]
fn links_mean_the_same() {
    replay("links.jsonl", |line, folder| {
        let address = format!("https://example.org/index.html#{}", line["link"].as_str().unwrap());
        stored(line, &address, folder)
    });
}

#[test]
fn an_addition_keeps_a_promise_and_a_loss_or_a_change_breaks_it() {
    let promised = serde_json::json!([{"moves": 2, "best": null, "route": "<strings>"}]);
    let answers = [
        (r#"[{"moves": 2, "best": null, "route": ["a1"], "new": 1}]"#, true),
        (r#"[{"moves": 3, "best": null, "route": ["a1"]}]"#, false),
        (r#"[{"moves": 2, "route": ["a1"]}]"#, false),
        (r#"[{"moves": 2, "best": null, "route": [[0, 0]]}]"#, false),
        ("[]", false),
    ];
    for (answer, is_kept) in answers {
        assert_eq!(keeps(&promised, &serde_json::from_str(answer).unwrap()), is_kept, "{answer}");
    }
}
