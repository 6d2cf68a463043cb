"""Random expressions. None has a side effect, so their order does not matter."""

from dataclasses import replace
from random import Random

from datatypes import (
    BOOL,
    DOUBLE,
    FLOAT,
    INT,
    SCALARS,
    SHORT,
    UINT,
    ULONG,
    WORDS,
    Array,
    Pointer,
    Record,
    Scalar,
    Type,
    common,
    promoted,
)
from scopes import Function, Parameter, Scope, Variable
from values import (
    POSTFIX,
    PRECEDENCE,
    UNARY,
    Value,
    anything,
    binary,
    cast,
    convertible,
    defined,
    number,
    wrapped,
)

OPERATORS = [op for op in PRECEDENCE if op != "?:"] + list("++--**^/")
BUILTINS = (
    ("__popc", INT, (UINT,)),
    ("__popcll", INT, (ULONG,)),
    ("__clz", INT, (INT,)),
    ("__ffs", INT, (INT,)),
    ("__brev", UINT, (UINT,)),
    ("__umulhi", UINT, (UINT, UINT)),
    ("__mulhi", INT, (INT, INT)),
    ("fabsf", FLOAT, (FLOAT,)),
    ("sqrtf", FLOAT, (FLOAT,)),
    ("floorf", FLOAT, (FLOAT,)),
    ("rintf", FLOAT, (FLOAT,)),
    ("fmaf", FLOAT, (FLOAT, FLOAT, FLOAT)),
)
INDICES = [
    f"{name}.{axis}"
    for name in ("threadIdx", "blockIdx", "blockDim", "gridDim")
    for axis in "xxyz"
]


