use std::io::{BufRead, BufReader, Write};

use crate::{root, run, start, utf16};

#[test]
fn one_bad_line_costs_no_other_and_each_unknown_key_is_told_once() {
    let lines: [&[u8]; 6] = [
        br#"{"id":1,"treasures":["e6"],"hue":2}"#,
        br#"{"id":"<two>","treasures":["e9"]}"#,
        b"",
        b"\xff{ nonsense",
        br#"{"id":[5],"board":"3x3","treasures":["b2"],"hue":0}"#,
        br#"{"treasures":[]}"#,
    ];
    let run = run("batch", lines.join(&b'\n'));
    let summary = |answer: &serde_json::Value| {
        format!("{} {} {}", answer["id"], answer["status"], answer["line"]).replace('"', "")
    };
    let summaries: Vec<_> = run.json().iter().map(summary).collect();
    assert_eq!(
        summaries,
        [
            "1 optimal null",
            "<two> invalid 2",
            "null invalid 4",
            "[5] unreachable null",
            "null optimal null"
        ]
    );
    assert_eq!((run.status, run.err.matches("unknown key \"hue\"").count()), (2, 1));
}

#[test]
fn answers_keep_their_order_on_any_threads_with_any_line_ending() {
    let hard = std::fs::read_to_string(root().join("cases/hard.jsonl")).unwrap();
    let easy = (0..3000).map(|id| format!(r#"{{"id":{id},"treasures":["h{}"]}}"#, 1 + id % 8));
    let lines: Vec<String> = hard.lines().take(2).map(String::from).chain(easy).collect();
    let ids = |lines: Vec<serde_json::Value>| {
        lines.iter().map(|line| line["id"].to_string()).collect::<Vec<_>>()
    };
    let expected = ids(lines.iter().map(|line| serde_json::from_str(line).unwrap()).collect());
    let windows = format!("\u{feff}{}\r\n\r\n", lines.join("\r\n"));
    for (threads, input) in
        [(1, lines.join("\r").into_bytes()), (2, utf16(&windows, false)), (7, windows.into_bytes())]
    {
        let run = run(&format!("batch --threads {threads}"), input);
        assert_eq!((run.status, ids(run.json())), (0, expected.clone()));
    }
}

#[test]
fn each_line_is_answered_before_the_next_is_sent() {
    let mut child = start(&root(), "batch");
    let (mut input, mut answers) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for id in 0..3 {
        write!(input, "{{\"id\":{id},\"treasures\":[\"e6\"]}}\r\n").unwrap();
        assert!(answers.next().unwrap().unwrap().starts_with(&format!("{{\"id\":{id},")));
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[cfg(unix)]
#[test]
fn ctrl_c_gives_the_best_so_far() {
    let large = std::fs::read_to_string(root().join("cases/large.jsonl")).unwrap();
    let mut child = start(&root(), "batch --threads 1 --time-limit none");
    let (mut input, mut answers) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    // The first answer shows that the handler is set; the second puzzle takes minutes.
    writeln!(input, r#"{{"treasures":[]}}"#).unwrap();
    answers.next();
    writeln!(input, "{}", large.lines().last().unwrap()).unwrap();
    std::thread::sleep(std::time::Duration::from_secs(2));
    std::process::Command::new("sh")
        .args(["-c", &format!("kill -INT {}", child.id())])
        .status()
        .unwrap();
    assert!(answers.next().unwrap().unwrap().contains(r#""status":"feasible""#));
    assert_eq!(child.wait().unwrap().code(), Some(130));
}
