//! A proof that no cycle is short, as data that can be checked. `docs/certificates.md` has the rules.

/// Stops, in rising order.
pub(crate) type Set = Vec<u32>;

/// A {0,1/2}-cut.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Cut {
    pub(crate) handle: Set,
    pub(crate) teeth: Vec<Set>,
    pub(crate) flipped: Vec<(u32, u32)>,
}

/// Multipliers in units of `1 / scale` moves. They give a bound, and may settle some pairs.
#[derive(Clone, Debug)]
pub(crate) struct Step {
    pub(crate) scale: i64,
    pub(crate) tolls: Vec<i64>,
    pub(crate) sets: Vec<(Set, i64)>,
    pub(crate) cuts: Vec<(Cut, i64)>,
}

impl Step {
    /// About how many numbers it takes to write down.
    pub(crate) fn size(&self) -> usize {
        let cut = |cut: &Cut| cut.handle.len() + cut.teeth.iter().map(Vec::len).sum::<usize>();
        let sets = self.sets.iter().map(|term| term.0.len());
        self.tolls.len() + sets.chain(self.cuts.iter().map(|term| cut(&term.0))).sum::<usize>()
    }
}

/// Steps that rule out all the cycles of a case, or else leave a branch to do so.
#[derive(Clone, Debug, Default)]
pub(crate) struct Node {
    pub(crate) steps: Vec<Step>,
    pub(crate) branch: Option<Box<Branch>>,
}

impl From<Step> for Node {
    fn from(step: Step) -> Self {
        Self { steps: vec![step], branch: None }
    }
}

impl From<Branch> for Node {
    fn from(branch: Branch) -> Self {
        Self { steps: Vec::new(), branch: Some(Box::new(branch)) }
    }
}

#[derive(Clone, Debug)]
pub(crate) enum Branch {
    /// By how often a cycle crosses the set's border.
    Set { set: Set, twice: Node, more: Node },
    /// By the parity of the length, which is the colour of a free end.
    Parity { even: Node, odd: Node },
}
