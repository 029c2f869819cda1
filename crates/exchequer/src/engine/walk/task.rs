//! A graph, and what a walk on it must do.

/// The graph is connected, and has an edge. A fixed start and a fixed end are among the required vertices.
pub(crate) struct Task {
    pub(crate) neighbours: Vec<Vec<u32>>,
    pub(crate) is_required: Vec<bool>,
    /// `None` if the walk may start anywhere.
    pub(crate) start: Option<u32>,
    /// `None` if the walk may end anywhere.
    pub(crate) end: Option<u32>,
}

impl Task {
    pub(super) fn len(&self) -> usize {
        self.neighbours.len()
    }

    /// Each once.
    pub(super) fn edges(&self) -> impl Iterator<Item = (u32, u32)> {
        let lists = (0..).zip(&self.neighbours);
        lists.flat_map(|(a, list)| list.iter().filter(move |&&b| a < b).map(move |&b| (a, b)))
    }

    /// How many of the walk's two ends may be anywhere.
    pub(super) fn free_ends(&self) -> u8 {
        u8::from(self.start.is_none()) + u8::from(self.end.is_none())
    }

    /// Whether a vertex has odd degree, unless a free end changes that.
    pub(super) fn is_odd(&self, vertex: u32) -> bool {
        (Some(vertex) == self.start) != (Some(vertex) == self.end)
    }
}
