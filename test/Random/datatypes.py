"""The types of a random kernel, and C++'s rules for mixing them."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Scalar:
    name: str
    bits: int
    is_signed: bool
    is_float: bool = False
    suffix: str = ""

    @property
    def low(self) -> int:
        return -(1 << self.bits - 1) if self.is_signed else 0

    @property
    def high(self) -> int:
        return (1 << self.bits - self.is_signed) - 1


@dataclass(frozen=True)
class Array:
    element: "Type"
    length: int


@dataclass(frozen=True)
class Pointer:
    """Points to at least `length` elements."""

    element: "Type"
    length: int


@dataclass(frozen=True)
class Record:
    name: str
    fields: tuple[tuple[str, "Type"], ...]
    has_methods: bool = False


Type = Scalar | Array | Pointer | Record

BOOL = Scalar("bool", 1, False)
UCHAR = Scalar("unsigned char", 8, False)
SHORT = Scalar("short", 16, True)
INT = Scalar("int", 32, True)
UINT = Scalar("unsigned", 32, False, suffix="u")
LONG = Scalar("long long", 64, True, suffix="ll")
ULONG = Scalar("unsigned long long", 64, False, suffix="ull")
FLOAT = Scalar("float", 32, True, is_float=True, suffix="f")
DOUBLE = Scalar("double", 64, True, is_float=True)
WORDS = (INT, UINT, LONG, ULONG)
SCALARS = (
    *(BOOL, UCHAR, SHORT, INT, INT, UINT, FLOAT, FLOAT, DOUBLE, *WORDS),
    Scalar("char", 8, True),
    Scalar("signed char", 8, True),
    Scalar("unsigned short", 16, False),
    Scalar("size_t", 64, False, suffix="ul"),
)
VECTORS = tuple(
    Record(name, tuple((field, element) for field in "xyzw"[: int(name[-1])]))
    for name, element in {
        "int2": INT,
        "uint3": UINT,
        "uchar4": UCHAR,
        "float2": FLOAT,
        "float3": FLOAT,
        "float4": FLOAT,
        "double2": DOUBLE,
    }.items()
)


def promoted(scalar: Scalar) -> Scalar:
    return INT if scalar.bits < 32 else scalar


def common(left: Scalar, right: Scalar) -> Scalar:
    """The usual arithmetic conversions."""
    return max(
        promoted(left),
        promoted(right),
        key=lambda each: (each.is_float, each.bits, not each.is_signed),
    )


def declare(kind: Type, declarator: str) -> str:
    if isinstance(kind, Scalar | Record):
        return f"{kind.name} {declarator}"
    if isinstance(kind, Pointer):
        return declare(kind.element, f"*{declarator}")
    if declarator.startswith(("*", "&")):
        declarator = f"({declarator})"
    return declare(kind.element, f"{declarator}[{kind.length}]")
