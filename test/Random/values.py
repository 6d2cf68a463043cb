"""Expressions with their ranges, which keep them clear of undefined behaviour."""

import operator
from dataclasses import dataclass

from datatypes import BOOL, INT, Scalar, common, promoted

LEVELS = (
    "?:",
    "||",
    "&&",
    "|",
    "^",
    "&",
    "== !=",
    "< <= > >=",
    "<< >>",
    "+ -",
    "* / %",
)
PRECEDENCE = {op: level for level, ops in enumerate(LEVELS) for op in ops.split()}
UNARY, POSTFIX = len(LEVELS), len(LEVELS) + 1
ARITHMETIC = {"+": operator.add, "-": operator.sub, "*": operator.mul}


@dataclass(frozen=True)
class Value:
    text: str
    type: Scalar
    # A float's range is not tracked.
    low: int
    high: int
    precedence: int = POSTFIX

    def within(self, precedence: int) -> str:
        """Parentheses stand only where C++ needs them, which Rust may not."""
        return self.text if self.precedence >= precedence else f"({self.text})"


def anything(text: str, kind: Scalar, precedence: int = POSTFIX) -> Value:
    return Value(text, kind, kind.low, kind.high, precedence)


def wrapped(text: str, kind: Scalar, low: int, high: int, precedence: int) -> Value:
    if kind.is_float or low < kind.low or high > kind.high:
        return anything(text, kind, precedence)
    return Value(text, kind, low, high, precedence)


def number(value: int, kind: Scalar = INT) -> Value:
    precedence = UNARY if value < 0 else POSTFIX
    return Value(f"{value}{kind.suffix}", kind, value, value, precedence)


def convertible(value: Value, to: Scalar) -> Value:
    """A float must fit the integer that it becomes."""
    if not value.type.is_float or to.is_float or to == BOOL:
        return value
    suffix = value.type.suffix
    low, high = max(to.low, -30000), min(to.high, 30000)
    floor = f"fmax{suffix}({value.text}, {low}.0{suffix})"
    return anything(f"fmin{suffix}({floor}, {high}.0{suffix})", value.type)


def cast(value: Value, to: Scalar) -> Value:
    text = f"({to.name}){convertible(value, to).within(UNARY)}"
    if value.type.is_float:
        return anything(text, to, UNARY)
    return wrapped(text, to, value.low, value.high, UNARY)


def binary(left: Value, op: str, right: Value) -> Value | None:
    """None if some operands in these ranges would make it undefined."""
    level = PRECEDENCE[op]
    text = f"{left.within(level)} {op} {right.within(level + 1)}"
    if op in ("&&", "||", "==", "!=", "<", "<=", ">", ">="):
        return anything(text, BOOL, level)
    kind = common(left.type, right.type)
    if kind.is_float:
        return anything(text, kind, level) if op in "+-*/" else None
    if op in ("<<", ">>"):
        kind = promoted(left.type)
        if right.low < 0 or right.high >= kind.bits:
            return None
    a, b = (wrapped("", kind, each.low, each.high, level) for each in (left, right))
    bounds = bounds_of(a, op, b)
    if not bounds or (kind.is_signed and max(~bounds[0], bounds[1]) > kind.high):
        return None
    return wrapped(text, kind, *bounds, level)


def bounds_of(a: Value, op: str, b: Value) -> tuple[int, int] | None:
    if op in ARITHMETIC:
        ends = [ARITHMETIC[op](x, y) for x in (a.low, a.high) for y in (b.low, b.high)]
        return min(ends), max(ends)
    if op == "<<":
        return (0, a.high << b.high) if a.low >= 0 else None
    if op == ">>":
        return min(a.low, 0), max(a.high, 0)
    if op in "/%":
        if b.low <= 0 and b.high >= -1:
            return None
        size = max(-b.low, b.high) - 1 if op == "%" else max(-a.low, a.high)
        size = min(size, a.type.high)
        is_positive = a.low >= 0 and b.low > 0
        return (0 if is_positive else max(-size - 1, a.type.low), size)
    positive = [each.high for each in (a, b) if each.low >= 0]
    if op == "&" and positive:
        return 0, min(positive)
    if len(positive) == 2:
        return 0, (1 << max(positive).bit_length()) - 1
    return a.type.low, a.type.high


def defined(left: Value, op: str, right: Value) -> Value:
    result = binary(left, op, right)
    assert result, (left, op, right)
    return result
