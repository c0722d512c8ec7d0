//! Which of a validator's reads are sizes, and what each of them counts.

use super::plan::{Key, Plan, Way};
use super::reading::{Kind, Reading, Site};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Default)]
pub struct Layout {
    /// Every size is small, and every value is at its top.
    pub plan: Plan,
    /// In the order of their first reads.
    pub sizes: Vec<Site>,
    /// For each site, the sizes that say how often it is read.
    pub counted_by: BTreeMap<Key, Vec<Site>>,
    /// The sites whose top goes by a size, as a node's number does.
    pub references: BTreeSet<Key>,
    pub scouted: Vec<Site>,
}

impl Layout {
    /// With the sites that only the scout came to.
    pub fn with_all_sites(&self, reading: &Reading) -> Reading {
        let mut all = reading.clone();
        all.sites
            .extend(self.scouted.iter().filter(|site| reading.site(&site.key).is_none()).cloned());
        all
    }

    pub fn is_size(&self, site: &Site) -> bool {
        self.plan.caps.contains_key(&site.key)
    }

    /// The numbers that say how often a site is read, the innermost last.
    pub fn counters(&self, site: &Site) -> Vec<&Key> {
        let sizes = self.counted_by.get(&site.key).into_iter().flatten();
        sizes.filter(|size| size.kind != Kind::Length).map(|size| &size.key).collect()
    }

    /// The first size, if it says how often another is read.
    pub fn count_of_cases(&self) -> Option<&Site> {
        let (first, others) = self.sizes.split_first()?;
        let is_within = |size: &Site| self.counters(size).contains(&&first.key);
        others.iter().any(|size| size.kind == Kind::Number && is_within(size)).then_some(first)
    }

    /// The plan with one way for some sites.
    pub fn changed(&self, plan: &Plan, sites: &[&Site], way: &Way) -> Plan {
        let mut plan = plan.clone();
        for site in sites {
            // A pattern of the whole grid goes on from string to string.
            let size = match way {
                Way::Odometer(_) | Way::Frame { .. } | Way::Once { .. } | Way::Symmetric { .. } => {
                    self.counters(site).pop()
                }
                _ => self
                    .counted_by
                    .get(&site.key)
                    .and_then(|sizes| sizes.last())
                    .map(|own| &own.key),
            };
            plan.choose(&site.key, way, size);
        }
        plan
    }
}
