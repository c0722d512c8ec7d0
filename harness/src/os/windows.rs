//! Windows 10 and later. Each run is born inside a job object, and dies with it.

use super::runner::Streams;
use super::watch::{Sample, Watch, TICK};
use super::{find_program, Caps, Ending, Launch, Usage};
use crate::base::{About, Result};
use std::ffi::{c_char, c_void, CStr, OsStr, OsString};
use std::fmt::{self, Display};
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::os::windows::ffi::OsStrExt;
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle, RawHandle as Handle};
use std::path::{Path, PathBuf};
use std::ptr::{null, null_mut};
use std::time::{Duration, Instant};
use std::{env, mem, thread};

pub const END_OF_INPUT: &str = "Ctrl-Z and Enter";
pub const USERS_CACHE: (&str, &str) = ("LOCALAPPDATA", "");
/// What the system needs of the environment, and rustc to find Microsoft's linker.
pub const TOOL_VARIABLES: &str = "SYSTEMROOT SYSTEMDRIVE WINDIR COMSPEC PATHEXT USERPROFILE LOCALAPPDATA \
    PROGRAMDATA PROGRAMFILES PROGRAMFILES(X86) LIB VCINSTALLDIR VCTOOLSINSTALLDIR VSINSTALLDIR VSCMD_";

const CF_UNICODETEXT: u32 = 13;
const CREATE_UNICODE_ENVIRONMENT: u32 = 0x400;
const ENABLE_VIRTUAL_TERMINAL_PROCESSING: u32 = 4;
const ERROR_SHARING_VIOLATION: i32 = 32;
const EXTENDED_STARTUPINFO_PRESENT: u32 = 0x8_0000;
const GMEM_MOVEABLE: u32 = 2;
const HANDLE_FLAG_INHERIT: u32 = 1;
const HWND_MESSAGE: isize = -3;
const JOB_ACCOUNTING_CLASS: i32 = 1;
const JOB_PROCESS_LIST_CLASS: i32 = 3;
const JOB_EXTENDED_LIMITS_CLASS: i32 = 9;
const JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION: u32 = 0x400;
const JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE: u32 = 0x2000;
const LOCKFILE_FAIL_IMMEDIATELY: u32 = 1;
const LOCKFILE_EXCLUSIVE_LOCK: u32 = 2;
const PROC_THREAD_ATTRIBUTE_HANDLE_LIST: usize = 0x2_0002;
const PROC_THREAD_ATTRIBUTE_JOB_LIST: usize = 0x2_000d;
const PROCESS_QUERY_LIMITED_INFORMATION: u32 = 0x1000;
const SEM_FAILCRITICALERRORS: u32 = 1;
const SEM_NOGPFAULTERRORBOX: u32 = 2;
const STARTF_USESTDHANDLES: u32 = 0x100;
const STATUS_STACK_OVERFLOW: u32 = 0xc000_00fd;
const WAIT_TIMEOUT: u32 = 258;

/// Virus scanners and dying processes hold files for a moment.
const PATIENCE: Duration = Duration::from_secs(3);

/// STARTUPINFOEXW.
#[repr(C)]
struct StartupInfo {
    size: u32,
    names: [usize; 3],
    window: [u32; 7],
    flags: u32,
    show: [u16; 2],
    reserved: usize,
    streams: [Handle; 3],
    attributes: *mut usize,
}

/// PROCESS_INFORMATION.
#[repr(C)]
struct Started {
    process: Handle,
    thread: Handle,
    ids: [u32; 2],
}

/// JOBOBJECT_EXTENDED_LIMIT_INFORMATION.
#[repr(C)]
#[derive(Default)]
struct JobLimits {
    times: [i64; 2],
    flags: u32,
    unused: [u64; 15],
}

/// JOBOBJECT_BASIC_ACCOUNTING_INFORMATION. Times are in units of 100 ns.
#[repr(C)]
#[derive(Default)]
struct JobAccounts {
    user: u64,
    kernel: u64,
    this_period: [u64; 2],
    totals: [u32; 2],
    active_processes: u32,
    terminated: u32,
}

/// JOBOBJECT_BASIC_PROCESS_ID_LIST.
#[repr(C)]
#[derive(Default)]
struct JobMembers {
    assigned: u32,
    listed: u32,
    ids: [usize; 32],
}

