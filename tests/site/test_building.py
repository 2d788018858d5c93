"""`cucu build` and `cucu serve`, for real, on a corpus of one game."""

import lzma
import os
import re
import signal
import socket
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from io import BytesIO
from urllib.request import ProxyHandler, build_opener

import pytest
from pypdf import PdfReader

from cucu_docs.analysis import cache
from cucu_docs.corpus import Corpus
from cucu_docs.site import Edition, Pdf, downloads
from cucu_docs.site.building import CannotBuild
from cucu_docs.site.staging import mark, staged
from tests.site.support import CUCU, Parsed, cucu
from tests.support import ROOT, edit, write_variant


def contents(folder):
    return {file: file.is_file() and file.read_bytes() for file in folder.rglob("*")}


@pytest.fixture
def earlier(tmp_path):
    """An earlier site, with a file that its owner has added."""
    site = tmp_path / "site"
    (site / "gone").mkdir(parents=True)
    (site / "index.html").write_text("old")
    mark(site)
    (site / "CNAME").write_text("mine")
    return site


def test_a_build_has_real_pdfs_checks_and_odds_and_replaces_only_its_own(small_rules, earlier):
    done = cucu("--rules", small_rules, "build", cwd=earlier.parent)
    assert (done.returncode, done.stderr) == (0, "")
    assert [file.name for file in (earlier / "variants").glob("*/")] == ["le-her"]
    assert (earlier / "CNAME").read_text() == "mine" and not (earlier / "gone").exists()
    pdfs = list(earlier.rglob("*.pdf"))
    # A sheet, a table card, two packs, the booklet and the questionnaire, in four versions each.
    assert len(pdfs) == 6 * 2 * 2 and all(PdfReader(file).pages for file in pdfs)
    letter = PdfReader(earlier / "downloads/le-her/le-her-sheet-it-letter.pdf").pages[0]
    assert letter.mediabox.width == 612 and "mazziere" in letter.extract_text()
    page = (earlier / "variants/le-her/index.html").read_text(encoding="utf-8")
    assert 'class="chart"' in page and "pending" not in page.lower()
    assert "1 of 1 variant passed" in (earlier / "checks/index.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("rules: {ties: all-pays}", "Did you mean 'all-pay'?"),
        (
            "examples: [{cards: [2, 9], wants: {}, expect: {cards: [9, 2]}}]",
            "cucu check village",
        ),
    ],
)
def test_a_failed_build_leaves_the_earlier_site(small_rules, earlier, body, message):
    write_variant(small_rules, body, extends="le-her")
    before = contents(earlier)
    done = cucu("--rules", small_rules, "build", "--out", earlier, cwd=earlier.parent)
    assert done.returncode == 1
    assert "village.yaml:6:" in done.stderr and message in done.stderr
    assert "Traceback" not in done.stderr
    assert contents(earlier) == before


def test_a_build_refuses_a_folder_that_is_not_a_site(tmp_path, run):
    (tmp_path / "index.html").write_text("my own")
    result = run("build", "--out", tmp_path)
    assert result.exit_code == 1 and "new or empty folder" in result.output
    assert contents(tmp_path) == {tmp_path / "index.html": b"my own"}


def test_a_build_does_not_overwrite_what_the_owner_added(earlier):
    before = contents(earlier)
    with pytest.raises(CannotBuild, match="CNAME"), staged(earlier) as folder:
        folder.mkdir()
        (folder / "CNAME").write_text("ours")
    assert contents(earlier) == before


def test_what_a_killed_build_left_is_cleared_away(earlier):
    (earlier / ".building-old").mkdir()
    with staged(earlier) as folder:
        folder.mkdir()
    assert [entry.name for entry in earlier.iterdir()] == ["CNAME"]


def test_a_failed_first_build_leaves_no_folder(tmp_path):
    with pytest.raises(KeyboardInterrupt), staged(tmp_path / "site"):
        raise KeyboardInterrupt
    assert contents(tmp_path) == {}


