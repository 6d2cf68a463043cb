//! Chooses among the variants in which the project's spirv/main.cpp compiles a kernel.

use super::device::chosen;
use super::module::Code;
use opencl3::device::{get_device_data, Device};
use std::sync::LazyLock;

const WITH_SUB_GROUPS: &str = "sub-groups";
const FOR_POCL: &str = "pocl";

/// `DECUDA_OPENCL_NO_SUB_GROUPS` hides them, for tests.
fn has_sub_groups_of_32(device: &Device) -> bool {
    const CL_DEVICE_SUB_GROUP_SIZES_INTEL: u32 = 0x4108;
    let extensions = device.extensions().unwrap_or_default();
    let has = |wanted| extensions.split(' ').any(|name| name == wanted);
    let sizes = get_device_data(device.id(), CL_DEVICE_SUB_GROUP_SIZES_INTEL).unwrap_or_default();
    has("cl_khr_subgroup_ballot")
        && has("cl_khr_subgroup_shuffle")
        && sizes.as_chunks().0.contains(&32usize.to_ne_bytes())
        && std::env::var_os("DECUDA_OPENCL_NO_SUB_GROUPS").is_none()
}

/// The name of an AMD GPU, such as `gfx90a`, without its features. Its driver takes no SPIR-V.
pub(super) fn amd_gpu(device: &Device) -> Option<String> {
    let name = device.name().ok().filter(|name| name.starts_with("gfx"))?;
    name.split(':').next().map(String::from)
}

/// The variant that the device wants, of a kernel that has it.
static PREFERRED: LazyLock<String> = LazyLock::new(|| match chosen() {
    Ok(device) if device.version().is_ok_and(|text| text.contains("PoCL")) => FOR_POCL.into(),
    Ok(device) if has_sub_groups_of_32(&device) => WITH_SUB_GROUPS.into(),
    Ok(device) => amd_gpu(&device).unwrap_or_default(),
    Err(_) => String::new(),
});

/// The first variant suits any driver. A sub-group need not span a block's rows, as a warp does.
pub(super) fn choose(variants: &[Code], row_length: u32) -> &Code {
    let fits = *PREFERRED != WITH_SUB_GROUPS || row_length.is_multiple_of(32);
    let is_wanted = |code: &&Code| code.variant == PREFERRED.as_bytes();
    let preferred = variants.iter().find(is_wanted).filter(|_| fits);
    preferred.unwrap_or(&variants[0])
}
