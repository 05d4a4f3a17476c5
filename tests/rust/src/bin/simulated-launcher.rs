//! A PMI-1 launcher that starts one node of a huge job, and answers for all the other nodes.
//!
//! Usage: `simulated-launcher NODES PES_PER_NODE block|dealt PROGRAM`. Once the node's PEs wait for other nodes in
//! init's last barrier, it prints each one's requests, bytes received and KiB of private memory, and ends them.

use oxshmem_node::bootstrap::reduction::Summary;
use oxshmem_node::census::{Census, Classes};
use std::collections::HashMap;
use std::io::{BufRead, BufReader, Write};
use std::os::{fd::OwnedFd, unix::net::UnixStream};
use std::process::Command;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Barrier, Mutex, mpsc};

/// As in the library: the PEs that one hears from, and the longest value that it sends.
const FAN_IN: usize = 8;
const PIECE: usize = 640;

struct Job {
    nodes: usize,
    width: usize,
    is_dealt: bool,
    /// This node's PEs.
    pes: Vec<usize>,
    /// The text that a PE has published in a round, or would have.
    store: Mutex<HashMap<(u32, usize), String>>,
    barrier: Barrier,
    in_last_barrier: mpsc::Sender<()>,
}

#[derive(Default)]
struct Traffic {
    requests: AtomicUsize,
    bytes: AtomicUsize,
}

impl Job {
    fn n_pes(&self) -> usize {
        self.nodes * self.width
    }

    fn node_of(&self, pe: usize) -> usize {
        if self.is_dealt { pe % self.nodes } else { pe / self.width }
    }

    /// The census of the `span` PEs around `pe`. They differ from `local` only in where they are.
    fn census(&self, local: Census, pe: usize, span: usize) -> Census {
        let pes = pe - pe % span..self.n_pes().min(pe - pe % span + span);
        let offset = |pe| (self.node_of(pe) ^ self.node_of(self.pes[0])) as u64;
        let spread =
            |ours: &Classes| Classes::new(pes.clone().map(|pe| (ours.fingerprints[0] ^ offset(pe), 1)));
        let (nodes, hosts) = (spread(&local.nodes), spread(&local.hosts));
        let executables = Classes::new([(local.executables.fingerprints[0], pes.len())]);
        let mut census = Census { nodes, hosts, executables, ..local };
        if pes.len() == self.n_pes() {
            census.finish();
        }
        census
    }

    fn value(&self, round: u32, pe: usize) -> String {
        let mut store = self.store.lock().unwrap();
        if !store.contains_key(&(round, pe)) {
            assert!(!self.pes.contains(&pe), "PE {pe} has published nothing in round {round}");
            let span = FAN_IN.checked_pow(round - 1).filter(|span| span / FAN_IN < self.n_pes());
            let text = if let Some(span) = span {
                let local = Census::decode(&from_hex(&store[&(1, self.pes[0])])).unwrap();
                to_hex(&self.census(local, pe, span).encode())
            } else {
                // In the later exchanges, any span of equal PEs says what one of them does.
                let all_spoke = |&round: &u32| self.pes.iter().all(|&pe| store.contains_key(&(round, pe)));
                store[&((1..=round).rfind(all_spoke).unwrap(), self.pes[1])].clone()
            };
            store.insert((round, pe), text);
        }
        store[&(round, pe)].clone()
    }

