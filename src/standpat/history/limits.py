"""How large an input may be. A real hand is about 2 KB, and a busy year's play about 400 MB."""

MOST_FILE_BYTES = 2 * 10**9
MOST_UNPACKED_BYTES = 4 * 10**9
MOST_ARCHIVE_FILES = 100_000
MOST_HAND_CHARACTERS = 200_000
# Past this much text with no new hand in it, the rest of the file is not worth reading.
MOST_STRAY_CHARACTERS = 5_000_000
MOST_DECIMALS = 6


def size_in_words(size: int) -> str:
    return f"{size / 10**9:.3g} GB" if size >= 10**9 else f"{size / 10**6:.3g} MB"