/// PROCESS_MEMORY_COUNTERS.
#[repr(C)]
#[derive(Default)]
struct Memory {
    size: u32,
    page_faults: u32,
    peak_resident: u64,
    resident: u64,
    unused: [u64; 6],
}

type Bool = i32;
type Wide = *const u16;
type Any = *const c_void;

#[link(name = "kernel32")]
#[rustfmt::skip]
extern "system" {
    fn CreateJobObjectW(security: Any, name: Wide) -> Handle;
    fn CreateProcessW(program: Wide, line: *mut u16, security: Any, thread_security: Any, inherits: Bool,
        flags: u32, environment: Wide, folder: Wide, startup: *const StartupInfo, started: *mut Started) -> Bool;
    fn DeleteProcThreadAttributeList(list: *mut usize);
    fn GetConsoleMode(console: Handle, mode: *mut u32) -> Bool;
    fn GetDiskFreeSpaceExW(folder: Wide, available: *mut u64, total: *mut u64, free: *mut u64) -> Bool;
    fn GetExitCodeProcess(process: Handle, code: *mut u32) -> Bool;
    fn GetProcAddress(library: Handle, name: *const c_char) -> *mut c_void;
    fn GlobalAlloc(flags: u32, size: usize) -> Handle;
    fn GlobalLock(memory: Handle) -> *mut u16;
    fn GlobalUnlock(memory: Handle) -> Bool;
    fn InitializeProcThreadAttributeList(list: *mut usize, count: u32, flags: u32, size: *mut usize) -> Bool;
    fn K32GetProcessMemoryInfo(process: Handle, memory: *mut Memory, size: u32) -> Bool;
    fn LoadLibraryW(name: Wide) -> Handle;
    fn LockFileEx(file: Handle, flags: u32, zero: u32, low: u32, high: u32, overlapped: *mut [usize; 4]) -> Bool;
    fn OpenProcess(access: u32, inherits: Bool, id: u32) -> Handle;
    fn QueryInformationJobObject(job: Handle, class: i32, facts: *mut c_void, size: u32, length: *mut u32) -> Bool;
    fn SetConsoleMode(console: Handle, mode: u32) -> Bool;
    fn SetErrorMode(mode: u32) -> u32;
    fn SetHandleInformation(handle: Handle, mask: u32, flags: u32) -> Bool;
    fn SetInformationJobObject(job: Handle, class: i32, limits: *const JobLimits, size: u32) -> Bool;
    fn TerminateJobObject(job: Handle, code: u32) -> Bool;
    fn UpdateProcThreadAttribute(list: *mut usize, flags: u32, attribute: usize, value: *const Handle,
        size: usize, previous: *mut c_void, length: *mut usize) -> Bool;
    fn WaitForSingleObject(handle: Handle, milliseconds: u32) -> u32;
}

/// CreateWindowExW, whose four numbers in the middle are the window's place and size.
type CreateWindow = unsafe extern "system" fn(
    u32,
    Wide,
    Wide,
    u32,
    i32,
    i32,
    i32,
    i32,
    isize,
    Any,
    Any,
    Any,
) -> Handle;

/// The exception that ended a program.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Crash(u32);

impl Display for Crash {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let name = match self.0 {
            0xc000_0005 => "an access violation (bad memory access)",
            0xc000_001d => "an illegal instruction",
            0xc000_008e | 0xc000_0094 => "a division by zero",
            0xc000_0095 => "an integer overflow",
            STATUS_STACK_OVERFLOW => "a stack overflow",
            0xc000_0135 => "a missing DLL",
            0xc000_0374 => "heap corruption",
            0xc000_0409 => "an abort, or an overrun of a stack buffer",
            _ => "an exception",
        };
        write!(out, "ended by {name}, code {:#X}", self.0)
    }
}

/// Runs programs. Unlike on Unix it needs no process of its own, since the system ends a job when
/// the harness's handle to it closes.
pub struct Supervisor {
    streams: Streams,
    _scratch: Scratch,
}

/// Is deleted once the files in it are closed. A killed harness leaves it for the next to sweep.
struct Scratch(PathBuf);

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = patiently(|| fs::remove_dir_all(&self.0));
    }
}

impl Supervisor {
    pub fn start(scratch: &Path) -> Result<Self> {
        let streams = Streams::for_program(scratch).in_file(scratch)?;
        Ok(Supervisor { streams, _scratch: Scratch(scratch.into()) })
    }

