"""Random statements that one thread runs by itself.

Every function folds what it computes into its variable `h`.
"""

from collections.abc import Callable
from dataclasses import replace
from itertools import count

from datatypes import (
    BOOL,
    INT,
    SCALARS,
    UINT,
    VECTORS,
    Array,
    Pointer,
    Record,
    Scalar,
    Type,
    declare,
)
from expressions import Expressions
from scopes import Function, Parameter, Scope, Team, Variable
from values import UNARY, binary, number

Lines = list[str]
Form = Callable[[Scope], Lines]

# Each is taken in the language of some target, or by its support code.
AWKWARD_NAMES = (
    "local global half kernel step dot constant item active type match loop in fn "
    "mut ref move as self Some box dyn read_only uint2_ sampler_t length mix clamp"
)


def braced(opening: str, body: Lines, closing: str = "}") -> Lines:
    return [f"{opening} {{".lstrip(), *(f"  {line}" for line in body), closing]


def folded(variables: list[Variable]) -> Lines:
    parts = [part for each in variables for part in each.parts()]
    scalars = [part.text for part in parts if isinstance(part.type, Scalar)]
    return [f"FOLD({text});" for text in scalars]


class Statements(Expressions):
    def __init__(self, seed: int, omitted: frozenset[int]) -> None:
        super().__init__(seed)
        # Statements are numbered, so that a reduction can leave some out.
        self.omitted = omitted
        self.numbered = 0
        self.serial = count()
        self.free_names = AWKWARD_NAMES.split()
        self.records: list[Record] = []

    def name(self, stem: str = "v") -> str:
        if stem == "v" and self.free_names and self.chance(0.1):
            return self.free_names.pop(self.random.randrange(len(self.free_names)))
        return f"{stem}{next(self.serial)}"

    def some_type(self, depth: int = 1) -> Type:
        if depth < 0 or self.chance(0.55):
            return self.pick(SCALARS)
        if self.chance(0.5):
            return Array(self.some_type(depth - 1), self.random.randint(2, 4))
        return self.pick([*self.records * 5, *VECTORS])

    def optional(self, lines: Lines) -> Lines:
        self.numbered += 1
        return [] if self.numbered in self.omitted else lines

    def forms(self, scope: Scope) -> list[Form]:
        forms: list[Form] = [self.assignment] * 4
        forms += [self.side_effect, self.call_statement, self.call_statement]
        forms += [self.record_statement, self.fold]
        if any(team <= scope.team for team in scope.jumps.values()):
            forms += [self.jump] * 2
        if scope.depth > 0:
            forms += [self.branch, self.loop] * 2 + [self.switch, self.range_loop]
        return forms

    def block(self, scope: Scope, size: int = 2) -> Lines:
        before = len(scope.variables)
        lines: Lines = []
        for _ in range(self.random.randint((size + 1) // 2, size)):
            if self.chance(0.25):
                declarations = [self.variable] * 3 + [self.alias, self.pointer]
                declarations += [self.closure] * (scope.depth > 1)
                lines += self.pick(declarations)(scope)
            else:
                lines += self.optional(self.pick(self.forms(scope))(scope))
        return lines + self.optional(folded(scope.variables[before:]))

    def variable(self, scope: Scope, kind: Type | None = None) -> Lines:
        kind, name = kind or self.some_type(), self.name()
        is_writable = self.chance(0.85)
        if isinstance(kind, Scalar):
            given = self.value_for(kind, scope)
        else:
            given = self.initializer(kind, scope)
        scope.variables.append(Variable(name, kind, is_writable))
        return [f"{'' if is_writable else 'const '}{declare(kind, name)} = {given};"]

    def alias(self, scope: Scope) -> Lines:
        target = self.pick(list(self.pick(scope.variables).parts()))
        if isinstance(target.type, Pointer):
            return []
        name = self.name()
        scope.variables.append(replace(target, text=name))
        declared = self.pick((declare(target.type, f"&{name}"), f"auto &{name}"))
        return [f"{'' if target.is_writable else 'const '}{declared} = {target.text};"]

    def pointer(self, scope: Scope) -> Lines:
        parts = [part for each in scope.variables for part in each.parts()]
        rows = [each for each in parts if isinstance(each.type, Array | Pointer)]
        if not rows:
            return []
        target, name = self.pick(rows), self.name()
        assert isinstance(target.type, Array | Pointer)
        skipped = self.random.randrange(target.type.length)
        kind = Pointer(target.type.element, target.type.length - skipped)
        given = self.pick((f"&{target.text}[{skipped}]", f"{target.text} + {skipped}"))
        other = self.pick(self.parts_like(kind, scope, target.is_writable))
        # Programs seldom let one pointer lead into two address spaces.
        if self.chance(0.5 if other.space == target.space else 0.05):
            given = f"{self.value(scope, 1).within(1)} ? {given} : {other.text}"
        scope.variables.append(replace(target, text=name, type=kind))
        qualifier = "" if target.is_writable else "const "
        return [f"{qualifier}{declare(kind, name)} = {given};"]

    def closure(self, scope: Scope) -> Lines:
        has_effects = self.chance(0.4)
        inner = scope.inner(Team.LANE)
        inner.jumps, inner.is_kernel = {}, False
        if not has_effects:
            inner.functions = [each for each in inner.functions if not each.has_effects]
            inner.variables = [
                replace(each, is_writable=False) for each in inner.variables
            ]
        kind, parameter = self.pick(SCALARS), self.name()
        inner.variables.append(Variable(parameter, kind))
        body = ["unsigned h = 3;", *self.block(inner), "return h;"]
        name = self.name("f")
        capture = "&" if has_effects else self.pick("&=")
        scope.functions.append(
            Function(name, (Parameter(kind),), UINT, has_effects=has_effects)
        )
        opening = f"auto {name} = [{capture}]({declare(kind, parameter)})"
        return braced(opening, body, "};")

    def fold(self, scope: Scope) -> Lines:
        return [f"{self.pick(('FOLD', 'FOLD_ODD'))}({self.value(scope, 3).text});"]

    def assignment(self, scope: Scope) -> Lines:
        _, target = self.place(scope, to_write=True)
        op = self.pick(["", "", "+", "-", "*", "/", "%", "&", "|", "^", "<<", ">>"])
        if op:
            right = self.right_side(op, scope, 1)
            result = binary(target, op, right)
            if result and result.type.is_float == target.type.is_float:
                return [f"{target.text} {op}= {right.text};"]
        return [f"{target.text} = {self.value_for(target.type, scope)};"]

    def side_effect(self, scope: Scope) -> Lines:
        """An assignment inside an expression, where C++ fixes the order."""
        _, target = self.place(scope, 0, to_write=True)
        x, given = target.text, self.value_for(target.type, scope, 1)
        test = self.value(scope, 1).within(UNARY)
        forms = [
            f"{x} = {given}",
            f"{x} = {given}, {self.value(scope, 1).text}",
            f"{test} {self.pick(('&&', '||'))} ({x} = {given})",
            f"{test} ? ({x} = {given}) : {x}",
        ]
        if target.type != BOOL and all(binary(target, op, number(1)) for op in "+-"):
            forms += [f"{x}++", f"--{x}", f"{x}-- > 1 && {x} < 9"]
        return [f"FOLD(({self.pick(forms)}));"]

    def call_statement(self, scope: Scope) -> Lines:
        usable = [each for each in scope.functions if each.needs <= scope.team]
        if not usable:
            return []
        function = self.pick(usable)
        call = self.call_of(function, scope, 1)
        if not call:
            return []
        if function.name.startswith("f") and self.chance(0.3):
            return [f"FOLD(repeated<2>({function.name}));"]
        return [f"FOLD({call.text});"]

    def record_statement(self, scope: Scope) -> Lines:
        kind = self.pick([*self.records * 5, *VECTORS])
        targets = self.parts_like(kind, scope, to_write=True)
        if not targets:
            return []
        x = self.pick(targets).text
        y, z = (self.pick(self.parts_like(kind, scope, False)).text for _ in range(2))
        forms = [f"{x} = {y};", f"{x} = {self.value(scope, 1).within(1)} ? {y} : {z};"]
        forms.append(f"{x} = {kind.name}{self.initializer(kind, scope)};")
        if kind.has_methods:
            forms += [
                f"{x}.stir({self.value_for(INT, scope, 1)});",
                f"{x} = {y} + {z};",
            ]
        return [self.pick(forms)]

    def condition(self, team: Team, scope: Scope) -> str:
        """A test on which the threads of each team agree."""
        if team == Team.LANE:
            return self.pick((self.value(scope), self.below(2, scope, 1))).text
        index = "blockIdx.x" if team == Team.BLOCK else "(rank() / 32 + blockIdx.x)"
        return f"{index} % {self.pick((2, 3))} {self.pick(('==', '!='))} 1"

    def some_team(self, scope: Scope) -> Team:
        return self.pick([team for team in Team if team <= scope.team])

    def jump(self, scope: Scope) -> Lines:
        allowed = [word for word, team in scope.jumps.items() if team <= scope.team]
        word = self.pick(allowed)
        test = self.condition(scope.jumps[word], scope)
        if word != "leave":
            return [f"if ({test}) {word};"]
        if scope.is_kernel:
            return braced(f"if ({test})", ["out[id] = h;", "return;"])
        result = self.integer(scope).within(UNARY)
        return [f"if ({test}) return h + {result} % 5u;"]

    def branch(self, scope: Scope) -> Lines:
        team = self.some_team(scope)
        lines = braced(
            f"if ({self.condition(team, scope)})", self.block(scope.inner(team))
        )
        if self.chance(0.4):
            test = f" if ({self.condition(team, scope)})" if self.chance(0.3) else ""
            lines[-1:] = braced(f"}} else{test}", self.block(scope.inner(team)))
        return lines

    def loop(self, scope: Scope) -> Lines:
        team, i = self.some_team(scope), self.name("i")
        limit = self.pick(("3", f"2 + (({self.condition(team, scope)}) ? 1 : 0)"))
        if team == Team.LANE:
            limit = self.pick((limit, f"(int){self.below(4, scope).within(UNARY)}"))
        inner = scope.inner(team, **{"break": team, "continue": team})
        kind = self.pick((INT, INT, UINT))
        inner.variables.append(Variable(i, kind, False, bounds=(0, 4)))
        body = self.block(inner, 3)
        start = f"{kind.name} {i}"
        return self.pick(
            (
                braced(f"for ({start} = 0; {i} < {limit}; {i}++)", body),
                braced(f"for ({start} = 0; {i} <= {limit}; {i} += 2)", body),
                braced(f"for ({start} = {limit}; {i} > 0; {i} >>= 1)", body),
                ["#pragma unroll", *braced(f"for ({start} = 1; {i} < 3; ++{i})", body)],
                [f"{start} = 0;", *braced(f"while ({i}++ < {limit})", body)],
                [f"{start} = 0;", *braced("do", body, f"}} while (++{i} < {limit});")],
            )
        )

    def range_loop(self, scope: Scope) -> Lines:
        parts = [part for each in scope.variables for part in each.parts()]
        rows = [each for each in parts if isinstance(each.type, Array)]
        rows = [each for each in rows if each.space != "constant"]
        if not rows:
            return []
        row, name = self.pick(rows), self.name()
        assert isinstance(row.type, Array)
        inner = scope.inner(Team.LANE, **{"break": Team.LANE, "continue": Team.LANE})
        inner.variables.append(replace(row, text=name, type=row.type.element))
        return braced(f"for (auto &{name} : {row.text})", self.block(inner))

    def switch(self, scope: Scope) -> Lines:
        subject = self.below(self.pick((4, 5)), scope, 1).text
        labels = [f"case {each}:" for each in range(4)] + ["default:"]
        body: Lines = []
        for label in self.random.sample(labels, self.random.randint(2, 4)):
            inner = scope.inner(Team.LANE, **{"break": Team.LANE})
            inner.depth = 0
            body += braced(label, self.block(inner, 1))
            body += ["break;"] * self.chance(0.6)
        return braced(f"switch ({subject})", body)
