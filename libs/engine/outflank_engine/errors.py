"""Every way in which a position, a move or a search can fail."""


class ImpossiblePosition(ValueError):
    """The discs and the side to move contradict each other or the board."""


class IllegalMove(ValueError):
    """A move that the rules refuse. The message is fit to show to a player."""


class NotASquare(IllegalMove):
    """The text names none of the squares a1 to h8."""


class SquareOccupied(IllegalMove):
    """The square already holds a disc."""


class NothingFlipped(IllegalMove):
    """The square is empty, but a disc there would enclose no line."""


class GameOver(IllegalMove):
    """Neither side can move any more."""


class Cancelled(Exception):
    """`Searcher.cancel` stopped the search before it had an answer."""
