//! A graph that is ready to run. A launch gives its nodes to the stream one by one, each after
//! those that it depends on.

use super::conditions::Conditional;
use super::shape::{found, replace, Child};
use crate::backend::{self, Event, Stream};
use crate::error::{self, report, report_value, require, Error, Outcome};
use crate::memory::is_still_allocated;
use crate::stream::captures;
use crate::stream::operation::{Graph, GraphState, Node, Operation, CHILD_GRAPH, FILL};
use std::collections::{BTreeSet, HashMap};
use std::ffi::c_char;
use std::ptr::null_mut;

pub type InstantiateFlags = u32;
pub const FREES_ON_LAUNCH: InstantiateFlags = 1;
pub const UPLOADS: InstantiateFlags = 2;
pub const WITH_PRIORITIES: InstantiateFlags = 8;

pub type UpdateResult = u32;
pub const UPDATE_SUCCESS: UpdateResult = 0;
pub const UPDATE_ERROR: UpdateResult = 1;
pub const TOPOLOGY_CHANGED: UpdateResult = 2;
pub const NODE_TYPE_CHANGED: UpdateResult = 3;
pub const FUNCTION_CHANGED: UpdateResult = 4;
pub const PARAMETERS_CHANGED: UpdateResult = 5;
pub const UPDATE_NOT_SUPPORTED: UpdateResult = 6;
pub const UNSUPPORTED_FUNCTION_CHANGE: UpdateResult = 7;
pub const ATTRIBUTES_CHANGED: UpdateResult = 8;

#[repr(C)]
#[derive(Clone, Copy, Default)]
#[allow(non_snake_case)]
pub struct UpdateInfo {
    pub result: UpdateResult,
    pub errorNode: Node,
    pub errorFromNode: Node,
}

#[derive(Clone)]
struct Step {
    /// Only compared, since its graph may be gone.
    source: Node,
    work: Operation,
    /// Places in the plan's steps.
    dependencies: Vec<usize>,
    is_enabled: bool,
}

#[derive(Clone)]
struct Plan {
    /// In the order in which the nodes were made, which pairs them in an update.
    steps: Vec<Step>,
    order: Vec<usize>,
    /// Empty but for the outermost graph, which has that of all.
    preamble: Vec<Operation>,
}

/// The oldest node that is ready goes first, so a kernel that waits for one of another branch finds
/// it done if it did so in the program's own order.
fn running_order(steps: &[Step]) -> Vec<usize> {
    let mut dependents = vec![Vec::new(); steps.len()];
    for (place, step) in steps.iter().enumerate() {
        for &dependency in &step.dependencies {
            dependents[dependency].push(place);
        }
    }
    let mut awaited: Vec<usize> = steps.iter().map(|step| step.dependencies.len()).collect();
    let mut ready: BTreeSet<usize> = (0..steps.len()).filter(|&at| awaited[at] == 0).collect();
    let mut order = Vec::new();
    while let Some(next) = ready.pop_first() {
        order.push(next);
        for &dependent in &dependents[next] {
            awaited[dependent] -= 1;
            if awaited[dependent] == 0 {
                ready.insert(dependent);
            }
        }
    }
    order
}

/// The operation as it is now, whatever becomes of the graphs that it holds.
unsafe fn frozen(work: &Operation, preamble: &mut Vec<Operation>) -> Outcome<Operation> {
    let mut nested = |child: &Child| {
        let mut inner = Plan::of(&*child.0)?;
        preamble.append(&mut inner.preamble);
        Ok(inner.into_operation())
    };
    if let Some(child) = work.parameters.downcast_ref() {
        return nested(child);
    }
    let Some(&Conditional { given, ref bodies }) = work.parameters.downcast_ref() else {
        return Ok(work.clone());
    };
    let bodies: Vec<Operation> = bodies.iter().map(nested).collect::<Outcome<_>>()?;
    Ok(Operation::new(work.kind, (), move |stream| {
        given.run(&bodies, stream)
    }))
}

impl Plan {
    /// Refuses a cycle.
    unsafe fn of(graph: &GraphState) -> Outcome<Self> {
        let places: HashMap<Node, usize> = graph.nodes.iter().copied().zip(0..).collect();
        let mut preamble = graph.preamble.clone();
        let step = |&source: &Node| {
            Ok(Step {
                source,
                work: frozen(&(*source).work, &mut preamble)?,
                dependencies: (*source).dependencies.iter().map(|d| places[d]).collect(),
                is_enabled: true,
            })
        };
        let steps: Vec<Step> = graph.nodes.iter().map(step).collect::<Outcome<_>>()?;
        let order = running_order(&steps);
        require(order.len() == steps.len(), error::INVALID_VALUE)?;
        Ok(Self {
            steps,
            order,
            preamble,
        })
    }

    fn run(&self, stream: Stream) -> Outcome {
        let steps = self.order.iter().map(|&place| &self.steps[place]);
        let enabled = steps.filter(|step| step.is_enabled).map(|step| &step.work);
        self.preamble
            .iter()
            .chain(enabled)
            .try_for_each(|work| (work.run)(stream))
    }

    fn into_operation(self) -> Operation {
        Operation::new(CHILD_GRAPH, (), move |stream| self.run(stream))
    }

