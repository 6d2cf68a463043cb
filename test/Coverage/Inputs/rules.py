"""One target's rules in the built-in mappings, as `list-apis` reports them."""

import json
from dataclasses import dataclass
from typing import Any

from declarations import run


@dataclass
class Entry:
    name: str
    kind: str
    family: str
    rule: dict[str, Any]

    def alternatives(self) -> list[dict[str, Any]]:
        return [self.rule, *self.rule.get("cases", [])]

    @property
    def is_mapped(self) -> bool:
        return any("unsupported" not in rule for rule in self.alternatives())

    @property
    def is_mapped_for_oldest_rocm(self) -> bool:
        return any(
            "unsupported" not in rule and "since" not in rule
            for rule in self.alternatives()
        )


def read(decuda: str, target: str = "hip") -> dict[str, Entry]:
    apis = json.loads(run(decuda, "list-apis", "--json"))["apis"]
    return {
        api["name"]: Entry(
            api["name"], api["kind"], api["family"], api["targets"][target]
        )
        for api in apis
        if target in api["targets"]
        # check_library.py has the libraries.
        and not api["in_library"]
        # Only portable code uses these names, and test/Textures runs it.
        and api["family"] != "texture support"
    }
