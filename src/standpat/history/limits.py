"""How large an input may be. A real hand is about 2 KB, and a busy year's play about 400 MB."""

MOST_FILE_BYTES = 2 * 10**9
MOST_UNPACKED_BYTES = 4 * 10**9
MOST_ARCHIVE_FILES = 100_000
MOST_HAND_CHARACTERS = 200_000
# Past this much text with no new hand in it, the rest of the file is not worth reading.
MOST_STRAY_CHARACTERS = 5_000_000
MOST_STRAY_LINES = 250_000
MOST_DECIMALS = 6
MOST_ACTIONS = 1_000  # Eight players who cap every round of Razz take about 250.
MOST_POSTS = 40
MOST_AWARDS_TRIED = 5_000  # Ways to share the pots among hands that are unknown.
MOST_NAME_CHARACTERS = 100
MOST_FIELD_CHARACTERS = 1_000
MOST_ANNOTATION_CHARACTERS = 20_000  # A hand's comments and unused fields together.
MOST_LINE_CHARACTERS = 500  # Of site text. Only chat is longer, and the rest of it is not read.
MOST_NUMBER_DIGITS = 40  # Of a hand's number.
MOST_WORD_CHARACTERS = 100  # Of an action without its comment.

TOO_MANY_ACTIONS = f"The hand has more than the limit of {MOST_ACTIONS:,} actions."


def size_in_words(size: int) -> str:
    return f"{size / 10**9:.3g} GB" if size >= 10**9 else f"{size / 10**6:.3g} MB"
