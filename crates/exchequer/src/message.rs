//! What the library has to say, kept as data until it is shown.
//!
//! Each file declares its own messages with [`messages!`], as an enum whose variants have typed
//! arguments and an English template. In a template:
//!
//! | Written | Becomes |
//! | --- | --- |
//! | `{square}` | that argument |
//! | `{moves#move}` | a number and its noun: "1 move", "2 moves" |
//! | `` `board={size}` ``, `` `unique` `` | a [`Setting`], as the front end spells it |
//! | `this \| that` | "this, or that", less any part with a setting that the front end lacks |
//!
//! Other languages have theirs in `locales/`, which [`language`](crate::language) reads.

use std::fmt;

use crate::Letters;
use crate::language::translate::Joint;

/// A longer list is cut short.
const MAX_LISTED: usize = 12;
/// The characters of the user's input that are quoted back.
const MAX_QUOTED: usize = 40;

/// A sentence as data: which one it is, and its arguments. It prints in English.
///
/// ```
/// let error = "8 by 8".parse::<exchequer::Board>().unwrap_err();
/// assert_eq!(error.cause().id(), "BoardError::NotASize");
/// assert_eq!(error.cause().argument("text").as_deref(), Some("\"8 by 8\""));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    id: &'static str,
    english: &'static str,
    arguments: Vec<(&'static str, Argument)>,
    is_remedy: bool,
}

/// A key that a remedy names, and perhaps a value for it. It prints as JSON has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setting<'a> {
    /// A [key](crate::keys) of a puzzle or a wish; or another option, such as `time_limit`.
    pub key: &'a str,
    /// The value to give it.
    pub value: Option<&'a str>,
}

/// How a front end writes a setting; `None` for one that it lacks.
pub(crate) type Spelling<'a> = &'a dyn Fn(Setting) -> Option<String>;

/// The spelling of a caller that has chosen none.
pub(crate) const AS_JSON: Spelling = &|setting| Some(setting.to_string());

impl fmt::Display for Setting<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.value {
            Some(value) => write!(f, "{:?}: {value:?}", self.key),
            None => write!(f, "{:?}", self.key),
        }
    }
}

impl Message {
    pub(crate) fn new(
        id: &'static str,
        english: &'static str,
        arguments: Vec<(&'static str, Argument)>,
    ) -> Self {
        Self { id, english, arguments, is_remedy: false }
    }

    /// A name that no other message has. Like the wording, it may change between versions.
    pub fn id(&self) -> &'static str {
        self.id
    }

    /// One of the arguments, as it is shown.
    pub fn argument(&self, name: &str) -> Option<String> {
        self.find(name).map(Argument::to_string)
    }

    /// The message with each setting as `spelling` writes it. A part with a setting that it can't
    /// write is left out, and this is `None` if nothing remains.
    pub fn spelled(&self, spelling: impl Fn(Setting) -> Option<String>) -> Option<String> {
        self.render(&spelling)
    }

    /// The remedy for this cause, which is about the same arguments.
    pub(crate) fn remedy(&self, english: &'static str) -> Self {
        Self { english, is_remedy: true, ..self.clone() }
    }

    pub(crate) fn is_remedy(&self) -> bool {
        self.is_remedy
    }

    pub(crate) fn arguments(&self) -> &[(&'static str, Argument)] {
        &self.arguments
    }

    /// Rewrites each argument that is text, but for the user's own words in quotes.
    pub(crate) fn rewrite(&mut self, rewritten: &dyn Fn(&str) -> String) {
        self.each_argument(&|argument| match argument {
            Argument::Text(text) if !text.starts_with('"') => *text = rewritten(text),
            _ => {}
        });
    }

    /// The message with its moves written in these letters.
    pub(crate) fn in_letters(&self, letters: Letters) -> Self {
        let mut message = self.clone();
        message.each_argument(&|argument| {
            if let Argument::Moves(moves) = argument {
                *argument = Argument::Text(letters.written(moves));
            }
        });
        message
    }

    fn each_argument(&mut self, change: &dyn Fn(&mut Argument)) {
        self.arguments.iter_mut().for_each(|(_, argument)| argument.each(change));
    }

    /// The parts of the template that "or" joins.
    pub(crate) fn alternatives(&self) -> impl Iterator<Item = &'static str> {
        self.english.split(" | ")
    }

