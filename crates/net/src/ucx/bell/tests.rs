//! The wake-up under loom. No sleep has a limit here, so a lost wake-up is a deadlock.

use super::{Active, Bell, Sleeper, TICK};
use loom::sync::{Condvar, Mutex};
use oxshmem_base::model_check::check;
use std::os::fd::RawFd;
use std::time::Duration;

#[derive(Default)]
struct State {
    woken: bool,
    awaits_alarm: bool,
    alarms_set: usize,
}

#[derive(Default)]
struct Kernel {
    state: Mutex<State>,
    changed: Condvar,
}

impl Kernel {
    fn change(&self, change: impl FnOnce(&mut State)) {
        change(&mut self.state.lock().unwrap());
        self.changed.notify_all();
    }

    fn wait(&self, is_over: impl Fn(&mut State) -> bool) {
        let mut state = self.state.lock().unwrap();
        while !is_over(&mut state) {
            state = self.changed.wait(state).unwrap();
        }
    }
}

impl Sleeper for Kernel {
    fn wake(&self) {
        self.change(|state| state.woken = true);
    }

    fn set_alarm(&self, _: Duration) {
        self.change(|state| state.alarms_set += 1);
    }

    fn sleep(&self, _: Option<RawFd>, _: Duration) {
        self.wait(|state| std::mem::take(&mut state.woken));
    }

    fn await_alarm(&self, limit: Duration) -> bool {
        self.change(|state| state.awaits_alarm = true);
        self.sleep(None, limit);
        true
    }
}

type World = (Bell<Kernel>, [Active; 2]);

fn world() -> World {
    (Bell::new(Kernel::default()), Default::default())
}

#[test]
fn a_parked_thread_misses_no_ring() {
    // One thread rings for both channels, or two for one each.
    for ringers in [1, 2] {
        let work = move |(bell, channels): &World, me: usize| {
            if me > 0 {
                return channels.iter().skip(me - 1).step_by(ringers).for_each(|one| bell.ring_for(one));
            }
            let mut untended: Vec<_> = channels.iter().collect();
            while !untended.is_empty() {
                if bell.park(|| !untended.iter().any(|channel| channel.get())) {
                    bell.sleep(None, TICK);
                }
                untended.retain(|channel| !channel.get());
            }
        };
        check(1 + ringers, world, work, |_, _| {});
    }
}

#[test]
fn a_sleeping_thread_misses_no_stop() {
    let work = |(bell, _): &World, me| {
        if me == 1 {
            bell.stop();
        }
        while !bell.is_stopped() {
            bell.sleep(None, TICK);
        }
    };
    check(2, world, work, |_, _| {});
}

#[test]
fn the_alarm_is_put_off_only_while_the_channels_are_idle() {
    for rings in [false, true] {
        let work = move |(bell, [channel, _]): &World, me| {
            if me == 0 {
                return assert_eq!(bell.stand_by(|| !channel.get(), TICK, TICK), !rings);
            }
            if rings {
                bell.ring_for(channel);
            }
            bell.sleeper.wait(|state| state.awaits_alarm);
            bell.put_off_alarm();
            bell.sleeper.change(|state| assert_eq!(state.alarms_set, if rings { 1 } else { 2 }));
            bell.sleeper.wake();
        };
        check(2, world, work, |_, _| {});
    }
}
