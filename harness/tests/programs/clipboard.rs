//! Prints the text on the Windows clipboard.

#[link(name = "user32")]
extern "system" {
    fn OpenClipboard(owner: usize) -> i32;
    fn GetClipboardData(format: u32) -> usize;
    fn GlobalLock(memory: usize) -> *const u16;
}

const CF_UNICODETEXT: u32 = 13;

fn main() {
    let units: Vec<u16> = unsafe {
        assert_ne!(OpenClipboard(0), 0);
        let text = GlobalLock(GetClipboardData(CF_UNICODETEXT));
        assert!(!text.is_null());
        (0..).map(|index| *text.add(index)).take_while(|&unit| unit != 0).collect()
    };
    print!("{}", String::from_utf16(&units).unwrap());
}
