"""Random statements in which threads meet. None has a race."""

from datatypes import DOUBLE, FLOAT, INT, SCALARS, UINT, WORDS
from scopes import Scope, Team
from statements import Form, Lines, Statements, braced
from values import cast

SHAPES = ((32, 1, 1), (64, 1, 1), (96, 1, 1), (8, 8, 1), (32, 2, 1), (4, 4, 4))
SHORT_SHAPES = ((1, 1, 1), (48, 1, 1), (5, 3, 2))
# Each counter has one operation, so that their order does not matter.
ATOMICS = ("atomicAdd", "atomicMax", "atomicOr", "atomicXor")


class Collectives(Statements):
    def __init__(self, seed: int, omitted: frozenset[int]) -> None:
        super().__init__(seed, omitted)
        # Which threads may leave the kernel early, if any.
        self.leavers = self.pick((None, None, Team.WARP, Team.LANE))
        self.has_warps = self.leavers != Team.LANE and self.chance(0.6)
        self.has_barriers = self.chance(0.6)
        self.shape = self.pick(SHAPES if self.has_warps else SHAPES + SHORT_SHAPES)
        self.threads = self.shape[0] * self.shape[1] * self.shape[2]

    def forms(self, scope: Scope) -> list[Form]:
        forms = super().forms(scope)
        if scope.is_kernel:
            forms.append(self.atomic)
        if self.has_warps and scope.team >= Team.WARP:
            forms += [self.shuffle, self.shuffle, self.vote, self.masked, self.pass_on]
        if self.has_barriers and scope.team == Team.BLOCK:
            forms += [self.exchange] * 3
            if self.leavers is None:
                forms += [self.block_vote, self.reduction]
        return forms

    def used(self, value: str, scope: Scope) -> Lines:
        """The places where programs put an operation that threads meet at."""
        name, other = self.name(), self.value(scope, 0).text
        return self.pick(
            (
                [f"FOLD({value});"],
                [f"h += digest({value});"],
                [f"const auto {name} = {value};", f"FOLD({name});"],
                [f"unsigned {name} = digest_all({other}, {value});", f"h ^= {name};"],
                [f"if (digest({value}) % 3 == 0) h++;"],
                [f"h += constants[digest({value}) % 8];"],
            )
        )

    def atomic(self, scope: Scope) -> Lines:
        which = self.random.randrange(len(ATOMICS))
        value = cast(self.value(scope, 1), UINT).text
        own = self.pick(
            ("atomicExch", "atomicSub", "atomicMin", "atomicInc", "atomicDec")
        )
        return self.pick(
            (
                [f"{ATOMICS[which]}(&totals[{which}], {value});"],
                [f"{ATOMICS[which]}(totals + {which}, {value});"],
                [f"FOLD({own}(&out[id], {value}));", "FOLD(out[id]);"],
                [f"FOLD(atomicCAS(&out[id], 0u, {value}));", "FOLD(out[id]);"],
            )
        )

    def shuffle(self, scope: Scope) -> Lines:
        value = cast(self.value(scope, 1), self.pick((*WORDS, FLOAT, DOUBLE))).text
        kind = self.pick(("", "_up", "_down", "_xor"))
        operand = str(self.pick((1, 2, 5, 16)))
        if not kind:
            operand = self.below(32, scope).text
        width = self.pick(("", "", ", 8", ", 16"))
        return self.used(
            f"__shfl{kind}_sync(0xffffffff, {value}, {operand}{width})", scope
        )

    def vote(self, scope: Scope, mask: str = "~0u") -> Lines:
        test = cast(self.below(2, scope, 1), INT).text
        name = self.pick(("ballot", "any", "all"))
        as_flag = "" if name == "ballot" else " != 0"
        return self.used(f"__{name}_sync({mask}, {test}){as_flag}", scope)

    def masked(self, scope: Scope) -> Lines:
        """Only some lanes take part."""
        chosen, mask = self.name("c"), self.name("m")
        value = cast(self.value(scope, 1), INT).text
        inside = [
            *self.vote(scope, mask),
            *self.used(f"__shfl_sync({mask}, {value}, __ffs({mask}) - 1)", scope),
        ]
        return [
            f"const bool {chosen} = {self.condition(Team.LANE, scope)};",
            f"const unsigned {mask} = __ballot_sync(~0u, {chosen});",
            *braced(f"if ({chosen})", inside),
        ]

    def pass_on(self, scope: Scope) -> Lines:
        name, kind = self.name("s"), self.pick(SCALARS)
        return [
            f"__shared__ {kind.name} {name}[{self.threads}];",
            f"{name}[rank()] = {self.value_for(kind, scope, 1)};",
            "__syncwarp();",
            f"FOLD({name}[rank() ^ {self.random.randint(1, 31)}]);",
            "__syncwarp();",
        ]

    def exchange(self, scope: Scope) -> Lines:
        name, kind, declaration = "slots", UINT, []
        # Only the kernel's own array has a value for each thread that has left.
        if self.leavers is None and (not scope.is_kernel or self.chance(0.5)):
            name, kind = self.name("s"), self.pick(SCALARS)
            declaration = [f"__shared__ {kind.name} {name}[{self.threads}];"]
        elif not scope.is_kernel:
            return ["__syncthreads();"]
        other = f"(rank() * {self.pick((1, 3, 7))} + {self.pick((1, 33))})"
        return [
            *declaration,
            f"{name}[rank()] = {self.value_for(kind, scope, 1)};",
            "__syncthreads();",
            f"FOLD({name}[{other} % {self.threads}]);",
            "__syncthreads();",
        ]

    def block_vote(self, scope: Scope) -> Lines:
        name = self.pick(("count", "and", "or"))
        test = cast(self.below(8, scope, 1), INT).text
        return self.used(
            f"__syncthreads_{name}({test}){'' if name == 'count' else ' != 0'}", scope
        )

    def reduction(self, scope: Scope) -> Lines:
        name = self.name("s")
        return [
            f"__shared__ unsigned {name};",
            f"if (rank() == 0) {name} = 0;",
            "__syncthreads();",
            f"{self.pick(ATOMICS)}(&{name}, {cast(self.value(scope, 1), UINT).text});",
            "__syncthreads();",
            f"FOLD({name});",
            "__syncthreads();",
        ]
