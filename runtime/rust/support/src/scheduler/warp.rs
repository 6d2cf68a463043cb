//! What the lanes of a warp wait for, and when they may go on. Sets of lanes are bit masks.

use super::fiber::{Fiber, IdleFibers};
use super::{Reply, Stop, CURRENT};
use crate::error::Outcome;
use std::panic::Location;

#[derive(Default)]
pub(super) struct Warp {
    /// The lanes that exist and have not returned.
    pub live: u32,
    pub ready: u32,
    pub at_barrier: u32,
    pub exchanging: u32,
    pub in_lockstep: u32,
    pub asking_active: u32,
    pub paused: u32,
    pub fibers: [Option<Box<Fiber>>; 32],
    /// The lanes at the barrier whose predicate holds.
    pub voting: u32,
    pub wants_grid: bool,
    pub replies: [Reply; 32],
    /// What the exchanging lanes gave.
    pub masks: [u32; 32],
    pub values: [u64; 32],
    /// Where each lane asks which are active.
    pub sites: [Option<&'static Location<'static>>; 32],
}

pub(super) fn lanes(mut set: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (set != 0).then_some(set.trailing_zeros() as usize % 32)?;
        set &= set - 1;
        Some(lane)
    })
}

/// The lanes of `set` for which `holds` does.
fn select(set: u32, holds: impl Fn(usize) -> bool) -> u32 {
    set & (0..32).fold(0, |found, lane| found | u32::from(holds(lane)) << lane)
}

impl Warp {
    /// Runs each lane that is ready until it next stops. The fibers of those that return go idle.
    #[inline(never)]
    pub fn run_ready(&mut self, idle: &mut IdleFibers) -> Outcome {
        for lane in lanes(std::mem::take(&mut self.ready)) {
            let Some(fiber) = &mut self.fibers[lane] else {
                unreachable!("a lane that has waited has a fiber");
            };
            let stop = fiber.resume(self.replies[lane]);
            self.record(lane, stop, idle)?;
        }
        Ok(())
    }

    #[inline(always)]
    pub fn record(&mut self, lane: usize, stop: Stop, idle: &mut IdleFibers) -> Outcome {
        let bit = 1 << lane;
        // The commonest case, ahead of the table of jumps.
        if stop == Stop::Barrier {
            self.at_barrier |= bit;
            return Ok(());
        }
        match stop {
            Stop::Barrier | Stop::BarrierWithVote | Stop::GridBarrier => {
                self.at_barrier |= bit;
                self.voting |= u32::from(stop == Stop::BarrierWithVote) << lane;
                self.wants_grid |= stop == Stop::GridBarrier;
            }
            Stop::Exchange => {
                self.exchanging |= bit;
                self.masks[lane] = CURRENT.with(|now| now.offer.0.get());
                self.values[lane] = CURRENT.with(|now| now.offer.1.get());
            }
            Stop::Lockstep => self.in_lockstep |= bit,
            Stop::ActiveLanes => {
                self.asking_active |= bit;
                self.values[lane] = CURRENT.with(|now| now.offer.1.get());
                self.sites[lane] = CURRENT.with(|now| now.site.get());
            }
            Stop::Pause => self.paused |= bit,
            Stop::Failed => return Err(CURRENT.with(|now| now.failure.get())),
            Stop::Finished => {
                self.live &= !bit;
                idle.extend(self.fibers[lane].take());
            }
        }
        Ok(())
    }

    pub fn wake(&mut self, set: u32, reply: Reply) {
        if set == u32::MAX {
            self.replies = [reply; 32];
        } else {
            lanes(set).for_each(|lane| self.replies[lane] = reply);
        }
        self.ready |= set;
    }

    /// With no lane able to run, wakes some that wait only for the warp. Those that ask which lanes
    /// are active come last, so that the others can catch up with them.
    pub fn release(&mut self, parked: u32) -> bool {
        self.release_exchanges(self.live | parked);
        if self.ready == 0 {
            self.ready = std::mem::take(&mut self.in_lockstep);
        }
        if self.ready == 0 {
            self.release_first_site();
        }
        self.ready != 0
    }

    fn release_exchanges(&mut self, awaited: u32) {
        let mut unexamined = self.exchanging;
        while let Some(first) = lanes(unexamined).next() {
            let needed = self.masks[first] & awaited;
            let group = select(unexamined, |lane| self.masks[lane] & awaited == needed);
            unexamined &= !group;
            if needed & !group == 0 {
                self.exchanging &= !group;
                self.wake(group, group);
            }
        }
        if self.ready != 0 {
            self.publish_values();
        }
    }

    /// A lane may offer its next value before the others have read this one.
    fn publish_values(&self) {
        CURRENT.with(|now| {
            now.votes
                .set(select(u32::MAX, |lane| self.values[lane] as u32 != 0));
            for (slot, value) in now.exchanged.iter().zip(self.values) {
                slot.set(value);
            }
        });
    }

    /// Lanes at a call that is earlier in the source are taken to be behind the others.
    fn release_first_site(&mut self) {
        let Some(first) = lanes(self.asking_active).next() else {
            return;
        };
        // Addresses compare much faster than the names of files.
        let address = |lane: usize| self.sites[lane].map(std::ptr::from_ref);
        let mut group = select(self.asking_active, |lane| address(lane) == address(first));
        if group != self.asking_active {
            let site = lanes(self.asking_active).map(|lane| self.sites[lane]).min();
            group = select(self.asking_active, |lane| Some(self.sites[lane]) == site);
        }
        self.asking_active &= !group;
        self.wake(group, group);
        self.publish_values();
    }
}
