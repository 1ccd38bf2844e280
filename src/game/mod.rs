//! The game without a screen: [`Command`]s go in, time passes, and [`Effect`]s come out.
//!
//! Each part owns its state, and the [`Router`] hands it the others that a command touches.

// These are the data that the parts exchange.
mod annotate;
mod arrange;
mod background_finder;
mod banner;
mod browse;
mod command;
mod destination;
mod experiment;
mod jobs;
mod notice;
mod opening;
mod outbox;
mod restoring;
mod saving;
mod screen;
mod seeds;
mod settings;
mod share_sheet;
mod speed;
mod step_size;
mod tab_command;
mod tool;
mod tour_stop;

// These are the parts.
mod classroom;
mod clipboard;
mod exports;
pub(crate) mod file_name;
mod folders;
mod greeting;
pub mod lab;
mod lessons;
mod preferences;
mod sharing;
mod storage;
mod workspace;

// These put the parts together.
mod arranging;
mod exercise;
mod finding;
mod headless;
mod installing;
mod launch;
mod replies;
mod router;
mod storing;
mod tabbing;

pub use annotate::{Annotate, ScriptNotice};
pub use arrange::{Arrange, ArrangeNotice, Coordinate, Part, RepeatChange};
pub(crate) use background_finder::SearchFailed;
pub use banner::Banner;
pub use browse::{Browse, FileUse, FolderKind, FolderNotice, FolderPlace, PreviewError};
pub use classroom::authoring::{
    AuthorNotice, AuthorPage, Authoring, SetCommand, TaskChange, TaskCommand, Vetted,
};
pub(crate) use classroom::authoring::{first_line, kind_name, set_name, task_name};
pub use classroom::solving::{OpenTask, Sitting, Stage, TaskStatus, Work};
pub use classroom::{Author, Classroom, Collect, Delivery, Print, Solve};
pub use classroom::{Concern, MOST_FOR_A_SET, Marking, MarksPage};
pub(crate) use clipboard::Clipboard;
pub use command::{
    Adjust, Close, Command, Compare, Edit, File, Highlight, Inspect, Learn, LoadId, Look, Play,
    Pointer, Prefer, Publish, Reply, Select, Store, Tables, Tour,
};
pub use destination::Destination;
pub use exercise::Secrecy;
pub(crate) use exports::Exporter;
pub(crate) use finding::may_find;
pub use finding::{FindGoal, FindOption, Finding, Fixed};
pub use folders::Folders;
pub(crate) use folders::{Folder, FolderFile, MOST_FILES, MOST_REMEMBERED, MOST_STORED_MEGABYTES};
pub use greeting::{Greet, GreetingWriter};
pub use headless::Game;
pub(crate) use headless::{GameView, next_frame_in};
pub use jobs::FRAME_BUDGET;
#[cfg(target_family = "wasm")]
pub(crate) use jobs::JobHandle;
pub(crate) use jobs::Jobs;
pub use launch::Launch;
pub(crate) use lessons::{ActiveLesson, Lessons};
pub use lessons::{Attempt, Marks};
pub(crate) use notice::SettingsError;
pub use notice::{IoError, Notice};
pub use opening::Opening;
pub(crate) use opening::{Origin, pattern_name};
pub(crate) use outbox::now;
pub use outbox::{Effect, Outbox, Payload, StorageRequest};
pub use preferences::{Device, Limits, Preferences};
pub(crate) use router::Router;
pub use saving::{FileRef, SaveRequest};
pub(crate) use screen::Pixels;
pub use screen::{CellSize, ScreenArea};
pub use settings::{ChangedKeys, Settings, SettingsChange};
pub use share_sheet::{ShareSheet, Shared};
pub use sharing::{Embed, EmbedButton};
pub use speed::{RunSpeed, TICK};
pub use step_size::{Period, StepSize};
pub(crate) use storage::{Storage, StoredItem};
pub use tab_command::{FileNews, FileStamp, TabId, Tabs};
pub use tool::{PasteMode, Pen, Shape, Tool};
pub use tour_stop::TourStop;
#[cfg(not(target_family = "wasm"))]
pub(crate) use workspace::MOST_HELD_BYTES;
pub use workspace::ScriptCard;
pub(crate) use workspace::{Answer, Editor, Ghost, Pane, Sample, Seek, Workspaces, unbroken_runs};
pub use workspace::{Board, Change, Urgency, View, WaitingPattern, Workspace};
pub use workspace::{BoardSearch, SearchStatus, Standing};
pub(crate) use workspace::{Repeat, Ruler};
