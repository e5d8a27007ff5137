"""What players usually ask, as predicates that begin with their auxiliary verb.

Each list runs from the likeliest to the least likely.
"""


def _listed(text: str) -> list[str]:
    return [" ".join(item.split()) for item in text.split(";")]


OF_ANYONE = _listed(
    """is guilty; did lie; was involved; did have a motive; did help the culprit;
    did know who did it; does have a secret; did see what happened; did need money; is important;
    does have an alibi; did gain by it; is an impostor; was blackmailed; was bribed; was drunk; is married"""
)
TOWARDS_ANOTHER = _listed(
    """did hate {other}; is related to {other}; was in love with {other}; did quarrel with {other};
    did blackmail {other}; did owe {other} money"""
)
OF_THE_CULPRIT = _listed(
    """is a woman; is a man; did act alone; did have an accomplice; is a servant; is a stranger;
    is one of the family; did plan it in advance; did come from outside; was present when it happened;
    did wear a disguise; did have a key; did tell a lie; did mean harm; was hired; did hide the evidence;
    did try to put the blame on somebody else; did make a mistake; was seen; has done it before; is a child"""
)
CULPRIT_TOWARDS_ANOTHER = _listed("did know {other} well; did work for {other}; did deceive {other}")
MOTIVES = _listed(
    """money; revenge; love; jealousy; an inheritance; to keep a secret; to protect somebody; blackmail;
    fear of being found out; debt; insurance money; ambition; hatred; kindness; a wager; political"""
)
OF_THE_AFFAIR = _listed(
    """A crime|was committed; It|was an accident; It|was deliberate; It|was a hoax; Something|was stolen;
    More than one person|was involved; Somebody|did lie; Somebody|was murdered; Somebody|was bribed;
    Something|was hidden; The evidence|was faked; Something|was swapped; Something|was forged;
    Somebody|was in disguise; Somebody|was mistaken for somebody else; Something supernatural|did happen;
    There|was a witness; There|was a struggle; The weather|is important; The police|were mistaken"""
)
MEANS = _listed(
    """A weapon|was used; Poison|was used; A secret passage|was used; A second key|was used;
    An animal|was involved; A trap|was set; A mechanical device|was used;
    Somebody|did come in through a window; Force|was used; Somebody|was hiding nearby; A drug|was used;
    A chemical|was used; A rope|was used; A signal|was given; It|was done from a distance;
    A letter|was involved; A mirror|was used; Somebody|was listening in secret"""
)
OF_THE_DEAD = _listed(
    """was murdered; did commit suicide; did die by accident; did die of natural causes; was poisoned;
    was shot; was stabbed; was struck on the head; was strangled; was pushed; did fall; was alone at the end;
    was ill; was drugged; did have a heart attack; was suffocated; did drown; did have enemies; was robbed;
    was moved after death; did die at once; was the intended victim; did know the killer; is really dead;
    was frightened; did leave a will; was expecting somebody; was asleep when it happened"""
)
OF_THE_WRONGED = _listed(
    "did stage the whole thing; was deceived; did have enemies; was drugged; was asleep when it happened"
)
OF_A_THING = _listed(
    "is important; was tampered with; was used by the culprit; was swapped; was moved; was stolen; is genuine"
)
OF_A_PLACE = _listed("is important; was the scene of the deed; was locked")
TIMES = _listed(
    """at night; in the evening; in the morning; in the afternoon; before midnight; after midnight;
    earlier than people think; later than people think; more than once; in the dark; during a meal"""
)
