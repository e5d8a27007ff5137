"""The rules as a player reads them. It names no key or command, so that every screen can show it."""

from solo_club.manor.cast import MANOR

PROLOGUE = (
    f"Sir Ambrose Vane lies dead at {MANOR}, and the causeway is under water until morning. "
    "Eight suspects are shut in with the detectives. One of them did it, and may not have finished."
)

RULES = {
    "The aim": (
        "Each suspect has a number from 2 to 9, and the deck has four cards of each. One card is hidden "
        "before play, and its number is the killer's. Win at once by holding four cards of one number, or "
        "at the end by naming the killer."
    ),
    "A turn": (
        "A roll-off picks who starts each turn, and play goes clockwise. Your team may walk, then interview "
        "one suspect, then offer one swap. Each is optional."
    ),
    "Walking": (
        "Go up to three squares, diagonals included, past anyone, and stop on a free square. To interview "
        "or swap, stand on one of the eight squares around the other party. The rooms are only scenery."
    ),
    "Interviews": (
        "An interview is a challenge of one die, or one time in three of two (the d3 challenge is one, two "
        "or three). If every die shows 4 or more, you take the top card, and only you see it. Otherwise it "
        "is set aside unseen, to be shuffled back when the deck runs out. Pass or fail, you must try every "
        "living suspect before you return to one."
    ),
    "Skill": (
        "You roll d6s; d8s while you hold a pair; d10s while you hold three alike. Losing your companion "
        "costs one level, and losing your detective two, but you never fall below d6, nor below what your "
        "second-best set would earn."
    ),
    "Swaps": (
        "If both teams agree, each gives the other one card, chosen without seeing what it will get. Your "
        "notebook remembers every card that you have held."
    ),
    "Murder": (
        "Two jokers lie in the deck. When one is won, somebody dies: a suspect, who is thereby cleared and "
        "leaves the board, or a member of any team. A dead suspect's cards still make sets. A team that "
        "loses both members is out, and its cards with it."
    ),
    "The accusation": (
        "The inquiry closes after fifty challenges among all the teams, when no card is left to win, or by "
        "agreement after a turn in which nobody stirs. Each surviving team then names a suspect in secret, "
        "and all who are right win. The fewer cards of a number you have seen, the likelier it is."
    ),
    "Computer teams": (
        "Steady teams wander from suspect to suspect and never rise above d6. They offer no swap, accept "
        "every one, and give the card that they have held longest. Sharp teams gain skill as you do, plan "
        "their routes, seek swaps and decline poor ones. Neither kind sees a card that it has not held. "
        "If you play alone and lose your team, you lose."
    ),
}
