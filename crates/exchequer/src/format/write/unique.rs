//! A puzzle that was made unique, as a draft and as JSON.

use super::object::Object;
use crate::board::problem::View;
use crate::format::Draft;
use crate::{Unique, Uniqueness};

impl Unique {
    /// The new puzzle with its par, and with the id, title and `coords` of `notes`.
    pub fn draft(&self, notes: &Draft) -> Draft {
        Draft {
            id: notes.id.clone(),
            title: notes.title.clone(),
            coords: notes.coords,
            par: Some(self.route.moves()),
            ..Draft::of(View::Puzzle(&self.puzzle))
        }
    }

    /// That draft as one line of JSON, with its squares as pairs if it has `coords`.
    pub fn json(&self, notes: &Draft) -> String {
        let draft = self.draft(notes);
        draft.json_with(draft.naming())
    }
}

impl Uniqueness {
    /// One line of JSON: the [`status`](Self::status), with the keys of the new puzzle's
    /// [draft](Unique::draft), `added` and `lower_bound`; or with a `reason`.
    pub fn json(&self, notes: &Draft) -> String {
        Object::to_string(|out| match self {
            Self::Found(unique) => {
                let draft = unique.draft(notes);
                let mut object = Object::begin(out, None);
                draft.write_keys(&mut object, draft.naming());
                object.string("status", self.status());
                object.squares("added", unique.added.iter().copied(), draft.naming());
                object.number("lower_bound", unique.lower_bound as u64);
                object.end();
            }
            Self::Impossible(reason) => {
                let mut object = Object::begin(out, notes.id.as_ref());
                object.string("status", self.status());
                object.string("reason", &notes.naming().renamed(&reason.to_string()));
                object.end();
            }
        })
    }
}
