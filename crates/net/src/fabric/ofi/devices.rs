//! The node's cards, found without loading libfabric.

use std::{fs, path::PathBuf};

fn of_class(class: &str) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(format!("/sys/class/{class}")).into_iter().flatten().flatten().map(|entry| entry.path())
}

pub fn has_cxi() -> bool {
    of_class("cxi").next().is_some()
}

pub fn has_verbs() -> bool {
    of_class("infiniband").next().is_some()
}

pub fn has_efa() -> bool {
    of_class("infiniband")
        .any(|card| fs::read_link(card.join("device/driver")).is_ok_and(|it| it.ends_with("efa")))
}
