//! What an array, a stream or a request holds on the things that a team has made.

use std::sync::Arc;

/// Keeps something in a ledger from being freed, and the team whose ledger that is.
#[derive(Default)]
pub struct Claim {
    _team: Option<Arc<Claim>>,
}

impl Claim {
    pub fn within(team: &Arc<Self>) -> Arc<Self> {
        Arc::new(Self { _team: Some(team.clone()) })
    }
}
