//! A flag for each key in one of the library's tables.

use std::path::Path;

use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};
use exchequer::format::{Draft, read_position};
use exchequer::generate::Wish;
use exchequer::keys::{Key, Keyed, Kind, Value};

use super::values::with_help;
use crate::failure::{Failure, Result};
use crate::spelling::flag_name;

/// A table whose keys are flags.
pub(crate) trait Flagged: Keyed {
    /// The argument for a key, given its usual flag; `None` if it has none.
    fn argument(key: &Key<Self>, usual: Arg) -> Option<Arg>;
}

impl Flagged for Draft {
    fn argument(key: &Key<Self>, usual: Arg) -> Option<Arg> {
        match key.name() {
            "id" | "par" | "grade" | "lesson" | "level" => None,
            "treasures" => Some(
                usual
                    .long(None)
                    .value_name("SQUARE")
                    .num_args(1..)
                    .help("The treasures, split by spaces or commas"),
            ),
            _ => Some(usual),
        }
    }
}

impl Flagged for Wish {
    fn argument(key: &Key<Self>, usual: Arg) -> Option<Arg> {
        Some(usual.help_heading(match key.name() {
            "lesson" | "level" => "Lessons",
            "piece" | "board" | "start" | "end" | "ordered" | "coords" | "holes" | "solid" => {
                "Treasure puzzles"
            }
            "goal" | "white" | "guards" | "safety" => "Chess exercises",
            _ => "The wish",
        }))
    }
}

/// The values that flags give to the keys of a `T`.
pub(crate) struct Flags<T: 'static>(Vec<(&'static Key<T>, String)>);

impl<T: Flagged> Flags<T> {
    /// The words that were given for a key.
    pub(crate) fn words(&self, name: &str) -> impl Iterator<Item = &str> {
        self.0.iter().filter(move |given| given.0.name() == name).map(|given| &*given.1)
    }

    /// Lays the flags over what a file gave. A `-` among the squares only stands for that file.
    pub(crate) fn merge_into(&self, owner: &mut T) -> Result<()> {
        for given in self.0.chunk_by(|a, b| a.0.name() == b.0.name()) {
            let key = given[0].0;
            let words = given.iter().map(|given| &*given.1);
            let words: Vec<_> =
                words.filter(|&word| key.kind() != Kind::Squares || word != "-").collect();
            if !words.is_empty() {
                let merged = key.merge(owner, Value::Text(words.join(" ").into()));
                merged.map_err(|error| bad_squares(key.name(), &words, error))?;
            }
        }
        Ok(())
    }
}

/// The failure for a list, whose lines and columns would mean nothing to the user.
fn bad_squares(key: &str, words: &[&str], error: exchequer::Error) -> Failure {
    let file = words.iter().find(|word| Path::new(word).is_file());
    let help = match file {
        Some(file) => format!("to read the file, write --file {file}"),
        None if words.iter().any(|word| read_position(word).is_ok()) => {
            "a chess position goes after --fen, in quotes".into()
        }
        None => error.clone().spelled(crate::spelling::as_flag).help().unwrap_or_default().into(),
    };
    let failure = Failure::new(error.message(), help);
    if key == "treasures" { failure } else { failure.within(format_args!("--{key}")) }
}

fn usual_flag<T: Flagged>(key: &'static Key<T>) -> Arg {
    let default = key.default().map(|default| format!(" [default: {default}]"));
    let help = format!("{}{}", key.summary(), default.unwrap_or_default());
    let flag = Arg::new(key.name()).long(flag_name(key.name())).help(help);
    let value_name = match key.kind() {
        Kind::Flag => return flag.action(ArgAction::Set).num_args(0).default_missing_value("true"),
        Kind::Squares => return flag.action(ArgAction::Append).value_name("SQUARES"),
        Kind::Number | Kind::Range => "N",
        Kind::Size => "FILESxRANKS",
        Kind::Square => "SQUARE",
        Kind::Position => "FEN",
        Kind::Choice(_) => "CHOICE",
        _ => "TEXT",
    };
    flag.value_name(value_name).value_parser(move |text: &str| {
        match key.set(&mut T::default(), Value::Text(text.into())) {
            Ok(()) => Ok(text.to_owned()),
            Err(_) if key.kind() == Kind::Position && Path::new(text).is_file() => {
                Err(format!("to read the file, write --file {text}"))
            }
            Err(error) => Err(with_help(error)),
        }
    })
}

impl<T: Flagged> Args for Flags<T> {
    fn augment_args(command: Command) -> Command {
        command.args(T::KEYS.iter().filter_map(|key| T::argument(key, usual_flag(key))))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<T: Flagged> FromArgMatches for Flags<T> {
    fn from_arg_matches(matches: &ArgMatches) -> std::result::Result<Self, clap::Error> {
        let mut given = Vec::new();
        for key in T::KEYS {
            let words = matches.try_get_many::<String>(key.name()).unwrap_or_default();
            given.extend(words.into_iter().flatten().map(|word| (key, word.clone())));
        }
        Ok(Self(given))
    }

    fn update_from_arg_matches(
        &mut self,
        matches: &ArgMatches,
    ) -> std::result::Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|flags| *self = flags)
    }
}
