"""Says which tests lit skipped and why, then counts the results.

Usage: summarize.py RESULTS.json
"""

import json
import sys
from pathlib import Path


def main(results: str) -> None:
    passed = failed = 0
    for test in json.loads(Path(results).read_text())["tests"]:
        if test["code"] == "PASS":
            passed += 1
        elif test["code"] == "UNSUPPORTED":
            print(f"Skipped {test['name']}: {test['output'].strip()}")
        elif test["code"] != "EXCLUDED":
            failed += 1
    print(f"{passed} passed, {failed} failed")


if __name__ == "__main__":
    main(*sys.argv[1:])
