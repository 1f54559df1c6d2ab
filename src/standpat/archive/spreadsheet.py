"""CSV that a spreadsheet opens safely."""

import csv
import io
from collections.abc import Iterable, Sequence

BOM = "\ufeff"  # Without it, Excel misreads other scripts.


class Verbatim(str):
    """Text of our own making, such as a date, that a spreadsheet is meant to interpret."""


def csv_text(rows: Iterable[Sequence[object]]) -> str:
    """Pass numbers as numbers: every string is kept from being read as a formula or a number."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([_as_text(cell) for cell in row] for row in rows)
    return text.getvalue()


def _as_text(cell: object) -> object:
    if not isinstance(cell, str) or isinstance(cell, Verbatim):
        return cell
    return f"'{cell}" if cell and not cell[0].isalpha() else cell
