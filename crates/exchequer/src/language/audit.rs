//! Holds every catalogue to the messages that the library declares.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{self, Entry, Expression, InlineExpression, PatternElement, VariantKey};

use super::Language;
use super::translate::{FORMS, catalogue_id, setting_variable};

/// A template. In tests, `messages!` and `errors!` register each one.
pub(crate) struct Declared {
    pub(crate) id: &'static str,
    pub(crate) english: &'static str,
    pub(crate) is_remedy: bool,
    pub(crate) is_noun: bool,
    /// The name and type of each.
    pub(crate) arguments: &'static [(&'static str, &'static str)],
}

inventory::collect!(Declared);

type Files<'a> = &'a [(&'a str, &'a str)];
type Pattern<'a> = ast::Pattern<&'a str>;

/// What a variable holds, which settles the variants that it can select.
#[derive(Clone, Copy, PartialEq)]
enum Holds {
    Number,
    Noun,
    Form,
    Text,
}

type Variables = BTreeMap<String, Holds>;

fn declared() -> impl Iterator<Item = &'static Declared> {
    inventory::iter::<Declared>.into_iter().filter(|template| !template.english.is_empty())
}

fn enum_of(id: &str) -> &str {
    id.split([':', '-']).next().unwrap()
}

fn holds(type_name: &str) -> Holds {
    let is_noun = |template: &Declared| template.is_noun && enum_of(template.id) == type_name;
    match type_name {
        "u32" | "u64" | "usize" => Holds::Number,
        "Piece" | "Man" => Holds::Noun,
        _ if declared().any(is_noun) => Holds::Noun,
        _ => Holds::Text,
    }
}

/// Each id that a catalogue can be asked for, with the variables that come with it.
fn askable() -> BTreeMap<String, Variables> {
    let mut all = BTreeMap::new();
    for template in declared() {
        let mut given =
            Variables::from_iter(template.is_noun.then(|| ("form".into(), Holds::Form)));
        for &(name, type_name) in template.arguments {
            given.insert(name.into(), holds(type_name));
            if given[name] == Holds::Noun {
                given.extend(FORMS.map(|form| (format!("{name}-{form}"), Holds::Text)));
            }
        }
        for (number, alternative) in (1..).zip(template.english.split(" | ")) {
            let settings = alternative.split('`').skip(1).step_by(2);
            let keys = settings.map(|setting| setting.split('=').next().unwrap());
            let mut given = given.clone();
            given.extend(keys.map(|key| (setting_variable(key), Holds::Text)));
            let id = catalogue_id(template.id, template.is_remedy, number);
            assert!(all.insert(id, given).is_none(), "two messages are called {}", template.id);
        }
    }
    all
}

/// One language's files, and what is wrong with them.
#[derive(Default)]
struct Audit<'a> {
    /// The messages, and the terms with their dash.
    patterns: BTreeMap<String, Pattern<'a>>,
    /// Those that others refer to.
    used: BTreeSet<String>,
    faults: Vec<String>,
}

impl<'a> Audit<'a> {
    fn read(files: Files<'a>) -> Self {
        let mut audit = Self::default();
        for &(name, text) in files {
            let resource = fluent_syntax::parser::parse(text).unwrap_or_else(|(rest, errors)| {
                for error in errors {
                    let line = text[..error.pos.start].lines().count();
                    audit.faults.push(format!("{name}, line {line}: {error}"));
                }
                rest
            });
            for entry in resource.body {
                let (id, pattern) = match entry {
                    Entry::Message(ast::Message { id, value: Some(value), .. }) => {
                        (id.name.to_owned(), value)
                    }
                    Entry::Term(term) => (format!("-{}", term.id.name), term.value),
                    _ => continue,
                };
                if audit.patterns.insert(id.clone(), pattern).is_some() {
                    audit.faults.push(format!("{id} is given twice"));
                }
            }
        }
        audit
    }

    /// The faults of a language that should have every message of these enums.
    fn faults(mut self, enums: &BTreeSet<String>) -> Vec<String> {
        for (id, given) in askable() {
            if self.patterns.contains_key(&id) {
                self.refer(&id, &id, &given);
            } else if enums.contains(enum_of(&id)) {
                self.faults.push(format!("{id} is missing"));
            }
        }
        let idle = self.patterns.keys().filter(|&id| !self.used.contains(id));
        self.faults.extend(idle.map(|id| format!("{id} is no message's id")));
        self.faults
    }

