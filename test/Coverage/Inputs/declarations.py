"""Lists what a set of CUDA headers declares, from Clang's AST and preprocessor."""

import json
import re
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

# What Clang's own __clang_cuda_math_forward_declares.h declares for the device.
FROM_C_LIBRARY = re.compile(
    r"(l|ll)?abs|nanf?|fpclassify|signbit"
    r"|is(finite|inf|nan|normal|unordered|(greater|less)(equal|greater)?)"
)

Node = dict[str, Any]

CUDA_MODE = [
    "-x",
    "cuda",
    "--cuda-host-only",
    "-nocudainc",
    "-nocudalib",
    "-std=c++17",
    "-w",
]
FUNCTION_KINDS = {"FunctionDecl", "CXXMethodDecl", "CXXConversionDecl"}
TYPE_KINDS = {"CXXRecordDecl", "TypedefDecl", "TypeAliasDecl"}


@dataclass
class Function:
    name: str
    file: Path
    result: str
    parameters: list[str]
    required: int
    sides: list[str]
    # Only those without a default; None if this is no template.
    template_parameters: list[str] | None
    qualifiers: str


@dataclass
class Field:
    path: str
    type: str

    @property
    def name(self) -> str:
        return self.path.rpartition(".")[2]


@dataclass
class Type:
    name: str
    file: Path
    is_template: bool = False
    is_complete: bool = False
    aliased: str = ""
    fields: list[Field] = field(default_factory=list)
    methods: list[Function] = field(default_factory=list)
    enumerators: dict[str, int] = field(default_factory=dict)


@dataclass
class Macro:
    name: str
    file: Path
    takes_arguments: bool
    body: str


@dataclass
class Declarations:
    functions: list[Function] = field(default_factory=list)
    types: dict[str, Type] = field(default_factory=dict)
    # Variables, namespaces and the enumerators of unnamed enums.
    others: set[str] = field(default_factory=set)
    macros: dict[str, Macro] = field(default_factory=dict)

    def enumerators(self) -> set[str]:
        return {name for type in self.types.values() for name in type.enumerators}


def run(*command: str | Path) -> str:
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    if result.returncode != 0:
        raise SystemExit(f"{result.stderr}failed: {' '.join(map(str, command))}")
    return result.stdout


def children(node: Node, *kinds: str) -> list[Node]:
    return [child for child in node.get("inner", []) if child.get("kind") in kinds]


def parse_ast(text: str) -> Node:
    """Gives each location its file, which Clang prints only when it changes."""
    current = ""

    def restore_file(node: Node) -> Node:
        nonlocal current
        if "offset" in node:
            current = node.get("file", current)
            return {"file": current}
        return node.get("expansionLoc", node)  # type: ignore[no-any-return]

    return json.loads(text, object_hook=restore_file)  # type: ignore[no-any-return]


def read_function(node: Node, scope: str, template: Node | None) -> Function:
    parameters = children(node, "ParmVarDecl")
    signature = node["type"]["qualType"]
    sides = ["device"] if children(node, "CUDADeviceAttr") else []
    if children(node, "CUDAHostAttr") or not sides:
        sides.insert(0, "host")
    deduced = template and [
        parameter.get("name", "")
        for parameter in children(
            template, "TemplateTypeParmDecl", "NonTypeTemplateParmDecl"
        )
        if "defaultArg" not in parameter
    ]
    return Function(
        name=scope + node["name"],
        file=Path(node["loc"]["file"]).resolve(),
        result=signature.partition("(")[0].strip(),
        parameters=[p["type"]["qualType"].replace(" _Nonnull", "") for p in parameters],
        required=sum("init" not in parameter for parameter in parameters),
        sides=sides,
        template_parameters=None if template is None else deduced or [],
        qualifiers=signature.rpartition(")")[2].strip(),
    )


def public_members(record: Node) -> Iterator[Node]:
    public = record.get("tagUsed") != "class"
    for member in record.get("inner", []):
        if member["kind"] == "AccessSpecDecl":
            public = member["access"] == "public"
        elif public and not member.get("isImplicit"):
            yield member
        elif public and member["kind"] == "FieldDecl":
            yield member  # Holds an anonymous union.


def read_fields(record: Node, prefix: str = "") -> Iterator[Field]:
    unnamed: Node = {}
    for member in public_members(record):
        if member["kind"] == "CXXRecordDecl" and "name" not in member:
            unnamed = member
        elif member["kind"] == "FieldDecl":
            path, type = prefix + member.get("name", ""), member["type"]["qualType"]
            if "name" not in member:
                yield from read_fields(unnamed, prefix)
            elif "(unnamed " in type:
                yield Field(path, "")
                yield from read_fields(unnamed, path + ".")
            else:
                yield Field(path, type)


def explicit_value(node: Node) -> int | None:
    for child in node.get("inner", []):
        if child["kind"] == "ConstantExpr":
            return int(child["value"])
        if child["kind"] == "ImplicitCastExpr":
            return explicit_value(child)
    return None


def read_enumerators(enum: Node, scope: str) -> dict[str, int]:
    values, value = {}, -1
    for enumerator in children(enum, "EnumConstantDecl"):
        written = explicit_value(enumerator)
        value = value + 1 if written is None else written
        values[scope + enumerator["name"]] = value
    return values


