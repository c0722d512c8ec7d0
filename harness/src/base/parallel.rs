//! Work shared among threads, with a result that does not depend on their number.

use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// Works through the indices below `count`, and returns what one job would have returned:
/// the results in order, up to the first break or error.
pub fn in_parallel<T: Send, E: Send>(
    jobs: usize,
    count: usize,
    work: impl Fn(usize) -> Result<ControlFlow<T, T>, E> + Sync,
) -> Result<Vec<T>, E> {
    let next = AtomicUsize::new(0);
    let take_index = |index| (index < count).then(|| index + 1);
    let worker = || {
        let mut flows = Vec::new();
        while let Ok(index) = next.fetch_update(Relaxed, Relaxed, take_index) {
            let flow = work(index);
            if !matches!(flow, Ok(Continue(_))) {
                next.store(count, Relaxed);
            }
            flows.push((index, flow));
        }
        flows
    };
    let mut flows: Vec<_> = std::thread::scope(|scope| {
        let others: Vec<_> = (1..jobs.min(count)).map(|_| scope.spawn(worker)).collect();
        let others = others.into_iter().flat_map(|thread| thread.join().expect("a job panicked"));
        worker().into_iter().chain(others).collect()
    });

    flows.sort_by_key(|&(index, _)| index);
    let mut results = Vec::new();
    for (_, flow) in flows {
        match flow? {
            Continue(result) => results.push(result),
            Break(last) => {
                results.push(last);
                break;
            }
        }
    }
    Ok(results)
}
