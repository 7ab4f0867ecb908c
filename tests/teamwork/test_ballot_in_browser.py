"""The voting page in a real Chromium, opened from the disk with the network off."""

import json
import shutil
from contextlib import ExitStack

import pytest

from odio_desktop.agreement.figures.voters import voter_facts
from odio_desktop.corpus.entries import Guide
from tests.teamwork.ballots import POSTS, TEXTS, ballot_study, votes_in, write_pages

PHONE = {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True}
LAPTOP = {"viewport": {"width": 1366, "height": 768}}
A_SECOND_LATER = (
    "() => { const now = performance.now.bind(performance); performance.now = () => now() + 1000 }"
)
GUIDE = """# Rules

![a picture](picture.png) [a link](other.html) <img src="x.png"> <script>document.title = 2</script>

| Left | Right |
|:--|--:|
| **bold** | `</script>` |
"""


@pytest.fixture(scope="module")
def browser():
    if not (program := shutil.which("chromium")):
        pytest.skip("The voting page's tests need chromium on the PATH.")
    with pytest.importorskip("playwright.sync_api").sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def project(tmp_path):
    with ballot_study(tmp_path / "study.odio") as project:
        action = project.corpus.begin("Expert")
        action.add(Guide(GUIDE))
        project.commit(action.entries)
        yield project


@pytest.fixture
def device(browser):
    """Opens a page on a new device. None may ask for anything but the page, or log an error."""
    faults = []

    def open_page(path, size, locale="en-GB", script=""):
        context = contexts.enter_context(browser.new_context(offline=True, locale=locale, **size))
        context.on("request", lambda each: each.url.endswith(".html") or faults.append(each.url))
        context.on("console", lambda message: faults.append(message.text))
        context.on("weberror", lambda error: faults.append(error.error))
        context.add_init_script(script)
        return Voter(context.new_page(), path, by_touch=size is PHONE)

    with ExitStack() as contexts:
        yield open_page
    assert faults == []


class Voter:
    """Taps on a phone, and presses keys on a laptop."""

    def __init__(self, page, path, by_touch):
        self.page, self.path, self.by_touch = page, path, by_touch
        page.goto(path.as_uri())

    def do(self, selector, *keys):
        if self.by_touch or not keys:
            self.page.evaluate(A_SECOND_LATER)
            (self.page.tap if self.by_touch else self.page.click)(selector)
        else:
            for key in keys:
                self.page.keyboard.press(key)

    def begin(self, name=""):
        if name:
            self.page.fill("#name", name)
        self.do("#accept", "Enter")
        if self.page.is_visible("#guide"):
            self.do("#close-guide", "Enter")
        return self

    @property
    def item(self):
        """Only a text that shows exactly as it was written is found."""
        return {text: item for item, text in TEXTS.items()}[self.page.text_content("#text")]

    def choose(self, *digits):
        for digit in digits:
            self.do(f".choices button:nth-child({digit})", str(digit))

    def confirm(self):
        self.do("#done", "Enter")

    def answer_mildly(self, strength=1):
        self.choose(2)
        self.confirm()
        self.choose(strength)
        self.confirm()
        return {"hate": "no", "tone.irony": "0", "tone.anger": "0", "tone.fear": "0"} | {
            "strength": str(strength),
            "words": [],
        }

    def answer_in_full(self):
        """On the text with emoji."""
        self.choose(1, 2)
        self.page.keyboard.type("1 bs <clase>")
        self.confirm()
        self.choose(1, 2, 3, 1)
        self.confirm()
        self.choose(5, 2)
        self.do("#word-1", "ArrowRight", "ArrowRight", "Space")
        self.choose(1)
        self.do("#word-4", *["ArrowRight"] * 3, "Space")
        self.do("#word-5", "ArrowRight", "Space")
        self.do("#word-7", "ArrowRight", "ArrowRight", "Space")
        self.confirm()
        spans = [("😡", "threat"), ("rata inmunda", "insult"), ("fin", "insult")]
        return {
            **{"hate": "yes", "target": "other:1 bs <clase>", "strength": "5"},
            **{"tone.irony": "0", "tone.anger": "1", "tone.fear": "1"},
            "words": [(at := TEXTS["emoji"].index(words), at + len(words), label) for words, label in spans],
        }

    def save(self, name):
        if not self.page.is_visible("#save"):
            self.do("#open-save")
        with self.page.expect_download() as saving:
            self.do("#download")
        saving.value.save_as(path := self.path.with_name(name))
        return path


def test_three_ballots_import_as_exactly_the_votes_cast(project, device):
    names, cast, files, orders = ["Ana", "Łucja", "</script>"], {}, [], []
    pages = write_pages(project, among=names, checks=1)
    for name, path, size, strength in zip(names, pages, (PHONE, LAPTOP, PHONE), (1, 3, 4), strict=True):
        voter = device(path, size).begin()
        page, order = voter.page, []
        for place in range(len(TEXTS)):
            if name == "Ana" and place == 3:
                page.reload()
                voter.begin()
            order.append(item := voter.item)
            assert page.locator("#text *").count() == 0 and page.title() == "study"
            assert page.locator(".turn p").all_text_contents() == ([POSTS[item]] if item in POSTS else [])
            assert page.get_attribute("#text", "dir") == ("rtl" if item == "arabic" else "ltr")
            assert page.evaluate("document.documentElement.scrollWidth") <= size["viewport"]["width"]
            if (name, item) == ("Łucja", "marks"):
                voter.do("#skip", "s")
                continue
            given = voter.answer_in_full() if item == "emoji" else voter.answer_mildly(strength)
            cast |= {(name, item, key): value for key, value in given.items() if item != "known"}
        assert page.is_visible("#finished")
        files.append(voter.save(f"{len(files)}.json"))
        orders.append(tuple(order))
    summary = project.import_files(files)
    assert votes_in(project) == cast and len(cast) == 14 * 6 + 3
    assert summary.warnings == [] and summary.left_out == {"control task": 3, "skipped": 1}
    assert project.corpus.skippers(project.corpus.items.rows["marks"]) == {"łucja"}
    assert len(set(orders)) > 1 and all(sorted(order) == sorted(TEXTS) for order in orders)
    voters = voter_facts(project.corpus, project.corpus.answers["strength"])["voters"]
    assert {each["name"]: each["checks_passed"] for each in voters} == {"Ana": 1, "Łucja": 1, "</script>": 0}
    assert all(each["seconds_per_item"] > 0 for each in voters)


