//! Putting a message, and all that is in it, to a catalogue.

use super::{Catalogue, Variable};
use crate::message::{AS_JSON, Argument, Spelling, messages};
use crate::{Message, Setting};

/// The forms of a noun: with no article, and then with the definite one in each case.
pub(super) const FORMS: [&str; 6] = ["bare", "nom", "acc", "dat", "gen", "ins"];

messages! {
    /// What joins the items of a list, or the alternatives of a remedy.
    pub(crate) enum Joint {
        And { others: String, last: String } => "{others} and {last}",
        AndMore { listed: String, more: usize } => "{listed} and {more} more",
        Or { first: String, second: String } => "{first}, or {second}",
    }
}

impl Joint {
    /// Names as one list, where so many more are left out.
    pub(crate) fn list(names: Vec<String>, more: usize) -> Argument {
        match &names[..] {
            _ if more > 0 => Self::AndMore { listed: names.join(", "), more }.into(),
            [others @ .., last] if !others.is_empty() => {
                Self::And { others: others.join(", "), last: last.clone() }.into()
            }
            _ => names.concat().into(),
        }
    }
}

impl Message {
    /// The message in a catalogue's language, or in English if the catalogue lacks it.
    ///
    /// ```
    /// # #[cfg(feature = "languages")] {
    /// use exchequer::{Language, Square};
    /// let error = "e44x".parse::<Square>().unwrap_err();
    /// assert_eq!(error.cause().translated(&Language::German), "\"e44x\" ist kein Feld");
    /// # }
    /// ```
    pub fn translated(&self, catalogue: &dyn Catalogue) -> String {
        Translator { catalogue, spelling: AS_JSON }.message(self).unwrap_or_default()
    }

    /// As [`spelled`](Self::spelled), in a catalogue's language.
    pub fn spelled_in(
        &self,
        catalogue: &dyn Catalogue,
        spelling: impl Fn(Setting) -> Option<String>,
    ) -> Option<String> {
        Translator { catalogue, spelling: &spelling }.message(self)
    }
}

/// The id in a catalogue of one of a template's alternatives, counted from 1.
pub(super) fn catalogue_id(id: &str, is_remedy: bool, alternative: usize) -> String {
    let mut id = id.replace("::", "-");
    if is_remedy {
        id += "-help";
    }
    if alternative > 1 {
        id += &format!("-{alternative}");
    }
    id
}

/// The variable that holds a setting, as the front end spells it.
pub(super) fn setting_variable(key: &str) -> String {
    format!("setting-{key}")
}

#[derive(Clone, Copy)]
pub(crate) struct Translator<'a> {
    pub(crate) catalogue: &'a dyn Catalogue,
    pub(crate) spelling: Spelling<'a>,
}

impl Translator<'_> {
    /// `None` if every alternative needs a setting that the front end lacks.
    pub(crate) fn message(self, message: &Message) -> Option<String> {
        let message = message.in_letters(self.catalogue.letters());
        self.translation(&message).or_else(|| message.render(self.spelling))
    }

    /// An argument that stands by itself.
    pub(crate) fn argument(self, argument: &Argument) -> Option<String> {
        match argument {
            Argument::Message(message) => self.message(message),
            Argument::Noun(noun) => Some(self.forms(noun).swap_remove(0)),
            Argument::List(items, more) => {
                let names = items.iter().filter_map(|item| self.argument(item));
                self.argument(&Joint::list(names.collect(), *more))
            }
            _ => Some(argument.to_string()),
        }
    }

    fn translation(self, message: &Message) -> Option<String> {
        let mut whole = None;
        for (number, template) in (1..).zip(message.alternatives()) {
            let Some(settings) = message.settings(template, self.spelling) else { continue };
            let mut variables = self.variables(message)?;
            let variable = |(key, text)| (setting_variable(key), Variable::Text(text));
            variables.extend(settings.into_iter().map(variable));
            let id = catalogue_id(message.id(), message.is_remedy(), number);
            let second = self.catalogue.format(&id, &variables)?;
            whole = match whole {
                Some(first) => self.message(&Joint::Or { first, second }.into()),
                None => Some(second),
            };
        }
        whole
    }

    fn variables(self, message: &Message) -> Option<Vec<(String, Variable)>> {
        let mut variables = Vec::new();
        for (name, argument) in message.arguments() {
            let variable = match argument {
                &Argument::Number(number) => Variable::Number(number),
                Argument::Noun(noun) => {
                    for (form, words) in FORMS.iter().zip(self.forms(noun)) {
                        variables.push((format!("{name}-{form}"), Variable::Text(words)));
                    }
                    Variable::Text(noun.to_string())
                }
                _ => Variable::Text(self.argument(argument)?),
            };
            variables.push((name.to_string(), variable));
        }
        Some(variables)
    }

    /// A noun in each of the [`FORMS`], which its translation selects by `$form`.
    fn forms(self, noun: &Message) -> Vec<String> {
        let id = catalogue_id(noun.id(), false, 1);
        let own = self.variables(noun).unwrap_or_default();
        let words = |form: &&str| {
            let mut variables = own.clone();
            variables.push(("form".into(), Variable::Text(form.to_string())));
            self.catalogue.format(&id, &variables).unwrap_or_else(|| noun.to_string())
        };
        FORMS.iter().map(words).collect()
    }
}