    pub fn run(&mut self, launch: Launch, folder: &Path, caps: Caps) -> Result<(Ending, Usage)> {
        patiently(|| self.streams.reset()).in_file(folder)?;
        let job = Job::new().about("cannot create a job object")?;
        let start = Instant::now();
        let process = patiently(|| job.spawn(&launch, folder, &self.streams));
        let process = process.about("cannot start it").in_file(launch.command[0].as_ref())?;

        let (mut watch, mut code) = (Watch::default(), 0);
        // SAFETY: the handle is open.
        while unsafe { WaitForSingleObject(process.as_raw_handle(), TICK.as_millis() as u32) }
            == WAIT_TIMEOUT
        {
            let sample = job.sample(&process);
            // Windows does not say whether a program sleeps or waits for a processor.
            watch.asleep = watch.asleep.max(start.elapsed().saturating_sub(sample.cpu));
            if watch.must_stop(sample, caps, &self.streams) {
                job.end();
            }
        }
        watch.usage.wall = start.elapsed();
        watch.record(job.sample(&process));
        job.end();
        // SAFETY: the handle is open, and the pointer is to a live number.
        check(unsafe { GetExitCodeProcess(process.as_raw_handle(), &mut code) }).in_file(folder)?;
        let ending = match (code, watch.exceeded(caps, &self.streams)) {
            // The stack is as large as the memory limit, so its overflow exceeds that as well.
            (STATUS_STACK_OVERFLOW, _) | (0xc000_0000..=0xc0ff_ffff, None) => {
                Ending::Crashed(Crash(code))
            }
            (_, Some(resource)) => Ending::Exceeded(resource),
            (_, None) => Ending::Exited(code as i32),
        };
        Ok((ending, watch.usage))
    }
}

struct Job(OwnedHandle);

impl Job {
    fn new() -> io::Result<Self> {
        let flags =
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        let (limits, size) =
            (JobLimits { flags, ..JobLimits::default() }, size_of::<JobLimits>() as u32);
        // SAFETY: the new handle has no other owner, and `limits` has the C layout.
        unsafe {
            let job = owned(CreateJobObjectW(null(), null()))?;
            check(SetInformationJobObject(
                job.as_raw_handle(),
                JOB_EXTENDED_LIMITS_CLASS,
                &limits,
                size,
            ))?;
            Ok(Job(job))
        }
    }

    /// The job is an attribute of the new process, so there is no moment at which it is outside.
    fn spawn(&self, launch: &Launch, folder: &Path, streams: &Streams) -> io::Result<OwnedHandle> {
        let streams = [&streams.stdin, &streams.stdout, &streams.stderr].map(File::as_raw_handle);
        let jobs = [self.0.as_raw_handle()];
        let attributes = [
            (PROC_THREAD_ATTRIBUTE_HANDLE_LIST, &streams[..]),
            (PROC_THREAD_ATTRIBUTE_JOB_LIST, &jobs),
        ];
        let (program, mut line, folder) =
            (wide(&launch.command[0]), command_line(launch), wide(folder));
        let environment = environment_block(launch);
        // SAFETY: every pointer is to a value of the C layout that outlives the calls, the strings
        // end in zeros, and the new handles have no other owner.
        unsafe {
            for stream in streams {
                check(SetHandleInformation(stream, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT))?;
            }
            let mut size = 0;
            InitializeProcThreadAttributeList(null_mut(), 2, 0, &mut size);
            let mut buffer = vec![0; size.div_ceil(size_of::<usize>())];
            let list = buffer.as_mut_ptr();
            check(InitializeProcThreadAttributeList(list, 2, 0, &mut size))?;
            let size = size_of::<StartupInfo>() as u32;
            let startup = StartupInfo {
                size,
                flags: STARTF_USESTDHANDLES,
                streams,
                attributes: list,
                ..mem::zeroed()
            };
            let (mut started, flags) = (
                mem::zeroed::<Started>(),
                CREATE_UNICODE_ENVIRONMENT | EXTENDED_STARTUPINFO_PRESENT,
            );
            let updated = attributes.into_iter().try_for_each(|(attribute, handles)| {
                let (value, size) = (handles.as_ptr(), size_of_val(handles));
                check(UpdateProcThreadAttribute(
                    list,
                    0,
                    attribute,
                    value,
                    size,
                    null_mut(),
                    null_mut(),
                ))
            });
            let (program, line, variables, folder) =
                (program.as_ptr(), line.as_mut_ptr(), environment.as_ptr(), folder.as_ptr());
            let create = |()| {
                CreateProcessW(
                    program,
                    line,
                    null(),
                    null(),
                    1,
                    flags,
                    variables,
                    folder,
                    &startup,
                    &mut started,
                )
            };
            let created = updated.map(create).and_then(check);
            DeleteProcThreadAttributeList(list);
            created?;
            drop(owned(started.thread));
            owned(started.process)
        }
    }