class Reader:
    def __init__(self, folder: Path) -> None:
        self.folder = folder.resolve()
        self.found = Declarations()
        self.wanted: dict[str, bool] = {}

    def wants(self, file: str) -> bool:
        if file not in self.wanted:
            self.wanted[file] = Path(file).resolve().is_relative_to(self.folder)
        return self.wanted[file]

    def type_of(self, node: Node, scope: str) -> Type:
        name = scope + node["name"]
        file = Path(node["loc"]["file"]).resolve()
        return self.found.types.setdefault(name, Type(name, file))

    def read_record(self, node: Node, scope: str) -> Type:
        type = self.type_of(node, scope)
        if node.get("completeDefinition"):
            type.is_complete = True
            type.fields = list(read_fields(node))
            for member in public_members(node):
                if member["kind"] in TYPE_KINDS:
                    self.read_declaration(member, f"{type.name}::")
                template = member if member["kind"] == "FunctionTemplateDecl" else None
                for method in children(member, *FUNCTION_KINDS)[:1] or [member]:
                    if method["kind"] in FUNCTION_KINDS:
                        type.methods.append(read_function(method, "", template))
        return type

    def read_scope(self, parent: Node, scope: str = "") -> None:
        for node in parent.get("inner", []):
            file = node.get("loc", {}).get("file", "")
            if self.wants(file) and not node.get("isImplicit"):
                self.read_declaration(node, scope)

    def read_declaration(self, node: Node, scope: str) -> None:
        kind, name = node["kind"], node.get("name", "")
        if kind == "LinkageSpecDecl" or node.get("isInline"):
            self.read_scope(node, scope)
        elif kind == "NamespaceDecl":
            self.found.others.add(scope + name)
            self.read_scope(node, f"{scope}{name}::")
        elif kind == "VarDecl":
            self.found.others.add(scope + name)
        elif kind == "FunctionDecl" and not children(node, "TemplateArgument"):
            self.found.functions.append(read_function(node, scope, None))
        elif kind == "FunctionTemplateDecl":
            for function in children(node, "FunctionDecl")[:1]:
                self.found.functions.append(read_function(function, scope, node))
        elif kind == "EnumDecl" and not name:
            self.found.others.update(read_enumerators(node, scope))
        elif kind == "EnumDecl":
            inner = f"{scope}{name}::" if "scopedEnumTag" in node else scope
            self.type_of(node, scope).enumerators = read_enumerators(node, inner)
        elif kind == "CXXRecordDecl" and name:
            self.read_record(node, scope)
        elif kind == "ClassTemplateDecl":
            record = children(node, "CXXRecordDecl")[0]
            self.read_record(record, scope).is_template = True
        elif kind == "ClassTemplatePartialSpecializationDecl":
            self.read_record(node, scope)
        elif kind in ("TypedefDecl", "TypeAliasDecl"):
            self.type_of(node, scope).aliased = node["type"]["qualType"]

    def read_macros(self, preprocessed: str) -> None:
        file = ""
        for line in preprocessed.splitlines():
            if marker := re.match(r'# \d+ "(.*)"', line):
                file = marker[1]
            elif define := re.match(r"#define (\w+)(\(.*?\))? ?(.*)", line):
                if self.wants(file):
                    self.found.macros[define[1]] = Macro(
                        define[1], Path(file).resolve(), bool(define[2]), define[3]
                    )
            elif line.startswith("#undef "):
                self.found.macros.pop(line.split()[1], None)


def read(clang: str, folder: Path, source: Path, flags: list[str]) -> Declarations:
    """What `source` gets from the headers under `folder`."""
    command = [clang, *CUDA_MODE, *flags, str(source)]
    reader = Reader(folder)
    reader.read_scope(
        parse_ast(run(*command, "-fsyntax-only", "-Xclang", "-ast-dump=json"))
    )
    reader.read_macros(run(*command, "-E", "-dD"))
    return reader.found


def public_headers(root: Path) -> list[str]:
    folder = root / "lib/Headers/cuda"
    names = (path.relative_to(folder) for path in folder.rglob("*.h"))
    return sorted(str(name) for name in names if name.parts[0] != "parts")


def read_built_in(clang: str, root: Path, scratch: Path) -> Declarations:
    """Everything that lib/Headers declares in CUDA mode."""
    headers = root / "lib/Headers"
    scratch.mkdir(parents=True, exist_ok=True)
    flags = ["-D__CUDACC__", "-D__NVCC__"]
    flags += ["-isystem", f"{headers}/cuda", "-isystem", f"{headers}/supplement"]

    # What comes from a precompiled header is not dumped, which saves seconds.
    standard, precompiled = scratch / "standard.cu", scratch / "standard.pch"
    standard.write_text('#include "parts/implicit_includes.h"\n')
    emit = ["-S", "-Xclang", "-emit-pch", "-o", str(precompiled)]
    run(clang, *CUDA_MODE, *flags, *emit, standard)

    source = scratch / "headers.cu"
    names = ["cuda_runtime.h", "decuda_supplement.h", *public_headers(root)]
    source.write_text("".join(f"#include <{name}>\n" for name in names))
    flags += ["-Xclang", "-include-pch", "-Xclang", str(precompiled)]
    return read(clang, headers, source, flags)
