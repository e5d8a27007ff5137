"""Whether a cliché bears on a question, by words alone, which needs no model and cannot see the case."""

from functools import lru_cache

from solo_club.meeting.clues import suits
from solo_club.words import content_words

# What is asked about in each walk of life that `suits` knows. The first word of a line names the walk.
_SUBJECTS = """
medicine wound blood bleed body corpse heart illness ill disease fever poison drug dose strangle suffocate
    drown stab bruise injury injure autopsy natural faint stroke breathe smother
chemistry arsenic strychnine cyanide laudanum opium morphine chloroform acid gas fume powder explode explosion
    chemical drug stain ink smoke
science experiment electric lightning magnet lens heat freeze ice frost storm rain fog gas explode
military weapon sword bayonet knife dagger uniform medal battle sentry desert bullet
firearm bullet cartridge gunpowder trigger shotgun
police alibi arrest murder murderer suspect witness evidence accomplice steal theft rob robbery intruder
    convict
lock key bolt door window latch steal theft intruder
law inherit inheritance heir legacy estate contract lawsuit trial oath swear perjury divorce fraud blackmail
document write note forge sign signature diary ledger telegram ink envelope newspaper
finance pay cash coin cheque account loan owe fortune inherit inheritance bankrupt embezzle bribe blackmail
trade buy sell price customer goods cargo bill wage smuggle
church pray prayer sermon confess confession sin funeral grave wedding bible altar bell suicide
sea drown river lake water sail voyage wreck rope knot swim
travel journey station ticket luggage carriage coach hotel foreign foreigner stranger
engineering pipe flue chimney stove boiler wire lamp engine mechanism device trap roof wall ladder tunnel
servant gardener coachman pantry linen laundry wash clean sweep dust tray wage
cookery eat drink dinner supper breakfast meal tea coffee milk soup cake bottle beer sugar taste
gossip affair lover love marry marriage engage jealous jealousy secret quarrel mistress reputation wife
    husband
country field wood stable barn hay poach poacher sheep cow pond mud
nature leaf berry mushroom seed soil greenhouse conservatory weed root
animal pet bite snake canary parrot bark insect
art picture photograph canvas statue vase porcelain fake copy
theatre pretend impersonate impostor trick voice wig costume mask act
clothes wear coat boot shoe glove button cloak veil apron jewel ring necklace
mathematics count sum code wager dice odds calculate
child boy girl baby son daughter nephew niece school toy
psychology mad insane madness sleepwalk fear afraid guilt revenge hate grief suicide lie motive
observation see hear watch shadow mark trace hide miss
"""
SUBJECTS = {
    line.split()[0]: frozenset(line.split()) for line in _SUBJECTS.replace("\n    ", " ").strip().splitlines()
}


def touches(cliche: str, question: str) -> bool:
    return suits(cliche, _topics(question))


@lru_cache(maxsize=16)
def _topics(question: str) -> tuple[str, ...]:
    asked = content_words(question)
    return question, *(walk for walk, subjects in SUBJECTS.items() if asked & subjects)
