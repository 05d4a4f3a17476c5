//! What `oshrun` and its PEs say to each other: the environment, and the frames on the socket.
//!
//! Both ends are on one host. A frame is a byte string of the codec's.

use crate::codec::{Field, Reader};

/// The abstract unix socket on which `oshrun` serves the job.
pub const SOCKET: &str = "OSHRUN_SOCKET";
/// The job's secret. Any user can list socket names, but not read another user's environment.
pub const TOKEN: &str = "OSHRUN_TOKEN";
pub const PE: &str = "OSHRUN_PE";
pub const N_PES: &str = "OSHRUN_NPES";
/// How many nodes the job pretends to span. It is read under every launcher.
pub const VIRTUAL_NODES: &str = "OSHRUN_VIRTUAL_NODES";
/// Set when the user has chosen that any MPI in a PE is a job of its own.
pub const SEPARATE_MPI: &str = "OSHRUN_SEPARATE_MPI";

/// Changes with the frames, since a static program may meet a later `oshrun`.
const VERSION: u32 = 1;

/// The socket that `oshrun` listens on and never accepts from. Its closing kills the PEs.
pub fn lifeline_name(socket: &str) -> String {
    format!("{socket}-lifeline")
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum RequestKind<'a> {
    /// An exchange in which every PE's part is wanted. Only libraries of earlier releases send it.
    Allgather(&'a [u8]),
    /// Answered by [`Reply::Gathered`] once every PE has sent one. `wanted` holds PE numbers of 32 bits.
    Exchange { n_pes: u32, mine: &'a [u8], wanted: &'a [u8] },
    /// Answered at once by [`Reply::Gathered`], with that PE's part of the last exchange.
    Fetch { pe: u32 },
    /// Answered by [`Reply::Noted`].
    EndJob { status: i32, message: Option<&'a str> },
    /// Not answered.
    Finished,
}

#[derive(Debug, PartialEq)]
pub struct Request<'a> {
    pub token: &'a [u8],
    pub pe: usize,
    pub kind: RequestKind<'a>,
}

impl<'a> Request<'a> {
    pub fn encode(&self) -> Vec<u8> {
        let (kind, number, bytes) = match self.kind {
            RequestKind::Allgather(bytes) => (0, 0, bytes),
            RequestKind::EndJob { status, message: None } => (1, status, &[][..]),
            RequestKind::EndJob { status, message: Some(text) } => (2, status, text.as_bytes()),
            RequestKind::Finished => (3, 0, &[][..]),
            RequestKind::Exchange { n_pes, mine, .. } => (4, n_pes as i32, mine),
            RequestKind::Fetch { pe } => (5, pe as i32, &[][..]),
        };
        let words = [VERSION, kind, self.pe as u32, number as u32];
        let more =
            if let RequestKind::Exchange { wanted, .. } = self.kind { wanted.encoded() } else { Vec::new() };
        frame(&[words.encoded(), self.token.encoded(), bytes.encoded(), more])
    }

    /// `body` is a frame without its length.
    pub fn decode(body: &'a [u8]) -> Option<Self> {
        let from = &mut Reader::new(body, &[]);
        let [VERSION, kind, pe, number] = <[u32; 4]>::read(from)? else { return None };
        let (pe, status, token, bytes) = (pe as usize, number as i32, Field::read(from)?, Field::read(from)?);
        let kind = match kind {
            0 => RequestKind::Allgather(bytes),
            1 => RequestKind::EndJob { status, message: None },
            2 => RequestKind::EndJob { status, message: Some(str::from_utf8(bytes).ok()?) },
            3 => RequestKind::Finished,
            4 => RequestKind::Exchange { n_pes: number, mine: bytes, wanted: Field::read(from)? },
            5 => RequestKind::Fetch { pe: number },
            _ => return None,
        };
        Some(Self { token, pe, kind })
    }
}

#[derive(Debug, PartialEq)]
pub enum Reply {
    Gathered(Vec<Vec<u8>>),
    Noted,
    Refused(String),
    /// The job is ending, and the reason has been reported. The PE leaves with this status.
    Leave(i32),
}

impl Reply {
    pub fn encode(&self) -> Vec<u8> {
        match self {
            Self::Refused(reason) => frame(&[0u32.encoded(), reason.as_bytes().encoded()]),
            Self::Gathered(parts) => {
                frame(&[1u32.encoded(), parts.iter().flat_map(|part| part.as_slice().encoded()).collect()])
            }
            Self::Noted => frame(&[2u32.encoded()]),
            Self::Leave(status) => frame(&[3u32.encoded(), status.encoded()]),
        }
    }

    /// `body` is a frame without its length.
    pub fn decode(body: &[u8]) -> Option<Self> {
        let from = &mut Reader::new(body, &[]);
        Some(match u32::read(from)? {
            0 => Self::Refused(String::from_utf8_lossy(Field::read(from)?).into_owned()),
            1 => Self::Gathered(std::iter::from_fn(|| <&[u8]>::read(from).map(Vec::from)).collect()),
            2 => Self::Noted,
            3 => Self::Leave(i32::read(from)?),
            _ => return None,
        })
    }
}

/// Takes a frame from the front of `input`, if all of it is there, and returns its body.
pub fn take_frame<'a>(input: &mut &'a [u8]) -> Option<&'a [u8]> {
    <&[u8]>::decoded(input).inspect(|body| *input = &input[body.size()..])
}

