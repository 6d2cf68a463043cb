"""Random uses of virtual calls, pointers to functions, recursion and lifetimes.

Each is a function `unsigned f(int first, int *cells)`, with what it needs.
"""

from collections.abc import Callable

from collectives import Collectives
from datatypes import INT, SCALARS, UINT, Pointer, declare
from scopes import Scope, Team, Variable
from statements import Form, Lines, braced
from values import Value, cast

SIGNATURE = "(int first, int *cells)"
CELLS = Pointer(INT, 2)
BIT_FIELD_TYPES = {"unsigned": 32, "int": 32, "unsigned char": 8, "long long": 64}


class Objects(Collectives):
    def __init__(self, seed: int, omitted: frozenset[int]) -> None:
        super().__init__(seed, omitted)
        self.definitions: Lines = []
        # The class whose objects a block may declare, while there is one.
        self.guard = ""
        self.knows_position = True

    def uses_of_objects(self, scope: Scope) -> Lines:
        kinds: list[Callable[[str], Lines]] = [self.hierarchy, self.pointers]
        kinds += [self.lifetimes, self.bit_fields, self.heap_array]
        # SYCL flags a kernel that recurses and whose threads meet.
        if not self.has_barriers and not self.has_warps:
            kinds += [self.recursion] * 4
        calls: Lines = []
        for kind in self.random.sample(kinds, self.pick((0, 1, 1, 2))):
            name = self.name("o")
            body = kind(name)
            self.definitions += braced(f"__device__ unsigned {name}{SIGNATURE}", body)
            cells = self.pick(self.parts_like(CELLS, scope, to_write=True)).text
            first = self.value_for(INT, scope, 1)
            calls += self.optional([f"FOLD({name}({first}, {cells}));"])
        return calls

    def index(self, scope: Scope, depth: int) -> Value:
        return (super().index if self.knows_position else self.literal)(scope, depth)

    def forms(self, scope: Scope) -> list[Form]:
        return super().forms(scope) + [self.guarded] * (4 if self.guard else 0)

    def own_scope(self, *more: Variable) -> Scope:
        variables = [Variable("first", INT), Variable("cells", CELLS, space="cells")]
        return Scope([*variables, *more], depth=1, jumps={"leave": Team.LANE})

    def steps(self, *more: Variable, size: int = 3) -> Lines:
        return ["unsigned h = first;", *self.block(self.own_scope(*more), size)]

    def hierarchy(self, name: str) -> Lines:
        classes, fields = [f"{name}_0"], list[Variable]()
        apply = f"unsigned apply{SIGNATURE}"
        self.definitions += braced(
            f"struct {classes[0]}",
            [
                "int *end;",
                f"__device__ virtual {apply} = 0;",
                f"__device__ virtual ~{classes[0]}() {{ *end ^= 1; }}",
            ],
            "};",
        )
        for number in range(1, self.random.randint(3, 4)):
            is_deeper = number > 1 and self.chance(0.6)
            base, own = classes[-1 if is_deeper else 0], f"{name}_{number}"
            field = Variable(self.name(), self.pick(SCALARS))
            fields = [*(fields if is_deeper else []), field]
            body = [f"{declare(field.type, field.text)} = {number};"]
            if not is_deeper or self.chance(0.7):
                inherited = [f"h += {base}::apply(first, cells);"] * is_deeper
                steps = [*self.steps(*fields), *inherited, "return h;"]
                body += braced(f"__device__ {apply} override", steps)
            if self.chance(0.5):
                body.append(f"__device__ ~{own}() {{ *end = *end / 2 + {number}; }}")
            self.definitions += braced(f"struct {own} : {base}", body, "};")
            classes.append(own)
        cases = [
            f"case {number}: object = new {each}; break;"
            for number, each in enumerate(classes[2:])
        ]
        return [
            f"{classes[0]} *object;",
            *braced(
                "switch (first & 3)", [*cases, f"default: object = new {classes[1]};"]
            ),
            "int *const end = object->end = new int(first);",
            "unsigned h = object->apply(first, cells);",
            "FOLD(object->apply(7, cells));",
            "delete object;",
            "FOLD(*end);",
            "delete end;",
            "return h;",
        ]

    def pointers(self, name: str) -> Lines:
        a, b, c = (f"{name}_{number}" for number in range(3))
        for each in a, b, c:
            self.definitions += braced(
                f"__device__ unsigned {each}{SIGNATURE}", [*self.steps(), "return h;"]
            )
        table = f"unsigned (*{name}_all[])(int, int *) = {{{a}, &{b}, {c}}};"
        if self.chance(0.5):
            self.definitions.append(f"__device__ {table}")
            table = ""
        return [
            table,
            f"auto *chosen = first & 4 ? {a} : {c};",
            f"unsigned h = {name}_all[(unsigned)first % 3](first, cells);",
            "return h * 3 + (*chosen)(5, cells);",
        ]

    def recursion(self, name: str) -> Lines:
        # OpenCL flags a recursion that branches and asks for the position.
        self.knows_position = False
        body = self.steps()
        for _ in range(self.random.randint(1, 2)):
            first = self.value_for(INT, self.own_scope(), 1)
            body.append(f"if (depth > 0) FOLD({name}_at({first}, cells, depth - 1));")
        self.knows_position = True
        self.definitions += braced(
            f"__device__ unsigned {name}_at(int first, int *cells, int depth)",
            [*body, "return h;"],
        )
        return [f"return {name}_at(first, cells, first & 3);"]

    def guarded(self, scope: Scope) -> Lines:
        given = f"(cells, {cast(self.value(scope, 1), UINT).text})"
        return self.pick(
            (
                [f"{self.guard} {self.name('w')}{given};"],
                [f"{self.guard} {self.name('w')}{given};"],
                [f"FOLD({self.guard}{given}.mark);"],
            )
        )

    def lifetimes(self, name: str) -> Lines:
        self.guard = guard = f"{name}_guard"
        self.definitions += braced(
            f"struct {guard}",
            [
                f"__device__ {guard}(int *log, unsigned mark)"
                " : log(log), mark(mark) {}",
                f"__device__ ~{guard}() {{ *log = (int)((*log * 3u + mark) >> 1); }}",
                "int *log;",
                "unsigned mark;",
            ],
            "};",
        )
        body = [*self.steps(size=6), "return h;"]
        self.guard = ""
        return body

    def bit_fields(self, name: str) -> Lines:
        declared, fields = [], []
        for number in range(self.random.randint(2, 5)):
            kind, bits = self.pick(list(BIT_FIELD_TYPES.items()))
            # With room to spare, so that no operation overflows.
            declared.append(f"{kind} b{number} : {self.random.randint(2, bits - 2)};")
            declared += self.pick(([], [], [f"char c{number};"], ["int : 3;"]))
            fields.append(f"bits.b{number}")
        self.definitions += braced(f"struct {name}_bits", declared, "};")
        body = ["unsigned h = sizeof(" + name + "_bits);", f"{name}_bits bits = {{1}};"]
        for _ in range(5):
            field = self.pick(fields)
            value = cast(self.value(self.own_scope(), 1), UINT).text
            op = self.pick(("", "", "^", "|", "+"))
            change = self.pick((f"{field} {op}= {value}", f"{field}++", f"--{field}"))
            body += self.optional([f"FOLD(({change}));"])
        return [*body, *(f"FOLD(+{each});" for each in fields), "return h;"]

    def heap_array(self, _name: str) -> Lines:
        kind = self.pick(SCALARS)
        body = [f"static {declare(kind, 'start')} = {self.random.randint(0, 1)};"]
        made, freed = self.pick(
            (
                (f"new {kind.name}[3 + (first & 63)]", "delete[] row;"),
                (f"({kind.name} *)malloc(3 * sizeof({kind.name}))", "free(row);"),
            )
        )
        body += [f"{kind.name} *row = {made};", "row[0] = row[1] = row[2] = start;"]
        scope = self.own_scope(Variable("row", Pointer(kind, 3), space="global"))
        scope.jumps = {}
        body += ["unsigned h = first;", *self.block(scope, 3), "FOLD(row[2]);"]
        return [*body, freed, "return h;"]
