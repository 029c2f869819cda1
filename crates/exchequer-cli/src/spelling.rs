//! How the program writes the settings that the library's remedies name.

use exchequer::Setting;
use exchequer::format::Draft;
use exchequer::keys::Keyed;

/// The long flag of a key, without its dashes.
pub(crate) fn flag_name(key: &str) -> &str {
    RENAMED.iter().find(|names| names.0 == key).map_or(key, |names| names.1)
}

const RENAMED: [(&str, &str); 4] = [
    ("start", "from"),
    ("end", "to"),
    ("time_limit", "time-limit"),
    ("at_most_one", "at-most-one"),
];

/// As it is typed on the command line.
pub(crate) fn as_flag(Setting { key, value, .. }: Setting) -> Option<String> {
    let name = flag_name(key);
    let is_plain = |value: &str| value.chars().all(|c| c.is_ascii_alphanumeric() || c == ',');
    Some(match value {
        None => format!("--{name}"),
        Some(squares) if key == "treasures" => {
            format!("`exchequer route {}`", squares.replace(',', " "))
        }
        Some(value) if is_plain(value) => format!("--{name} {value}"),
        Some(value) => format!("--{name} '{}'", value.replace('\'', r"'\''")),
    })
}

/// For a command that reads lines of puzzles, where a puzzle's keys are on its line.
pub(crate) fn as_line(setting: Setting) -> Option<String> {
    match setting.key {
        "time_limit" | "at_most_one" => as_flag(setting),
        key => Draft::key(key).map(|_| setting.to_string()),
    }
}
