//! What UCX chose for a connection. Only the text of `ucp_ep_print_info` tells what each lane is for.

use super::tuning::is_rdma;

/// A line such as `lane[0]:  0:tcp/lo.0 md[0]  -> md[0]/tcp/sysdev[255] rma_bw#0 am`.
struct Lane<'a> {
    index: &'a str,
    /// The transport and the device, which stand between a resource's number and a path's.
    resource: &'a str,
    rest: &'a str,
}

fn parse(info: &str) -> impl Iterator<Item = Lane<'_>> {
    info.lines().filter_map(|line| {
        let (index, rest) = line.split_once("lane[")?.1.split_once("]:")?;
        let resource = rest.split_whitespace().next()?.split_once(':')?.1.rsplit_once('.')?.0;
        Some(Lane { index, resource, rest })
    })
}

pub fn resources(info: &str) -> Vec<String> {
    let mut resources: Vec<_> = parse(info).map(|lane| lane.resource.to_owned()).collect();
    resources.sort();
    resources.dedup();
    resources
}

/// Whether puts and gets have a lane with RDMA. Without one, UCX sends them as messages and says nothing.
pub fn is_one_sided(info: &str) -> bool {
    // The older protocols, the default up to UCX 1.15, print a line for each kind of operation and its lane.
    // The newer ones print none, and use the lanes for bandwidth.
    let has_older_protocols = info.contains("am_send:");
    parse(info).filter(|lane| is_rdma(lane.resource)).any(|lane| {
        if has_older_protocols {
            info.contains(&format!(" put[{}]:", lane.index))
        } else {
            lane.rest.contains(" rma_bw#")
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const RC: &str = "#  lane[0]:  1:rc_verbs/rxe0:1.0 md[1]  -> md[1]/ib/sysdev[255] rma_bw#0 am wireup{ud_verbs/rxe0:1}\n";
    const SRD: &str = "#  lane[0]: 12:srd/rdmap0s6:1.0 md[1]  -> md[1]/ib/sysdev[255] seg 8192 am\n";
    const TCP: &str = "#  lane[1]:  0:tcp/eth0.100.0 md[0]  -> md[0]/tcp/sysdev[255] rma_bw#1\n";
    const OLDER: &str = "#  am_send: 0..<egr/short>..116..<egr/bcopy>..(inf)\n";

    proptest::proptest! {
        #![proptest_config(crate::fabric::simulated::fuzz::config())]

        #[test]
        fn fuzzed_lines_hide_no_other_lane(
            edits in proptest::collection::vec((0..TCP.len(), "[\\]\\[:. \n/é]{0,3}"), 0..5),
            len in 0..TCP.len(),
        ) {
            let mut pieces = Vec::from_iter(TCP.chars().take(len).map(String::from));
            edits.into_iter().filter(|edit| edit.0 < len).for_each(|(at, text)| pieces[at] = text);
            let info = format!("{}\n{RC}", pieces.concat());
            assert!(is_one_sided(&info) && resources(&info).contains(&"rc_verbs/rxe0:1".to_owned()));
        }
    }

    #[test]
    fn names_lose_only_their_numbers() {
        assert_eq!(resources(&[TCP, RC, RC, OLDER].concat()), ["rc_verbs/rxe0:1", "tcp/eth0.100"]);
    }

    #[test]
    fn rma_is_one_sided_only_on_a_cards_lane_that_is_meant_for_it() {
        let one_sided = |lines: &[&str]| is_one_sided(&lines.concat());
        assert!(one_sided(&[RC, TCP]));
        assert!(!one_sided(&[SRD, TCP]));
        assert!(one_sided(&[RC, OLDER, "#  put[0]: 0..<short>..125..<bcopy>..(inf)\n"]));
        assert!(!one_sided(&[RC, OLDER]));
    }
}
