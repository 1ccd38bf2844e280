//! The overlay, worked through its real widgets and keys, with no window.

mod arranging;
mod authoring;
mod captions;
mod changed_keys;
mod circuit;
#[path = "../headless/class.rs"]
mod class;
mod controls;
mod devices;
#[path = "../headless/disk.rs"]
mod disk;
mod drawings;
mod experiments;
mod fields;
mod files;
mod finding;
mod folders;
mod full_screen;
mod greetings;
mod handheld;
mod hebrew;
mod hurry;
mod infinite;
mod keyboard;
mod lab;
mod layout;
mod lessons;
mod marking;
mod own_tables;
mod palette;
mod player;
mod pointer;
#[path = "../headless/pupils_set.rs"]
#[expect(dead_code, reason = "the headless tests use the rest")]
mod pupils_set;
mod recent_boards;
mod scripts;
mod sharing;
mod sideways_lessons;
mod small_screens;
mod solving;
mod step_size;
mod table_editor;
mod tabs;
mod touch;
mod touch_words;
mod tour;
mod worksheets;
mod workshop;
