"""A random kernel with its types and helpers, and a program of many."""

from dataclasses import dataclass, replace
from pathlib import Path

from datatypes import INT, SCALARS, UINT, Array, Pointer, Record, Scalar, declare
from objects import Objects
from scopes import Function, Parameter, Scope, Team, Variable
from statements import Lines, braced, folded

PRELUDE = Path(__file__).parent / "Inputs/prelude.cuh"
TABLES = (
    Variable("constants", Array(INT, 8), False, "constant"),
    Variable("globals", Array(UINT, 4), False, "global"),
)


@dataclass(frozen=True)
class Recipe:
    seed: int
    # The numbers of the statements to leave out.
    omitted: frozenset[int] = frozenset()


class Kernel(Objects):
    def __init__(self, recipe: Recipe) -> None:
        super().__init__(recipe.seed, recipe.omitted)
        self.helpers: list[Function] = []
        self.lines: Lines = []
        for _ in range(self.random.randint(0, 2)):
            self.lines += self.record()
        for _ in range(self.random.randint(0, 2)):
            self.lines += self.helper()
        kernel = self.kernel()
        self.lines += self.definitions + kernel

    def new_scope(self, team: Team, *variables: Variable) -> Scope:
        return Scope([*TABLES, *variables], list(self.helpers), team, depth=1)

    def record(self) -> Lines:
        name = self.name("S")
        size = self.random.randint(1, 3)
        fields = tuple((self.name(), self.some_type(0)) for _ in range(size))
        body = [f"{declare(kind, field)};" for field, kind in fields]
        record = Record(name, fields, has_methods=self.chance(0.5))
        after: Lines = []
        if record.has_methods:
            own = [Variable(field, kind) for field, kind in fields]
            read = [replace(each, is_writable=False) for each in own]
            by = Variable("by", INT)
            value = self.value_for(UINT, self.new_scope(Team.LANE, *read, by))
            body += braced(
                "__device__ unsigned weight(int by) const", [f"return {value};"]
            )
            change = self.assignment(self.new_scope(Team.LANE, *own, by))
            body += braced("__device__ void stir(int by)", self.optional(change))
            sides = Variable("b", record, False), Variable("a", record)
            change = self.assignment(self.new_scope(Team.LANE, *sides))
            after = braced(
                f"__device__ {name} operator+({name} a, const {name} &b)",
                [*self.optional(change), "return a;"],
            )
        self.records.append(record)
        return braced(f"struct {name}", body, "};") + after

    def helper(self) -> Lines:
        needs = self.pick([Team.LANE, *Team])
        has_effects = needs > Team.LANE or self.chance(0.5)
        scope = self.new_scope(needs, Variable("first", INT))
        scope.jumps = {"leave": needs}
        if not has_effects:
            scope.functions = [each for each in self.helpers if not each.has_effects]
        parameters, declared = [Parameter(INT)], ["int first"]
        for _ in range(self.random.randint(0, 2)):
            kind = self.pick((self.some_type(), Pointer(self.pick((INT, UINT)), 2)))
            if isinstance(kind, Array):
                kind = Pointer(kind.element, kind.length)
            name, is_changed = self.name(), has_effects and self.chance(0.6)
            by_value = (
                not is_changed and not isinstance(kind, Pointer) and self.chance(0.5)
            )
            is_plain = by_value or isinstance(kind, Pointer)
            text = declare(kind, name if is_plain else f"&{name}")
            declared.append(text if by_value or is_changed else f"const {text}")
            parameters.append(Parameter(kind, is_changed))
            space = "private" if by_value else name
            scope.variables.append(Variable(name, kind, by_value or is_changed, space))
        body = ["unsigned h = first;", *self.block(scope, 4), "return h;"]
        name = self.name("g")
        self.helpers.append(Function(name, tuple(parameters), UINT, needs, has_effects))
        qualifier = self.pick(("", "static ", "inline ", "__forceinline__ "))
        return braced(
            f"{qualifier}__device__ unsigned {name}({', '.join(declared)})", body
        )

    def kernel(self) -> Lines:
        given: Scalar = self.pick(SCALARS)
        scope = self.new_scope(
            Team.BLOCK,
            Variable("given", given),
            Variable("input", Pointer(INT, 16), False, "global"),
            Variable("id", UINT, False, bounds=(0, 3 * self.threads)),
        )
        scope.depth, scope.is_kernel = 2, True
        if self.leavers is not None:
            scope.jumps = {"leave": self.leavers}
        body = [f"const unsigned id = blockIdx.x * {self.threads} + rank();"]
        body += ["unsigned h = id;", "int *own = scratch + id * 4;"]
        scope.variables.append(Variable("own", Pointer(INT, 4), space="global"))
        if self.chance(0.5):
            row = Array(self.pick((INT, UINT, *SCALARS)), 2)
            body.append(f"__shared__ {declare(Array(row, self.threads), 'tile')};")
            body.append("tile[rank()][0] = tile[rank()][1] = 1 + id % 50;")
            scope.variables.append(Variable("tile[rank()]", row, space="shared"))
        if self.has_barriers:
            fixed = f"__shared__ unsigned slots[{self.threads}];"
            body.append(self.pick((fixed, "extern __shared__ unsigned slots[];")))
            body.append("slots[rank()] = id;")
        for kind in [None, None, *self.records]:
            body += self.variable(scope, kind)
        outer = scope.variables[len(TABLES) :]
        body += self.block(scope, 10) + self.optional(folded(outer))
        is_template, argument = self.chance(0.3), self.random.randint(0, 99)
        # Last, so that the rest of a seed's kernel does not depend on them.
        body += [*self.uses_of_objects(scope), "out[id] = h;"]

        lines = ["template <class T>"] * is_template + braced(
            "__global__ void run(unsigned *out, unsigned *totals, int *scratch, "
            f"const int *input, {'T' if is_template else given.name} given)",
            body,
        )
        name = f"run<{given.name}>" if is_template else "run"
        launch = f"{name}<<<3, dim3{self.shape}, {self.threads * 4}>>>"
        arguments = f"b.out, b.totals, b.scratch, b.input, {argument}"
        return lines + braced(
            "void start(const Buffers &b)", [f"{launch}({arguments});"]
        )


def program(recipes: list[Recipe]) -> tuple[str, list[range]]:
    """The source, which prints a line for each kernel, and each kernel's lines."""
    lines, spans = PRELUDE.read_text().splitlines(), []
    for index, recipe in enumerate(recipes):
        first = len(lines) + 1
        lines += [
            f"namespace k{index} {{ // seed {recipe.seed}",
            *Kernel(recipe).lines,
            "}",
        ]
        spans.append(range(first, len(lines) + 1))
    body = ["const Buffers b = allocate();"]
    body += (
        f"k{index}::start(b), report({index}, b);" for index in range(len(recipes))
    )
    return "\n".join([*lines, *braced("int main()", body), ""]), spans
