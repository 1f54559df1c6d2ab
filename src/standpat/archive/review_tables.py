"""The archive's second migration: what the coach made of each hand."""

# ``number`` counts the hero's decisions from 0. Amounts are in millionths of the purse's unit.
REVIEWS = """
    CREATE TABLE reviews (hand INTEGER PRIMARY KEY, owner INTEGER NOT NULL);
    CREATE TABLE mistakes (
        owner INTEGER NOT NULL, hand INTEGER NOT NULL, number INTEGER NOT NULL,
        game TEXT NOT NULL, mark TEXT NOT NULL, kind TEXT NOT NULL,
        lost INTEGER NOT NULL, bets_lost REAL NOT NULL, PRIMARY KEY (owner, hand, number)
    ) WITHOUT ROWID
    """
