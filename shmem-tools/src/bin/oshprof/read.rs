//! Reads a folder of PEs' files into one [`Profile`].

use crate::profile::{
    CallStats, Interval, OUTSIDE, Pe, Profile, ROUTES, RegionStats, Scope, Text, Volume, WaitStats,
};
use crate::records::{self, Records};
use oxshmem_base::error::{Doing, Result};
use oxshmem_base::profile::{file_of, format, pes_in};
use oxshmem_base::regions::DEEPEST;
use oxshmem_base::site::{Origin, Symbols};
use oxshmem_base::{bail, error};
use std::collections::{BTreeMap, HashMap, HashSet};
use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::rc::Rc;

pub fn folder(folder: &Path) -> Result<Profile> {
    let pes = pes_in(folder).doing(&format!("read the folder {}", folder.display()))?;
    if pes.is_empty() {
        bail!("{0} holds no profile; make one by running a job with SHMEM_PROFILE={0}", folder.display());
    }
    let mut reader = Reader::default();
    for pe in pes {
        let path = file_of(folder, pe);
        records::read(&path).and_then(|bytes| reader.add(pe, &bytes)).map_err(|cause| {
            error!("{} {cause}; replace it, or move it away to read the other PEs' files", path.display())
        })?;
    }
    Ok(reader.finish())
}

#[derive(Default)]
struct Reader {
    profile: Profile,
    job: u64,
    /// By key, from every PE: a wait's cause may be a region that only the late PE has been in.
    regions: HashMap<u64, Text>,
    /// The key of each wait's cause, and of each delay's.
    causes: [Vec<u64>; 2],
    modules: HashMap<(PathBuf, [u64; 2]), Module>,
    teams: HashSet<Rc<[u32]>>,
}

/// Its symbols, and the calls that have been looked up in them.
type Module = (Symbols, HashMap<(u64, Text), Text>);

/// What the ids in one file stand for.
struct Ids {
    pe: usize,
    ticks_per_second: f64,
    regions: HashMap<u64, Text>,
    threads: BTreeMap<u64, format::Thread>,
    /// Indices into the profile's calls.
    calls: HashMap<u64, usize>,
}

impl Ids {
    fn seconds(&self, ticks: u64) -> f64 {
        ticks as f64 / self.ticks_per_second
    }

    fn scope(&self, thread: u64, region: u64) -> Option<Scope> {
        let (thread, region) = (self.threads.get(&thread)?.number, self.regions.get(&region)?.clone());
        Some(Scope { pe: self.pe, thread, region })
    }
}

fn text(bytes: &[u8]) -> Text {
    String::from_utf8_lossy(bytes).into()
}

impl Reader {
    fn add(&mut self, number: usize, bytes: &[u8]) -> Result<()> {
        let records = Records::parse(bytes)?;
        let header = &records.header;
        if header.pe != number as u64 {
            bail!("is the file of PE {}", header.pe);
        }
        match self.profile.pes.first() {
            None => {
                (self.job, self.profile.n_pes, self.profile.synced) =
                    (header.job, header.n_pes as usize, header.synced != 0)
            }
            Some(_) if (self.job, self.profile.n_pes) == (header.job, header.n_pes as usize) => {}
            Some(first) => bail!("is from another job than the file of PE {}", first.pe),
        }
        let mut pe = Pe {
            pe: number,
            node: header.node,
            finished: header.finished.get() != 0,
            file_full: header.full.get() != 0,
            timeline_full: header.timeline_full.get() != 0,
            ..Pe::default()
        };
        records.each(|_, _: format::Process, tail| {
            let mut parts = tail.split(|&byte| byte == 0).map(|part| text(part).to_string());
            pe.host = parts.next()?;
            self.profile.program = parts.next()?;
            Some(())
        })?;
        let mut ids = Ids {
            pe: number,
            ticks_per_second: header.ticks_per_second.get() as f64,
            regions: self.read_regions(&records)?,
            threads: BTreeMap::new(),
            calls: HashMap::new(),
        };
        records.each(|id, thread, _| Some(_ = ids.threads.insert(id, thread)))?;
        self.read_calls(&records, &mut ids)?;
        self.read_waits(&records, &ids)?;
        self.read_region_times(&records, &ids, &mut pe)?;
        self.read_traffic(&records, &mut pe)?;
        self.read_spans(&records, &ids)?;
        self.profile.pes.push(pe);
        Ok(())
    }

    fn read_regions(&mut self, records: &Records<'_>) -> Result<HashMap<u64, Text>> {
        let mut paths = HashMap::from([(0, Text::from(OUTSIDE))]);
        let mut depths = HashMap::from([(0, 0)]);
        records.each(|id, region: format::Region, name| {
            // A thread's regions may all be inside all of the main thread's.
            depths.insert(id, Some(depths.get(&region.parent)? + 1).filter(|&depth| depth <= 2 * DEEPEST)?);
            let path = if region.parent == 0 {
                text(name)
            } else {
                format!("{}/{}", paths[&region.parent], text(name)).into()
            };
            paths.insert(id, self.regions.entry(region.key).or_insert(path).clone());
            Some(())
        })?;
        Ok(paths)
    }