    /// Each setting of one of those, by its key; `None` if the front end lacks any.
    pub(crate) fn settings(
        &self,
        template: &'static str,
        spelling: Spelling,
    ) -> Option<Vec<(&'static str, String)>> {
        let setting = |piece: &'static str| {
            let key = piece.split('=').next()?;
            Some((key, self.spell(piece, spelling)?))
        };
        template.split('`').skip(1).step_by(2).map(setting).collect()
    }

    pub(crate) fn render(&self, spelling: Spelling) -> Option<String> {
        let parts = self.alternatives().filter_map(|part| self.render_part(part, spelling));
        parts.reduce(|first, second| Self::from(Joint::Or { first, second }).to_string())
    }

    fn render_part(&self, template: &str, spelling: Spelling) -> Option<String> {
        let piece = |(place, piece): (usize, &str)| match place % 2 {
            0 => self.fill(piece, spelling),
            _ => self.spell(piece, spelling),
        };
        template.split('`').enumerate().map(piece).collect()
    }

    /// What stands between backticks, as the front end writes it.
    fn spell(&self, template: &str, spelling: Spelling) -> Option<String> {
        let setting = self.fill(template, spelling)?;
        spelling(match setting.split_once('=') {
            Some((key, value)) => Setting { key, value: Some(value) },
            None => Setting { key: &setting, value: None },
        })
    }

    /// The template with its arguments in place. Other braces, as of JSON, stay as they are.
    fn fill(&self, template: &str, spelling: Spelling) -> Option<String> {
        let mut pieces = template.split('{');
        let mut text = pieces.next()?.to_owned();
        for piece in pieces {
            let (placeholder, rest) = piece.split_once('}').unwrap_or_default();
            let (name, noun) = placeholder.split_once('#').unwrap_or((placeholder, ""));
            text += &match self.find(name) {
                Some(Argument::Message(inner)) => inner.render(spelling)? + rest,
                Some(argument) if noun.is_empty() => format!("{argument}{rest}"),
                Some(number) => counted(number, noun) + rest,
                None => format!("{{{piece}"),
            };
        }
        Some(text)
    }

    fn find(&self, name: &str) -> Option<&Argument> {
        self.arguments.iter().find(|argument| argument.0 == name).map(|argument| &argument.1)
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.render(AS_JSON).unwrap_or_default())
    }
}

/// What a message is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Argument {
    Number(u64),
    /// A square or a size; or the user's own words.
    Text(String),
    /// Chess notation, in English letters.
    Moves(String),
    /// The first few items of a list, and how many more there are.
    List(Vec<Argument>, usize),
    /// A clause, which reads the same wherever it stands.
    Message(Message),
    /// A piece, a side or the like, which other languages decline.
    Noun(Message),
}

impl Argument {
    /// Changes this, or else each argument that it holds.
    fn each(&mut self, change: &dyn Fn(&mut Self)) {
        match self {
            Self::List(items, _) => items.iter_mut().for_each(|item| item.each(change)),
            Self::Message(inner) | Self::Noun(inner) => inner.each_argument(change),
            _ => change(self),
        }
    }
}

impl fmt::Display for Argument {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Text(text) | Self::Moves(text) => text.fmt(f),
            Self::Message(message) | Self::Noun(message) => message.fmt(f),
            Self::List(items, more) => {
                Joint::list(items.iter().map(Self::to_string).collect(), *more).fmt(f)
            }
        }
    }
}

impl From<u64> for Argument {
    fn from(number: u64) -> Self {
        Self::Number(number)
    }
}

impl From<u32> for Argument {
    fn from(number: u32) -> Self {
        Self::Number(number.into())
    }
}

