import re
from pathlib import Path

import pytest
import typer

import standpat
from standpat.cli.app import app

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
EVERY_PAGE = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)


def links(page):
    targets = re.findall(r"\]\(([^)]+)\)", prose(page))
    return [target for target in targets if "://" not in target]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def resolves(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.is_file() and (not anchor or anchor in anchors(target))


def commands(group):
    for name, command in getattr(group, "commands", {}).items():
        yield name, command
        yield from ((f"{name} {inner}", part) for inner, part in commands(command))


@EVERY_PAGE
def test_every_link_and_anchor_resolves(page):
    assert [link for link in links(page) if not resolves(page, link)] == []


def test_the_readme_leads_to_every_page():
    linked = {ROOT / link.partition("#")[0] for link in links(PAGES[0])}
    assert set(PAGES[1:]) - linked == set()


def test_the_source_names_only_pages_that_exist():
    texts = (path.read_text("utf-8") for path in (ROOT / "src").rglob("*.py"))
    named = {ROOT / name for text in texts for name in re.findall(r"docs/[\w-]+\.md", text)}
    assert named
    assert named - set(PAGES) == set()


@pytest.mark.parametrize("name", ["README.md", "docs/api.md", "docs/bots.md"])
def test_the_examples_run_and_print_what_they_say(name, capsys):
    examples = re.findall(r"```python\n(.*?)```", (ROOT / name).read_text("utf-8"), re.DOTALL)
    assert examples
    for example in examples:
        exec(example, {})
        assert capsys.readouterr().out.splitlines() == re.findall(r"print\(.*\)  # (.*)", example)


def test_every_public_name_is_listed():
    manual = prose(ROOT / "docs/api.md")
    assert [name for name in standpat.__all__ if not re.search(rf"`{name}\b", manual)] == []


def test_the_commands_and_options_listed_are_those_that_exist():
    manual = prose(ROOT / "docs/commands.md")
    real = dict(commands(typer.main.get_command(app)))
    assert [name for name in real if not re.search(rf"`{name}\b", manual)] == []
    parameters = [parameter for command in real.values() for parameter in command.params]
    words = {word for one in parameters for word in (*one.opts, *one.secondary_opts)}
    options = {word for word in words if word.startswith("--")} | {"--help", "--version"}
    assert set(re.findall(r"--[a-z][a-z-]*", manual)) == options
