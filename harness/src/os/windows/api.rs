//! The part of Windows' interface that we call, as Microsoft's headers declare it.

use std::ffi::{c_char, c_void, OsStr};
use std::io;
use std::os::windows::ffi::OsStrExt;
pub use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle, RawHandle as Handle};

pub const CF_UNICODETEXT: u32 = 13;
pub const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
pub const CREATE_UNICODE_ENVIRONMENT: u32 = 0x400;
pub const CTRL_C_EVENT: u32 = 0;
pub const ENABLE_VIRTUAL_TERMINAL_PROCESSING: u32 = 4;
pub const ERROR_SHARING_VIOLATION: i32 = 32;
pub const EXTENDED_STARTUPINFO_PRESENT: u32 = 0x8_0000;
pub const GMEM_MOVEABLE: u32 = 2;
pub const HANDLE_FLAG_INHERIT: u32 = 1;
pub const HWND_MESSAGE: isize = -3;
pub const JOB_ACCOUNTING_CLASS: i32 = 1;
pub const JOB_PROCESS_LIST_CLASS: i32 = 3;
pub const JOB_IO_ACCOUNTING_CLASS: i32 = 8;
pub const JOB_EXTENDED_LIMITS_CLASS: i32 = 9;
pub const JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION: u32 = 0x400;
pub const JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE: u32 = 0x2000;
pub const LOCKFILE_FAIL_IMMEDIATELY: u32 = 1;
pub const LOCKFILE_EXCLUSIVE_LOCK: u32 = 2;
pub const PROC_THREAD_ATTRIBUTE_HANDLE_LIST: usize = 0x2_0002;
pub const PROC_THREAD_ATTRIBUTE_JOB_LIST: usize = 0x2_000d;
pub const PROCESS_QUERY_LIMITED_INFORMATION: u32 = 0x1000;
pub const SEM_FAILCRITICALERRORS: u32 = 1;
pub const SEM_NOGPFAULTERRORBOX: u32 = 2;
pub const STARTF_USESTDHANDLES: u32 = 0x100;
pub const STATUS_STACK_OVERFLOW: u32 = 0xc000_00fd;
pub const WAIT_TIMEOUT: u32 = 258;

/// STARTUPINFOEXW.
#[repr(C)]
pub struct StartupInfo {
    pub size: u32,
    pub names: [usize; 3],
    pub window: [u32; 7],
    pub flags: u32,
    pub show: [u16; 2],
    pub reserved: usize,
    pub streams: [Handle; 3],
    pub attributes: *mut usize,
}

/// PROCESS_INFORMATION.
#[repr(C)]
pub struct Started {
    pub process: Handle,
    pub thread: Handle,
    pub ids: [u32; 2],
}

/// JOBOBJECT_EXTENDED_LIMIT_INFORMATION.
#[repr(C)]
#[derive(Default)]
pub struct JobLimits {
    pub times: [i64; 2],
    pub flags: u32,
    pub unused: [u64; 15],
}

/// JOBOBJECT_BASIC_ACCOUNTING_INFORMATION. Times are in units of 100 ns.
#[repr(C)]
#[derive(Default)]
pub struct JobAccounts {
    pub user: u64,
    pub kernel: u64,
    pub this_period: [u64; 2],
    pub totals: [u32; 2],
    pub active_processes: u32,
    pub terminated: u32,
}

/// JOBOBJECT_BASIC_AND_IO_ACCOUNTING_INFORMATION.
#[repr(C)]
#[derive(Default)]
pub struct JobIoAccounts {
    pub basic: JobAccounts,
    pub read_operations: u64,
    pub write_operations: u64,
    pub unused: [u64; 4],
}

/// JOBOBJECT_BASIC_PROCESS_ID_LIST.
#[repr(C)]
#[derive(Default)]
pub struct JobMembers {
    pub assigned: u32,
    pub listed: u32,
    pub ids: [usize; 32],
}

