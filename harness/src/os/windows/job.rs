//! Each run is born inside a job object, and dies with it.

use super::api::*;
use super::PATIENCE;
use crate::os::{streams::Streams, watch::Snapshot, Launch};
use std::ffi::{OsStr, OsString};
use std::ptr::{null, null_mut};
use std::time::{Duration, Instant};
use std::{fs::File, io, mem, path::Path, thread};

pub struct Job(OwnedHandle);

impl Job {
    pub fn new() -> io::Result<Self> {
        let flags =
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        let limits = JobLimits { flags, ..JobLimits::default() };
        let size = size_of::<JobLimits>() as u32;
        // SAFETY: the new handle has no other owner, and `limits` has the C layout.
        unsafe {
            let job = owned(CreateJobObjectW(null(), null()))?;
            let class = JOB_EXTENDED_LIMITS_CLASS;
            succeeded(SetInformationJobObject(job.as_raw_handle(), class, &limits, size))?;
            Ok(Job(job))
        }
    }

    /// The job is an attribute of the new process, so there is no moment at which it is outside.
    pub fn spawn(
        &self,
        launch: &Launch,
        folder: &Path,
        streams: &Streams,
    ) -> io::Result<OwnedHandle> {
        let streams = [&streams.stdin, &streams.stdout, &streams.stderr].map(File::as_raw_handle);
        let jobs = [self.0.as_raw_handle()];
        let attributes = [
            (PROC_THREAD_ATTRIBUTE_HANDLE_LIST, &streams[..]),
            (PROC_THREAD_ATTRIBUTE_JOB_LIST, &jobs),
        ];
        let program = wide(&launch.command[0]);
        let mut line = command_line(launch);
        let folder = wide(folder);
        let environment = environment_block(launch);
        // SAFETY: every pointer is to a value of the C layout that outlives the calls, the strings
        // end in zeros, and the new handles have no other owner.
        unsafe {
            for stream in streams {
                succeeded(SetHandleInformation(stream, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT))?;
            }
            let mut size = 0;
            InitializeProcThreadAttributeList(null_mut(), 2, 0, &mut size);
            let mut buffer = vec![0; size.div_ceil(size_of::<usize>())];
            let list = buffer.as_mut_ptr();
            succeeded(InitializeProcThreadAttributeList(list, 2, 0, &mut size))?;
            let size = size_of::<StartupInfo>() as u32;
            let flags = STARTF_USESTDHANDLES;
            let mut started = mem::zeroed::<Started>();
            let startup = StartupInfo { size, flags, streams, attributes: list, ..mem::zeroed() };
            // In its own group it is out of Ctrl-C's reach.
            let flags = CREATE_NEW_PROCESS_GROUP
                | CREATE_UNICODE_ENVIRONMENT
                | EXTENDED_STARTUPINFO_PRESENT;
            let updated = attributes.into_iter().try_for_each(|(name, handles)| {
                let value = handles.as_ptr();
                let size = size_of_val(handles);
                succeeded(UpdateProcThreadAttribute(
                    list,
                    0,
                    name,
                    value,
                    size,
                    null_mut(),
                    null_mut(),
                ))
            });
            let program = program.as_ptr();
            let line = line.as_mut_ptr();
            let variables = environment.as_ptr();
            let folder = folder.as_ptr();
            #[rustfmt::skip]
            let created = updated.and_then(|()| succeeded(CreateProcessW(
                program, line, null(), null(), 1, flags, variables, folder, &startup, &mut started,
            )));
            DeleteProcThreadAttributeList(list);
            created?;
            drop(owned(started.thread));
            owned(started.process)
        }
    }

    pub fn sample(&self, program: &OwnedHandle) -> Snapshot {
        let accounts: JobAccounts = self.query(JOB_ACCOUNTING_CLASS);
        let members: JobMembers = self.query(JOB_PROCESS_LIST_CLASS);
        // SAFETY: the new handle has no other owner.
        let open = |&id: &usize| unsafe {
            owned(OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, 0, id as u32))
        };
        let members = members.ids.iter().take(members.listed as usize).flat_map(open);
        let together: u64 = members.map(|member| memory(&member).resident).sum();
        let cpu = Duration::from_nanos((accounts.user + accounts.kernel) * 100);
        Snapshot { cpu, memory: together.max(memory(program).peak_resident), is_runnable: true }
    }

    pub fn writes(&self) -> u64 {
        self.query::<JobIoAccounts>(JOB_IO_ACCOUNTING_CLASS).write_operations
    }

    fn query<T: Default>(&self, class: i32) -> T {
        let mut facts = T::default();
        let job = self.0.as_raw_handle();
        let size = size_of::<T>() as u32;
        // SAFETY: `T` is plain numbers, and at most `size` bytes are written.
        unsafe { QueryInformationJobObject(job, class, (&raw mut facts).cast(), size, null_mut()) };
        facts
    }

    /// Ends every process in the job, and waits for them to let go of their files.
    pub fn end(&self) {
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

fn memory(process: &OwnedHandle) -> MemoryCounters {
    let size = size_of::<MemoryCounters>() as u32;
    let mut memory = MemoryCounters { size, ..MemoryCounters::default() };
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
                let backslashes = line.iter().rev().take_while(|&&unit| unit == backslash).count();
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