def test_going_back_changes_and_withdraws_answers_even_with_the_clock_put_back(project, device):
    voter = device(*write_pages(project, questions=["target"]), LAPTOP).begin(" ana  María ")
    first = voter.item
    voter.choose(1, 1)
    second = voter.item
    voter.choose(2)
    earlier = voter.save("z.json")
    voter.page.evaluate("() => { Date.now = () => 5 }")
    voter.do("#go-on")
    voter.do("#back", "b")
    voter.do("#clear")
    voter.do("#back", "b")
    voter.choose(2)
    later = voter.save("a.json")
    project.import_files([earlier])
    assert {(item, key) for _, item, key in votes_in(project)} == {
        (first, "hate"),
        (first, "target"),
        (second, "hate"),
    }
    project.import_files([later])
    assert not project.import_files([earlier]).changed
    assert votes_in(project) == {("ana María", first, "hate"): "no"}


def test_two_voters_two_ballots_and_two_tabs_on_one_device_keep_apart(project, device):
    (path,), (other,) = write_pages(project, questions=["hate"]), write_pages(project, "b.html", round="2")
    voter = device(path, LAPTOP).begin("Ana")
    tab = Voter(voter.page.context.new_page(), path, by_touch=False).begin("Ana")
    voter.choose(1, 1)
    tab.page.wait_for_selector("#clear")
    tab.choose(2)
    assert len(json.loads(tab.save("tab.json").read_bytes())["answers"]) == 2
    tab.page.close()
    for page, name, answered in ((path, "Bo", "0"), (other, "Ana", "0"), (path, "ANA", "2")):
        voter.page.goto(page.as_uri())
        voter.begin(name).do("#open-save")
        assert voter.page.text_content("#count-answered") == answered


def test_without_storage_it_says_so_shares_and_goes_on_from_the_file(project, device):
    phone = """
        Object.defineProperty(window, "localStorage", { get() { throw new Error("blocked") } });
        navigator.canShare = () => true;
        navigator.share = async ({ files }) => { window.shared = files[0] };
    """
    voter = device(*write_pages(project, questions=["hate"]), PHONE, script=phone)
    assert "cannot keep your progress" in voter.page.inner_text("#no-storage:visible")
    voter.begin("Ana").choose(1, 2)
    voter.do("#open-save")
    voter.do("#share")
    name, content = voter.page.evaluate("async () => [shared.name, await shared.text()]")
    (shared := voter.path.with_name(name)).write_text(content, "utf-8")
    voter.page.reload()
    voter.page.set_input_files("#file", voter.path)
    assert "not an answer file" in voter.page.inner_text("#load-fault:visible")
    voter.page.set_input_files("#file", shared)
    voter.choose(1)
    assert name == "study-Ana.txt" and project.import_files([shared]).votes == 2
    summary = project.import_files([voter.save("more.json")])
    assert (summary.votes, summary.votes_replaced, summary.warnings) == (3, 2, [])


def test_a_double_tap_answers_one_tweet(project, device):
    voter = device(*write_pages(project, questions=["hate"]), PHONE).begin("Ana")
    voter.page.evaluate("() => { const now = performance.now() + 1000; performance.now = () => now }")
    for _ in range(2):
        voter.page.tap(".choices button")
    assert voter.page.inner_text("#place") == "Tweet 2 of 5"


def test_a_file_from_another_device_joins_the_answers_on_this_one(project, device):
    (path,) = write_pages(project, questions=["hate"])
    laptop, phone = device(path, LAPTOP).begin("Ana"), device(path, PHONE).begin("Ana")
    laptop.choose(1, 1, 1)
    phone.do("#skip")
    phone.choose(2)
    laptop.page.reload()
    laptop.page.set_input_files("#file", phone.save("phone.json"))
    laptop.page.wait_for_selector("#vote")
    project.import_files([laptop.save("laptop.json"), path.with_name("phone.json")])
    assert sorted(votes_in(project).values()) == ["no", "yes", "yes"]


def test_it_speaks_the_browsers_language_and_its_guide_loads_nothing(project, device):
    voter = device(*write_pages(project, among=["Ana"]), LAPTOP, "es-UY")
    page = voter.page
    assert "contenido" in page.inner_text("#welcome .notice h2") and not page.is_visible("#text")
    page.select_option("#language", "en")
    page.reload()
    assert page.inner_text("#welcome .notice h2") == "Content warning"
    voter.do("#accept", "Enter")
    assert 'a picture a link (other.html) <img src="x.png"> <script>' in page.inner_text("#guide-text")
    assert page.inner_text("#guide-text td strong") == "bold"
    assert page.locator("#guide-text :is(a, img, script)").count() == 0
    voter.do("#close-guide", "Enter")
    assert page.inner_text(".question h2") == "Is it <b>hate</b>?"
    page.keyboard.down("s")
    page.keyboard.down("s")
    assert page.inner_text("#place") == "Tweet 2 of 5"
