import runpy
from pathlib import Path

SCRIPT = runpy.run_path(str(Path(__file__).parents[2] / "scripts" / "protocol.py"))


def test_the_browsers_types_are_those_of_the_python_messages():
    written = SCRIPT["FILE"].read_text("utf-8")
    assert written == SCRIPT["protocol"](), "Run python scripts/protocol.py."


def test_types_are_spelt_with_their_optional_fields_and_comments():
    text = SCRIPT["protocol"]()
    for line in (
        "{(Occupant | null)[]} seats",
        "{string} [claim]",
        "{Partial<Settings>} [settings]",
        "{number | null} stud_ante In games without.",
        '{"check_fold"} type',
    ):
        assert f" * @property {line}\n" in text
