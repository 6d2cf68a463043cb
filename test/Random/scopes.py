"""What a place in a random kernel can name, and what it may do."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from enum import IntEnum

from datatypes import Array, Pointer, Record, Scalar, Type


class Team(IntEnum):
    """Which threads are sure to be at a place together."""

    LANE = 0
    WARP = 1
    BLOCK = 2


@dataclass(frozen=True)
class Variable:
    """No other thread stores to it, nor loads it if it is writable."""

    text: str
    type: Type
    is_writable: bool = True
    space: str = "private"
    # For a loop's counter and the like.
    bounds: tuple[int, int] | None = None

    def parts(self) -> Iterator["Variable"]:
        """Itself and what it holds, with the last element for each array."""
        yield self
        if isinstance(self.type, Record):
            for name, kind in self.type.fields:
                yield from replace(self, text=f"{self.text}.{name}", type=kind).parts()
        elif isinstance(self.type, Array | Pointer):
            text = f"{self.text}[{self.type.length - 1}]"
            yield from replace(self, text=text, type=self.type.element).parts()


@dataclass(frozen=True)
class Parameter:
    type: Type
    is_changed: bool = False


@dataclass(frozen=True)
class Function:
    name: str
    parameters: tuple[Parameter, ...]
    result: Scalar
    needs: Team = Team.LANE
    has_effects: bool = False


@dataclass
class Scope:
    variables: list[Variable] = field(default_factory=list)
    functions: list[Function] = field(default_factory=list)
    team: Team = Team.LANE
    # How many more statements may nest.
    depth: int = 2
    # Each jump that may be taken, with the team that must take it together.
    jumps: dict[str, Team] = field(default_factory=dict)
    is_kernel: bool = False

    def inner(self, team: Team, **jumps: Team) -> "Scope":
        return replace(
            self,
            variables=list(self.variables),
            functions=list(self.functions),
            team=min(team, self.team),
            depth=self.depth - 1,
            jumps=self.jumps | jumps,
        )
