//! The catalogues that are built into the library.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use super::{Catalogue, Language, Variable};

/// Each of a language's files, with its name.
macro_rules! files {
    ($code:literal) => {
        files!($code: "library.ftl", "lessons.ftl", "sheets.ftl", "grids.ftl", "tours.ftl", "coins.ftl")
    };
    ($code:literal: $($name:literal),+) => {
        &[$(($name, include_str!(concat!("../../locales/", $code, "/", $name)))),+]
    };
}

impl Language {
    /// English has none: it is in the templates.
    pub(super) fn files(self) -> &'static [(&'static str, &'static str)] {
        match self {
            Self::English => &[],
            Self::Spanish => files!("es"),
            Self::German => files!("de"),
            Self::French => files!("fr"),
            Self::Russian => files!("ru"),
        }
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; Language::ALL.len()] =
            [const { OnceLock::new() }; _];
        BUNDLES[self as usize].get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(Vec::from_iter(self.code().parse()));
            bundle.set_use_isolating(false);
            for &(_, text) in self.files() {
                // A test finds syntax errors. Here one costs only the message that it is in.
                let resource = FluentResource::try_new(text.into());
                bundle.add_resource_overriding(resource.unwrap_or_else(|(rest, _)| rest));
            }
            bundle
        })
    }
}

impl Catalogue for Language {
    fn language(&self) -> Language {
        *self
    }

    fn format(&self, id: &str, variables: &[(String, Variable)]) -> Option<String> {
        let bundle = self.bundle();
        let pattern = bundle.get_message(id)?.value()?;
        let mut arguments = FluentArgs::new();
        for (name, variable) in variables {
            match variable {
                Variable::Text(text) => arguments.set(name, text),
                Variable::Number(number) => arguments.set(name, number),
            }
        }
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors);
        errors.is_empty().then(|| text.into_owned())
    }
}
