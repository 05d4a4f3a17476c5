//! The wake-up under loom. No sleep has a limit here, so a lost wake-up is a deadlock.

use super::wakeup::{Active, Sleeper, TICK, Wakeup};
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

type World = (Wakeup<Kernel>, [Active; 2]);

fn world() -> World {
    (Wakeup::new(Kernel::default()), Default::default())
}

#[test]
fn a_parked_thread_misses_no_notice() {
    // One thread notifies for both channels, or two for one each.
    for notifiers in [1, 2] {
        let work = move |(wakeup, channels): &World, me: usize| {
            if me > 0 {
                return channels
                    .iter()
                    .skip(me - 1)
                    .step_by(notifiers)
                    .for_each(|one| wakeup.notify_for(one));
            }
            let mut untended: Vec<_> = channels.iter().collect();
            while !untended.is_empty() {
                if wakeup.park(|| !untended.iter().any(|channel| channel.get())) {
                    wakeup.sleep(None, TICK);
                }
                untended.retain(|channel| !channel.get());
            }
        };
        check(1 + notifiers, world, work, |_, _| {});
    }
}

#[test]
fn a_sleeping_thread_misses_no_stop() {
    let work = |(wakeup, _): &World, me| {
        if me == 1 {
            wakeup.stop();
        }
        while !wakeup.is_stopped() {
            wakeup.sleep(None, TICK);
        }
    };
    check(2, world, work, |_, _| {});
}

#[test]
fn the_alarm_is_put_off_only_while_the_channels_are_idle() {
    for notifies in [false, true] {
        let work = move |(wakeup, [channel, _]): &World, me| {
            if me == 0 {
                return assert_eq!(wakeup.stand_by(|| !channel.get(), TICK, TICK), !notifies);
            }
            if notifies {
                wakeup.notify_for(channel);
            }
            wakeup.sleeper.wait(|state| state.awaits_alarm);
            wakeup.put_off_alarm();
            wakeup.sleeper.change(|state| assert_eq!(state.alarms_set, if notifies { 1 } else { 2 }));
            wakeup.sleeper.wake();
        };
        check(2, world, work, |_, _| {});
    }
}
