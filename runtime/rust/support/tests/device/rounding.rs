//! The reference is the CPU, in each of its own rounding modes.

use crate::{same, Operands};
use decuda::rounding::*;
use std::arch::asm;

const MODES: [Mode; 4] = [Nearest, Down, Up, TowardZero];

/// Runs an instruction whose first operand is also its result. The modes above are in the order of
/// their codes in the control register.
macro_rules! on_cpu {
    ($mode:expr, $text:literal, $first:expr $(, $class:ident $operand:expr)*) => {{
        let code = MODES.iter().position(|&mode| mode == $mode).unwrap() as u32;
        let (controls, mut result) = ([0x1f80 | code << 13, 0x1f80], $first);
        unsafe {
            asm!(
                "ldmxcsr [{controls}]",
                $text,
                "ldmxcsr [{controls} + 4]",
                inout(xmm_reg) result,
                $(in($class) $operand,)*
                controls = in(reg) &controls,
            );
        }
        result
    }};
}

fn for_each_case(check: impl Fn(Mode, [f64; 3], u64)) {
    let mut operands = Operands(4);
    for round in 0..5000 {
        let [a, b, c] = [(); 3].map(|()| operands.double());
        // Terms that cancel leave only the rounding error.
        let numbers = [[a, b, c], [a, b, -a * b], [a, -a, c]][round % 3];
        let integer = operands.integer();
        MODES
            .into_iter()
            .for_each(|mode| check(mode, numbers, integer));
    }
}

macro_rules! assert_same {
    ($ours:expr, $theirs:expr, $case:expr) => {
        assert!(same($ours, $theirs), "{} of {:?}", stringify!($ours), $case)
    };
}

#[test]
fn doubles_round_as_asked() {
    for_each_case(|mode, [a, b, c], _| {
        let case = (mode, a, b, c);
        assert_same!(
            add(a, b, mode),
            on_cpu!(mode, "addsd {}, {}", a, xmm_reg b),
            case
        );
        assert_same!(
            sub(a, b, mode),
            on_cpu!(mode, "subsd {}, {}", a, xmm_reg b),
            case
        );
        assert_same!(
            mul(a, b, mode),
            on_cpu!(mode, "mulsd {}, {}", a, xmm_reg b),
            case
        );
        assert_same!(
            div(a, b, mode),
            on_cpu!(mode, "divsd {}, {}", a, xmm_reg b),
            case
        );
        assert_same!(sqrt(a, mode), on_cpu!(mode, "sqrtsd {0}, {0}", a), case);
        if is_x86_feature_detected!("fma") {
            let fused = on_cpu!(mode, "vfmadd213sd {}, {}, {}", a, xmm_reg b, xmm_reg c);
            assert_same!(fma(a, b, c, mode), fused, case);
        }
    });
}

#[test]
fn floats_round_as_asked() {
    for_each_case(|mode, numbers, _| {
        let [a, b, c] = numbers.map(|x| x as f32);
        let case = (mode, a, b, c);
        assert_same!(
            add(a, b, mode),
            on_cpu!(mode, "addss {}, {}", a, xmm_reg b),
            case
        );
        assert_same!(
            sub(a, b, mode),
            on_cpu!(mode, "subss {}, {}", a, xmm_reg b),
            case
        );
        assert_same!(
            mul(a, b, mode),
            on_cpu!(mode, "mulss {}, {}", a, xmm_reg b),
            case
        );
        assert_same!(
            div(a, b, mode),
            on_cpu!(mode, "divss {}, {}", a, xmm_reg b),
            case
        );
        assert_same!(sqrt(a, mode), on_cpu!(mode, "sqrtss {0}, {0}", a), case);
        if is_x86_feature_detected!("fma") {
            let fused = on_cpu!(mode, "vfmadd213ss {}, {}, {}", a, xmm_reg b, xmm_reg c);
            assert_same!(fma(a, b, c, mode), fused, case);
        }
    });
}

#[test]
fn conversions_round_as_asked() {
    for_each_case(|mode, [x, ..], bits| {
        let (case, long, word) = ((mode, x, bits), bits as i64, bits as u32);
        assert_same!(
            to_f32(x, mode),
            on_cpu!(mode, "cvtsd2ss {}, {}", 0f32, xmm_reg x),
            case
        );
        assert_same!(
            to_f32(long, mode),
            on_cpu!(mode, "cvtsi2ss {}, {}", 0f32, reg long),
            case
        );
        assert_same!(
            to_f64(long, mode),
            on_cpu!(mode, "cvtsi2sd {}, {}", 0f64, reg long),
            case
        );
        let widened = on_cpu!(mode, "cvtsi2ss {}, {}", 0f32, reg i64::from(word));
        assert_same!(to_f32(word, mode), widened, case);
    });
    let limit = 2f64.powi(64);
    assert_eq!(to_f64(u64::MAX, Up), limit);
    assert_eq!(to_f64(u64::MAX, TowardZero), limit.next_down());
}

#[test]
fn truncation_saturates() {
    assert_eq!([-1.9, 1e30, f64::NAN].map(to_i32), [-1, i32::MAX, i32::MIN]);
    assert_eq!([-1.9, 1e30, f32::NAN].map(to_u64), [0, u64::MAX, 1 << 63]);
}
