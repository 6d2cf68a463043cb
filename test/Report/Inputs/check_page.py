"""Uses the pages that page.test has made in the working folder."""

import json
import re
import time
from pathlib import Path
from urllib.parse import urlencode

import browser
from browser import Browser

PAGE = Path("out/report.html")
ROWS = "#files tbody tr"
NAMES = "#files tbody th"


def expect(found: object, wanted: object) -> None:
    assert found == wanted, f"\n found: {found!r}\nwanted: {wanted!r}"


def side(page: Browser, column: int) -> list[str]:
    """The lines of the source (0) or the output (1)."""
    cells = f".row:not(.names) > :nth-child({2 * column + 2}):not(.blank)"
    script = f"[...document.querySelectorAll('{cells}')].map(cell => cell.textContent)"
    return list(page.evaluate(script))


def focused(page: Browser) -> str:
    return " ".join(page.evaluate("document.activeElement.innerText").split())


def check_overview(page: Browser) -> None:
    page.open(PAGE)
    expect(page.texts("#files thead th"), ["File", "HIP", "SYCL", "OpenCL", "Rust"])
    expect(
        page.texts(ROWS),
        [
            "syntax #1.cu" + " failed" * 4,
            "lane.cuh" + " needs-work" * 4,
            "lanes.cu" + " needs-work" * 4,
            "solver.cu" + " needs-work" * 4,
            "<b>.cuh" + " complete" * 4,
            "good.cu" + " complete" * 4,
        ],
    )
    card = "#targets section:first-child"
    expect(page.texts(f"{card} h2"), ["HIP 33% complete"])
    expect(page.texts(f"{card} .blocker .count"), ["3", "1", "1", "1"])
    assert "the register '%smid'" in page.texts(f"{card} .reason")[0]
    bars = f"[...document.querySelectorAll('{card} .bar')]"
    widths = page.evaluate(f"{bars}.map(bar => bar.getBoundingClientRect().width)")
    expect(round(widths[0] / widths[1]), 3)
    expect(page.texts("#verified"), [])


def check_filters(page: Browser) -> None:
    # Three counts come before the first bar.
    page.press("Tab", "Tab", "Tab", "Tab", "Enter")
    expect(page.texts("#files thead th"), ["File", "HIP"])
    inheriting = ["lanes.cu through a header", "solver.cu through a header"]
    expect(page.texts(NAMES), ["lane.cuh", *inheriting])
    page.click("#entry summary")
    entry = page.texts("#entry")[0]
    assert "HIP: Rewrite it" in entry and "SYCL:" not in entry, entry

    page.press("/", "j")
    expect(page.texts("#count"), ["0 of 6 files"])
    page.open(PAGE)
    page.evaluate("document.querySelector('[name=status]').focus()")
    page.press("ArrowDown")
    expect(page.texts(NAMES), ["<b>.cuh", "good.cu"])
    page.press("Tab", "Tab", "G", "o", "Enter")
    expect((page.texts(NAMES), focused(page)), (["good.cu"], "good.cu"))


def check_edits(page: Browser) -> None:
    page.press("Enter")
    expect(page.texts("#file h1"), ["good.cu"])
    assert "cudaFree" in page.texts("del") and "hipFree" in page.texts("ins")
    assert "return" in page.texts(".keyword") and "7" in page.texts(".number")
    assert '"</SCRIPT >"' in page.texts(".string")
    assert "cudaFree(p); hipFree(p);" in page.texts(".row")
    page.press("t", "t", "t", "t")
    assert any(re.search(r"threadIdx.*thread_idx", row) for row in page.texts(".row"))
    assert "threadIdx" in page.texts("del") and "thread_idx" in page.texts("ins")
    page.press("Escape")
    expect((page.texts(NAMES), focused(page)), (["good.cu"], "good.cu"))


def check_text(page: Browser) -> None:
    """Both sides are the files on the disk, whatever those hold."""

    def lines(path: Path) -> list[str]:
        return path.read_text("utf-8", "replace").splitlines()

    report = json.loads(Path("out/migration-report.json").read_text("utf-8"))
    for file in report["files"]:
        if file["path"] not in ("good.cu", "<b>.cuh"):
            continue
        for target, outcome in file["targets"].items():
            for output in outcome["outputs"]:
                ending = ".cl" if output.endswith(".cl") else ""
                page.open(PAGE, f"file={file['path']}&output={target}{ending}")
                expect(side(page, 0), lines(Path("project", file["path"])))
                expect(side(page, 1), lines(Path("out", output)))
    expect(page.evaluate("document.title"), "good.cu - migration report")
    expect(page.evaluate("document.querySelectorAll('img, b').length"), 0)


def check_diagnostics(page: Browser) -> None:
    def line_above() -> str:
        script = "document.activeElement.previousSibling.children[1].textContent"
        return str(page.evaluate(script))

    page.open(PAGE)
    page.press("/", "Enter", "j", "k", "Enter", "n")
    assert focused(page).startswith("2:10 error: expected '}' [parse-error] Fix")
    assert "syntax #1.cu:1:36: note: to match this '{'" in focused(page)
    expect((line_above(), side(page, 1)), ("  *p = 1;", []))

    page.press("j", "n")
    assert focused(page).startswith("3:25 warning: inline PTX runs only on NVIDIA")
    assert "asm(" in line_above()
    page.press("Tab", "Enter")
    assert "__builtin_amdgcn_" in page.texts(".diagnostic")[0]

    page.press("j", "j", "p")
    assert "'cudnn.h' was not found" in focused(page) and "--cuda-path" in focused(page)
    assert "It includes lane.cuh" in page.texts("#problems")[0]