    fn answer(&self, me: usize, request: &str) -> String {
        let field = |name| request.split(' ').find_map(|word| word.strip_prefix(name)).unwrap();
        let key = || -> [usize; 3] {
            std::array::from_fn(|at| field("key=").split('-').nth(at + 1).unwrap().parse().unwrap())
        };
        match field("cmd=") {
            "init" => "cmd=response_to_init pmi_version=1 pmi_subversion=1 rc=0".into(),
            "get_maxes" => "cmd=maxes kvsname_max=256 keylen_max=64 vallen_max=1024".into(),
            "get_my_kvsname" => "cmd=my_kvsname kvsname=simulated".into(),
            "put" => {
                *self.store.lock().unwrap().entry((key()[0] as u32, me)).or_default() += field("value=");
                "cmd=put_result rc=0 msg=success".into()
            }
            "barrier_in" => {
                self.barrier.wait();
                "cmd=barrier_out".into()
            }
            "get" => {
                let [round, pe, piece] = key();
                let text = self.value(round as u32, pe);
                // Summaries all start alike.
                let is_address = text[..16] != self.value(1, me)[..16];
                // Only a PE that has long waited for the node before its own asks for that one's address.
                if is_address && self.node_of(pe) == (self.node_of(me) + self.nodes - 1) % self.nodes {
                    self.in_last_barrier.send(()).unwrap();
                }
                format!(
                    "cmd=get_result rc=0 msg=success value={}",
                    &text[piece * PIECE..text.len().min((piece + 1) * PIECE)]
                )
            }
            _ => {
                eprintln!("PE {me} said {request}");
                std::process::exit(1)
            }
        }
    }

    fn serve(&self, pe: usize, socket: &UnixStream, traffic: &Traffic) {
        for request in BufReader::new(socket).lines().map_while(Result::ok) {
            let reply = self.answer(pe, &request) + "\n";
            traffic.requests.fetch_add(1, Relaxed);
            traffic.bytes.fetch_add(reply.len(), Relaxed);
            // The PE may have been ended meanwhile.
            let _ = (&*socket).write_all(reply.as_bytes());
        }
    }
}

fn to_hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect::<String>() + "."
}

fn from_hex(text: &str) -> Vec<u8> {
    (0..text.len() - 1).step_by(2).map(|at| u8::from_str_radix(&text[at..at + 2], 16).unwrap()).collect()
}

/// Anonymous memory and page tables.
fn private_kib(process: u32) -> usize {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).unwrap();
    let sizes = status.lines().filter(|line| line.starts_with("RssAnon:") || line.starts_with("VmPTE:"));
    sizes.map(|line| line.split_whitespace().nth(1).unwrap().parse::<usize>().unwrap()).sum()
}

fn main() {
    let words: Vec<String> = std::env::args().collect();
    let (nodes, width, is_dealt): (usize, usize, _) =
        (words[1].parse().unwrap(), words[2].parse().unwrap(), words[3] == "dealt");
    // The node of the PE that combines the whole census, which hears the most.
    let root = 3 * (nodes * width - 1).ilog(FAN_IN) as usize + 3;
    let pes: Vec<_> =
        (0..width).map(|at| if is_dealt { root + at * nodes } else { root / width * width + at }).collect();
    let (in_last_barrier, arrival) = mpsc::channel();
    let job = Job {
        nodes,
        width,
        is_dealt,
        pes,
        store: Mutex::default(),
        barrier: Barrier::new(width),
        in_last_barrier,
    };
    let start = |&pe: &usize| {
        let (ours, theirs) = UnixStream::pair().unwrap();
        let variables = [("PMI_FD", 0), ("PMI_RANK", pe), ("PMI_SIZE", job.n_pes())];
        let mut command = Command::new(&words[4]);
        command.envs(variables.map(|(name, value)| (name, value.to_string()))).stdin(OwnedFd::from(theirs));
        (command.spawn().unwrap(), (pe, ours, Traffic::default()))
    };
    let (mut processes, links): (Vec<_>, Vec<_>) = job.pes.iter().map(start).unzip();
    std::thread::scope(|scope| {
        for (pe, socket, traffic) in &links {
            scope.spawn(|| job.serve(*pe, socket, traffic));
        }
        arrival.recv().unwrap();
        for (process, (pe, _, Traffic { requests, bytes })) in processes.iter().zip(&links) {
            println!("{pe} {requests:?} {bytes:?} {}", private_kib(process.id()));
        }
        processes.iter_mut().for_each(|process| process.kill().unwrap());
    });
    processes.iter_mut().for_each(|process| _ = process.wait().unwrap());
}
