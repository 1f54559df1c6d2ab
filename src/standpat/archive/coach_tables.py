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

# Part of the fourth migration: a rating for each game, with the latest puzzle as its seat saw it.
# ``tried`` is the first answer to that puzzle, or NULL, and ``change`` what it did to the rating.
RATINGS = """
    CREATE TABLE ratings (
        owner INTEGER NOT NULL, game TEXT NOT NULL, rating REAL NOT NULL, deviation REAL NOT NULL,
        answered INTEGER NOT NULL, correct INTEGER NOT NULL,
        phh TEXT NOT NULL, tempting TEXT NOT NULL, difficulty INTEGER NOT NULL,
        tried TEXT, change INTEGER NOT NULL, PRIMARY KEY (owner, game)
    );
    CREATE TRIGGER puzzle_kept BEFORE INSERT ON ratings BEGIN
        UPDATE people SET used = strftime('%s'), bytes = bytes + 2000 * (NOT EXISTS (
            SELECT 1 FROM ratings WHERE (owner, game) = (new.owner, new.game)
        )) WHERE id = new.owner;
    END
    """

# Format 3 stored the words of mistakes and of reasons for not judging. They are matched whole
# here, once, as it wrote them. Any other text stays, and is shown as it is.
_STEPS = {
    2: ("on fourth street", "after the first draw", "after the Good"),
    4: ("on fifth street", "after the second draw", "after the Bad"),
    6: ("on sixth street", "after the last draw", "after the Ugly"),
    8: ("on seventh street", "after the last card"),
}
_BETS = {
    "Folding too much": "fold",
    "Calling too wide": "call",
    "Bluffing in the wrong spots": "bluff",
    "Betting too thin": "thin-bet",
    "Raising too thin": "thin-raise",
    "Missing bluffs": "missed-bluff",
    "Missing value bets": "missed-bet",
    "Missing raises for value": "missed-raise",
}
_TOPS = "a four,a five,a six,a seven,an eight,a nine,a ten,a jack,a queen,a king".split(",")  # noqa: SIM905
_MADE = "badugi"  # not a game's name: the hand, in stored words
_KINDS = {
    "Fouling the hand": "foul",
    "Weakening the Low hand to strengthen the High": "weak-low",
    "Weakening the High hand to strengthen the Low": "weak-high",
    "Missing a setting that is better in both hands": "weak-both",
    "Folding too much to a raise": "start-fold-to-raise",
    "Folding playable starting hands": "start-fold",
    "Playing too many hands against a raise": "start-loose-to-raise",
    "Playing weak starting hands": "start-loose",
    "Raising too many starting hands": "start-raise",
    "Limping instead of raising": "start-limp",
    "Not raising good starting hands": "start-passive",
    f"Breaking a strong {_MADE}": "break-strong",
    "Snowing in the wrong spots": "snow",
    "Drawing instead of snowing": "missed-snow",
    "Keeping the wrong cards": "wrong-cards",
    "Drawing too many cards": "draw-many",
    "Drawing too few cards": "draw-few",
    **{
        f"{words} {when}": f"{kind}:{place}"
        for words, kind in _BETS.items()
        for place, whens in _STEPS.items()
        for when in whens
    },
    **{
        f"{verb} {top}-high {_MADE} too {late}": f"{kind}:{rank}"
        for verb, late, kind in (("Breaking", "soon", "break"), ("Keeping", "long", "keep"))
        for top, rank in zip(_TOPS, "456789TJQK", strict=True)
    },
}
REVIEW_IDS = f"""
    UPDATE mistakes SET kind = CASE kind
        {" ".join(f"WHEN '{words}' THEN '{kind}'" for words, kind in _KINDS.items())}
        ELSE kind END;
    UPDATE reviews SET why_not = CASE why_not
        WHEN 'The coach knows only fixed limit, and this hand is pot limit.' THEN 'pot-limit'
        WHEN 'The coach knows only fixed limit, and this hand is no limit.' THEN 'no-limit'
        WHEN 'The coach does not know straddles, dead blinds or uneven antes.' THEN 'forced-bets'
        WHEN 'The play so far departs from the rules that the coach knows, '
            || 'such as in who acted first.' THEN 'unknown-play'
        WHEN 'The coach judges only how a hand is set. The house''s edge is the same on any '
            || 'wager, and the dice change nothing.' THEN 'not-a-setting'
        ELSE iif(why_not LIKE '%''s own cards are not known.', 'unknown-cards', why_not) END
    WHERE why_not NOTNULL
    """
