//! A copy of a C or C++ program with sanitizers. Another thread builds it while the tests run.

use super::build::Built;
use super::source::SourceFile;
use super::workspace::Workspace;
use crate::system::System;
use std::thread::{Builder, JoinHandle};

pub struct Sanitized {
    building: Option<JoinHandle<Option<(Built, Workspace)>>>,
    copy: Option<(Built, Workspace)>,
}

impl Sanitized {
    pub fn start(source: SourceFile, system: System) -> Sanitized {
        let build = move || {
            let mut workspace = Workspace::new(system).ok()?;
            Some((source.build_with_sanitizers(&mut workspace)?, workspace))
        };
        Sanitized { building: Builder::new().spawn(build).ok(), copy: None }
    }

    /// Waits for the build. Returns `None` if no sanitizer works on this machine.
    pub fn wait(&mut self) -> Option<&mut (Built, Workspace)> {
        if let Some(building) = self.building.take() {
            self.copy = building.join().ok()?;
        }
        self.copy.as_mut()
    }
}
