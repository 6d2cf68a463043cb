//! Runs the threads of one block, a warp at a time.

use super::fiber::{Fiber, IdleFibers};
use super::grid::{Grid, Spinning};
use super::warp::{lanes, Warp};
use super::{Stop, CURRENT};
use crate::dim3::Dim3;
use crate::error::{self, Outcome};
use std::mem::take;

/// A warp may loop over warp operations until another warp writes to memory.
const MOST_RELEASES_IN_A_TURN: u32 = 4096;

/// A host thread's means to run blocks. After an error it is of no further use.
#[derive(Default)]
pub(super) struct BlockRunner {
    idle_fibers: IdleFibers,
    warps: Vec<Warp>,
    size: Dim3,
    thread_count: u32,
    /// The rank and the index of the first thread that has not started.
    next_rank: u32,
    next_index: Dim3,
}

/// The lanes of a warp whose ranks are less than `rank`.
fn lanes_below(rank: u32, warp: usize) -> u32 {
    let count = rank.saturating_sub(warp as u32 * 32).min(32);
    ((1u64 << count) - 1) as u32
}

impl BlockRunner {
    pub(super) fn run(&mut self, grid: &Grid) -> Outcome {
        self.size = grid.block_dim;
        self.thread_count = self.size.volume() as u32;
        loop {
            self.run_phase(grid)?;
            if !CURRENT.with(|now| now.phase.advance(self.thread_count as usize)) {
                return Ok(());
            }
        }
    }

    /// Until each thread has returned or parked.
    fn run_phase(&mut self, grid: &Grid) -> Outcome {
        self.next_index = Dim3::new(0, 0, 0);
        self.next_rank = 0;
        let (fiber, stop) = self.start_loop()?;
        if let Stop::Finished = stop {
            self.idle_fibers.push(fiber);
            return Ok(());
        }
        let warp_count = self.thread_count.div_ceil(32) as usize;
        if self.warps.len() < warp_count {
            self.warps.resize_with(warp_count, Warp::default);
        }
        for (number, warp) in self.warps[..warp_count].iter_mut().enumerate() {
            warp.live = lanes_below(self.thread_count, number);
        }
        self.end_loop(fiber, stop)?;
        self.run_warps(warp_count, grid)
    }

    fn run_warps(&mut self, warp_count: usize, grid: &Grid) -> Outcome {
        let mut spinning = Spinning::default();
        loop {
            let mut can_go_on = false;
            for warp in 0..warp_count {
                can_go_on |= self.run_warp(warp)?;
            }
            let warps = &mut self.warps[..warp_count];
            if can_go_on {
                for warp in warps {
                    warp.ready |= take(&mut warp.paused);
                }
                spinning.step(grid)?;
            } else if warps.iter().all(|warp| warp.live == 0) {
                return Ok(());
            } else if let Some(stuck) = warps.iter().position(|warp| warp.exchanging != 0) {
                report_deadlock(grid, stuck, &warps[stuck]);
                return Err(error::LAUNCH_FAILURE);
            } else {
                self.unpark_threads(warp_count)?;
                open_barrier(&mut self.warps[..warp_count], grid)?;
            }
        }
    }

    /// A barrier in a function that the kernel calls meets one in its body.
    fn unpark_threads(&mut self, warp_count: usize) -> Outcome {
        for number in 0..warp_count {
            for lane in lanes(CURRENT.with(|now| now.phase.parked_lanes(number))) {
                let (rank, Dim3 { x, y, .. }) = ((number * 32 + lane) as u32, self.size);
                CURRENT.with(|now| now.phase.unpark(rank as usize));
                self.next_index = Dim3::new(rank % x, rank / x % y, rank / x / y);
                let (fiber, stop) = self.start_loop()?;
                let warp = &mut self.warps[number];
                warp.live |= 1 << lane;
                warp.fibers[lane] = Some(fiber);
                warp.record(lane, stop, &mut self.idle_fibers)?;
            }
        }
        Ok(())
    }

    /// Gives the warp a turn. Tells whether it could go on without the block's barrier.
    fn run_warp(&mut self, number: usize) -> Outcome<bool> {
        let end = self.thread_count.min((number as u32 + 1) * 32);
        let mut releases = 0;
        loop {
            self.warps[number].run_ready(&mut self.idle_fibers)?;
            while self.next_rank < end {
                let (fiber, stop) = self.start_loop()?;
                self.end_loop(fiber, stop)?;
            }
            if releases == MOST_RELEASES_IN_A_TURN {
                return Ok(true);
            }
            let warp = &mut self.warps[number];
            let parked = || CURRENT.with(|now| now.phase.parked_lanes(number));
            if warp.at_barrier == warp.live || !warp.release(parked()) {
                return Ok(warp.paused != 0);
            }
            releases += 1;
        }
    }

    #[inline(always)]
    fn start_loop(&mut self) -> Outcome<(Box<Fiber>, Stop)> {
        let fiber = self.idle_fibers.pop().or_else(Fiber::new);
        let mut fiber = fiber.ok_or(error::LAUNCH_OUT_OF_RESOURCES)?;
        CURRENT.with(|now| now.thread_idx.set(self.next_index));
        let stop = fiber.resume(0);
        Ok((fiber, stop))
    }

    /// Notes that the loop has stopped at the current thread, and the ones before have returned.
    #[inline(always)]
    fn end_loop(&mut self, fiber: Box<Fiber>, stop: Stop) -> Outcome {
        let (size, mut index) = (self.size, CURRENT.with(|now| now.thread_idx.get()));
        let rank = (index.z * size.y + index.y) * size.x + index.x;
        let number = rank as usize / 32;
        if rank != self.next_rank {
            for passed in self.next_rank as usize / 32..=number {
                let returned = lanes_below(rank, passed) & !lanes_below(self.next_rank, passed);
                self.warps[passed].live &= !returned;
            }
        }
        index.x += 1;
        if index.x == size.x {
            (index.x, index.y) = (0, index.y + 1);
            if index.y == size.y {
                (index.y, index.z) = (0, index.z + 1);
            }
        }
        (self.next_rank, self.next_index) = (rank + 1, index);
        let (warp, lane) = (&mut self.warps[number], rank as usize % 32);
        warp.fibers[lane] = Some(fiber);
        warp.record(lane, stop, &mut self.idle_fibers)
    }
}

fn open_barrier(warps: &mut [Warp], grid: &Grid) -> Outcome {
    let (mut counts, mut wants_grid) = (0, false);
    for warp in &mut *warps {
        counts += warp.at_barrier.count_ones() << 16 | take(&mut warp.voting).count_ones();
        wants_grid |= take(&mut warp.wants_grid);
    }
    if wants_grid {
        grid.barrier()?;
    }
    for warp in warps {
        let waiting = take(&mut warp.at_barrier);
        warp.wake(waiting, counts);
    }
    Ok(())
}

#[cold]
fn report_deadlock(grid: &Grid, number: usize, warp: &Warp) {
    let Dim3 { x, y, z } = CURRENT.with(|now| now.block_idx.get());
    let mask = warp.masks[warp.exchanging.trailing_zeros() as usize];
    eprintln!(
        "decuda: deadlock in {}, block ({x}, {y}, {z}), warp {number}: lanes {:#010x} wait in a \
         warp operation, whose mask {mask:#010x} names lanes that wait elsewhere",
        grid.kernel_name(),
        warp.exchanging,
    );
}
