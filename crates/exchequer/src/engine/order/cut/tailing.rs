//! Noticing when rounds of inequalities have stopped lifting the objective.

pub(super) struct Tailing {
    objectives: Vec<f64>,
    patience: usize,
}

impl Tailing {
    /// Judges by the last `patience` rounds.
    pub(super) fn new(patience: usize) -> Self {
        Self { objectives: Vec::new(), patience }
    }

    /// Records a round, and says whether the last ones together closed little of the gap to
    /// `target`.
    pub(super) fn stalled(&mut self, objective: f64, target: i64) -> bool {
        self.objectives.push(objective);
        let Some(before) = self.objectives.iter().rev().nth(self.patience) else { return false };
        objective - before < 0.07 * (target as f64 - objective).clamp(0.2, 4.0)
    }
}
