"""Prints docs/api-coverage.md from the mappings that a build has.

Usage: coverage.py DECUDA_CLANG
"""

import json
import subprocess
import sys
from collections import Counter
from typing import Any

TARGETS = {"hip": "HIP", "sycl": "SYCL", "opencl": "OpenCL", "rust": "Rust"}
OPENING = """\
# API coverage

How many of each family's names have a counterpart in each target: functions, types,
members, constants, macros and headers. A use of any other is flagged. A name counts if
some use of it migrates, with the newest ROCm. A dash is a family that has no rules for
the target, as the C++ targets need none for the C++ library. `decuda-clang list-apis
NAME` shows what one name becomes, or why it has no counterpart.

This page is generated from the [mappings](mappings.md):

```sh
python3 tools/coverage.py build/bin/decuda-clang > docs/api-coverage.md
```
"""


def is_mapped(rule: dict[str, Any]) -> bool:
    return any("unsupported" not in item for item in [rule, *rule.get("cases", [])])


def row(title: str, apis: list[dict[str, Any]]) -> str:
    rules = [item for api in apis for item in api["targets"].items()]
    known = {target for target, _ in rules}
    mapped = Counter(target for target, rule in rules if is_mapped(rule))
    cells = [f"{mapped[target]:,}" if target in known else "-" for target in TARGETS]
    return f"| {' | '.join([title, f'{len(apis):,}', *cells])} |"


def main(decuda: str) -> None:
    apis = json.loads(subprocess.check_output([decuda, "list-apis", "--json"]))["apis"]
    # These names are our own, not CUDA's.
    internal = {"tuned libraries", "inline PTX", "texture support"}
    internal |= {"threads", "tracing"}
    apis = [api for api in apis if api["family"] not in internal]
    print(OPENING)
    print(f"| Family | Names | {' | '.join(TARGETS.values())} |")
    print("| --- |" + " ---: |" * (len(TARGETS) + 1))
    for family in sorted({api["family"] for api in apis}, key=str.lower):
        print(row(family, [api for api in apis if api["family"] == family]))
    print(row("**All**", apis))


if __name__ == "__main__":
    main(*sys.argv[1:])
