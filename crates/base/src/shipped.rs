//! Large files that come with the program: built into it, or in a browser fetched when needed.

/// The bytes of a file, given its path within the calling crate, as a `Cow<'static, [u8]>`.
#[macro_export]
macro_rules! shipped {
    ($path:literal) => {
        std::cfg_select! {
            target_family = "wasm" => {
                std::borrow::Cow::<[u8]>::Owned($crate::shipped::fetch(concat!(
                    env!("CARGO_PKG_NAME"),
                    "/",
                    $path
                )))
            }
            _ => {
                std::borrow::Cow::<[u8]>::Borrowed(include_bytes!(concat!(
                    env!("CARGO_MANIFEST_DIR"),
                    "/",
                    $path
                )))
            }
        }
    };
}

/// Waits for the file of a name, such as `parlor-mnk/weights/gomoku.bin`.
pub struct Fetcher(pub fn(&str) -> Vec<u8>);

inventory::collect!(Fetcher);

/// What [`shipped!`] calls where files are not built in.
pub fn fetch(name: &str) -> Vec<u8> {
    let Fetcher(fetch) = inventory::iter().next().expect("the program has submitted a fetcher");
    fetch(name)
}
