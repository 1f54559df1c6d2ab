"""The room's database, format by format."""

# Never edit one that has been released: add another. The JSON columns are part of the format.
MIGRATIONS = (
    """
    CREATE TABLE facts (name TEXT PRIMARY KEY, value TEXT NOT NULL);
    CREATE TABLE tables (
        key INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, closed INTEGER NOT NULL,
        state TEXT NOT NULL
    );
    CREATE INDEX open_tables ON tables (key) WHERE NOT closed;
    CREATE TABLE regulars (
        person TEXT NOT NULL, table_key INTEGER NOT NULL REFERENCES tables,
        PRIMARY KEY (person, table_key)
    ) WITHOUT ROWID;
    CREATE TABLE hands (
        id INTEGER PRIMARY KEY, table_key INTEGER NOT NULL REFERENCES tables,
        number INTEGER NOT NULL, hand TEXT NOT NULL, UNIQUE (table_key, number)
    );
    CREATE TABLE transfers (
        id INTEGER PRIMARY KEY, table_key INTEGER NOT NULL REFERENCES tables, hand INTEGER,
        source INTEGER NOT NULL, target INTEGER NOT NULL, amount INTEGER NOT NULL CHECK (amount > 0)
    )
    """,
    # ``usage`` is each table's account against the guests' quota, and ``used`` its last change,
    # or when it closed.
    # ``seats`` is who has each line of a home game's ledger, and ``moves`` each player's own
    # change of that, which brings the hands numbered ``first`` to ``last``. ``last_hand`` outlives
    # deleted hands. ``game_files`` has a table's house games whole, with their prose.
    """
    CREATE INDEX transfers_by_table ON transfers (table_key);
    CREATE INDEX regulars_by_table ON regulars (table_key);
    CREATE INDEX discarded_tables ON tables (key) WHERE closed = 2;
    CREATE TABLE owners (person TEXT PRIMARY KEY) WITHOUT ROWID;
    CREATE TABLE invited (person TEXT PRIMARY KEY) WITHOUT ROWID;
    CREATE TABLE last_hand (id INTEGER NOT NULL);
    INSERT INTO last_hand VALUES (0);
    CREATE TABLE usage (
        table_key INTEGER PRIMARY KEY REFERENCES tables, maker TEXT NOT NULL, solo INTEGER NOT NULL,
        played INTEGER NOT NULL DEFAULT 0, dealt INTEGER NOT NULL DEFAULT 0,
        hands INTEGER NOT NULL DEFAULT 0, last_hand INTEGER NOT NULL DEFAULT 0,
        state_bytes INTEGER NOT NULL DEFAULT 0, past_bytes INTEGER NOT NULL DEFAULT 0,
        used INTEGER NOT NULL DEFAULT 0
    );
    CREATE INDEX usage_by_maker ON usage (maker);
    CREATE TABLE seats (
        table_key INTEGER NOT NULL REFERENCES tables, member INTEGER NOT NULL,
        person TEXT NOT NULL, name TEXT NOT NULL, PRIMARY KEY (table_key, member)
    ) WITHOUT ROWID;
    CREATE TABLE moves (
        id INTEGER PRIMARY KEY AUTOINCREMENT, table_key INTEGER NOT NULL REFERENCES tables,
        member INTEGER NOT NULL, person TEXT NOT NULL, last INTEGER NOT NULL,
        first INTEGER NOT NULL
    );
    CREATE TABLE game_files (
        table_key INTEGER NOT NULL REFERENCES tables, game TEXT NOT NULL, file TEXT NOT NULL,
        PRIMARY KEY (table_key, game)
    );
    CREATE INDEX moves_by_table ON moves (table_key);
    INSERT OR IGNORE INTO usage (table_key, maker, solo, played, dealt, state_bytes, used)
        SELECT key, json_extract(state, '$.maker'), json_extract(state, '$.kind') = 'solo',
            json_extract(state, '$.hands_dealt') > 0, json_extract(state, '$.hands_dealt'),
            1024 + length(CAST(state AS BLOB)), strftime('%s')
        FROM tables WHERE json_valid(state);
    UPDATE usage SET (hands, last_hand, past_bytes) = (
        SELECT count(*), ifnull(max(id), 0), ifnull(sum(300 + length(CAST(hand AS BLOB))), 0)
        FROM hands WHERE hands.table_key = usage.table_key
    );
    UPDATE usage SET
        past_bytes = past_bytes
            + 40 * (SELECT count(*) FROM transfers WHERE transfers.table_key = usage.table_key),
        played = hands > 0 OR played AND (
            SELECT ifnull(json_array_length(state, '$.hand.moves'), 0) > 0
            FROM tables WHERE key = table_key
        );
    INSERT OR IGNORE INTO seats
        SELECT table_key, json_extract(value, '$.id'), json_extract(value, '$.person'),
            json_extract(value, '$.name')
        FROM usage CROSS JOIN tables ON tables.key = table_key
        CROSS JOIN json_each(state, '$.members') WHERE NOT solo
    """,
    # A tournament is kept under its first table, which ``usage.tournament`` names for each of them.
    # ``season`` is the name of the ended season that an evening is in, unless it is ``left_out``.
    """
    CREATE TABLE tournaments (
        table_key INTEGER PRIMARY KEY REFERENCES tables, stage TEXT NOT NULL, state TEXT NOT NULL
    );
    ALTER TABLE usage ADD COLUMN tournament INTEGER;
    ALTER TABLE usage ADD COLUMN season TEXT NOT NULL DEFAULT '';
    ALTER TABLE usage ADD COLUMN left_out INTEGER NOT NULL DEFAULT 0;
    CREATE INDEX usage_by_tournament ON usage (tournament) WHERE tournament IS NOT NULL
    """,
)