impl From<usize> for Argument {
    fn from(number: usize) -> Self {
        Self::Number(number as u64)
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Argument {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<char> for Argument {
    fn from(mark: char) -> Self {
        Self::Text(format!("{mark:?}"))
    }
}

impl From<Message> for Argument {
    fn from(message: Message) -> Self {
        Self::Message(message)
    }
}

impl<T: Into<Argument>> From<Vec<T>> for Argument {
    fn from(items: Vec<T>) -> Self {
        let more = items.len().saturating_sub(MAX_LISTED);
        Self::List(items.into_iter().take(MAX_LISTED).map(T::into).collect(), more)
    }
}

/// A piece of the user's input, safe to show: in quotes, escaped, and cut short if it is long.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Quoted(String);

pub(crate) fn quoted(text: &str) -> Quoted {
    Quoted(match text.char_indices().nth(MAX_QUOTED) {
        Some((cut, _)) => format!("{:?}", format!("{}…", &text[..cut])),
        None => format!("{text:?}"),
    })
}

impl From<Quoted> for Argument {
    fn from(quoted: Quoted) -> Self {
        Self::Text(quoted.0)
    }
}

/// "1 move" or "2 moves".
pub(crate) fn counted(number: impl fmt::Display, noun: &str) -> String {
    let number = number.to_string();
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}

/// Whether each placeholder of a template is one of these names. It runs in the compiler.
pub(crate) const fn uses_only(template: &str, names: &[&str]) -> bool {
    let mut rest = template.as_bytes();
    while let [first, after @ ..] = rest {
        rest = after;
        let is_placeholder = *first == b'{' && matches!(rest, [b'a'..=b'z', ..]);
        if is_placeholder && !opens_with_one_of(rest, names) {
            return false;
        }
    }
    true
}

const fn opens_with_one_of(placeholder: &[u8], names: &[&str]) -> bool {
    let [name, others @ ..] = names else { return false };
    let name = name.as_bytes();
    let mut same = 0;
    while same < name.len() && same < placeholder.len() && placeholder[same] == name[same] {
        same += 1;
    }
    same == name.len() && matches!(placeholder.split_at(same).1, [b'}' | b'#', ..])
        || opens_with_one_of(placeholder, others)
}

/// Declares an enum of messages, each with its arguments and its English. It turns into a
/// [`Message`], and can be an argument of another: a clause or, with `as Noun` after its name, a noun.
macro_rules! messages {
    (@argument) => { Self::Message };
    (@argument Noun) => { Self::Noun };
    (
        $(#[$meta:meta])*
        $visibility:vis enum $name:ident $(as $role:ident)? {$(
            $(#[$doc:meta])*
            $variant:ident $({ $($field:ident: $type:ty),+ $(,)? })? => $english:literal,
        )+}
    ) => {
        $(#[$meta])*
        #[derive(Clone)]
        $visibility enum $name {$(
            $(#[$doc])*
            $variant $({ $($field: $type),+ })?,
        )+}

        $(const _: () = assert!(
            $crate::message::uses_only($english, &[$($(stringify!($field)),+)?]),
            "a template names an argument that its message lacks",
        );)+

        impl From<$name> for $crate::message::Message {
            #[cold]
            fn from(message: $name) -> Self {
                match message {$(
                    $name::$variant $({ $($field),+ })? => Self::new(
                        concat!(stringify!($name), "::", stringify!($variant)),
                        $english,
                        vec![$($((stringify!($field), $field.into())),+)?],
                    ),
                )+}
            }
        }

        impl From<$name> for $crate::message::Argument {
            fn from(message: $name) -> Self {
                $crate::message::messages!(@argument $($role)?)(message.into())
            }
        }

        #[cfg(all(test, feature = "languages"))]
        impl $name {
            const IS_NOUN: bool = !stringify!($($role)?).is_empty();
        }

        $(#[cfg(all(test, feature = "languages"))]
        inventory::submit! {
            $crate::language::audit::Declared {
                id: concat!(stringify!($name), "::", stringify!($variant)),
                english: $english,
                is_remedy: false,
                is_noun: <$name>::IS_NOUN,
                arguments: &[$($((stringify!($field), stringify!($type))),+)?],
            }
        })+
    };
}
pub(crate) use messages;

#[cfg(test)]
mod tests {
    use super::*;

    messages! {
        enum Sample {
            Long { moves: u64, squares: Vec<u32> } => r#"{moves#move} by {squares}, as {"a": 1}"#,
            Advice { size: Quoted } => "set `board={size}` | raise `memory` | give up",
        }
    }

    #[test]
    fn arguments_fill_their_places() {
        let long = |moves, last| Sample::Long { moves, squares: (1..=last).collect() };
        let text = |moves, last| Message::from(long(moves, last)).to_string();
        assert_eq!(text(1, 1), r#"1 move by 1, as {"a": 1}"#);
        assert_eq!(text(2, 3), r#"2 moves by 1, 2 and 3, as {"a": 1}"#);
        assert!(text(0, 14).contains("11, 12 and 2 more,"));
    }

    #[test]
    fn a_front_end_spells_the_settings_that_it_has() {
        let advice = Message::from(Sample::Advice { size: quoted("`{size} | x=") });
        let spelled = advice.spelled(|setting| Some(format!("{}:{}", setting.key, setting.value?)));
        assert_eq!(spelled.unwrap(), "set board:\"`{size} | x=\", or give up");
    }

    #[test]
    fn a_misspelt_placeholder_is_caught() {
        assert!(uses_only(r#"{a} {ab#move} {"c"}"#, &["ab", "a"]));
        assert!(!uses_only("{a} {ab}", &["a"]));
        assert!(!uses_only("{a}", &["ab"]));
    }
}
