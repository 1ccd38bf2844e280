//! The search in a worker, which runs a second instance of the game's own module. The two talk in
//! RON. `assets/web/searches.js` and `assets/web/search-worker.js` are the other side.

use wasm_bindgen::prelude::*;

use super::{Order, SearchFailed, TimedOutcome};
use crate::find::{Finder, Request};

#[wasm_bindgen(js_namespace = vivariumHost)]
extern "C" {
    #[wasm_bindgen(catch, js_name = openSearch)]
    fn open_search(module: JsValue, request: &str) -> Result<u32, JsValue>;
    #[wasm_bindgen(js_name = askSearch)]
    fn ask_search(number: u32, order: &str);
    #[wasm_bindgen(catch, js_name = takeSearchAnswer)]
    fn take_search_answer(number: u32) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(js_name = closeSearch)]
    fn close_search(number: u32);
}

/// Holds the page's number for the worker, if one could be made.
pub(super) struct Connection(Option<u32>);

impl Connection {
    pub(super) fn open(request: Request) -> Self {
        let request = ron::to_string(&request).ok();
        Self(request.and_then(|request| open_search(wasm_bindgen::module(), &request).ok()))
    }

    pub(super) fn send(&mut self, order: Order) {
        if let Some(number) = self.0 {
            ask_search(number, &ron::to_string(&order).expect("an order is plain data"));
        }
    }

    pub(super) fn receive(&mut self) -> Option<Result<TimedOutcome, SearchFailed>> {
        match self.0.map(take_search_answer) {
            Some(Ok(answer)) => Some(ron::from_str(&answer?).map_err(|_| SearchFailed)),
            _ => Some(Err(SearchFailed)),
        }
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.0.into_iter().for_each(close_search);
    }
}

/// The worker holds this.
#[wasm_bindgen]
pub struct WorkerSearch(Finder);

#[wasm_bindgen]
impl WorkerSearch {
    pub fn open(request: &str) -> Option<WorkerSearch> {
        Finder::new(ron::from_str(request).ok()?).ok().map(Self)
    }

    /// Nothing can interrupt it but the end of the worker.
    pub fn answer(&mut self, order: &str) -> Option<String> {
        let order: Order = ron::from_str(order).ok()?;
        ron::to_string(&order.carry_out(&mut self.0, || false)).ok()
    }
}
