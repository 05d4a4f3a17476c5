//! Where the bytes of a Fortran array or section lie, in the order of its elements.

/// Fortran's highest rank, and one for the bytes of an element. An N-dimensional transfer takes as many.
pub const MOST_AXES: usize = 16;

#[derive(Clone, Copy, Default)]
pub struct Axis {
    pub extent: isize,
    /// In bytes.
    pub stride: isize,
}

pub struct Section {
    pub first: *mut u8,
    pub element: usize,
    /// In bytes. A scalar may be the first element of any array, and an assumed size is not known.
    pub size: Option<usize>,
    /// The first counts adjacent bytes. None of the others only continues the one before it.
    axes: [Axis; MOST_AXES],
    rank: usize,
}

impl Section {
    pub fn new(first: *mut u8, element: usize, given: impl ExactSizeIterator<Item = Axis>) -> Self {
        let mut section = Self { first, element, size: None, axes: Default::default(), rank: 1 };
        let (last, mut size) = (given.len().checked_sub(1), element);
        section.axes[0] = Axis { extent: element as isize, stride: 1 };
        for (index, axis) in given.enumerate().take(MOST_AXES - 1) {
            if axis.extent == -1 && Some(index) == last {
                return section.endless();
            }
            size = size.saturating_mul(axis.extent.max(0) as usize);
            let below = &mut section.axes[section.rank - 1];
            if axis.stride == below.extent.wrapping_mul(below.stride) {
                below.extent = below.extent.wrapping_mul(axis.extent);
            } else if axis.extent != 1 {
                section.axes[section.rank] = axis;
                section.rank += 1;
            }
        }
        if last.is_none() { section.endless() } else { Self { size: Some(size), ..section } }
    }

    fn endless(mut self) -> Self {
        (self.axes[0].extent, self.rank) = (isize::MAX, 1);
        self
    }

    /// Whether its first `len` bytes, which it has, are not adjacent.
    pub fn has_gaps_within(&self, len: usize) -> bool {
        self.rank > 1 && len > self.axes[0].extent as usize
    }

    /// Calls `visit` with the address, the offset in a packed copy and the length of each run of adjacent
    /// bytes among the first `len`, which it has.
    pub fn each_run(&self, len: usize, mut visit: impl FnMut(*mut u8, usize, usize)) {
        let (run, mut indices, mut address) = (self.axes[0].extent as usize, [0; MOST_AXES], self.first);
        for offset in (0..len).step_by(run) {
            visit(address, offset, run.min(len - offset));
            for (index, axis) in indices.iter_mut().zip(&self.axes[1..self.rank]) {
                let step = if *index + 1 < axis.extent { 1 } else { -*index };
                *index += step;
                address = address.wrapping_offset(step * axis.stride);
                if step == 1 {
                    break;
                }
            }
        }
    }
}

/// The regular shape that lies ahead of some byte of a section.
struct Walk<'a> {
    address: *mut u8,
    /// What is left of the axis that is being used up.
    ahead: Axis,
    /// The axes that carry on where `ahead` ends, if it is used up from its start.
    outer: &'a [Axis],
    /// The byte's number along `outer`.
    position: isize,
}

impl<'a> Walk<'a> {
    fn new(section: &'a Section, offset: usize) -> Self {
        let (outer, position) = (&section.axes[..section.rank], offset as isize);
        let (mut address, mut rest) = (section.first, position);
        for axis in outer {
            address = address.wrapping_offset(rest % axis.extent * axis.stride);
            rest /= axis.extent;
        }
        let mut walk = Self { address, ahead: Axis { extent: 1, stride: 1 }, outer, position };
        walk.group(1);
        walk
    }

    /// From here on, `count` of what it counted are one.
    fn group(&mut self, count: isize) {
        if self.ahead.extent % count != 0 {
            self.outer = &[];
        }
        self.ahead =
            Axis { extent: self.ahead.extent / count, stride: self.ahead.stride.wrapping_mul(count) };
        while let (1, Some((axis, outer))) = (self.ahead.extent, self.outer.split_first()) {
            let index = self.position % axis.extent;
            self.ahead = Axis { extent: axis.extent - index, ..*axis };
            self.position /= axis.extent;
            self.outer = if index == 0 { outer } else { &[] };
        }
    }
}

/// One N-dimensional transfer of those that make up a transfer between sections. Two sections of one
/// shape need only one. It is `struct piece` in entries.h.
#[repr(C)]
pub struct Piece {
    /// The bytes in this piece and those before it.
    done: usize,
    dest: *mut u8,
    source: *mut u8,
    ndims: i32,
    dst: [isize; MOST_AXES],
    sst: [isize; MOST_AXES],
    counts: [usize; MOST_AXES],
}

impl Piece {
    /// Becomes the next piece of `len` bytes, which both sections have. False if none is left.
    /// Its counts and strides are in units of `unit` bytes, which divides the elements.
    pub fn advance(&mut self, dest: &Section, source: &Section, len: usize, unit: usize) -> bool {
        if self.done >= len {
            return false;
        }
        let mut walks = [dest, source].map(|section| Walk::new(section, self.done));
        [self.dest, self.source] = walks.each_ref().map(|walk| walk.address);
        let (unit, left) = (unit as isize, (len - self.done) as isize);
        let (mut count, mut size, mut rank) = (unit, unit, 0);
        while rank < MOST_AXES {
            walks.iter_mut().for_each(|walk| walk.group(count));
            let [to, from] = walks.each_ref().map(|walk| walk.ahead);
            count = to.extent.min(from.extent).min(left / size);
            if count <= 1 || to.stride % unit != 0 || from.stride % unit != 0 {
                break;
            }
            (self.dst[rank], self.sst[rank]) = (to.stride / unit, from.stride / unit);
            self.counts[rank] = count as usize;
            (size, rank) = (size * count, rank + 1);
        }
        self.ndims = rank as i32;
        self.done += size as usize;
        true
    }
}
