"""Writes OpenCL C from the rules for device code.

Usage: generate.py DECUDA CLANG ROOT SCRATCH [TEMPLATE...]

SCRATCH/uses/ gets a use of each rule, for every overload and address space, in
a file for each set of headers, and SCRATCH/host_uses.cpp each name of the
host's support code that a rule has. Each TEMPLATE is copied to SCRATCH with its
`@name(arguments)` or `@name<parameters>(arguments)` replaced, where `parameters`
is a regular expression that picks an overload. A method's object comes first.
"""

import re
import sys
from pathlib import Path

from device_rules import GROUPS, Rule, Rules, Signature, Use, bare, is_passed_as_pointer

# The emitter writes these itself.
NOT_BY_RULE = {"printf"}
HIDDEN = ["__local ulong *decuda_warp", "__global int *decuda_status", "bool active"]


def use_of(rules: Rules, name: str, signature: Signature, use: Use) -> str:
    """A function that also checks the size of the result."""
    declared = list(HIDDEN)
    for index, type in enumerate(signature.parameters):
        device = rules.device_type(type, use.includes)
        if type == "const char *" and "assert" in name:
            use.arguments.append('"text"')
            continue
        space = "private" if index > 0 and "_atomic" in name else use.space
        star = f"__{space} {device} *" if is_passed_as_pointer(type) else device
        declared.append(f"{star} a{index}")
        use.arguments.append(f"a{index}")
    if signature.owner:
        device = rules.device_type(signature.owner, use.includes)
        declared.append(f"{device} {'*' * signature.changes_object}object")
        use.this = "object"
    call = rules.apply(name, signature, use)
    body = f"{call};"
    if bare(signature.result) != "void":
        # A class may have a type of its own by that name.
        nested = f"{name.rpartition('::')[0]}::{signature.result}"
        is_nested = rules.apis.get(nested, {}).get("kind") == "type"
        written = nested if is_nested else signature.result
        result = rules.device_type(written, use.includes)
        # An int that is 0 or 1 may stand for a bool.
        if result != "bool":
            body = f"char same[sizeof({call}) == sizeof({result}) ? 1 : -1];"
        body += f" {result} result = {call};"
    return f"({', '.join(declared)}) {{ {body} }} // {name}"


def spaces_of(name: str, signature: Signature) -> list[str]:
    if not any(map(is_passed_as_pointer, signature.parameters)):
        return ["private"]
    if name.startswith("__vib"):
        return ["private"]
    shared = "atomic" in name
    return ["global", "local"] if shared else ["global", "local", "private"]


def has_device_form(rule: Rule) -> bool:
    """The portable ones are run by test/Programs."""
    return not {"unsupported", "source"} & rule.keys() and "decuda::" not in str(rule)


def write_host_uses(rules: Rules, path: Path) -> None:
    headers, names = set(), set()
    for api in rules.apis.values():
        rule = api["targets"].get("opencl", {})
        for each in [rule, *rule.get("cases", [])]:
            if "source" in each:
                continue
            headers |= {name for name in each.get("include", []) if name.endswith(".h")}
            text = each.get("name", "") + " " + each.get("call", "")
            names |= set(re.findall(r"decuda::[\w:]+", text)) - {"decuda::groups"}
    lines = [f'#include "{name.removeprefix("decuda/")}"' for name in sorted(headers)]
    lines += [f"namespace n{i} {{ using {n}; }}" for i, n in enumerate(sorted(names))]
    path.write_text("\n".join(lines) + "\n")


