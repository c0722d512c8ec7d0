//! Lists the files under `kits/`, so that `src/problem/shipped.rs` can build them into the binary.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo:rerun-if-changed=kits");
    let mut table = String::from("&[\n");
    for kit in entries(&env::current_dir()?.join("kits"))?.into_iter().filter(|kit| kit.is_dir()) {
        for file in entries(&kit)? {
            let [problem, name] = [&kit, &file].map(|path| path.file_name().unwrap());
            let fields =
                format!("problem: {problem:?}, name: {name:?}, text: include_str!({file:?})");
            table += &format!("ShippedFile {{ {fields} }},\n");
        }
    }
    fs::write(Path::new(&env::var_os("OUT_DIR").unwrap()).join("shipped.rs"), table + "]")
}

/// Leaves out the hidden files that editors and macOS put in folders.
fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if !entry.file_name().to_string_lossy().starts_with('.') {
            paths.push(entry.path());
        }
    }
    paths.sort();
    Ok(paths)
}
