// Included by the other programs, each of which behaves as its file is named.

fn own_name() -> String {
    let path = std::path::PathBuf::from(std::env::args_os().next().unwrap());
    path.file_stem().unwrap().to_string_lossy().into()
}