    /// How the shape of another plan differs, and at which of its nodes.
    fn compare(&self, next: &Self) -> (UpdateResult, Node) {
        if self.steps.len() != next.steps.len() {
            return (TOPOLOGY_CHANGED, null_mut());
        }
        for (before, after) in self.steps.iter().zip(&next.steps) {
            if before.work.kind != after.work.kind {
                return (NODE_TYPE_CHANGED, after.source);
            }
            if before.dependencies != after.dependencies {
                return (TOPOLOGY_CHANGED, after.source);
            }
        }
        (UPDATE_SUCCESS, null_mut())
    }
}

pub struct ExecutableState {
    plan: Plan,
    flags: u64,
    /// The end of the latest launch, which the next one follows in any stream.
    finished: Event,
}

pub type Executable = *mut ExecutableState;

pub unsafe fn instantiate(result: *mut Executable, graph: Graph, flags: u64) -> Error {
    report_value(result, || {
        let known = u64::from(FREES_ON_LAUNCH | UPLOADS | WITH_PRIORITIES);
        require(flags & !known == 0, error::INVALID_VALUE)?;
        Ok(Box::into_raw(Box::new(ExecutableState {
            plan: Plan::of(found(graph)?)?,
            flags,
            finished: backend::create_event(crate::event::DISABLE_TIMING as u32)?,
        })))
    })
}

pub unsafe fn instantiate_with_log(
    result: *mut Executable,
    graph: Graph,
    culprit: *mut Node,
    log: *mut c_char,
    log_size: usize,
) -> Error {
    if !culprit.is_null() {
        *culprit = null_mut();
    }
    if !log.is_null() && log_size > 0 {
        *log = 0;
    }
    instantiate(result, graph, 0)
}

pub unsafe fn destroy_executable(executable: Executable) -> Error {
    report(|| {
        let finished = found(executable)?.finished;
        drop(Box::from_raw(executable));
        backend::destroy_event(finished)
    })
}

pub unsafe fn flags(executable: Executable, result: *mut u64) -> Error {
    report_value(
        result,
        || Ok(found(executable)?.flags & !u64::from(UPLOADS)),
    )
}

/// There is nothing to prepare on the device.
pub unsafe fn upload(executable: Executable, _: Stream) -> Error {
    report(|| found(executable).map(|_| ()))
}

pub unsafe fn launch(executable: Executable, stream: Stream) -> Error {
    report(|| {
        let own = found(executable)?;
        let mut steps = own.plan.steps.iter();
        let may_allocate = own.flags & u64::from(FREES_ON_LAUNCH) != 0
            || !steps.any(|step| is_still_allocated(&step.work));
        require(may_allocate, error::INVALID_VALUE)?;
        if captures::is_capturing(stream) {
            return captures::append(stream, own.plan.clone().into_operation());
        }
        captures::check_not_captured(stream)?;
        backend::wait_for_event(stream, own.finished)?;
        own.plan.run(stream)?;
        backend::record_event(own.finished, stream)
    })
}

unsafe fn step_of<'a>(executable: Executable, node: Node) -> Outcome<&'a mut Step> {
    let plan = &mut executable.as_mut().ok_or(error::INVALID_VALUE)?.plan;
    let step = plan.steps.iter_mut().find(|step| step.source == node);
    step.ok_or(error::INVALID_VALUE)
}

/// Only a kernel, a copy and a fill can be disabled.
unsafe fn switch_of<'a>(executable: Executable, node: Node) -> Outcome<&'a mut bool> {
    let step = step_of(executable, node)?;
    require(step.work.kind <= FILL, error::INVALID_VALUE)?;
    Ok(&mut step.is_enabled)
}

pub unsafe fn set_in(executable: Executable, node: Node, work: Outcome<Operation>) -> Error {
    report(|| {
        let plan = &mut executable.as_mut().ok_or(error::INVALID_VALUE)?.plan;
        let work = frozen(&work?, &mut plan.preamble)?;
        replace(&mut step_of(executable, node)?.work, work)
    })
}

pub unsafe fn enable(executable: Executable, node: Node, is_enabled: u32) -> Error {
    report(|| switch_of(executable, node).map(|switch| *switch = is_enabled != 0))
}

pub unsafe fn is_enabled(executable: Executable, node: Node, result: *mut u32) -> Error {
    report_value(result, || Ok(u32::from(*switch_of(executable, node)?)))
}

/// Takes the operations of a graph of the same shape.
pub unsafe fn update(executable: Executable, graph: Graph, info: *mut UpdateInfo) -> Error {
    report(|| {
        let info = info.as_mut().ok_or(error::INVALID_VALUE)?;
        *info = UpdateInfo {
            result: UPDATE_ERROR,
            ..UpdateInfo::default()
        };
        let plan = &mut executable.as_mut().ok_or(error::INVALID_VALUE)?.plan;
        let next = Plan::of(found(graph)?)?;
        (info.result, info.errorNode) = plan.compare(&next);
        let is_alike = info.result == UPDATE_SUCCESS;
        require(is_alike, error::GRAPH_EXEC_UPDATE_FAILURE)?;
        plan.preamble = next.preamble;
        for (step, newer) in plan.steps.iter_mut().zip(next.steps) {
            step.work = newer.work;
        }
        Ok(())
    })
}

/// As `update`, with its results apart.
pub unsafe fn update_apart(
    executable: Executable,
    graph: Graph,
    culprit: *mut Node,
    result: *mut UpdateResult,
) -> Error {
    let mut info = UpdateInfo::default();
    let code = update(executable, graph, &mut info);
    if !culprit.is_null() {
        *culprit = info.errorNode;
    }
    if !result.is_null() {
        *result = info.result;
    }
    code
}
