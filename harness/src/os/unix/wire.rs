//! The messages between a runner and its supervisor. Both are the same binary.

use super::Crash;
use crate::os::{Caps, Ending, Resource, Usage};
use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::time::Duration;

pub struct Request {
    pub caps: Caps,
    pub command: Vec<OsString>,
}

pub enum Reply {
    Ended(Ending, Usage),
    NotStarted { errno: i32 },
}

impl Request {
    pub fn send(&self, pipe: &mut impl Write) -> io::Result<()> {
        let mut command = Vec::new();
        for word in &self.command {
            command.extend_from_slice(word.as_bytes());
            command.push(0);
        }
        let Caps { time, memory, stack, output } = self.caps;
        let mut message = encode([nanoseconds(time), memory, stack, output, command.len() as u64]);
        message.append(&mut command);
        pipe.write_all(&message)
    }

    pub fn receive(pipe: &mut impl Read) -> io::Result<Self> {
        let [time, memory, stack, output, length] = decode(pipe)?;
        let mut command = vec![0; length as usize];
        pipe.read_exact(&mut command)?;
        command.pop();
        let words = command.split(|&byte| byte == 0);
        let time = Duration::from_nanos(time);
        Ok(Request {
            caps: Caps { time, memory, stack, output },
            command: words.map(|word| OsString::from_vec(word.into())).collect(),
        })
    }
}

impl Reply {
    pub fn send(&self, pipe: &mut impl Write) -> io::Result<()> {
        let (tag, detail, usage) = match *self {
            Reply::Ended(Ending::Exited(status), usage) => (0, status, usage),
            Reply::Ended(Ending::Crashed(Crash(signal)), usage) => (1, signal, usage),
            Reply::Ended(Ending::Exceeded(resource), usage) => (2, resource as i32, usage),
            Reply::NotStarted { errno } => (3, errno, Usage::default()),
        };
        let (cpu, wall) = (nanoseconds(usage.cpu), nanoseconds(usage.wall));
        pipe.write_all(&encode([tag, detail as u64, cpu, wall, usage.memory]))
    }

    pub fn receive(pipe: &mut impl Read) -> io::Result<Self> {
        use Resource::{Memory, Output, Sleep, Time};
        let [tag, detail, cpu, wall, memory] = decode(pipe)?;
        let ending = match tag {
            0 => Ending::Exited(detail as i32),
            1 => Ending::Crashed(Crash(detail as i32)),
            2 => Ending::Exceeded([Time, Sleep, Memory, Output][detail as usize]),
            _ => return Ok(Reply::NotStarted { errno: detail as i32 }),
        };
        let (cpu, wall) = (Duration::from_nanos(cpu), Duration::from_nanos(wall));
        Ok(Reply::Ended(ending, Usage { cpu, wall, memory }))
    }
}

fn nanoseconds(duration: Duration) -> u64 {
    duration.as_nanos() as u64
}

fn encode(numbers: [u64; 5]) -> Vec<u8> {
    numbers.map(u64::to_ne_bytes).concat()
}

fn decode(pipe: &mut impl Read) -> io::Result<[u64; 5]> {
    let mut numbers = [[0; 8]; 5];
    pipe.read_exact(numbers.as_flattened_mut())?;
    Ok(numbers.map(u64::from_ne_bytes))
}
