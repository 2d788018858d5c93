"""The guide in each language, followed from a fresh checkout to the one file that is sent."""

import re
import shlex
import shutil
import subprocess

import pytest
import yaml
from pypdf import PdfReader

import cucu_docs
from cucu_docs.corpus import Corpus
from cucu_docs.site import Edition, Site
from tests.support import ROOT, blocks, edit

pytestmark = pytest.mark.slow

GUIDES = {"en": ROOT / "CONTRIBUTING.md", "it": ROOT / "CONTRIBUTING.it.md"}
ALL_WELL = {"en": "0 errors, 0 warnings", "it": "0 errori, 0 avvisi"}
FILE = "rules/variants/borgo-finto.yaml"


def git(*words):
    return subprocess.run(["git", *words], check=True, capture_output=True, text=True).stdout


def keys(text):
    return set(re.findall(r"(?m)^[ #-]*([a-z-]+):", text))


def text_of(pdf):
    return " ".join(" ".join(page.extract_text() for page in PdfReader(pdf).pages).split())


def pages_of(checkout):
    return Site(Edition.read(Corpus(), checkout)).pages


@pytest.fixture
def language():
    return "en"


@pytest.fixture
def walked(run, tmp_path, monkeypatch, language):
    guide = GUIDES[language]
    for folder in "rules", "schema":
        shutil.copytree(ROOT / folder, tmp_path / folder)
    for file in "mkdocs.yml", ".gitignore":
        shutil.copy(ROOT / file, tmp_path)
    monkeypatch.chdir(tmp_path)
    git("init")
    git("add", ".")
    git("-c", "user.name=Test", "-c", "user.email=test@example.org", "commit", "-m", "First")
    filled_in = blocks(guide, "yaml")[0]
    for command in "".join(blocks(guide, "sh")).splitlines():
        result = run(*shlex.split(command.removeprefix("python3 run.py cucu ")))
        assert result.exit_code == 0, result.output
        if " new " in command:
            started = (tmp_path / FILE).read_text(encoding="utf-8")
            assert "$schema=../../schema/variant.schema.json" in started
            assert keys(filled_in) <= keys(started) | set(GUIDES)
            (tmp_path / FILE).write_text(filled_in, encoding="utf-8")
        if " check " in command:
            assert result.stdout.endswith(f"{ALL_WELL[language]}.\n")
            assert ALL_WELL[language] in guide.read_text(encoding="utf-8")
        if " review " in command:
            assert "## `borgo-finto`" in result.stdout
    return tmp_path


def test_the_village_appears_everywhere_from_one_file(walked):
    assert git("ls-files", "--others", "--modified", "--exclude-standard").split() == [FILE]
    pages = pages_of(walked)
    page = pages["variants/borgo-finto/index.md"].html
    assert all(words in page for words in ("Micio", "two counters", "Borgo Finto, December 2026"))
    assert "Assumed" in page
    assert "Farina" not in text_of("borgo-finto.pdf")
    assert "variants/borgo-finto/" in pages["compare/round-games.md"].html
    assert re.search(r'class="map-label"[^>]*>Borgo Finto<', pages["history/index.md"].html)
    assert all(words in text_of("borgo-finto.pdf") for words in ("Micio", "you pay two counters"))
    assert all(words in text_of("borgo-finto-it.pdf") for words in ("Micio", "paghi due gettoni"))


@pytest.mark.parametrize("language", ["it"])
def test_a_village_may_be_written_in_italian_alone(walked):
    assert git("ls-files", "--others", "--modified", "--exclude-standard").split() == [FILE]
    page = pages_of(walked)["variants/borgo-finto/index.md"].html
    assert "two counters" in page and "Si gioca a Natale" in page
    sheet = text_of("borgo-finto-it.pdf")
    assert all(words in sheet for words in ("Micio", "paghi due gettoni", "dicembre 2026"))
    assert "you pay two counters" in text_of("borgo-finto.pdf")


def test_the_guides_have_the_same_outline_and_link_to_forms_that_exist():
    texts = [guide.read_text(encoding="utf-8") for guide in GUIDES.values()]
    english, italian = (re.findall(r"(?m)^#+ \d*", text) for text in texts)
    assert english == italian
    fields = []
    for text in texts:
        ((title, name),) = re.findall(r"\[(.+)\]\(\S+template=(\S+)\)", text)
        form = yaml.safe_load((ROOT / ".github/ISSUE_TEMPLATE" / name).read_bytes())
        assert form["name"] == title
        fields.append([(each.get("id"), each.get("validations")) for each in form["body"]])
    assert fields[0] == fields[1]


@pytest.mark.parametrize(("language", "quoted"), [("en", "“(.+?)”"), ("it", "«(.+?)»")])
def test_the_workshop_comes_first_and_has_the_words_that_are_quoted(language, quoted):
    guide = GUIDES[language].read_text(encoding="utf-8")
    assert guide.index("(docs/manual/workshop.md)") < guide.index("```")
    form = (ROOT / ".github/pull_request_template.md").read_text(encoding="utf-8")
    labels = re.findall(quoted, " ".join((guide + form).split()))
    catalogue = ROOT / "cucu_docs/language/locales" / language / "site-workshop.ftl"
    known = re.findall(r"(?m) = (.+)$", catalogue.read_text(encoding="utf-8"))
    assert len(labels) > 9 and set(labels) <= set(known)


def test_one_change_reaches_the_engine_the_page_and_both_sheets(walked, run):
    deal = {"variant": "borgo-finto", "cards": [9, "cat", 2], "wants": {"A": ["swap"]}}

    def state():
        for language in "en", "it":
            run("sheet", "borgo-finto", "-o", f"{language}.pdf", "--lang", language)
        return (
            cucu_docs.referee(Corpus(), deal)["counters"],
            "pay three counters" in pages_of(walked)["variants/borgo-finto/index.md"].html,
            "pay three counters" in text_of("en.pdf"),
            "paghi tre gettoni" in text_of("it.pdf"),
        )

    assert state() == ([1, 3, 2], False, False, False)
    edit(walked / FILE, "asker-pays: 2", "asker-pays: 3")
    assert state() == ([0, 3, 2], True, True, True)
