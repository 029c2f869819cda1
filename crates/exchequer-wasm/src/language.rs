//! The page's language. Its Fluent files stay in JavaScript, so no module holds a translation.

use std::cell::RefCell;

use exchequer::{Catalogue, Language, Variable};
use serde_json::Value as Json;
use wasm_bindgen::prelude::*;

use crate::keys::Object;

#[wasm_bindgen]
extern "C" {
    /// The `catalogue` of `web/src/language.ts`.
    pub type Words;

    #[wasm_bindgen(method)]
    fn language(this: &Words) -> String;

    #[wasm_bindgen(method)]
    fn format(this: &Words, id: &str, json: &str) -> Option<String>;
}

thread_local! {
    static WORDS: RefCell<Option<Words>> = const { RefCell::new(None) };
}

/// Until this is called, the library speaks English.
#[wasm_bindgen]
pub fn set_catalogue(words: Words) {
    WORDS.set(Some(words));
}

/// The language that the page is in at each moment.
pub fn catalogue() -> &'static dyn Catalogue {
    &PageCatalogue
}

/// One of the page's own messages, from `web/locales`.
pub fn page_message<const N: usize>(id: &str, variables: [(&str, Variable); N]) -> String {
    let variables = variables.map(|(name, variable)| (name.into(), variable));
    catalogue().format(id, &variables).unwrap_or_else(|| id.into())
}

struct PageCatalogue;

impl Catalogue for PageCatalogue {
    fn language(&self) -> Language {
        WORDS.with_borrow(|words| words.as_ref()?.language().parse().ok()).unwrap_or_default()
    }

    fn format(&self, id: &str, variables: &[(String, Variable)]) -> Option<String> {
        let mut object = Object::new();
        for (name, variable) in variables {
            let value = match variable {
                Variable::Text(text) => Json::from(text.as_str()),
                Variable::Number(number) => Json::from(*number),
            };
            object.insert(name.clone(), value);
        }
        let json = serde_json::to_string(&object).ok()?;
        WORDS.with_borrow(|words| words.as_ref()?.format(id, &json))
    }
}
