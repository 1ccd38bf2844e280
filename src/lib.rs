//! Vivarium, a Game of Life. As a library it is one type, [`Universe`].
//!
//! ```
#![doc = include_str!("../docs/example.rs")]
//! ```
//!
//! With `default-features = false` it builds without the game. The hidden modules are there for
//! the binary, the tests and the benchmarks, and may change in any release.

// Only the whole desktop game uses every item, so that build is the one that finds dead code.
#![cfg_attr(any(not(feature = "app"), target_family = "wasm"), allow(dead_code, unused_imports))]

// The modules are layers, and each uses only those listed above it.

#[doc(hidden)]
pub mod text;

#[doc(hidden)]
pub mod task;

#[doc(hidden)]
pub mod rule;

#[doc(hidden)]
pub mod pattern;

#[doc(hidden)]
pub mod format;

#[doc(hidden)]
pub mod library;

#[doc(hidden)]
pub mod engine;

#[doc(hidden)]
pub mod analysis;

mod universe;
pub use pattern::Orientation;
pub use universe::{Ending, Error, Universe};

#[doc(hidden)]
pub mod search;

#[doc(hidden)]
pub mod find;

#[doc(hidden)]
pub mod raster;

#[doc(hidden)]
pub mod export;

#[doc(hidden)]
pub mod lab;

#[doc(hidden)]
pub mod teaching;

#[doc(hidden)]
pub mod game;

#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub mod cli;

#[cfg(feature = "ui")]
#[doc(hidden)]
pub mod ui;

#[cfg(feature = "app")]
#[doc(hidden)]
pub mod app;
