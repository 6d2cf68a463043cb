"""Checks JSON or YAML files against a JSON Schema.

Usage: validate.py SCHEMA FILE...
"""

import json
import sys
from pathlib import Path

import jsonschema  # type: ignore[import-untyped]
import yaml  # type: ignore[import-untyped]


def documents(name: str) -> list[object]:
    text = Path(name).read_text("utf-8")
    if name.endswith(".yaml"):
        return list(yaml.load_all(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader)))
    return [json.loads(text)]


def main(schema_name: str, *names: str) -> int:
    (schema,) = documents(schema_name)
    kind = jsonschema.validators.validator_for(schema)
    kind.check_schema(schema)
    faults = [
        f"{name}: {'/'.join(map(str, fault.absolute_path))}: {fault.message}"
        for name in names
        for document in documents(name)
        for fault in kind(schema).iter_errors(document)
    ]
    print(*faults, sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