def test_a_pdf_is_printed_again_only_when_its_own_files_change(small_rules, monkeypatch, tmp_path):
    monkeypatch.setenv("CUCU_WORKERS", "1")
    monkeypatch.setenv("CUCU_CACHE_DIR", str(tmp_path / "cache"))
    printed = []
    monkeypatch.setattr(Pdf, "printed", lambda pdf, *_: printed.append(pdf.variant) or b"%%EOF")
    village = write_variant(small_rules, extends="le-her")
    pdfs = [Pdf("sheet", id, "en", "a4") for id in ("le-her", "village")]
    pdfs.append(Pdf("booklet", "", "en", "a4"))

    def reprinted(changed=None):
        if changed:
            changed.write_bytes(changed.read_bytes() + b"\n")
        printed.clear()
        downloads.print_all(Edition.read(Corpus(small_rules), ROOT), pdfs)
        return printed

    assert reprinted() == ["le-her", "village", ""]
    assert reprinted() == []
    assert reprinted(village) == ["village", ""]
    assert reprinted(small_rules / "variants" / "le-her.yaml") == ["le-her", "village", ""]
    assert reprinted(small_rules / "pictures" / "K.svg") == ["le-her", "village", ""]

    # A pack that another variant declares is as much its own.
    pack = "{id: lent, name: ours, size: 8, copies: 2, cards: [{id: K}, {id: 3}, {id: 2}, {id: A}]}"
    said = "rules: {pack: lent}\n"
    lender = write_variant(small_rules, f"{said}new-packs: [{pack}]", "valley", "le-her")
    write_variant(small_rules, said, extends="le-her")
    assert reprinted() == ["village", ""]
    assert reprinted(lender) == ["village", ""]


@contextmanager
def serving(rules, folder):
    """Yields a function that waits until a page has the given words."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [*CUCU, "--rules", rules, "serve", "--port", str(port)]
    fresh = os.environ | {"CUCU_CACHE_DIR": str(folder / "cache")}
    (folder / "cache").mkdir()
    with suppress(OSError):
        (folder / "cache/runtime").symlink_to(cache.folder() / "runtime", target_is_directory=True)
    server = subprocess.Popen(command, cwd=folder, env=fresh)
    opener = build_opener(ProxyHandler({}))

    def fetch(path, words=""):
        patience = time.monotonic() + 180
        while server.poll() is None and time.monotonic() < patience:
            with suppress(OSError), opener.open(f"http://127.0.0.1:{port}/{path}", None, 60) as got:
                content = got.read()
                if not words or words in Parsed(content.decode()).text:
                    return content
            time.sleep(0.2)
        pytest.fail(f"{path} never said '{words}'.")

    try:
        yield fetch
    finally:
        server.terminate() if sys.platform == "win32" else server.send_signal(signal.SIGINT)
        with suppress(subprocess.TimeoutExpired):
            server.wait(20)
        server.kill()


def test_serving_follows_the_files_and_fills_in_what_is_pending(small_rules, tmp_path):
    with serving(small_rules, tmp_path) as fetch:
        fetch("checks/", "1 of 1 variant passed")
        fetch("variants/le-her/", "Chance of paying")
        file = write_variant(small_rules, "rules: {counters: 7}", extends="le-her")
        fetch("variants/village/", "seven counters")
        page = fetch("it/variants/village/", "sette gettoni").decode()
        assert "livereload" in page.partition("</body>")[0]
        assert fetch(re.search(r"pictures/\w+\.svg", page)[0]).startswith(b"<svg")
        assert b"variants/village/" in fetch("it/search/search_index.json")
        assert b"variants/village/" in fetch("it/compare/picker/village.json")
        assert fetch("downloads/village/village.yaml") == file.read_bytes()
        assert b"village.yaml" in lzma.decompress(fetch("runtime/program.bin"))
        sheet = PdfReader(BytesIO(fetch("downloads/village/village-sheet-en-a4.pdf")))
        assert "seven counters" in " ".join(sheet.pages[0].extract_text().split())
        edit(file, "counters", "conters")
        fetch("variants/village/", "Did you mean 'counters'?")
        fetch("it/variants/village/", ": errore: ")
        fetch("variants/le-her/", "How to play")
        # What the checks find in play is never cached, so it must come from the worker itself.
        edit(file, "conters: 7", "never-pays: [A, 2, 3, 4, 5, 6, 7, 8, 9, 10, J, Q, K]")
        fetch("variants/village/", "This variant fails its checks")
        write_variant(small_rules, "rules: {counters: 5}", extends="le-her")
        assert b"Did you mean" not in fetch("variants/village/", "five counters")


def test_a_port_that_is_taken_is_a_clear_error(small_rules, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = cucu("--rules", small_rules, "serve", "--port", taken.getsockname()[1], cwd=tmp_path)
    assert done.returncode == 1
    assert "Choose another with --port" in done.stderr and "Traceback" not in done.stderr
