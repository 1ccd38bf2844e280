//! The Lab. Its tab holds the controls, and the experiment takes the board's place.

mod bar;
mod breeding;
mod controls;
mod evolving;
mod finds;
mod layout;
mod letters;
mod lineage;
mod odds;
mod pad;
mod page;
mod pictures;
mod plot;
mod racing;
mod searching;
mod tab;

pub(crate) use bar::headline;
pub(crate) use page::show as show_page;
pub(crate) use tab::LabTab;