    fn sample(&self, program: &OwnedHandle) -> Sample {
        let accounts: JobAccounts = self.query(JOB_ACCOUNTING_CLASS);
        let members: JobMembers = self.query(JOB_PROCESS_LIST_CLASS);
        // SAFETY: the new handle has no other owner.
        let open = |&id: &usize| unsafe {
            owned(OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, 0, id as u32))
        };
        let members = members.ids.iter().take(members.listed as usize).flat_map(open);
        let together: u64 = members.map(|member| memory(&member).resident).sum();
        let cpu = Duration::from_nanos((accounts.user + accounts.kernel) * 100);
        Sample { cpu, memory: together.max(memory(program).peak_resident), is_runnable: true }
    }

    fn query<T: Default>(&self, class: i32) -> T {
        let mut facts = T::default();
        let (job, size) = (self.0.as_raw_handle(), size_of::<T>() as u32);
        // SAFETY: `T` is plain numbers, and at most `size` bytes are written.
        unsafe { QueryInformationJobObject(job, class, (&raw mut facts).cast(), size, null_mut()) };
        facts
    }

    /// Ends every process in the job, and waits for them to let go of their files.
    fn end(&self) {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.0.as_raw_handle(), 1) };
        let start = Instant::now();
        while self.query::<JobAccounts>(JOB_ACCOUNTING_CLASS).active_processes > 0
            && start.elapsed() < PATIENCE
        {
            thread::sleep(Duration::from_millis(1));
        }
    }
}

fn memory(process: &OwnedHandle) -> Memory {
    let size = size_of::<Memory>() as u32;
    let mut memory = Memory { size, ..Memory::default() };
    // SAFETY: the handle is open, and `memory` has the C layout.
    unsafe { K32GetProcessMemoryInfo(process.as_raw_handle(), &mut memory, size) };
    memory
}

/// Quotes each word so that the C runtime reads it back: backslashes double before a quote.
fn command_line(launch: &Launch) -> Vec<u16> {
    let [quote, backslash, space] = [b'"', b'\\', b' '].map(u16::from);
    let mut line = Vec::new();
    for word in &launch.command {
        line.push(quote);
        for unit in wide(word) {
            if unit == quote || unit == 0 {
                let backslashes = line.iter().rev().take_while(|&&own| own == backslash).count();
                line.extend(vec![backslash; backslashes + usize::from(unit == quote)]);
            }
            line.push(if unit == 0 { quote } else { unit });
        }
        line.push(space);
    }
    line.pop();
    [line, vec![0]].concat()
}

fn environment_block(launch: &Launch) -> Vec<u16> {
    let mut variables = Vec::from_iter(&launch.environment);
    variables.sort_by_key(|(name, _)| name.to_ascii_uppercase());
    let entry = |(name, value): &(OsString, OsString)| wide([&**name, value].join(OsStr::new("=")));
    variables.into_iter().flat_map(entry).chain([0]).collect()
}

/// Programs inherit the error mode, so a crash opens no dialog.
pub fn start_up(_words: &[OsString]) -> Result<()> {
    // SAFETY: no memory is involved.
    unsafe { SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX) };
    Ok(())
}

/// Asks a console to follow colour codes, and returns whether it does.
pub fn enable_escapes(console: &impl AsRawHandle) -> bool {
    let (console, mut mode) = (console.as_raw_handle(), 0);
    // SAFETY: the handle is open. A terminal that is no console, such as Git Bash's, needs nothing.
    unsafe {
        GetConsoleMode(console, &mut mode) == 0
            || SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0
    }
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

        let (class, no) = (wide("STATIC"), null());
        let window = not_null(create_window(
            0,
            class.as_ptr(),
            null(),
            0,
            0,
            0,
            0,
            0,
            HWND_MESSAGE,
            no,
            no,
            no,
        ))?;
        let block = not_null(GlobalAlloc(GMEM_MOVEABLE, size_of_val(&units[..])))?;
        not_null(GlobalLock(block))?.copy_from(units.as_ptr(), units.len());
        GlobalUnlock(block);
        patiently(|| check(open(window)))?;
        let result = check(empty()).and_then(|()| not_null(set(CF_UNICODETEXT, block)));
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

/// A batch file would put a shell between us and its arguments, so it does not count.
pub fn is_executable(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("exe"))
        && path.is_file()
}

