use crate::{block_rank, download, fresh_device, global_rank, thread_rank, zeros};
use decuda::scheduler::{active_lanes, block_count, exchange};
use decuda::{dynamic_shared, kernel, launch, lockstep, pause, shared, sync_threads, Dim3};

#[test]
fn a_barrier_orders_shared_memory_in_each_block() {
    #[kernel]
    unsafe fn reverse(out: *mut u32) {
        let (fixed, dynamic) = (shared!([u32; 105]).cast::<u32>(), dynamic_shared::<u32>());
        *fixed.add(thread_rank()) = global_rank() as u32;
        *dynamic.add(thread_rank()) = 1;
        sync_threads();
        *out.add(global_rank()) = *fixed.add(104 - thread_rank()) + *dynamic.add(104);
    }

    let _device = fresh_device();
    let out = zeros(40 * 105);
    unsafe {
        launch!(reverse(out), 40, Dim3::new(7, 5, 3), 4 * 105);
        let expected = (0..40).flat_map(|block| (1..=105).rev().map(move |n| block * 105 + n));
        assert!(download(out, 40 * 105).into_iter().eq(expected));
    }
}

#[test]
fn barriers_in_the_body_meet_those_in_functions() {
    #[inline(never)]
    fn wait() {
        sync_threads();
    }

    struct Counter(u32);

    impl Counter {
        fn sync(&mut self) {
            self.0 += 1;
        }
    }

    #[kernel]
    unsafe fn rotate(out: *mut u32, in_body: usize) {
        let (slots, me) = (shared!([u32; 70]).cast::<u32>(), thread_rank());
        let in_closure = || if me < 1 { wait() } else { sync_threads() };
        let (block, mut counter) = (decuda::group::this_block(), Counter(0));
        let mut own = [me as u32];
        let value = own.as_mut_ptr();
        for round in 0..3 {
            *slots.add(me) = *value;
            if (me + round) % 4 < in_body || me > 1000 {
                sync_threads();
            } else {
                in_closure();
            }
            *value = *slots.add((me + 1) % 70);
            block.sync();
            counter.sync();
        }
        *out.add(global_rank()) = own[0] + counter.0 - 3;
    }

    let _device = fresh_device();
    for in_body in 0..=4 {
        let out = zeros(3 * 70);
        unsafe {
            launch!(rotate(out, in_body), 3, Dim3::new(7, 5, 2));
            let expected = (0..3 * 70).map(|rank| (rank + 3) % 70);
            assert!(download(out, 3 * 70).into_iter().eq(expected));
        }
    }
}

#[test]
fn threads_that_returned_count_as_arrived() {
    #[kernel]
    unsafe fn count(out: *mut u32, first: usize, end: usize) {
        if !(first..end).contains(&thread_rank()) {
            return;
        }
        let (odd, all) = block_count(thread_rank() % 2 == 1);
        if thread_rank() != first {
            (*out, *out.add(1), *out.add(2)) = (odd, all, block_count(true).1);
        }
    }

    let _device = fresh_device();
    let out = zeros(3);
    for (first, end, expected) in [
        (0, 1024, [512, 1024, 1023]),
        (70, 75, [2, 5, 4]),
        (1022, 1024, [1, 2, 1]),
    ] {
        unsafe {
            launch!(count(out, first, end), 1, 1024);
            assert_eq!(download(out, 3), expected);
        }
    }
}

#[test]
fn lanes_meet_by_their_masks() {
    #[kernel]
    unsafe fn meet(sums: *mut u32, present: *mut u32) {
        let lane = thread_rank() as u32 % 32;
        let mut value = u64::from(lane);
        // The upper half waits for the whole warp meanwhile.
        if lane < 16 {
            for distance in [8, 4, 2, 1] {
                value += exchange(0xffff, value).value(lane ^ distance);
            }
        }
        let all = exchange(u32::MAX, value);
        *sums.add(thread_rank()) = all.value(0) as u32;
        *present.add(thread_rank()) = all.present;
    }

    let _device = fresh_device();
    let (sums, present) = (zeros(52), zeros(52));
    unsafe {
        launch!(meet(sums, present), 1, Dim3::new(13, 4, 1));
        assert_eq!(download(sums, 52), [120; 52]);
        assert_eq!(download(present.add(31), 2), [u32::MAX, 0xfffff]);
    }
}

#[test]
fn active_lanes_follow_branches_and_rejoin() {
    #[kernel]
    unsafe fn branch(out: *mut u32) {
        let own = out.add(2 * thread_rank());
        if thread_rank() % 2 == 1 {
            *own = active_lanes();
        }
        *own.add(1) = active_lanes();
    }

    let _device = fresh_device();
    let out = zeros(16);
    unsafe {
        launch!(branch(out), 1, 8);
        assert_eq!(download(out, 4), [0, 0xff, 0xaa, 0xff]);
    }
}

#[test]
fn lockstep_serves_a_reduction_with_no_barrier() {
    #[kernel]
    unsafe fn sum(out: *mut u32) {
        let own = shared!([u32; 64]).cast::<u32>().add(thread_rank());
        *own = thread_rank() as u32;
        sync_threads();
        if thread_rank() < 32 {
            for distance in [32, 16, 8, 4, 2, 1] {
                let sum = *own + *own.add(distance);
                lockstep();
                *own = sum;
                lockstep();
            }
        }
        if thread_rank() == 0 {
            *out.add(block_rank()) = *own;
        }
    }

    let _device = fresh_device();
    let out = zeros(3);
    unsafe {
        launch!(sum(out), 3, 64);
        assert_eq!(download(out, 3), [2016; 3]);
    }
}

#[test]
fn spinning_threads_let_the_others_run() {
    #[kernel]
    unsafe fn count_down(turn: *mut u32) {
        while turn.read_volatile() != 69 - thread_rank() as u32 {
            pause();
        }
        *turn += 1;
    }

    #[kernel]
    unsafe fn vote_until_set(flag: *mut u32) {
        if thread_rank() == 32 {
            lockstep();
            *flag = 1;
        }
        while thread_rank() < 32 && exchange(u32::MAX, flag.read_volatile().into()).value(0) == 0 {}
    }

    let _device = fresh_device();
    let words = zeros(2);
    unsafe {
        launch!(count_down(words), 1, 70);
        launch!(vote_until_set(words.add(1)), 1, 64);
        assert_eq!(download(words, 2), [70, 1]);
    }
}

#[test]
fn a_thread_has_room_for_the_largest_local_array() {
    #[kernel]
    unsafe fn hoard(out: *mut u32) {
        let mut local = [thread_rank() as u32; 128 << 10];
        std::hint::black_box(&mut local);
        sync_threads();
        *out.add(thread_rank()) = local[0] + local[local.len() - 1];
    }

    let _device = fresh_device();
    let out = zeros(3);
    unsafe {
        launch!(hoard(out), 1, 3);
        assert_eq!(download(out, 3), [0, 2, 4]);
    }
}