    fn describe(&mut self, place: &format::CallSite, tail: &[u8], call: &Text) -> Text {
        if place.address == 0 {
            return text(tail);
        }
        let module = Path::new(OsStr::from_bytes(tail));
        let (symbols, known) = self.modules.entry((module.into(), place.stamp)).or_insert_with(|| {
            if format::module_stamp(module) == place.stamp {
                return (Symbols::load(module), HashMap::new());
            }
            self.profile.changed_modules.push(module.display().to_string());
            (Symbols::absent(module), HashMap::new())
        });
        let look_up = || symbols.describe(place.address, call).into();
        known.entry((place.address, call.clone())).or_insert_with(look_up).clone()
    }

    fn read_calls(&mut self, records: &Records<'_>, ids: &mut Ids) -> Result<()> {
        let (mut names, mut places) = (HashMap::new(), HashMap::new());
        records.each(|id, _: format::Name, name| Some(_ = names.insert(id, text(name))))?;
        records.each(|id, place, tail| Some(_ = places.insert(id, (place, tail))))?;
        records.each(|id, calls: format::Calls, _| {
            ids.calls.insert(id, self.profile.calls.len());
            let call: &Text = names.get(&calls.name)?;
            let site = match calls.place {
                0 => Origin::Unknown.describe(call).into(),
                place => places.get(&place).map(|(place, tail)| self.describe(place, tail, call))?,
            };
            self.profile.calls.push(CallStats {
                scope: ids.scope(calls.thread, calls.region)?,
                call: call.clone(),
                site,
                count: calls.count.get(),
                bytes: calls.bytes.get(),
                seconds: ids.seconds(calls.ticks.get()),
                routes: counted(ROUTES, &calls.routes),
                sizes: counted((0..).map(|class| 1 << class).take(calls.sizes.len()), &calls.sizes),
            });
            Some(())
        })
    }

    fn read_waits(&mut self, records: &Records<'_>, ids: &Ids) -> Result<()> {
        let Profile { calls, waits, delays, .. } = &mut self.profile;
        let wait_at = |id, late_pe, nanoseconds: format::Counter| {
            let CallStats { scope, call, site, .. } = &calls[*ids.calls.get(&id)?];
            let (scope, call, site) = (scope.clone(), call.clone(), site.clone());
            let seconds = nanoseconds.get() as f64 / 1e9;
            Some(WaitStats { scope, call, site, late_pe, cause: OUTSIDE.into(), seconds })
        };
        records.each(|_, wait: format::BarrierWait, _| {
            waits.push(wait_at(wait.calls, (wait.late_pe as usize).checked_sub(1), wait.nanoseconds)?);
            self.causes[0].push(wait.cause);
            Some(())
        })?;
        records.each(|_, delay: format::Delay, _| {
            delays.push(wait_at(delay.calls, Some(delay.sender as usize), delay.nanoseconds)?);
            self.causes[1].push(delay.cause);
            Some(())
        })
    }

    fn read_region_times(&mut self, records: &Records<'_>, ids: &Ids, pe: &mut Pe) -> Result<()> {
        records.each(|id, stats: format::RegionTime, _| {
            let (scope, thread) = (ids.scope(stats.thread, stats.region)?, &ids.threads[&stats.thread]);
            let is_open = thread.timed.get() == id;
            let seconds = ids.seconds(stats.ticks.get())
                + if is_open { ids.seconds(thread.pending_ticks.get()) } else { 0.0 };
            if scope.thread == 0 {
                pe.seconds += seconds;
            }
            if is_open && !pe.finished {
                let blocked =
                    ids.calls.get(&thread.blocked_in.get()).map(|&index| &self.profile.calls[index]);
                pe.last_seen.push(last_seen(&scope, blocked));
            }
            let count = stats.count.get();
            self.profile.regions.push(RegionStats { scope, count, seconds, compute_seconds: seconds });
            Some(())
        })
    }

