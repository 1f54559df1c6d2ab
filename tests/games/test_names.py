"""A game's name stands only in its file and its extras, in the browser's code as well.

A file whose path names a game is that game's own. Comments and docstrings may give examples.
"""

import ast
import re
from functools import cache
from pathlib import Path

import pytest

import standpat
from standpat.games.catalog import GAMES

PACKAGE = Path(standpat.__file__).parent
# A line that must spell a name, as a stored or released word or a ranking's, says so with this.
EXCUSE = "not a game's name:"
COMMENT = re.compile(r"/\*.*?\*/|<!--.*?-->|\{#.*?#\}|(?<![:\w\"'])//[^\n]*", re.DOTALL)
FAMILY = "stud"  # A kind of poker as well as one game's key.
# Bai Buu's engine has types to name, and a badugi is a hand that several games rank.
IN_IDENTIFIERS = [key for key in GAMES if key not in (FAMILY, "baibuu", "badugi")]


@cache
def words(text):
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text)
    return f" {' '.join(re.findall('[a-z0-9]+', spaced.lower()))} "


NAMES = [
    (key, name)
    for key, game in GAMES.items()
    for name in {*map(words, (key, game.title, game.short_title))} - {words(FAMILY)}
]


def named_in(text):
    spelt = words(text)
    return {key for key, name in NAMES if name in spelt} | ({text.strip().lower()} & {FAMILY})


def python_mentions(source):
    tree = ast.parse(source)
    docstrings = {id(node.value) for node in ast.walk(tree) if isinstance(node, ast.Expr)}
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            if id(node) not in docstrings:
                yield from ((node.lineno, key) for key in named_in(node.value))
        elif hasattr(node, "lineno"):
            for part in ("id", "attr", "name", "arg", "module"):
                if isinstance(name := getattr(node, part, None), str):
                    keys = (key for key in IN_IDENTIFIERS if words(key) in words(name))
                    yield from ((node.lineno, key) for key in keys)


def other_mentions(source):
    bare = COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), source)
    for number, line in enumerate(bare.splitlines(), 1):
        keys = {*named_in(line), *re.findall(rf"[\"']({FAMILY})[\"']", line)}
        yield from ((number, key) for key in keys)


def strays(path, source):
    lines, own = source.splitlines(), words(path)
    mentions = python_mentions(source) if path.endswith(".py") else other_mentions(source)
    return sorted(
        {
            f"{path}:{number}: {key}"
            for number, key in mentions
            if words(key) not in own
            and not (key == "badugi" and path.startswith("rankings/"))
            and EXCUSE not in lines[number - 1]
        }
    )


def sources():
    for file in sorted(PACKAGE.rglob("*")):
        if file.suffix in (".py", ".js", ".css", ".html"):
            yield file.relative_to(PACKAGE).as_posix(), file.read_text("utf-8")


def test_no_game_is_named_outside_its_file_and_its_extras():
    assert [stray for path, source in sources() for stray in strays(path, source)] == []


def test_excuses_stay_few():
    assert sum(source.count(EXCUSE) for _, source in sources()) <= 15


@pytest.mark.parametrize(
    ("path", "source", "found"),
    [
        ("odds/spot.py", 'if game == "razz": pass', 1),
        ("odds/spot.py", "from standpat.extras.gbu import odds", 1),
        ("odds/spot.py", "width = RAZZ_CARDS", 1),
        ("odds/spot.py", 'x = {"stud": 1}, f"{x} at Bai Buu"', 2),
        ("web/static/js/a.js", 'const most = { badugi: 4, "27td": 5 };', 2),
        ("web/static/css/a.css", '[data-game="stud8"] {}', 1),
        ("extras/razz/odds.py", 'game = "razz", "badugi"', 1),
        ("odds/spot.py", '"""As in Razz."""\nwhy = "A stud game has boards."  # Razz', 0),
        ("web/static/js/a.js", "// Razz\n/* Bai Buu */ study();", 0),
    ],
)
def test_the_check_finds_names_in_code_but_not_in_comments(path, source, found):
    assert len(strays(path, source)) == found
