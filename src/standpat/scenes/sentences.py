"""Every sentence about a player: as said to the viewer, and as said of someone else."""

from collections.abc import Sequence

from standpat.scenes.words import listed

_MEETING = "High {high_meets} with {high}, Low {low_meets} with {low}."

SENTENCES: dict[str, tuple[str, str]] = {
    # Betting. A move that takes the last chip has ", all in" after its id.
    "fold": ("You fold.", "{name} folds."),
    "check": ("You check.", "{name} checks."),
    "call": ("You call {chips}.", "{name} calls {chips}."),
    "call, all in": ("You call {chips}, all in.", "{name} calls {chips}, all in."),
    "bet": ("You bet {chips}.", "{name} bets {chips}."),
    "bet, all in": ("You bet {chips}, all in.", "{name} bets {chips}, all in."),
    "raise": ("You raise to {chips}.", "{name} raises to {chips}."),
    "raise, all in": ("You raise to {chips}, all in.", "{name} raises to {chips}, all in."),
    "complete": ("You complete to {chips}.", "{name} completes to {chips}."),
    "complete, all in": (
        "You complete to {chips}, all in.",
        "{name} completes to {chips}, all in.",
    ),
    "bring in": ("You bring in for {chips}.", "{name} brings in for {chips}."),
    "bring in, all in": (
        "You bring in for {chips}, all in.",
        "{name} brings in for {chips}, all in.",
    ),
    "post": ("You post the {post} of {chips}.", "{name} posts the {post} of {chips}."),
    "post, all in": (
        "You post the {post} of {chips}, all in.",
        "{name} posts the {post} of {chips}, all in.",
    ),
    "return": (
        "You take back {chips} that nobody called.",
        "{name} takes back {chips} that nobody called.",
    ),
    # Cards.
    "get": ("You get {cards}.", "{name} gets {cards}."),
    "pat": ("You stand pat.", "{name} stands pat."),
    "draw unseen": ("You draw {count}.", "{name} draws {count}."),
    "draw": ("You draw {count}, throwing {cards}.", "{name} draws {count}, throwing {cards}."),
    "lose cards": ("{table_card} takes your {cards}.", "{table_card} takes {cards} from {name}."),
    "forced fold": ("You show {cards} and must fold.", "{name} shows {cards} and must fold."),
    "show": ("You show {cards}.", "{name} shows {cards}."),
    "show hand": ("You show {cards}: {hand}.", "{name} shows {cards}: {hand}."),
    "muck": ("You muck.", "{name} mucks."),
    # Pots. In a split, ``name`` lists the winners.
    "win": ("You win {pot}.", "{name} wins {pot}."),
    "win, shown": ("You win {pot} with {hand}.", "{name} wins {pot} with {hand}."),
    "win, kicker": (
        "You win {pot} with {hand} and the better kicker.",
        "{name} wins {pot} with {hand} and the better kicker.",
    ),
    "win, all folded": (
        "You win {pot}, as everyone in it had to fold.",
        "{name} wins {pot}, as everyone in it had to fold.",
    ),
    "split": ("{name} split {pot}.",) * 2,
    "split, shown": ("{name} split {pot} with {hand}.",) * 2,
    "split, kicker": ("{name} split {pot} with {hand} and the better kicker.",) * 2,
    "split, all folded": ("{name} split {pot}, as everyone in it had to fold.",) * 2,
    # Split pots. ``pot`` may be a half of one, and nobody has the ``other`` of an unhalved one.
    "scoop": ("You scoop, winning {pot} too.", "{name} scoops, winning {pot} too."),
    "scoop, shown": (
        "You scoop, winning {pot} too with {hand}.",
        "{name} scoops, winning {pot} too with {hand}.",
    ),
    "scoop, kicker": (
        "You scoop, winning {pot} too with {hand} and the better kicker.",
        "{name} scoops, winning {pot} too with {hand} and the better kicker.",
    ),
    "quarter": ("{name} split {pot}: a quarter each.",) * 2,
    "quarter, shown": ("{name} split {pot} with {hand}: a quarter each.",) * 2,
    "quarter, kicker": ("{name} split {pot} with {hand} and the better kicker: a quarter each.",)
    * 2,
    "win unhalved": ("No {other}: you scoop {pot}.", "No {other}: {name} scoops {pot}."),
    "win unhalved, shown": (
        "No {other}: you scoop {pot} with {hand}.",
        "No {other}: {name} scoops {pot} with {hand}.",
    ),
    "win unhalved, kicker": (
        "No {other}: you scoop {pot} with {hand} and the better kicker.",
        "No {other}: {name} scoops {pot} with {hand} and the better kicker.",
    ),
    "split unhalved": ("{name} split {pot}, as there is no {other}.",) * 2,
    "split unhalved, shown": ("{name} split {pot} with {hand}, as there is no {other}.",) * 2,
    "split unhalved, kicker": (
        "{name} split {pot} with {hand} and the better kicker, as there is no {other}.",
    )
    * 2,
    # Bai Buu.
    "wager": ("You wager {chips}.", "{name} wagers {chips}."),
    "shake": ("You shake {dice}, a total of {total}.", "{name} shakes {dice}, a total of {total}."),
    "ready": ("You are ready.", "{name} is ready."),
    "set": ("You play {hand}.", "{name} plays {hand}."),
    "win wager": (f"You win {{chips}}: {_MEETING}", f"{{name}} wins {{chips}}: {_MEETING}"),
    "win wager, commission": (
        f"You win {{chips}} after {{commission}} commission: {_MEETING}",
        f"{{name}} wins {{chips}} after {{commission}} commission: {_MEETING}",
    ),
    "lose wager": (f"You lose {{chips}}: {_MEETING}", f"{{name}} loses {{chips}}: {_MEETING}"),
    "push wager": (f"You push: {_MEETING}", f"{{name}} pushes: {_MEETING}"),
    "win natural": ("You win {chips} with {hand}.", "{name} wins {chips} with {hand}."),
    "win natural, commission": (
        "You win {chips} after {commission} commission with {hand}.",
        "{name} wins {chips} after {commission} commission with {hand}.",
    ),
    "lose natural": (
        "You lose {chips} to the house's natural.",
        "{name} loses {chips} to the house's natural.",
    ),
    "foul": (
        "You lose {chips} by a foul: the Low hand outranks the High.",
        "{name} loses {chips} by a foul: the Low hand outranks the High.",
    ),
}


class Voice:
    """Speaks of the viewer as "you", and of the others by name."""

    def __init__(self, names: Sequence[str], viewer: int | None) -> None:
        self._names, self._viewer = names, viewer

    def says(self, seat: int, sentence: str, **facts: object) -> str:
        """``says(2, "raise", chips=20)`` is "Otter raises to 20." or "You raise to 20."."""
        yours, theirs = SENTENCES[sentence]
        return (yours if seat == self._viewer else theirs).format(name=self._names[seat], **facts)

    def says_of_all(self, seats: Sequence[int], sentence: str, **facts: object) -> str:
        """The viewer comes first, so that "You" opens the sentence."""
        names = [self._names[seat] for seat in seats if seat != self._viewer]
        yours, theirs = SENTENCES[sentence]
        if self._viewer in seats:
            return yours.format(name=listed(["You", *names]), **facts)
        return theirs.format(name=listed(names), **facts)
