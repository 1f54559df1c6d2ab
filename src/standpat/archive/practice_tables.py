"""The archive's third migration: each person's progress in practice."""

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
