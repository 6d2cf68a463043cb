"""Migrates random kernels, and compares each target with a plain C++ reference.

A seed gives one kernel. The toolchains are those of test/run: cargo and hipcc on
the PATH, and DPC++ in DECUDA_DPCPP_PATH. The exit status is 1 if a kernel that
has no warning is wrong or does not build.
"""

import argparse
import sys
from collections import Counter
from dataclasses import dataclass, replace
from pathlib import Path

from kernels import Kernel, Recipe, program
from runners import RUNNERS, BuildError, Trial, reference

RIGHT, FLAGGED, WRONG, UNBUILT = "right", "flagged", "wrong", "does not build"


@dataclass(frozen=True)
class Judge:
    decuda: str
    trial: Trial
    target: str

    def verdicts(self, expected: dict[Recipe, str]) -> dict[Recipe, str]:
        recipes = list(expected)
        if not recipes:
            return {}

        def only(some: list[Recipe]) -> dict[Recipe, str]:
            return self.verdicts({each: expected[each] for each in some})

        def in_halves() -> dict[Recipe, str]:
            half = len(recipes) // 2
            return only(recipes[:half]) | only(recipes[half:])

        source, spans = program(recipes)
        try:
            if warned := self.trial.migrate(self.decuda, source, self.target):
                # On SYCL, one flagged kernel may keep the others from building.
                clean = [
                    recipe
                    for recipe, span in zip(recipes, spans, strict=True)
                    if len(recipes) > 1 and not any(line in span for line in warned)
                ]
                rest = in_halves() if clean == recipes else only(clean)
                return dict.fromkeys(recipes, FLAGGED) | rest
            printed = RUNNERS[self.target](self.trial)
        except BuildError as error:
            if len(recipes) > 1:
                return in_halves()
            log = self.trial.folder / f"{self.target}-{recipes[0].seed}.log"
            log.write_text(str(error))
            return {recipes[0]: UNBUILT}
        if len(printed) < len(recipes) and len(recipes) > 1:
            # A driver compiles many kernels at once, so another may be at fault.
            found = in_halves()
            if all(each in (RIGHT, FLAGGED) for each in found.values()):
                found[recipes[len(printed)]] = WRONG
            return found
        return {
            recipe: RIGHT if checksum == expected[recipe] else WRONG
            for recipe, checksum in zip(recipes, [*printed, "crashed"], strict=False)
        }


def checksums(trial: Trial, recipes: list[Recipe]) -> dict[Recipe, str]:
    printed = reference(trial, program(recipes)[0])
    if len(printed) < len(recipes):
        sys.exit(f"the reference fails for {recipes[len(printed)]}")
    return dict(zip(recipes, printed, strict=True))


def reduced(judge: Judge, recipe: Recipe) -> Recipe:
    """Leaves out all that the failure does not need. A round is one program."""

    def failing(omissions: list[set[int]]) -> list[Recipe]:
        tries = [replace(recipe, omitted=recipe.omitted | each) for each in omissions]
        found = judge.verdicts(checksums(judge.trial, tries))
        return [each for each in tries if found[each] in (WRONG, UNBUILT)]

    while True:
        whole = Kernel(recipe)
        singles = [
            {number}
            for number in range(whole.numbered, 0, -1)
            if Kernel(replace(recipe, omitted=recipe.omitted | {number})).lines
            != whole.lines
        ]
        spare = [max(each.omitted - recipe.omitted) for each in failing(singles)]
        if not spare:
            return recipe
        recipe = failing([set(spare[: size + 1]) for size in range(len(spare))])[-1]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("decuda", help="the program to test")
    parser.add_argument("folder", type=Path, help="where to work")
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--count", type=int, default=100, help="how many kernels")
    parser.add_argument("--size", type=int, default=50, help="kernels in a program")
    parser.add_argument("--targets", nargs="+", default=list(RUNNERS), choices=RUNNERS)
    parser.add_argument("--reduce", action="store_true", help="write each failure")
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)

    totals: dict[str, Counter[str]] = {each: Counter() for each in options.targets}
    seeds = range(options.first, options.first + options.count)
    for start in seeds[:: options.size]:
        trial = Trial(options.folder.resolve(), start // options.size)
        batch = range(start, min(start + options.size, seeds.stop))
        expected = checksums(trial, [Recipe(seed) for seed in batch])
        for target, total in totals.items():
            judge = Judge(options.decuda, trial, target)
            for recipe, verdict in judge.verdicts(expected).items():
                total[verdict] += 1
                if verdict != RIGHT:
                    print(f"seed {recipe.seed}, {target}: {verdict}", flush=True)
                if options.reduce and verdict in (WRONG, UNBUILT):
                    small = trial.folder / f"{target}-{recipe.seed}.cu"
                    small.write_text(program([reduced(judge, recipe)])[0])
    for target, total in totals.items():
        counts = (f"{total[each]} {each}" for each in (RIGHT, FLAGGED, WRONG, UNBUILT))
        print(f"{target}: {', '.join(counts)}")
    return any(total[WRONG] or total[UNBUILT] for total in totals.values())


if __name__ == "__main__":
    sys.exit(main())
