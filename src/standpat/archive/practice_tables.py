"""The archive's third migration: each person's progress in practice."""

PRACTICE = """
    CREATE TABLE drills (owner INTEGER NOT NULL)
    """
