//! A plan, with what the validator read when it was carried out.

use super::plan::Plan;
use super::reading::{Kind, Reading, Site};

#[derive(Clone, Default)]
pub struct Outline {
    pub plan: Plan,
    pub reading: Reading,
}

impl Outline {
    /// Where nothing is counted, the numbers themselves are the sizes.
    pub fn sizes(&self) -> impl Iterator<Item = &Site> {
        self.reading.sites.iter().filter(|site| match self.plan.caps.is_empty() {
            true => site.kind == Kind::Number,
            false => self.plan.caps.contains_key(&site.key),
        })
    }

    pub fn total_size(&self) -> i128 {
        self.sizes().map(|site| i128::from(site.most)).sum()
    }

    /// The plan with every size at a share of what it was here.
    pub fn scaled(&self, share: f64) -> Plan {
        let scaled = |site: &Site| (site.most as f64 * share).ceil() as i64;
        self.plan.with_caps(|size, cap| self.reading.site(size).map_or(cap, scaled))
    }
}