def write_uses(rules: Rules, folder: Path) -> None:
    files: dict[frozenset[str], list[str]] = {}
    for name, api in rules.apis.items():
        rule = api["targets"].get("opencl", {})
        # The portable libraries declare their names, and test/Libraries runs them.
        if name in NOT_BY_RULE or api["in_library"]:
            continue
        if "unsupported" in rule and "cases" not in rule:
            continue
        if "sycl" in api["targets"] and not rule and "SYCL" not in name:
            sys.exit(f"{name} has no rule for OpenCL")
        if api["kind"] in ("type", "constant", "variable"):
            chosen = rules.rule(name, [])
            if has_device_form(chosen):
                # A type may be incomplete, as cudaArray is.
                star = " *" if api["kind"] == "type" else ""
                text = f"(void) {{ sizeof({chosen['name']}{star}); }} // {name}"
                files.setdefault(frozenset(chosen.get("include", [])), []).append(text)
        signatures = rules.signatures.get(name, [])
        if not signatures and api["kind"] == "function" and ".clh" in str(rule):
            sys.exit(f"{name} has no known overload")
        for signature in signatures:
            chosen = rules.rule(name, signature.parameters)
            # That type is flagged where it is declared.
            if not has_device_form(chosen) or "tile_memory" in str(signature):
                continue
            for space in spaces_of(name, signature):
                use = Use([], space=space)
                text = use_of(rules, name, signature, use)
                files.setdefault(frozenset(use.includes), []).append(text)

    folder.mkdir()
    for number, (includes, uses) in enumerate(files.items()):
        lines = [f'#include "{header}"' for header in sorted(includes)]
        lines += [f"void use{index}{text}" for index, text in enumerate(uses)]
        (folder / f"{number}.cl").write_text("\n".join(lines) + "\n")
    print(sum(map(len, files.values())), "uses")


def split_arguments(text: str, start: int) -> tuple[list[str], int]:
    """Those after an opening parenthesis, and where the call ends."""
    arguments, depth = [], 0
    for at in range(start, len(text)):
        if depth == 0 and text[at] in ",)":
            arguments.append(text[start:at].strip())
            start = at + 1
            if text[at] == ")":
                return [each for each in arguments if each], start
        depth += (text[at] in "({") - (text[at] in ")}")
    raise ValueError("a call does not end")


def expand(rules: Rules, text: str) -> str:
    includes: set[str] = set()
    call = re.compile(r"@([\w:]+(?:[-+*/=!]+| [\w ]+)?)(?:<(.*?)>)?(?:\[(\w+)\])?\(")
    # From the end, so that arguments come first.
    while (start := text.rfind("@")) >= 0:
        match = call.match(text, start)
        assert match, text[start : start + 40]
        name = match[1].replace("cg::", GROUPS)
        arguments, end = split_arguments(text, match.end())
        signature = next(
            each
            for each in rules.signatures[name]
            if re.search(match[2] or "", ", ".join(each.parameters))
            and len(each.parameters) + bool(each.owner) == len(arguments)
        )
        use = Use([], arguments.pop(0) if signature.owner else "", includes=includes)
        if match[3]:
            setattr(use, "size" if match[3].isdigit() else "space", match[3])
        for type, argument in zip(signature.parameters, arguments, strict=True):
            is_number = re.fullmatch(
                "(unsigned|int|long|short|float|double| )+", bare(type)
            )
            if is_number and not is_passed_as_pointer(type):
                argument = f"({rules.device_type(type, includes)})({argument})"
            use.arguments.append(argument)
        replaced = rules.apply(name, signature, use)
        # Failures are reported by line.
        lost = text.count("\n", start, end) - replaced.count("\n")
        text = text[:start] + replaced + "\n" * lost + text[end:]
    header = "".join(f'#include "{each}"\n' for each in sorted(includes))
    return f"{header}#line 1\n{text}"


def main() -> None:
    decuda, clang, root, scratch, *templates = sys.argv[1:]
    rules = Rules(decuda, clang, Path(root), Path(scratch))
    write_uses(rules, Path(scratch) / "uses")
    write_host_uses(rules, Path(scratch) / "host_uses.cpp")
    for template in map(Path, templates):
        (Path(scratch) / template.stem).write_text(expand(rules, template.read_text()))


if __name__ == "__main__":
    main()
