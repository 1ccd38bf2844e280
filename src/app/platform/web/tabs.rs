//! The page's title, and the files of the tabs. `assets/web/tabs.js` is the other side.

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use super::files::unreadable;
use crate::app::grid::Grid;
use crate::app::part::Inbox;
use crate::format;
use crate::game::{FileNews, FileRef, LoadId, Reply, Tabs};

#[wasm_bindgen(js_namespace = vivariumHost)]
extern "C" {
    #[wasm_bindgen(js_name = setTitle)]
    fn set_title(title: &str);
    #[wasm_bindgen(js_name = chooseFiles)]
    pub(super) fn choose_files();
    /// Returns the names of the files that were chosen or dropped for tabs.
    #[wasm_bindgen(js_name = takeFilesForTabs)]
    fn take_files_for_tabs() -> Vec<String>;
    /// Begins to read a file that the page was given, and returns a number for the request.
    #[wasm_bindgen(js_name = fetchFile)]
    fn fetch_file(name: &str, most_bytes: usize) -> u32;
    #[wasm_bindgen(catch, js_name = takeFetched)]
    fn take_fetched(request: u32) -> Result<Option<Vec<u8>>, JsValue>;
    #[wasm_bindgen(js_name = watchFiles)]
    fn watch_files(names: Vec<String>);
    #[wasm_bindgen(js_name = takeChangedFiles)]
    fn take_changed_files() -> Vec<String>;
    #[wasm_bindgen(js_name = takeGoneFiles)]
    fn take_gone_files() -> Vec<String>;
}

/// Pairs each load with the page's number for it.
#[derive(Resource, Default)]
pub(super) struct Fetches(Vec<(LoadId, u32)>);

impl Fetches {
    pub(super) fn start(&mut self, id: LoadId, file: &FileRef) {
        self.0.push((id, fetch_file(&file.name, format::MAX_FILE_BYTES)));
    }
}

pub(super) fn name_the_page(window: Single<&Window>, mut shown: Local<String>) {
    if *shown != window.title {
        shown.clone_from(&window.title);
        set_title(&shown);
    }
}

pub(super) fn exchange_files(
    grid: Res<Grid>,
    mut inbox: ResMut<Inbox>,
    mut fetches: ResMut<Fetches>,
    mut watched: Local<Vec<String>>,
) {
    let file = |name| FileRef { name, path: None };
    let chosen = take_files_for_tabs();
    if !chosen.is_empty() {
        inbox.post(Tabs::OpenFiles(chosen.into_iter().map(file).collect()));
    }
    fetches.0.retain(|&(id, request)| {
        let Some(bytes) = take_fetched(request).transpose() else { return true };
        inbox.post(Reply::Read(id, bytes.map_err(unreadable)));
        false
    });
    let names = Vec::from_iter(grid.open_files().map(|(file, _)| file.name.clone()));
    if *watched != names {
        watch_files(names.clone());
        *watched = names;
    }
    for (names, news) in
        [(take_gone_files(), FileNews::Gone), (take_changed_files(), FileNews::Changed)]
    {
        names.into_iter().for_each(|name| inbox.post(Tabs::FileNews(file(name), news)));
    }
}
