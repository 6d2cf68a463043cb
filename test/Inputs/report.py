"""Prints a migration report with a line for each file and each diagnostic.

Usage: report.py OUT
"""

import json
import sys
from pathlib import Path


def main(folder: str) -> None:
    report = json.loads(Path(folder, "migration-report.json").read_text("utf-8"))
    for file in report["files"]:
        for target, result in file["targets"].items():
            print(file["path"], target, result["status"], *result["outputs"])
            for item in result["diagnostics"]:
                print("  {line}:{column} {severity} {id}".format(**item))


if __name__ == "__main__":
    main(*sys.argv[1:])