    fn read_traffic(&mut self, records: &Records<'_>, pe: &mut Pe) -> Result<()> {
        let traffic =
            |stored: &format::Traffic| Volume { count: stored.count.get(), bytes: stored.bytes.get() };
        let n_pes = records.header.n_pes;
        records.each(|_, peer: format::Peer, _| {
            let link = pe.links.entry((peer.pe < n_pes).then_some(peer.pe as usize)?).or_default();
            link.sent.add(traffic(&peer.flows[format::Flow::Sent as usize]));
            link.fetched.add(traffic(&peer.flows[format::Flow::Fetched as usize]));
            Some(())
        })?;
        records.each(|_, fanout: format::Fanout, tail| {
            let member =
                |bytes: &[u8; 4]| Some(u32::from_le_bytes(*bytes)).filter(|&pe| u64::from(pe) < n_pes);
            let members: Rc<[u32]> = tail.as_chunks().0.iter().map(member).collect::<Option<_>>()?;
            self.teams.insert(members.clone());
            pe.fanouts.push((self.teams.get(&members)?.clone(), traffic(&fanout.each)));
            Some(())
        })
    }

    fn read_spans(&mut self, records: &Records<'_>, ids: &Ids) -> Result<()> {
        let since_init =
            |tick: &format::Counter| ids.seconds(tick.get().saturating_sub(records.header.start.get()));
        records.each(|_, block: format::Spans, _| {
            let thread = ids.threads.get(&block.thread)?.number;
            for span in block.spans.get(..block.len.get() as usize)? {
                let what = span.what.get();
                let (name, site) = match (ids.calls.get(&what), ids.regions.get(&what)) {
                    (Some(&index), _) => {
                        (&self.profile.calls[index].call, Some(&self.profile.calls[index].site))
                    }
                    (None, Some(region)) => (region, None),
                    // The file was full by then, or the PE was still writing it.
                    (None, None) => continue,
                };
                self.profile.spans.push(Interval {
                    pe: ids.pe,
                    thread,
                    name: name.clone(),
                    site: site.cloned(),
                    is_wait: span.is_wait.get() != 0,
                    time: since_init(&span.start)..since_init(&span.end),
                });
            }
            Some(())
        })
    }

    fn finish(self) -> Profile {
        let Self { mut profile, regions, causes, .. } = self;
        let waits = profile.waits.iter_mut().chain(&mut profile.delays);
        for (wait, key) in waits.zip(causes.concat()).filter(|&(_, key)| key != 0) {
            // The late PE's file may be missing.
            wait.cause = regions.get(&key).unwrap_or(&wait.scope.region).clone();
        }
        // These are the edges of regions.
        profile.calls.retain(|calls| calls.count != 0);
        let mut in_library = BTreeMap::<&Scope, f64>::new();
        let calls = profile.calls.iter().map(|calls| (&calls.scope, calls.seconds));
        for (scope, seconds) in calls.chain(profile.waits.iter().map(|wait| (&wait.scope, wait.seconds))) {
            *in_library.entry(scope).or_default() += seconds;
        }
        for stats in &mut profile.regions {
            // The time of short calls is an estimate, and may be a little more than there was.
            stats.compute_seconds = (stats.seconds - in_library.get(&stats.scope).unwrap_or(&0.0)).max(0.0);
        }
        profile
    }
}

/// The counts that are not 0, by their labels.
fn counted<K: Ord>(labels: impl IntoIterator<Item = K>, counts: &[format::Counter]) -> BTreeMap<K, u64> {
    labels.into_iter().zip(counts.iter().map(format::Counter::get)).filter(|&(_, count)| count != 0).collect()
}

fn last_seen(scope: &Scope, blocked: Option<&CallStats>) -> String {
    let thread = if scope.thread == 0 { String::new() } else { format!("thread {} ", scope.thread) };
    let call =
        blocked.map(|calls| format!(", blocked in {} at {}", calls.call, calls.site)).unwrap_or_default();
    format!("{thread}{}{call}", crate::words::in_region(&scope.region))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{csv, html, json, summary, timeline};
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    const SAMPLE: &[u8] = include_bytes!("../../../../tests/profile/version-1/pe-0.oxprof");

    fn read_and_print(bytes: &[u8]) -> Result<()> {
        let mut reader = Reader::default();
        reader.add(0, bytes)?;
        let profile = reader.finish();
        for print in [summary::write, csv::write, json::write, html::write, timeline::write] {
            print(&profile, &mut std::io::sink()).unwrap();
        }
        Ok(())
    }

    #[test]
    fn a_file_that_is_cut_anywhere_is_refused() {
        read_and_print(SAMPLE).unwrap();
        for len in 0..SAMPLE.len() {
            assert!(
                read_and_print(&SAMPLE[..len]).unwrap_err().to_string().starts_with("is cut short"),
                "{len}"
            );
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn no_damage_makes_the_tool_panic(
            words in prop::collection::vec(
                (0..SAMPLE.len() / 8, prop_oneof![0..12u64, (0..200u64).prop_map(|id| id * 64), Just(u64::MAX), any::<u64>()]),
                1..12,
            )
        ) {
            let mut bytes = SAMPLE.to_vec();
            for (index, word) in words {
                bytes[8 * index..][..8].copy_from_slice(&word.to_le_bytes());
            }
            _ = read_and_print(&bytes);
        }
    }
}
