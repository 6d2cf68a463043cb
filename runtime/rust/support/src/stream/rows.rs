//! Copying and filling rows, now or in a graph.

use super::captures::submit;
use super::operation::{FillParameters, RowCopy, COPY, FILL};
use crate::backend::{self, Order, Rows};
use crate::error::Outcome;

pub unsafe fn copy(
    to: Rows,
    from: Rows,
    width: usize,
    count: usize,
    direction: u32,
    order: Order,
) -> Outcome {
    let copy = RowCopy {
        to,
        from,
        width,
        count,
        direction,
    };
    submit(order, COPY, copy, move |order| {
        backend::copy_rows(to, from, width, count, order)
    })
}

pub unsafe fn fill(to: Rows, byte: u8, width: usize, count: usize, order: Order) -> Outcome {
    let fill = FillParameters::of_bytes(to, byte, width, count);
    submit(order, FILL, fill, move |order| {
        backend::fill_rows(to, byte, width, count, order)
    })
}
