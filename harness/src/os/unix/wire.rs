//! The messages between a runner and its supervisor. Both are the same binary.

use super::Crash;
use crate::os::{Caps, Ending, Launch, Resource, Usage};
use std::ffi::OsStr;
use std::io::{self, Read, Write};
use std::os::unix::ffi::OsStrExt;
use std::path::PathBuf;
use std::time::Duration;

pub struct RunRequest {
    pub caps: Caps,
    pub folder: PathBuf,
    pub launch: Launch,
}

pub enum RunResponse {
    Ended(Ending, Usage),
    NotStarted { errno: i32 },
}

impl RunRequest {
    /// Sends the numbers, and then the folder, the variables and the command, with zeros between.
    pub fn send(&self, pipe: &mut impl Write) -> io::Result<()> {
        let Launch { command, environment } = &self.launch;
        let words = environment.iter().flat_map(|(name, value)| [name, value]).chain(command);
        let mut text = self.folder.as_os_str().as_bytes().to_vec();
        words.for_each(|word| text.extend([&[0], word.as_bytes()].concat()));
        let Caps { time, memory, stack, output, is_stderr_output } = self.caps;
        let [variables, length] = [environment.len(), text.len()].map(|count| count as u64);
        let numbers = encode([
            nanoseconds(time),
            memory,
            stack,
            output,
            is_stderr_output.into(),
            variables,
            length,
        ]);
        pipe.write_all(&[numbers, text].concat())
    }

    pub fn receive(pipe: &mut impl Read) -> io::Result<Self> {
        let [time, memory, stack, output, is_stderr_output, variables, length] = decode(pipe)?;
        let mut text = vec![0; length as usize];
        pipe.read_exact(&mut text)?;
        let mut words =
            text.split(|&byte| byte == 0).map(|word| OsStr::from_bytes(word).to_owned());
        let mut next = || words.next().unwrap_or_default();
        let folder = next().into();
        let environment = (0..variables).map(|_| (next(), next())).collect();
        let caps = Caps {
            time: Duration::from_nanos(time),
            memory,
            stack,
            output,
            is_stderr_output: is_stderr_output == 1,
        };
        Ok(RunRequest { caps, folder, launch: Launch { command: words.collect(), environment } })
    }
}

impl RunResponse {
    pub fn send(&self, pipe: &mut impl Write) -> io::Result<()> {
        let (tag, detail, usage) = match *self {
            RunResponse::Ended(Ending::Exited(status), usage) => (0, status, usage),
            RunResponse::Ended(Ending::Crashed(Crash(signal)), usage) => (1, signal, usage),
            RunResponse::Ended(Ending::Exceeded(resource), usage) => (2, resource as i32, usage),
            RunResponse::NotStarted { errno } => (3, errno, Usage::default()),
        };
        let [cpu, wall, asleep] = [usage.cpu, usage.wall, usage.asleep].map(nanoseconds);
        pipe.write_all(&encode([tag, detail as u64, cpu, wall, asleep, usage.memory, usage.writes]))
    }

    pub fn receive(pipe: &mut impl Read) -> io::Result<Self> {
        use Resource::{Memory, Output, Sleep, Time};
        let [tag, detail, cpu, wall, asleep, memory, writes] = decode(pipe)?;
        let ending = match tag {
            0 => Ending::Exited(detail as i32),
            1 => Ending::Crashed(Crash(detail as i32)),
            2 => Ending::Exceeded([Time, Sleep, Memory, Output][detail as usize]),
            _ => return Ok(RunResponse::NotStarted { errno: detail as i32 }),
        };
        let [cpu, wall, asleep] = [cpu, wall, asleep].map(Duration::from_nanos);
        Ok(RunResponse::Ended(ending, Usage { cpu, wall, asleep, memory, writes }))
    }
}

fn nanoseconds(duration: Duration) -> u64 {
    duration.as_nanos() as u64
}

fn encode<const N: usize>(numbers: [u64; N]) -> Vec<u8> {
    numbers.map(u64::to_ne_bytes).concat()
}

fn decode<const N: usize>(pipe: &mut impl Read) -> io::Result<[u64; N]> {
    let mut numbers = [[0; 8]; N];
    pipe.read_exact(numbers.as_flattened_mut())?;
    Ok(numbers.map(u64::from_ne_bytes))
}
