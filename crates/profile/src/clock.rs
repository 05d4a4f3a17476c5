//! The profiler's clock: the CPU's counter where that runs at a steady rate.

use std::time::{Duration, Instant};

/// It gives the rate to about one part in a thousand. The end of the job improves on that.
const CALIBRATION: Duration = Duration::from_micros(200);

pub struct TickClock {
    has_counter: bool,
    origin: Instant,
    first: (u64, Instant),
    pub ticks_per_second: u64,
    /// What lies between two readings in a row.
    pub read_cost: u64,
}

impl TickClock {
    pub fn new() -> Self {
        let origin = Instant::now();
        let mut clock = Self {
            has_counter: counter::is_steady(),
            origin,
            first: (0, origin),
            ticks_per_second: 0,
            read_cost: 0,
        };
        clock.first = clock.pair();
        clock.read_cost = u64::MAX;
        while clock.first.1.elapsed() < CALIBRATION || clock.read_cost == u64::MAX {
            let before = clock.now();
            clock.read_cost = clock.read_cost.min(clock.now().saturating_sub(before));
        }
        clock.ticks_per_second = clock.measured_rate();
        clock
    }

    /// Never 0.
    #[inline(always)]
    pub fn now(&self) -> u64 {
        if self.has_counter { counter::read() } else { self.origin.elapsed().as_nanos() as u64 + 1 }
    }

    /// The ticks in a second, over all the time since this clock was made.
    pub fn measured_rate(&self) -> u64 {
        let (ticks, instant) = self.pair();
        ((ticks.saturating_sub(self.first.0) as f64 / (instant - self.first.1).as_secs_f64()) as u64).max(1)
    }

    /// Both clocks at one moment. Of several tries, the quickest was not interrupted.
    fn pair(&self) -> (u64, Instant) {
        let tries = (0..5).map(|_| (self.now(), Instant::now(), self.now()));
        let (before, instant, after) =
            tries.min_by_key(|&(before, _, after)| after.wrapping_sub(before)).expect("there are tries");
        (before.midpoint(after), instant)
    }

    pub fn nanoseconds(&self, ticks: u64) -> u64 {
        (ticks as f64 * 1e9 / self.ticks_per_second as f64) as u64
    }

    pub fn ticks(&self, time: Duration) -> u64 {
        (time.as_secs_f64() * self.ticks_per_second as f64) as u64
    }
}

#[cfg(target_arch = "x86_64")]
mod counter {
    /// The kernel tells the time by the counter only if it has the same steady rate on every CPU. Under a
    /// hypervisor it may prefer that one's clock, and then says so in the CPU's flags.
    pub fn is_steady() -> bool {
        let read = |path| std::fs::read_to_string(path).unwrap_or_default();
        let source = read("/sys/devices/system/clocksource/clocksource0/current_clocksource");
        source.trim() == "tsc"
            || (source.trim() == "kvm-clock" && read("/proc/cpuinfo").contains(" nonstop_tsc"))
    }

    #[inline(always)]
    pub fn read() -> u64 {
        // SAFETY: every x86_64 CPU has the instruction.
        unsafe { std::arch::x86_64::_rdtsc() }
    }
}

#[cfg(target_arch = "aarch64")]
mod counter {
    pub fn is_steady() -> bool {
        true
    }

    #[inline(always)]
    pub fn read() -> u64 {
        let ticks;
        // SAFETY: Linux lets every process read the virtual counter.
        unsafe { std::arch::asm!("mrs {}, cntvct_el0", out(reg) ticks, options(nomem, nostack)) };
        ticks
    }
}
