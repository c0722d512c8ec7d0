//! The memory that a C or C++ program declares. The judge bills its global arrays, used or not,
//! while this computer counts only the pages that the program touches.

use std::fs::File;
use std::io::Read;
use std::path::Path;

/// The tables that are read here all lie at the start of an executable.
const HEADER_BYTES: u64 = 16 << 10;

/// The size of the executable's data in memory, or 0 if that cannot be told.
pub fn declared_bytes(executable: &Path) -> u64 {
    let mut header = Vec::new();
    let _ =
        File::open(executable).and_then(|file| file.take(HEADER_BYTES).read_to_end(&mut header));
    image_size(&header).unwrap_or(0)
}

fn image_size(header: &[u8]) -> Option<u64> {
    match header {
        [0x7f, b'E', b'L', b'F', ..] => elf_size(header),
        [0xcf, 0xfa, 0xed, 0xfe, ..] => mach_o_size(header),
        [b'M', b'Z', ..] => pe_size(header),
        _ => None,
    }
}

/// Adds up the segments that are loaded and may be written to.
fn elf_size(header: &[u8]) -> Option<u64> {
    const LOAD: u64 = 1;
    const WRITABLE: u64 = 2;
    let table = number::<8>(header, 32)?;
    let entry_bytes = number::<2>(header, 54)?;
    let mut total = 0;
    for entry in (0..number::<2>(header, 56)?).map(|index| table + index * entry_bytes) {
        if number::<4>(header, entry)? == LOAD && number::<4>(header, entry + 4)? & WRITABLE != 0 {
            total += number::<8>(header, entry + 40)?;
        }
    }
    Some(total)
}

/// Adds up the segments that may be written to.
fn mach_o_size(header: &[u8]) -> Option<u64> {
    const SEGMENT: u64 = 0x19;
    const WRITABLE: u64 = 2;
    let mut command = 32;
    let mut total = 0;
    for _ in 0..number::<4>(header, 16)? {
        if number::<4>(header, command)? == SEGMENT
            && number::<4>(header, command + 60)? & WRITABLE != 0
        {
            total += number::<8>(header, command + 32)?;
        }
        command += number::<4>(header, command + 4)?;
    }
    Some(total)
}

/// Adds up the sections that may be written to.
fn pe_size(header: &[u8]) -> Option<u64> {
    const WRITABLE: u64 = 0x8000_0000;
    const SECTION_BYTES: u64 = 40;
    let start = number::<4>(header, 0x3c)?;
    let table = start + 24 + number::<2>(header, start + 20)?;
    let mut total = 0;
    for section in (0..number::<2>(header, start + 6)?).map(|index| table + index * SECTION_BYTES) {
        if number::<4>(header, section + 36)? & WRITABLE != 0 {
            total += number::<4>(header, section + 8)?;
        }
    }
    Some(total)
}

/// A little-endian number of so many bytes.
fn number<const BYTES: usize>(header: &[u8], offset: u64) -> Option<u64> {
    let bytes = header.get(offset as usize..)?.get(..BYTES)?;
    Some(bytes.iter().rev().fold(0, |number, &byte| (number << 8) | u64::from(byte)))
}

#[test]
fn each_systems_executables_give_their_writable_size() {
    let size = |start: &[u8], fields: &[(usize, u32)]| {
        let mut header = [start, &[0; 300]].concat();
        for &(offset, value) in fields {
            header[offset..offset + 4].copy_from_slice(&value.to_le_bytes());
        }
        image_size(&header)
    };
    let table = [(32, 64), (54, 56 | (3 << 16))];
    let segments = [(64, 1), (68, 5), (104, 7), (120, 1), (124, 6), (160, 900), (180, 6), (216, 7)];
    assert_eq!(size(b"\x7fELF", &[&table[..], &segments].concat()), Some(900));
    let commands = [(16, 2), (32, 0x19), (36, 72), (64, 7), (104, 0x19), (136, 900), (164, 3)];
    assert_eq!(size(b"\xcf\xfa\xed\xfe", &commands), Some(900));
    let sections = [
        (0x3c, 128),
        (134, 2),
        (148, 8),
        (168, 7),
        (196, 0x6000_0020),
        (208, 900),
        (236, 0xc000_0080),
    ];
    assert_eq!(size(b"MZ", &sections), Some(900));
    assert_eq!(size(b"#!", &[]), None);
}
