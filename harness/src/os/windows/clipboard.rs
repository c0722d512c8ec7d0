//! Puts text on the system's clipboard.

use super::api::*;
use super::patiently;
use crate::base::{About, Result};
use std::{ffi::CStr, io, mem, ptr::null};

/// CreateWindowExW, whose four numbers in the middle are the window's place and size.
#[rustfmt::skip]
type CreateWindow = unsafe extern "system" fn(
    u32, Wide, Wide, u32, i32, i32, i32, i32, isize, Any, Any, Any,
) -> Handle;

/// Windows always has one.
pub fn require_a_clipboard() -> Result<()> {
    Ok(())
}

pub fn copy_to_clipboard(text: &str) -> Result<()> {
    let units = wide(text);
    // SAFETY: the types are those of the functions. The block is as long as `units`, and belongs to
    // the clipboard once it is set. The window, which owns the clipboard, goes with the process.
    let copy = || unsafe {
        let create_window: CreateWindow = user32(c"CreateWindowExW")?;
        let open: unsafe extern "system" fn(Handle) -> Bool = user32(c"OpenClipboard")?;
        let empty: unsafe extern "system" fn() -> Bool = user32(c"EmptyClipboard")?;
        let set: unsafe extern "system" fn(u32, Handle) -> Handle = user32(c"SetClipboardData")?;
        let close: unsafe extern "system" fn() -> Bool = user32(c"CloseClipboard")?;

        let class = wide("STATIC");
        let no = null();
        let window =
            create_window(0, class.as_ptr(), null(), 0, 0, 0, 0, 0, HWND_MESSAGE, no, no, no);
        let window = not_null(window)?;
        let block = not_null(GlobalAlloc(GMEM_MOVEABLE, size_of_val(&units[..])))?;
        not_null(GlobalLock(block))?.copy_from(units.as_ptr(), units.len());
        GlobalUnlock(block);
        patiently(|| succeeded(open(window)))?;
        let result = succeeded(empty()).and_then(|()| not_null(set(CF_UNICODETEXT, block)));
        close();
        result.map(drop)
    };
    copy().about("no clipboard reached")
}

/// Loading this library ties a process to the desktop, which only `copy` needs.
/// `T` must be the function's type.
unsafe fn user32<T>(name: &CStr) -> io::Result<T> {
    let library = not_null(LoadLibraryW(wide("user32.dll").as_ptr()))?;
    not_null(GetProcAddress(library, name.as_ptr())).map(|address| mem::transmute_copy(&address))
}