class Expressions:
    def __init__(self, seed: int) -> None:
        self.random = Random(seed)
        self.pick = self.random.choice

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def value(self, scope: Scope, depth: int = 2) -> Value:
        if depth <= 0:
            return self.pick([self.load] * 4 + [self.literal, self.index])(scope, 0)
        forms = [self.operation] * 7 + [self.load, self.call, self.cast] * 2
        forms += [self.unary, self.choice, self.builtin, self.macro, self.extreme]
        return self.pick(forms)(scope, depth - 1)

    def value_for(self, kind: Scalar, scope: Scope, depth: int = 2) -> str:
        """Text that converts to `kind` by itself."""
        return convertible(self.value(scope, depth), kind).text

    def integer(self, scope: Scope, depth: int = 1) -> Value:
        return self.whole(self.value(scope, depth))

    def whole(self, value: Value) -> Value:
        return cast(value, self.pick(WORDS)) if value.type.is_float else value

    def below(self, limit: int, scope: Scope, depth: int = 0) -> Value:
        value = self.integer(scope, depth)
        if value.low >= 0 and value.high < limit:
            return value
        if limit & limit - 1 == 0:
            return defined(value, "&", number(limit - 1))
        if value.low < 0:
            value = cast(value, UINT)
        return defined(value, "%", number(limit))

    def literal(self, _scope: Scope, _depth: int) -> Value:
        if self.chance(0.2):
            kind = self.pick((FLOAT, FLOAT, DOUBLE))
            digits = self.pick(("0.1", "2.5", "3.", "1e-3", ".75", "1e9", "16777217.0"))
            return anything(digits + kind.suffix, kind)
        if self.chance(0.1):
            text, kind, exact = self.pick(
                (
                    ("'a'", INT, 97),
                    ("true", BOOL, 1),
                    ("0x80000000", UINT, 1 << 31),
                    ("017", INT, 15),
                    ("(int)Shade::dark", INT, 200),
                    ("SECOND", INT, -3),
                )
            )
            return Value(text, kind, exact, exact, UNARY)
        kind = self.pick((INT, INT, *WORDS))
        edges = (kind.high, kind.low + 1, 255, 256, 65535, 0, 1)
        small = self.random.randint(max(kind.low, -9), 40)
        return number(self.pick(edges) if self.chance(0.3) else small, kind)

    def index(self, _scope: Scope, _depth: int) -> Value:
        return Value(self.pick(INDICES), UINT, 0, 128)

    def step_into(self, whole: Variable, scope: Scope, depth: int) -> Variable:
        """One field or element."""
        kind = whole.type
        if isinstance(kind, Record):
            name, inner = self.pick(kind.fields)
            return replace(whole, text=f"{whole.text}.{name}", type=inner)
        assert isinstance(kind, Array | Pointer)
        at = number(self.random.randrange(kind.length))
        if depth > 0 and self.chance(0.6):
            at = self.below(kind.length, scope)
        forms = [f"{whole.text}[{at.text}]"] * 4
        forms += [f"(*({whole.text} + {at.within(UNARY)}))", f"(*{whole.text})"]
        if isinstance(kind.element, Record) and self.chance(0.3):
            name, inner = self.pick(kind.element.fields)
            return replace(whole, text=f"{whole.text}->{name}", type=inner)
        return replace(whole, text=self.pick(forms), type=kind.element)

    def place(
        self, scope: Scope, depth: int = 1, to_write: bool = False
    ) -> tuple[Variable, Value]:
        usable = [each for each in scope.variables if each.is_writable or not to_write]
        found = self.pick(usable[-5:] if self.chance(0.5) else usable)
        while not isinstance(found.type, Scalar):
            found = self.step_into(found, scope, depth)
        if found.bounds:
            return found, Value(found.text, found.type, *found.bounds)
        return found, anything(found.text, found.type)

    def load(self, scope: Scope, depth: int) -> Value:
        return self.place(scope, depth)[1]

    def tamed(self, value: Value) -> Value:
        """A narrower range, so that more operations are defined."""
        value = self.whole(value)
        return self.pick(
            (
                defined(value, "%", number(self.pick((7, 100, 1000)))),
                defined(value, "&", number(self.pick((15, 255, 1023)))),
                cast(value, self.pick((SHORT, UINT, ULONG))),
            )
        )

    def right_side(self, op: str, scope: Scope, depth: int) -> Value:
        if op in ("<<", ">>"):
            return self.below(self.pick((8, 32)), scope, depth)
        if op in "/%" and self.chance(0.7):
            size = defined(self.below(16, scope, depth), "+", number(2))
            is_negated = size.type.is_signed and self.chance(0.3)
            return defined(number(0), "-", size) if is_negated else size
        return self.value(scope, depth)

    def operation(self, scope: Scope, depth: int) -> Value:
        op = self.pick(OPERATORS)
        left, right = self.value(scope, depth), self.right_side(op, scope, depth)
        result = binary(left, op, right)
        result = result or binary(self.tamed(left), op, right)
        result = result or binary(self.tamed(left), op, self.tamed(right))
        return result or defined(self.whole(left), "^", self.whole(right))

    def unary(self, scope: Scope, depth: int) -> Value:
        value = self.value(scope, depth)
        kind, op, text = promoted(value.type), self.pick("-~!+"), value.within(POSTFIX)
        if op == "-" and (kind.is_float or not kind.is_signed or value.low > kind.low):
            return wrapped(f"-{text}", kind, -value.high, -value.low, UNARY)
        if op == "~" and not kind.is_float:
            return wrapped(f"~{text}", kind, ~value.high, ~value.low, UNARY)
        if op == "+":
            return wrapped(f"+{text}", kind, value.low, value.high, UNARY)
        return anything(f"!{text}", BOOL, UNARY)

    def cast(self, scope: Scope, depth: int) -> Value:
        value, to = self.value(scope, depth), self.pick(SCALARS)
        result = cast(value, to)
        if self.chance(0.6):
            return result
        name = f"static_cast<{to.name}>" if " " in to.name else to.name
        # As a statement's first words, "int(x)" would declare x.
        text = f"+{name}({convertible(value, to).text})"
        return replace(result, text=text, type=promoted(to))

    def choice(self, scope: Scope, depth: int) -> Value:
        test, yes, no = (self.value(scope, depth) for _ in range(3))
        kind = yes.type if yes.type == no.type else common(yes.type, no.type)
        text = f"{test.within(1)} ? {yes.text} : {no.text}"
        return wrapped(text, kind, min(yes.low, no.low), max(yes.high, no.high), 0)

    def builtin(self, scope: Scope, depth: int) -> Value:
        name, result, parameters = self.pick(BUILTINS)
        arguments = (cast(self.value(scope, depth), kind).text for kind in parameters)
        return anything(f"{name}({', '.join(arguments)})", result)

    def extreme(self, scope: Scope, depth: int) -> Value:
        kind = self.pick(WORDS)
        a, b = (cast(self.value(scope, depth), kind).text for _ in range(2))
        return anything(f"{self.pick(('min', 'max'))}({a}, {b})", kind)

    def macro(self, scope: Scope, depth: int) -> Value:
        """One of the prelude's macros and templates, which serve many types."""
        a, b = self.value(scope, depth), self.value(scope, depth)
        kind = self.pick(SCALARS)
        as_kind = f"{cast(a, kind).text}, {cast(b, kind).text}"
        larger = a.type if a.type == b.type else common(a.type, b.type)
        return self.pick(
            (
                anything(f"LARGER({a.text}, {b.text})", larger),
                anything(f"DIGEST_OF({a.text})", UINT),
                anything(f"blend<{self.random.randint(2, 5)}>({as_kind})", kind),
                anything(f"(Span<{kind.name}>{{{as_kind}}}).middle()", kind),
                anything(f"digest_all({a.text}, {b.text})", UINT),
            )
        )

    def parts_like(self, kind: Type, scope: Scope, to_write: bool) -> list[Variable]:
        def fits(found: Type) -> bool:
            if isinstance(kind, Pointer) and isinstance(found, Array | Pointer):
                return found.element == kind.element and found.length >= kind.length
            return found == kind

        whole = (each for each in scope.variables if each.is_writable or not to_write)
        return [part for each in whole for part in each.parts() if fits(part.type)]

    def argument(self, wanted: Parameter, scope: Scope, depth: int) -> str | None:
        if isinstance(wanted.type, Scalar) and not wanted.is_changed:
            return self.value_for(wanted.type, scope, depth)
        found = self.parts_like(wanted.type, scope, wanted.is_changed)
        return self.pick(found).text if found else None

    def call_of(self, function: Function, scope: Scope, depth: int) -> Value | None:
        given = [self.argument(each, scope, depth) for each in function.parameters]
        if None in given:
            return None
        text = f"{function.name}({', '.join(map(str, given))})"
        return anything(text, function.result)

    def call(self, scope: Scope, depth: int) -> Value:
        pure = [each for each in scope.functions if not each.has_effects]
        pure += (
            Function(f"{part.text}.weight", (Parameter(INT),), UINT)
            for each in scope.variables
            for part in each.parts()
            if isinstance(part.type, Record) and part.type.has_methods
        )
        result = self.call_of(self.pick(pure), scope, depth) if pure else None
        return result or self.load(scope, depth)

    def initializer(self, kind: Type, scope: Scope) -> str:
        if isinstance(kind, Scalar):
            return cast(self.value(scope, int(self.chance(0.3))), kind).text
        if isinstance(kind, Record):
            parts = [inner for _, inner in kind.fields]
        else:
            parts = [kind.element] * kind.length
        if self.chance(0.3):
            del parts[self.random.randrange(len(parts)) :]
        return f"{{{', '.join(self.initializer(each, scope) for each in parts)}}}"