pub fn free_space(folder: &Path) -> Option<u64> {
    let mut available = 0;
    // SAFETY: the path ends in a zero, and the last two pointers may be null.
    let is_known = unsafe {
        GetDiskFreeSpaceExW(wide(folder.join("")).as_ptr(), &mut available, null_mut(), null_mut())
    };
    (is_known != 0).then_some(available)
}

pub fn lock_shared(file: &File) {
    lock(file, 0);
}

pub fn lock_alone_if_free(file: &File) -> bool {
    lock(file, LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY)
}

fn lock(file: &File, flags: u32) -> bool {
    // SAFETY: the handle is open and synchronous, and a zeroed OVERLAPPED means the first byte.
    unsafe { LockFileEx(file.as_raw_handle(), flags, 0, 1, 0, &mut [0; 4]) != 0 }
}

/// Tries again for as long as another process may just be letting go.
pub fn patiently<T>(mut attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    let start = Instant::now();
    let is_passing = |cause: &io::Error| {
        matches!(cause.kind(), ErrorKind::PermissionDenied | ErrorKind::DirectoryNotEmpty)
            || cause.raw_os_error() == Some(ERROR_SHARING_VIOLATION)
    };
    loop {
        match attempt() {
            Err(cause) if is_passing(&cause) && start.elapsed() < PATIENCE => thread::sleep(TICK),
            result => return result,
        }
    }
}

pub fn stack_ceiling() -> u64 {
    u64::MAX
}

/// The stack's size is part of the executable here, and each linker spells it differently.
pub fn stack_option(compiler_version: &str, bytes: u64) -> Option<String> {
    let bytes = bytes.min(2047 << 20);
    Some(match (compiler_version.starts_with("rustc"), compiler_version.contains("windows-msvc")) {
        (true, true) => format!("-Clink-arg=/STACK:{bytes}"),
        (true, false) => format!("-Clink-arg=-Wl,--stack,{bytes}"),
        (false, true) => format!("-Wl,/STACK:{bytes}"),
        (false, false) => format!("-Wl,--stack,{bytes}"),
    })
}

/// Makes a word safe to paste into PowerShell and cmd. No form of `$` suits both.
pub fn quote(word: &str) -> String {
    if word.chars().all(is_plain) {
        return word.into();
    } else if word.contains(['$', '`']) {
        return format!("'{}'", word.replace('\'', "''"));
    }
    // A last backslash would escape the quote.
    format!("\"{}\"", word.strip_suffix('\\').map_or(word.into(), |rest| format!("{rest}/")))
}

/// PowerShell does not run a word that starts with a quote, so the quote starts later.
pub fn quote_program(path: &str) -> String {
    let found = find_program("harness".as_ref());
    match path.find(|own| !is_plain(own)) {
        _ if found.is_some() && found == env::current_exe().ok() => "harness".into(),
        Some(start) => format!("{}{}", &path[..start], quote(&path[start..])),
        None => path.into(),
    }
}

fn is_plain(character: char) -> bool {
    character.is_alphanumeric() || "-_./\\+:".contains(character)
}

fn wide(text: impl AsRef<OsStr>) -> Vec<u16> {
    text.as_ref().encode_wide().chain([0]).collect()
}

fn check(result: Bool) -> io::Result<()> {
    (result != 0).then_some(()).ok_or_else(io::Error::last_os_error)
}

fn not_null<T>(pointer: *mut T) -> io::Result<*mut T> {
    check(Bool::from(!pointer.is_null())).map(|()| pointer)
}

/// The handle must be null, or have no other owner.
unsafe fn owned(handle: Handle) -> io::Result<OwnedHandle> {
    not_null(handle).map(|handle| OwnedHandle::from_raw_handle(handle))
}

/// The sizes in Microsoft's headers.
const _: () = assert!(
    size_of::<StartupInfo>() == 112
        && size_of::<Started>() == 24
        && size_of::<JobLimits>() == 144
        && size_of::<JobAccounts>() == 48
        && size_of::<Memory>() == 72
);
