"""Prints docs/api-coverage.md from the mappings that a build has.

Usage: coverage.py DECUDA_CLANG
"""

import csv
import json
import subprocess
import sys
from collections import Counter
from pathlib import Path
from typing import Any

TARGETS = {"hip": "HIP", "sycl": "SYCL", "opencl": "OpenCL", "rust": "Rust"}
OPENING = """\
# API coverage

How many of CUDA's names have a counterpart in each target: functions, types, members,
constants, macros and headers. A use of any other is flagged. A name counts if some use
of it migrates, with the newest ROCm. `decuda-clang list-apis NAME` shows what one name
becomes, or why it has no counterpart.

This page is generated from the [mappings](mappings.md):

```sh
python3 tools/coverage.py build/bin/decuda-clang > docs/api-coverage.md
```

## Names that real programs use

`tools/api-usage.tsv` has each name that three or more of 727 programs use: the 529 of
HeCBench at f27000a, and the 198 of NVIDIA's cuda-samples at c94ff36. They were counted
by regular expression over all `#if` branches, so the counts are approximate.
"""
FAMILIES = """
## All names

A dash is a family that has no rules for the target, as the C++ targets need none for
the C++ library.
"""


def is_mapped(rule: dict[str, Any]) -> bool:
    return any("unsupported" not in item for item in [rule, *rule.get("cases", [])])


def row(title: str, apis: list[dict[str, Any]]) -> str:
    rules = [item for api in apis for item in api["targets"].items()]
    known = {target for target, _ in rules}
    mapped = Counter(target for target, rule in rules if is_mapped(rule))
    cells = [f"{mapped[target]:,}" if target in known else "-" for target in TARGETS]
    return f"| {' | '.join([title, f'{len(apis):,}', *cells])} |"


def print_heading(first: str) -> None:
    print(f"| {first} | Names | {' | '.join(TARGETS.values())} |")
    print("| --- |" + " ---: |" * (len(TARGETS) + 1))


def print_usage(decuda: str) -> None:
    with Path(__file__).with_name("api-usage.tsv").open() as file:
        lines = csv.DictReader(file, delimiter="\t")
        programs = {line["name"]: int(line["programs"]) for line in lines}
    # It exits with 1, since it knows nothing of some names.
    listed = subprocess.run(
        [decuda, "list-apis", "--json", *programs], capture_output=True, check=False
    )
    covered = {
        (api["name"], target)
        for api in json.loads(listed.stdout)["apis"]
        for target, rule in api["targets"].items()
        if is_mapped(rule)
    }

    def print_shares(title: str, weights: dict[str, int]) -> None:
        shares = [
            sum(weight for name, weight in weights.items() if (name, target) in covered)
            / sum(weights.values())
            for target in TARGETS
        ]
        cells = " | ".join(f"{share:.1%}" for share in shares)
        print(f"| {title} | {len(weights)} | {cells} |")

    print_heading("Used by")
    for least in (30, 10, 3):
        used = [name for name, count in programs.items() if count >= least]
        print_shares(f"{least} programs or more", dict.fromkeys(used, 1))
    print_shares("3 or more, each name weighted by its programs", programs)


def main(decuda: str) -> None:
    apis = json.loads(subprocess.check_output([decuda, "list-apis", "--json"]))["apis"]
    # These names are our own, not CUDA's.
    internal = {"tuned libraries", "inline PTX", "texture support"}
    internal |= {"threads", "tracing"}
    apis = [api for api in apis if api["family"] not in internal]
    print(OPENING)
    print_usage(decuda)
    print(FAMILIES)
    print_heading("Family")
    for family in sorted({api["family"] for api in apis}, key=str.lower):
        print(row(family, [api for api in apis if api["family"] == family]))
    print(row("**All**", apis))


if __name__ == "__main__":
    main(*sys.argv[1:])
