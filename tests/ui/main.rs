//! The overlay, worked through its real widgets and keys, with no window.

mod captions;
mod controls;
mod devices;
#[path = "../headless/disk.rs"]
mod disk;
mod drawings;
mod experiments;
mod fields;
mod files;
mod folders;
mod full_screen;
mod handheld;
mod hebrew;
mod hurry;
mod infinite;
mod keyboard;
mod lab;
mod layout;
mod lessons;
mod own_tables;
mod palette;
mod player;
mod pointer;
mod recent_boards;
mod sharing;
mod sideways_lessons;
mod small_screens;
mod table_editor;
mod touch;
mod touch_words;
mod tour;
mod workshop;
