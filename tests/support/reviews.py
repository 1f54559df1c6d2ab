"""Hands whose marks no strategy could dispute."""

from tests.support.histories import dealt, pat_to_the_end, phh


def baibuu(setting, number, wager=100):
    """A pair of kings with 9-2. Putting the kings in the Low hand is a foul."""
    actions = (
        f"p1 wager {wager}, d roll 2 4 6, d dh p1 KsKh9d2c, p1 set {setting}, d house Ah5d3h2d"
    )
    terms = {"_min_wager": 10, "_max_wager": 500, "_ties": "'push'", "_commission": 5}
    poker = dict.fromkeys(["antes", "blinds_or_straddles", "small_bet", "big_bet"])
    return phh(
        actions,
        stacks=(1000,),
        variant="BAIBUU",
        _spots=[2],
        _hero=1,
        hand=number,
        **terms,
        **poker,
    )


def foul(number, wager=100):
    return baibuu("9d2cKsKh", number, wager)


def folded_nuts(number, others="????????", **fields):
    """p1 folds the best badugi to the last bet, at their eighth decision."""
    start = f"{dealt('As2d3h4c', others, '????????')}, p3 f, p1 cbr 20, p2 cc"
    actions = f"{start}, {pat_to_the_end(1, 2).removesuffix('p2 cc')}p2 cbr 20, p1 f"
    return phh(actions, **{"stacks": (1000,) * 3, "_hero": 1, "hand": number, **fields})


def lucky_draw(number, **fields):
    """No limit: p1 wins a pot of 200 on the last draw, with 6 outs in 44 cards."""
    actions = (
        f"{dealt('As2d3hKh', '????????')}, p2 cc, p1 cc, p1 sd, p2 sd, p1 cc, p2 cc, p1 sd, p2 sd, "
        "p1 cbr 90, p2 cc, p1 sd Kh, p2 sd, d dh p1 4c, p1 sm As2d3h4c, p2 sm 9s8d7hTc"
    )
    terms = {"variant": "NB", "small_bet": None, "big_bet": None, "min_bet": 10}
    return phh(actions, stacks=(100, 100), _hero=1, hand=number, **terms, **fields)


def together(*hands):
    return "".join(f"[{place}]\n{hand}\n" for place, hand in enumerate(hands, 1))
