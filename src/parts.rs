//! Code that is not in the main wasm module, and is fetched when it is first wanted.
//!
//! Mark the function that leads to it `#[wasm_split(part, fallible)]`. Whatever only the functions
//! of one part reach moves into that part. On the host such a function is simply called.

use std::pin::Pin;
use wasm_split_helpers::SplitLoaderError;
pub use wasm_split_helpers::wasm_split;

pub type Fetched<T> = Result<T, SplitLoaderError>;

/// A call into a part, in a form that a list can hold.
pub type Coming<T> = Pin<Box<dyn Future<Output = Fetched<T>> + Send>>;
