//! A seeded random source (SplitMix64), with the biases that find mistakes.

use std::ops::RangeInclusive;

pub struct Rng(u64);

impl Rng {
    pub fn new(seed: u64, stream: usize) -> Self {
        let mixed_seed = Rng(seed).next();
        Rng(Rng(mixed_seed.wrapping_add(stream as u64)).next())
    }

    pub fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        range.start() + (self.next() % (range.end() - range.start() + 1) as u64) as usize
    }

    pub fn percent(&mut self, chance: usize) -> bool {
        self.within(0..=99) < chance
    }

    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.within(0..=items.len() - 1)].clone()
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.within(0..=last));
        }
    }

    /// Half of the time, an end of the range.
    pub fn often_an_end(&mut self, range: RangeInclusive<usize>) -> usize {
        match self.within(0..=3) {
            0 => *range.start(),
            1 => *range.end(),
            _ => self.within(range),
        }
    }

    /// A part of the range for one input to draw from, so that its values are extreme together.
    pub fn band(&mut self, range: RangeInclusive<usize>) -> RangeInclusive<usize> {
        let (low, high) = (*range.start(), *range.end());
        let width = (high - low) >> self.within(1..=7);
        match self.within(0..=7) {
            0..=2 => low..=low + width.max(1).min(high - low),
            3 => high - width..=high,
            4 => high..=high,
            _ => range,
        }
    }

    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }
}
