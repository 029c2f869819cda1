//! The library's tables of keys, against each place that repeats or spells them.

use std::collections::BTreeSet;
use std::path::Path;

use exchequer::format::{Draft, read_json, read_link};
use exchequer::generate::Wish;
use exchequer::keys::{Keyed, Kind, Value};

fn repository_file(name: &str) -> String {
    std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(name)).unwrap()
}

/// The `name: type` lines under a heading, up to the next blank line.
fn declared(file: &str, heading: &str) -> BTreeSet<(String, String)> {
    let text = repository_file(file);
    let lines = text.lines().skip_while(|line| !line.starts_with(heading)).skip(1);
    let lines = lines.take_while(|line| !line.is_empty()).filter(|line| !line.contains("/*"));
    let entry = |(name, kind): (&str, &str)| {
        let kind = kind.trim_end_matches(';').trim_end_matches(" | None");
        (name.trim().trim_end_matches('?').into(), kind.into())
    };
    lines.filter_map(|line| line.split_once(": ")).map(entry).collect()
}

fn wanted<T: Keyed>(type_of: impl Fn(&str, Kind) -> String) -> BTreeSet<(String, String)> {
    T::KEYS.iter().map(|key| (key.name().into(), type_of(key.name(), key.kind()))).collect()
}

#[test]
fn the_python_stubs_have_every_key_with_its_type() {
    const STUBS: &str = "python/exchequer/_native.pyi";
    let type_of = |kind| match kind {
        Kind::Flag => "bool".into(),
        Kind::Number => "int".into(),
        Kind::Range => "int | str".into(),
        Kind::Square => "_Square".into(),
        Kind::Squares => "_Squares".into(),
        Kind::Position => "str | _ChessBoard".into(),
        Kind::Any => "object".into(),
        Kind::Choice(words) => {
            let literal = format!(": TypeAlias = Literal{words:?}");
            // The formatter gives each word of a long list its own line.
            let stubs =
                repository_file(STUBS).replace("[\n    \"", "[\"").replace(",\n    \"", ", \"");
            let stubs = stubs.replace(",\n]", "]");
            stubs.lines().find_map(|line| line.strip_suffix(&literal)).expect(&literal).to_owned()
        }
        _ => "str".into(),
    };
    // A python-chess board is taken for a puzzle's `board` too.
    let mut keys =
        wanted::<Draft>(|_, kind| type_of(if kind == Kind::Size { Kind::Position } else { kind }));
    keys.insert(("legend".into(), "str".into()));
    assert_eq!(&declared(STUBS, "class _Rules(") | &declared(STUBS, "class _Keys("), keys);
    assert_eq!(declared(STUBS, "class _Wish("), wanted::<Wish>(|_, kind| type_of(kind)));
    for key in Draft::KEYS {
        let property = format!("@property\n    def {}(self)", key.name());
        assert!(repository_file(STUBS).contains(&property), "{property}");
    }
}

#[test]
fn the_pages_types_have_every_key_with_its_type() {
    const TYPES: &str = "web/src/engine/types.ts";
    let type_of = |_: &str, kind| {
        String::from(match kind {
            Kind::Flag => "boolean",
            Kind::Number => "number",
            Kind::Range => "number | string",
            Kind::Square => "Square",
            Kind::Squares => "Square[]",
            _ => "string",
        })
    };
    assert_eq!(declared(TYPES, "export interface Wish "), wanted::<Wish>(type_of));

    // The page keeps no notes, and holds three keys in parts that it can edit.
    let mut keys = wanted::<Draft>(type_of);
    keys.retain(|(name, _)| !Draft::key(name).unwrap().is_note());
    let in_parts: [(&str, &[(&str, &str)]); 3] = [
        ("board", &[("files", "number"), ("ranks", "number")]),
        ("fen", &[("men", "Record<Square, string> | null")]),
        ("orthodox", &[("turn", "Side"), ("castling", "string"), ("passed", "Square")]),
    ];
    for (key, parts) in in_parts {
        assert!(Draft::key(key).is_some(), "{key}");
        keys.retain(|(name, _)| name != key);
        keys.extend(parts.iter().map(|&(name, kind)| (name.into(), kind.into())));
    }
    assert_eq!(declared(TYPES, "export interface Setup "), keys);
}

#[test]
fn the_manual_has_every_key() {
    let manual = repository_file("docs/formats.md");
    let rows = manual.lines().filter_map(|line| line.split('|').nth(1)).collect::<String>();
    for key in Draft::KEYS {
        assert!(rows.contains(&format!("`{}`", key.name())), "{}", key.name());
    }
}

#[test]
fn every_key_comes_back_from_json_and_from_a_link() {
    for key in Draft::KEYS {
        let text = match key.kind() {
            Kind::Flag => "true",
            Kind::Number => "7",
            Kind::Choice(words) => words[1],
            Kind::Size => "9x7",
            Kind::Position => "8/8/8/8/8/8/p7/R7",
            Kind::Square => "c3",
            Kind::Squares => "c3,d4",
            _ if key.name() == "piece" => "2,5",
            _ => "a \"b\" & é",
        };
        let mut draft = Draft::default();
        key.set(&mut draft, Value::Text(text.into())).unwrap();
        assert_ne!(draft, Draft::default());
        assert_eq!(read_json(&draft.json()).unwrap(), draft, "{}", draft.json());
        assert_eq!(read_link(&draft.link()).unwrap(), draft, "{}", draft.link());
    }
}

#[test]
fn a_wrong_note_is_only_a_warning() {
    let draft =
        read_json(r#"{"treasures":["e6"],"title":5,"par":"soon","grade":"fiendish"}"#).unwrap();
    assert_eq!(draft.warnings().count(), 3);
    assert!(draft.build().is_ok());
}

#[test]
fn the_library_names_no_flag() {
    let mut folders = vec![Path::new(env!("CARGO_MANIFEST_DIR")).join("../exchequer/src")];
    let is_flag = |word: &str| {
        word.strip_prefix("--").is_some_and(|name| name.starts_with(char::is_lowercase))
    };
    while let Some(folder) = folders.pop() {
        for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() {
                folders.push(path);
                continue;
            }
            let source = std::fs::read_to_string(&path).unwrap();
            let flag = source.split([' ', '"', '`', '(']).find(|word| is_flag(word));
            assert_eq!(flag, None, "{}", path.display());
        }
    }
}