def check_header_branch(page: Browser) -> None:
    branch = Path("branch-out/report.html")
    for name, takes_status in (("with.cu", True), ("without.cu", False)):
        page.open(branch, urlencode({"file": name, "output": "hip"}))
        expect("It includes both.h" in page.texts("#problems")[0], takes_status)


def check_paths(page: Browser) -> None:
    for typed in ("./good.cu", "/home/me/project/good.cu:3:1:", r'"C:\src\good.cu"'):
        page.open(PAGE, urlencode({"path": typed}))
        expect(page.texts(NAMES), ["good.cu"])


def check_narrow(page: Browser) -> None:
    overflows = "document.documentElement.scrollWidth > innerWidth"
    for width in (1024, 360):
        page.resize(width, 500)
        page.open(PAGE)
        page.evaluate("scrollTo(0, 0)")
        assert not page.is_in_sight("#files")
        page.click(".blocker")
        assert page.is_in_sight("#entry > div") and page.is_in_sight("#files")
        assert not page.evaluate(overflows)
        page.open(PAGE, "file=solver.cu")
        assert not page.evaluate(overflows)
        page.click("[data-key=n]")
        assert "[missing-header]" in focused(page) or "[library]" in focused(page)
    page.resize(1280, 800)


def check_pairs(page: Browser) -> None:
    """Each statement of pairs.cu has a number of its own."""
    script = (
        "[...document.querySelectorAll('.row:not(.names)')].map(({children}) =>"
        " [children[1].textContent, children[1].dataset.origin,"
        " children[3].textContent])"
    )
    source = Path("pairs/pairs.cu").read_text("utf-8").splitlines()
    for folder, output in (
        ("pairs-out", "opencl.cl"),
        ("pairs-out", "rust"),
        ("formatted", "rust"),
    ):
        page.open(Path(folder, "report.html"), f"file=pairs.cu&output={output}")
        paired = set()
        for left, origin, right in page.evaluate(script):
            if number := re.search(r"\b70\d\b", right):
                line = source[int(origin.split()[-1]) - 1] if origin else left
                assert number[0] in line, (output, line, right)
                paired.add(number[0])
        expect(paired, {f"70{digit}" for digit in range(1, 8)})


def check_targets(page: Browser) -> None:
    page.open(Path("pairs-out/report.html"), "file=pairs.cu&output=opencl.cl")
    page.press("k")
    expect(page.texts("#file h1"), ["host.cu"])
    expect(page.texts("#outputs [aria-current]"), ["OpenCL complete"])
    page.press("j")
    expect(page.texts("#outputs [aria-current]"), ["OpenCL .cl"])

    # Only HIP has trouble with newer.cu.
    page.open(Path("pairs-out/report.html"), "target=hip")
    expect(page.texts(NAMES)[0], "newer.cu")
    page.open(Path("pairs-out/report.html"), "target=opencl")
    expect(page.texts(NAMES), ["a_reviewed.cu", "host.cu", "newer.cu", "pairs.cu"])
    expect(page.texts(ROWS)[0], "a_reviewed.cu complete 1 reviewed")
    page.open(Path("pairs-out/report.html"), "file=a_reviewed.cu")
    assert page.texts(".diagnostic.reviewed")[0].startswith("2:26 reviewed: inline PTX")


def check_large(page: Browser) -> None:
    start = time.monotonic()
    large = Path("large-out/report.html")
    page.open(large)
    print(f"2,001 files open in {time.monotonic() - start:.2f} s")
    expect(page.texts("#targets h2"), ["HIP 99% complete"])
    expect(page.texts("#count"), ["2,001 of 2,001 files"])
    assert page.evaluate("find('999.cuh')")
    page.press("/", "2", "0", "0", "0", "Enter", "Enter", "n")
    assert focused(page).startswith("3000:23 warning")
    assert page.evaluate("find('// 1600', false, false, true)")

    page.evaluate("document.getElementById('line-1500').scrollIntoView()")
    page.settle()
    fragment = page.evaluate("location.hash.slice(1)")
    assert re.search(r"line=1(49\d|500)", fragment), fragment
    page.open(PAGE)
    page.open(large, fragment)
    assert page.is_in_sight("#line-1500")


def main() -> None:
    with browser.start() as page:
        check_overview(page)
        check_filters(page)
        check_edits(page)
        check_text(page)
        check_diagnostics(page)
        check_header_branch(page)
        check_paths(page)
        check_narrow(page)
        check_pairs(page)
        check_targets(page)
        check_large(page)
        expect(page.seen("Runtime.exceptionThrown", "Log.entryAdded"), [])
        requests = page.seen("Network.requestWillBeSent")
        expect({Path(item["request"]["url"]).name for item in requests}, {PAGE.name})


if __name__ == "__main__":
    main()
