//! What `oshrun` and its PEs say to each other: the environment, and the frames on the socket.
//!
//! Both ends are on one host. A frame is a 32-bit length and that many bytes.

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
    /// Answered by [`Reply::Gathered`] once every PE has sent one.
    Allgather(&'a [u8]),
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
        let (kind, status, bytes) = match self.kind {
            RequestKind::Allgather(bytes) => (0, 0, bytes),
            RequestKind::EndJob { status, message: None } => (1, status, &[][..]),
            RequestKind::EndJob { status, message: Some(text) } => (2, status, text.as_bytes()),
            RequestKind::Finished => (3, 0, &[][..]),
        };
        frame(&[VERSION, kind, self.pe as u32, status as u32], [self.token, bytes])
    }

    /// `body` is a frame without its length.
    pub fn decode(mut body: &'a [u8]) -> Option<Self> {
        let mut word = || take_word(&mut body);
        let (VERSION, kind, pe, status) = (word()?, word()?, word()? as usize, word()? as i32) else {
            return None;
        };
        let (token, bytes) = (take_bytes(&mut body)?, take_bytes(&mut body)?);
        let kind = match kind {
            0 => RequestKind::Allgather(bytes),
            1 => RequestKind::EndJob { status, message: None },
            2 => RequestKind::EndJob { status, message: Some(str::from_utf8(bytes).ok()?) },
            3 => RequestKind::Finished,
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
            Self::Refused(reason) => frame(&[0], [reason.as_bytes()]),
            Self::Gathered(parts) => frame(&[1], parts.iter().map(Vec::as_slice)),
            Self::Noted => frame(&[2], []),
            Self::Leave(status) => frame(&[3, *status as u32], []),
        }
    }

    /// `body` is a frame without its length.
    pub fn decode(mut body: &[u8]) -> Option<Self> {
        Some(match take_word(&mut body)? {
            0 => Self::Refused(String::from_utf8_lossy(take_bytes(&mut body)?).into_owned()),
            1 => Self::Gathered(std::iter::from_fn(|| take_bytes(&mut body).map(Vec::from)).collect()),
            2 => Self::Noted,
            3 => Self::Leave(take_word(&mut body)? as i32),
            _ => return None,
        })
    }
}

/// Takes a length and that many bytes from the front of `input`, if they are all there.
pub fn take_bytes<'a>(input: &mut &'a [u8]) -> Option<&'a [u8]> {
    let mut rest = *input;
    let len = take_word(&mut rest)?;
    let (bytes, rest) = rest.split_at_checked(len as usize)?;
    *input = rest;
    Some(bytes)
}

fn take_word(input: &mut &[u8]) -> Option<u32> {
    let (word, rest) = input.split_first_chunk()?;
    *input = rest;
    Some(u32::from_le_bytes(*word))
}

fn frame<'a>(words: &[u32], parts: impl IntoIterator<Item = &'a [u8]>) -> Vec<u8> {
    let mut frame = vec![0; 4];
    frame.extend(words.iter().flat_map(|word| word.to_le_bytes()));
    for part in parts {
        frame.extend((part.len() as u32).to_le_bytes());
        frame.extend(part);
    }
    let len = frame.len() as u32 - 4;
    frame[..4].copy_from_slice(&len.to_le_bytes());
    frame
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
        ] {
            let request = Request { token: b"secret", pe: 7, kind };
            let frame = request.encode();
            assert_eq!(Request::decode(take_bytes(&mut &frame[..]).unwrap()), Some(request));
            for cut in 4..frame.len() {
                assert_eq!(take_bytes(&mut &frame[..cut]), None);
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
            words in vec(prop_oneof![9 => 0..5u32, 1 => any::<u32>()], 0..12),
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