/// PROCESS_MEMORY_COUNTERS.
#[repr(C)]
#[derive(Default)]
pub struct MemoryCounters {
    pub size: u32,
    pub page_faults: u32,
    pub peak_resident: u64,
    pub resident: u64,
    pub unused: [u64; 6],
}

pub type Bool = i32;
pub type Wide = *const u16;
pub type Any = *const c_void;

#[link(name = "kernel32")]
#[rustfmt::skip]
extern "system" {
    pub fn CreateJobObjectW(security: Any, name: Wide) -> Handle;
    pub fn CreateProcessW(program: Wide, line: *mut u16, security: Any, thread_security: Any, inherits: Bool,
        flags: u32, environment: Wide, folder: Wide, startup: *const StartupInfo, started: *mut Started) -> Bool;
    pub fn DeleteProcThreadAttributeList(list: *mut usize);
    pub fn GetConsoleMode(console: Handle, mode: *mut u32) -> Bool;
    pub fn GetDiskFreeSpaceExW(folder: Wide, available: *mut u64, total: *mut u64, free: *mut u64) -> Bool;
    pub fn GetExitCodeProcess(process: Handle, code: *mut u32) -> Bool;
    pub fn GetProcAddress(library: Handle, name: *const c_char) -> *mut c_void;
    pub fn GlobalAlloc(flags: u32, size: usize) -> Handle;
    pub fn GlobalLock(memory: Handle) -> *mut u16;
    pub fn GlobalUnlock(memory: Handle) -> Bool;
    pub fn InitializeProcThreadAttributeList(list: *mut usize, count: u32, flags: u32, size: *mut usize) -> Bool;
    pub fn K32GetProcessMemoryInfo(process: Handle, memory: *mut MemoryCounters, size: u32) -> Bool;
    pub fn LoadLibraryW(name: Wide) -> Handle;
    pub fn LockFileEx(file: Handle, flags: u32, zero: u32, low: u32, high: u32, overlapped: *mut [usize; 4]) -> Bool;
    pub fn OpenProcess(access: u32, inherits: Bool, id: u32) -> Handle;
    pub fn QueryInformationJobObject(job: Handle, class: i32, facts: *mut c_void, size: u32, length: *mut u32) -> Bool;
    pub fn SetConsoleCtrlHandler(handler: extern "system" fn(u32) -> Bool, adds: Bool) -> Bool;
    pub fn SetConsoleMode(console: Handle, mode: u32) -> Bool;
    pub fn SetErrorMode(mode: u32) -> u32;
    pub fn SetHandleInformation(handle: Handle, mask: u32, flags: u32) -> Bool;
    pub fn SetInformationJobObject(job: Handle, class: i32, limits: *const JobLimits, size: u32) -> Bool;
    pub fn TerminateJobObject(job: Handle, code: u32) -> Bool;
    pub fn UpdateProcThreadAttribute(list: *mut usize, flags: u32, attribute: usize, value: *const Handle,
        size: usize, previous: *mut c_void, length: *mut usize) -> Bool;
    pub fn WaitForSingleObject(handle: Handle, milliseconds: u32) -> u32;
}

pub fn wide(text: impl AsRef<OsStr>) -> Vec<u16> {
    text.as_ref().encode_wide().chain([0]).collect()
}

pub fn succeeded(result: Bool) -> io::Result<()> {
    (result != 0).then_some(()).ok_or_else(io::Error::last_os_error)
}

pub fn not_null<T>(pointer: *mut T) -> io::Result<*mut T> {
    succeeded(Bool::from(!pointer.is_null())).map(|()| pointer)
}

/// The handle must be null, or have no other owner.
pub unsafe fn owned(handle: Handle) -> io::Result<OwnedHandle> {
    not_null(handle).map(|handle| OwnedHandle::from_raw_handle(handle))
}

/// The sizes in Microsoft's headers.
const _: () = assert!(
    size_of::<StartupInfo>() == 112
        && size_of::<Started>() == 24
        && size_of::<JobLimits>() == 144
        && size_of::<JobAccounts>() == 48
        && size_of::<JobIoAccounts>() == 96
        && size_of::<MemoryCounters>() == 72
);