fn frame(fields: &[Vec<u8>]) -> Vec<u8> {
    fields.concat().as_slice().encoded()
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::collection::vec;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    /// A statically linked program keeps these bytes for ever.
    #[test]
    fn frames_are_as_released() {
        for (kind, tag, status, bytes) in [
            (RequestKind::Allgather(b"x"), "\0", "\0", "\x01\0\0\0x"),
            (RequestKind::EndJob { status: 5, message: None }, "\x01", "\x05", "\0\0\0\0"),
            (RequestKind::EndJob { status: 5, message: Some("x") }, "\x02", "\x05", "\x01\0\0\0x"),
            (RequestKind::Finished, "\x03", "\0", "\0\0\0\0"),
            (
                RequestKind::Exchange { n_pes: 9, mine: b"x", wanted: b"" },
                "\x04",
                "\x09",
                "\x01\0\0\0x\0\0\0\0",
            ),
            (RequestKind::Fetch { pe: 2 }, "\x05", "\x02", "\0\0\0\0"),
        ] {
            let body = format!("\x01\0\0\0{tag}\0\0\0\x07\0\0\0{status}\0\0\0\x02\0\0\0ab{bytes}");
            let frame = [&[body.len() as u8, 0, 0, 0], body.as_bytes()].concat();
            assert_eq!(Request { token: b"ab", pe: 7, kind }.encode(), frame);
        }
        assert_eq!(Reply::Refused("no".into()).encode(), b"\x0a\0\0\0\0\0\0\0\x02\0\0\0no");
        let gathered = Reply::Gathered(vec![vec![], vec![9]]);
        assert_eq!(gathered.encode(), b"\x0d\0\0\0\x01\0\0\0\0\0\0\0\x01\0\0\0\x09");
        assert_eq!(Reply::Noted.encode(), b"\x04\0\0\0\x02\0\0\0");
        assert_eq!(Reply::Leave(-2).encode(), b"\x08\0\0\0\x03\0\0\0\xfe\xff\xff\xff");
    }

    #[test]
    fn a_request_is_read_whole_or_not_at_all() {
        for kind in [
            RequestKind::Allgather(b"\0\n\xff"),
            RequestKind::EndJob { status: -1, message: None },
            RequestKind::EndJob { status: 3, message: Some("") },
            RequestKind::Finished,
            RequestKind::Exchange { n_pes: 9, mine: b"x", wanted: &[8, 0, 0, 0] },
            RequestKind::Fetch { pe: 2 },
        ] {
            let request = Request { token: b"secret", pe: 7, kind };
            let frame = request.encode();
            assert_eq!(Request::decode(take_frame(&mut &frame[..]).unwrap()), Some(request));
            for cut in 4..frame.len() {
                assert_eq!(take_frame(&mut &frame[..cut]), None);
                assert_eq!(Request::decode(&frame[4..cut]), None);
            }
        }
    }

    #[test]
    fn replies_keep_empty_and_unequal_parts() {
        let gathered = Reply::Gathered(vec![vec![], vec![1, 2], vec![]]);
        for reply in [gathered, Reply::Noted, Reply::Refused("no".into()), Reply::Leave(-2)] {
            assert_eq!(Reply::decode(&reply.encode()[4..]), Some(reply));
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn fuzzed_frames_decode_to_no_more_than_they_hold(
            words in vec(prop_oneof![9 => 0..7u32, 1 => any::<u32>()], 0..12),
            cut in 0..4usize,
        ) {
            let body: Vec<u8> = words.iter().flat_map(|word| word.to_le_bytes()).collect();
            let body = &body[..body.len().saturating_sub(cut)];
            if let Some(request) = Request::decode(body) {
                let again = request.encode();
                prop_assert!(again.len() - 4 <= body.len() && Request::decode(&again[4..]) == Some(request));
            }
            if let Some(reply @ Reply::Gathered(_)) = Reply::decode(body) {
                prop_assert!(body.starts_with(&reply.encode()[4..]));
            }
        }
    }
}