    /// Checks a pattern as part of the message `within`.
    fn refer(&mut self, id: &str, within: &str, given: &Variables) {
        self.used.insert(id.into());
        // While it is out, a reference to itself is reported as one to nothing.
        let Some(pattern) = self.patterns.remove(id) else {
            return self.faults.push(format!("{within} refers to the unknown {id}"));
        };
        self.pattern(&pattern, within, given);
        self.patterns.insert(id.into(), pattern);
    }

    fn pattern(&mut self, pattern: &Pattern, within: &str, given: &Variables) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.expression(expression, within, given);
            }
        }
    }

    fn expression(&mut self, expression: &Expression<&str>, within: &str, given: &Variables) {
        let (selector, variants) = match expression {
            Expression::Inline(inline) => return self.inline(inline, within, given),
            Expression::Select { selector, variants } => (selector, variants),
        };
        self.inline(selector, within, given);
        for variant in variants {
            self.pattern(&variant.value, within, given);
            if let InlineExpression::VariableReference { id } = selector
                && let VariantKey::Identifier { name } = variant.key
                && given.get(id.name).is_some_and(|&holds| !can_select(holds, name))
            {
                self.faults.push(format!("in {within}, ${} is never {name}", id.name));
            }
        }
    }

    fn inline(&mut self, inline: &InlineExpression<&str>, within: &str, given: &Variables) {
        match inline {
            InlineExpression::VariableReference { id } if !given.contains_key(id.name) => {
                self.faults.push(format!("{within} has no ${}", id.name));
            }
            InlineExpression::MessageReference { id, .. } => self.refer(id.name, within, given),
            InlineExpression::TermReference { id, arguments, .. } => {
                let named = arguments.iter().flat_map(|arguments| &arguments.named);
                let own = named.map(|named| (named.name.name.into(), Holds::Text)).collect();
                self.refer(&format!("-{}", id.name), within, &own);
            }
            InlineExpression::FunctionReference { id, .. } => {
                self.faults.push(format!("{within} calls {}, and there are no functions", id.name));
            }
            InlineExpression::Placeable { expression } => {
                self.expression(expression, within, given)
            }
            _ => {}
        }
    }
}

fn can_select(holds: Holds, key: &str) -> bool {
    let is_named = |template: &Declared| template.is_noun && template.english == key;
    match holds {
        _ if key == "other" => true,
        Holds::Number => ["zero", "one", "two", "few", "many"].contains(&key),
        Holds::Noun => declared().any(is_named),
        Holds::Form => FORMS.contains(&key),
        Holds::Text => true,
    }
}

#[test]
fn every_language_has_every_message_and_names_its_arguments_rightly() {
    let languages = Language::ALL.into_iter().filter(|&language| language != Language::English);
    let audits: Vec<_> =
        languages.map(|language| (language, Audit::read(language.files()))).collect();
    let ids = audits.iter().flat_map(|(_, audit)| audit.patterns.keys());
    let enums: BTreeSet<String> = ids.map(|id| enum_of(id).into()).collect();
    assert!(enums.contains("Refusal"));
    let mut faults = Vec::new();
    for (language, audit) in audits {
        faults.extend(audit.faults(&enums).iter().map(|fault| format!("{language}: {fault}")));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn the_audit_finds_each_kind_of_fault() {
    let enums = BTreeSet::from(["Headline".to_owned()]);
    let faults =
        |text| Audit::read(&[("a.ftl", "Headline-NoRoute = a"), ("b.ftl", text)]).faults(&enums);
    assert!(faults("Headline-AtLeast = { helper }\nhelper = { $moves }").is_empty());
    for (text, fault) in [
        ("", "Headline-AtLeast is missing"),
        ("Headline-AtLeast = { helper }\nhelper = { $move }", "Headline-AtLeast has no $move"),
        ("Headline-AtLeast = { $moves-acc }", "has no $moves-acc"),
        ("Headline-AtLeast = { helper }", "refers to the unknown helper"),
        ("Headline-AtLeast = { $moves ->\n [once] a\n *[other] b\n}", "$moves is never once"),
        ("Task-Reach = { $piece ->\n [Queen] a\n *[other] b\n}", "$piece is never Queen"),
        ("Headline-AtMost = a", "Headline-AtMost is no message's id"),
        ("Headline-NoRoute = b", "Headline-NoRoute is given twice"),
        ("\nHeadline-AtLeast = { $moves", "b.ftl, line 2"),
    ] {
        let found = faults(text);
        assert!(found.iter().any(|found| found.contains(fault)), "{text}: {found:?}");
    }
}
