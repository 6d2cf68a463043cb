use crate::{download, fresh_device, zeros};
use decuda::error::{self, INVALID_VALUE, SUCCESS};
use decuda::memory::{self, ANY_DIRECTION, DEVICE_TO_HOST, HOST_TO_DEVICE};
use decuda::pitched::{self, Copy3d, Extent, Pointer, Position};
use decuda::{kernel, launch, managed_address, symbol};
use std::ffi::c_void;
use std::ptr::null_mut;

#[test]
fn allocations_are_aligned_and_have_margins() {
    let _device = fresh_device();
    for count in [1, 1000, 1 << 20] {
        let start = zeros(count);
        assert_eq!(start.addr() % 256, 0);
        let beside = unsafe {
            [
                start.sub(1000).read_volatile(),
                start.add(count + 1000).read_volatile(),
            ]
        };
        assert_eq!(beside, [0, 0]);
    }
}

#[test]
fn misuse_gives_errors() {
    let _device = fresh_device();
    let (start, mut host) = (zeros(4).cast::<c_void>(), [0u32; 8]);
    let host = host.as_mut_ptr();
    let mut huge = start;
    unsafe {
        assert_eq!(
            memory::allocate(&mut huge, usize::MAX),
            error::MEMORY_ALLOCATION
        );
        assert!(huge.is_null());
        assert_eq!(memory::copy(host, start, 17, DEVICE_TO_HOST), INVALID_VALUE);
        assert_eq!(
            memory::copy(host, null_mut::<u8>(), 4, DEVICE_TO_HOST),
            INVALID_VALUE
        );
        assert_eq!(
            memory::copy(host, null_mut::<u8>(), 0, DEVICE_TO_HOST),
            SUCCESS
        );
        assert_eq!(
            memory::copy(host, start, 4, 9),
            error::INVALID_MEMCPY_DIRECTION
        );
        assert_eq!(memory::fill(start.byte_add(8), 0, 9), INVALID_VALUE);
        assert_eq!(memory::free_host(start), INVALID_VALUE);
        assert_eq!(memory::free(start), SUCCESS);
        assert_eq!(memory::free(start), INVALID_VALUE);
        assert_eq!(memory::free(null_mut::<u8>()), SUCCESS);
    }
}

#[test]
fn pointers_know_their_kind() {
    let _device = fresh_device();
    let (mut pinned, mut managed, mut own) = (null_mut::<u8>(), null_mut::<u8>(), [0u8; 8]);
    let own = own.as_mut_ptr();
    unsafe {
        let kind = |pointer: *mut u8| {
            let mut attributes = memory::PointerAttributes::default();
            memory::pointer_attributes(&mut attributes, pointer.add(3).cast());
            attributes.kind
        };
        memory::allocate_host(&mut pinned, 8, 0);
        memory::allocate_managed(&mut managed, 8, memory::ATTACH_GLOBAL as u32);
        let kinds = [own, pinned, zeros(2).cast(), managed].map(kind);
        assert_eq!(
            kinds,
            [
                memory::UNREGISTERED,
                memory::HOST,
                memory::DEVICE,
                memory::MANAGED
            ]
        );

        assert_eq!(memory::register_host(own.cast(), 8, 0), SUCCESS);
        assert_eq!(kind(own), memory::HOST);
        let again = memory::register_host(own.add(4).cast(), 2, 0);
        assert_eq!(again, error::HOST_MEMORY_ALREADY_REGISTERED);
        assert_eq!(memory::unregister_host(own.cast()), SUCCESS);
        assert_eq!(
            memory::unregister_host(own.cast()),
            error::HOST_MEMORY_NOT_REGISTERED
        );
    }
}

#[test]
fn a_box_is_copied_out_of_a_pitched_array() {
    let _device = fresh_device();
    let mut source: Vec<u8> = (0..24).collect();
    let (mut array, mut corner) = (Pointer::default(), [0u8; 4]);
    let extent = Extent::new(4, 3, 2);
    unsafe {
        assert_eq!(pitched::allocate_3d(&mut array, extent), SUCCESS);
        let (to, from) = (array.ptr, source.as_mut_ptr().cast());
        assert_eq!(
            pitched::copy_2d(to, array.pitch, from, 3, 4, 6, HOST_TO_DEVICE),
            error::INVALID_PITCH_VALUE
        );
        assert_eq!(
            pitched::copy_2d(to, array.pitch, from, 4, 4, 6, HOST_TO_DEVICE),
            SUCCESS
        );
        assert_eq!(pitched::fill_3d(array, 99, Extent::new(2, 3, 2)), SUCCESS);
        let copy = Copy3d {
            srcPtr: array,
            srcPos: Position::new(1, 2, 0),
            dstPtr: Pointer::new(corner.as_mut_ptr().cast(), 2, 2, 1),
            extent: Extent::new(2, 1, 2),
            kind: ANY_DIRECTION,
            ..Copy3d::default()
        };
        assert_eq!(pitched::copy_3d(&copy), SUCCESS);
    }
    assert_eq!(corner, [99, 10, 99, 22]);
}

#[decuda::device]
static mut TABLE: [u32; 3] = [1, 2, 3];

#[decuda::managed]
static mut TOTAL: u32 = 100;

#[kernel]
unsafe fn add_table() {
    *managed_address(&raw mut TOTAL) += TABLE[0] + TABLE[1] + TABLE[2];
}

#[test]
fn the_host_reaches_device_variables() {
    let _device = fresh_device();
    let (table, value) = ((&raw const TABLE).cast(), 20u32);
    let (from, mut address, mut size) = ((&raw const value).cast(), null_mut(), 0);
    unsafe {
        assert_eq!(symbol::copy_to(table, from, 4, 4, HOST_TO_DEVICE), SUCCESS);
        assert_eq!(
            symbol::copy_to(table, from, 4, 9, HOST_TO_DEVICE),
            INVALID_VALUE
        );
        assert_eq!(
            symbol::copy_to(from, from, 4, 0, HOST_TO_DEVICE),
            error::INVALID_SYMBOL
        );
        launch!(add_table(), 1, 1);
        assert_eq!(*managed_address(&raw mut TOTAL), 124);
        symbol::address(&mut address, table);
        symbol::size(&mut size, table);
        assert_eq!(download(address.cast(), size / 4), [1, 20, 3]);
    }
}
