"""The archive's migrations for what the coach made of each hand, and for progress in practice."""

# ``hand`` is an id of ``texts``, and ``number`` counts the hero's decisions from 0.
# Amounts are in millionths of the purse's unit, and ``bets_lost`` in small bets or wagers.
# ``luck`` is what an all-in won beyond its expected share: NULL if the hands were not known.
REVIEWS = """
    CREATE TABLE reviews (
        hand INTEGER PRIMARY KEY, edition TEXT NOT NULL,
        good INTEGER NOT NULL, inaccurate INTEGER NOT NULL, blunders INTEGER NOT NULL,
        unjudged INTEGER NOT NULL, why_not TEXT, lost INTEGER NOT NULL, bets_lost REAL NOT NULL,
        all_in INTEGER NOT NULL, luck INTEGER
    );
    CREATE TABLE mistakes (
        owner INTEGER NOT NULL, hand INTEGER NOT NULL, number INTEGER NOT NULL,
        game TEXT NOT NULL, mark TEXT NOT NULL, kind TEXT NOT NULL,
        lost INTEGER NOT NULL, bets_lost REAL NOT NULL,
        played TEXT NOT NULL DEFAULT '', better TEXT NOT NULL DEFAULT '',
        PRIMARY KEY (owner, hand, number)
    ) WITHOUT ROWID;
    CREATE TRIGGER review_removed AFTER DELETE ON hands BEGIN
        DELETE FROM reviews WHERE hand = old.id;
        DELETE FROM mistakes WHERE owner = old.owner AND hand = old.id;
    END
    """

# ``steps`` is the way from ``level`` to the next.
# ``practised`` stands apart from ``mistakes``, which is rewritten when a hand is reviewed again.
# Its ``seen`` and ``due`` are places in the count of all the mistakes that a person has faced.
PRACTICE = """
    CREATE TABLE drills (
        owner INTEGER NOT NULL, game TEXT NOT NULL, drill TEXT NOT NULL,
        level INTEGER NOT NULL, steps INTEGER NOT NULL,
        answered INTEGER NOT NULL, correct INTEGER NOT NULL,
        streak INTEGER NOT NULL, best_streak INTEGER NOT NULL, PRIMARY KEY (owner, game, drill)
    ) WITHOUT ROWID;
    CREATE TABLE practised (
        owner INTEGER NOT NULL, hand INTEGER NOT NULL, number INTEGER NOT NULL,
        learnt INTEGER NOT NULL, seen INTEGER NOT NULL, due INTEGER NOT NULL,
        PRIMARY KEY (owner, hand, number)
    ) WITHOUT ROWID;
    CREATE TRIGGER unpractised AFTER DELETE ON hands BEGIN
        DELETE FROM practised WHERE owner = old.owner AND hand = old.id;
    END
    """
