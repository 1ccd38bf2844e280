//! What an engine may use, and why it may have to stop.

use super::Kernel;
use crate::text::messages;

/// Which engine runs the infinite plane.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum EngineChoice {
    #[default]
    Auto,
    Tiles,
    HashLife,
}

#[derive(Clone, Copy, Debug)]
pub struct Resources {
    pub threads: usize,
    pub memory_bytes: usize,
    pub choice: EngineChoice,
    /// Without the dense engine, a plain board runs on tiles as other finite boards do.
    pub allows_dense: bool,
    pub kernel: Kernel,
}

impl Default for Resources {
    fn default() -> Self {
        Self {
            threads: 1,
            memory_bytes: 1 << 30,
            choice: EngineChoice::Auto,
            allows_dense: true,
            kernel: Kernel::best(),
        }
    }
}

impl Resources {
    /// Uses all the cores, and half the memory of the machine or its container.
    #[cfg(not(target_family = "wasm"))]
    pub fn of_this_machine() -> Self {
        let total = sysinfo::System::new().ok().map(|mut system| {
            system.refresh_memory_specifics(sysinfo::MemoryRefreshKind::nothing().with_ram());
            system.cgroup_limits().map_or(system.total_memory(), |limits| limits.total_memory)
        });
        let memory_bytes =
            total.filter(|&total| total > 0).map_or(Self::default().memory_bytes, |total| {
                usize::try_from(total / 2).unwrap_or(usize::MAX / 2)
            });
        let threads = std::thread::available_parallelism().map_or(1, usize::from);
        Self { threads, memory_bytes, ..Self::default() }
    }

    #[must_use]
    pub fn with_megabytes(self, megabytes: u64) -> Self {
        let bytes = usize::try_from(megabytes.saturating_mul(1 << 20));
        Self { memory_bytes: bytes.unwrap_or(usize::MAX), ..self }
    }

    pub(crate) fn megabytes(self) -> usize {
        self.memory_bytes >> 20
    }
}

/// Why an engine cannot go on. It stands on a whole generation, and can still be read and edited.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    Memory,
    /// The next generation has a cell 2^62 from the origin.
    Edge,
}

impl Halt {
    pub(crate) fn explain(self, generation: u64, resources: Resources) -> HaltError {
        match self {
            Self::Memory => HaltError::Memory { generation, megabytes: resources.megabytes() },
            Self::Edge => HaltError::Edge { generation },
        }
    }
}

messages! {
    /// A [`Halt`], with the figures that the user is told.
    pub enum HaltError {
        Memory { generation: u64, megabytes: usize } => "halt-memory",
        Edge { generation: u64 } => "halt-edge",
    }
}
