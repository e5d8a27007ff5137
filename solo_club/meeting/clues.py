"""Which clue a cliché buys (C28)."""

from collections.abc import Collection, Iterable

from solo_club.case.model import Case
from solo_club.words import content_words, tidy_words

# Each line is one walk of life. A cliché suits a topic when both have a word on the same line.
WALKS_OF_LIFE = """
medicine medical doctor dr physician surgeon surgery nurse hospital anatomy anatomist coroner pathologist
    apothecary midwife dentist heredity infirmary harley
chemistry chemist apothecary druggist pharmacist poison poisoner toxicology laboratory assayer dye photography
science scientist scientific physics physicist professor naturalist inventor astronomer laboratory chemist
    geology geologist weather meteorologist electricity
military army soldier officer colonel major general captain lieutenant sergeant regiment veteran war cavalry
    artillery guard sandhurst crimea crimean afghan hussar lancer dragoon brigadier
firearm gun pistol rifle revolver shoot shot marksman gunsmith artillery duel duellist army soldier
police policeman inspector constable detective superintendent yard sleuth footprint tracking track tracker
    burglary crime magistrate prison
lock locksmith burglary burglar thief housebreaker cracksman safe pickpocket
law legal lawyer barrister solicitor judge magistrate attorney advocate notary court jurist procedure qc
    justice
document paper record clerk archivist librarian registrar secretary notary solicitor antiquary historian
    letter handwriting graphologist forgery printer bookseller journalist editor writer novelist author poet
    book
finance financier bank banker money accountant stockbroker broker insurance actuary bookkeeper heiress rich
    wealthy miser debt investor treasury
trade trader merchant shopkeeper shop shopping grocer draper dealer business importer commerce customs excise
church religion religious clergy clergyman vicar curate parson priest bishop rector reverend rev chaplain
    canon dean nun monk missionary theology divinity pious devout chapel convent charity verger
sea sailor navy naval admiral ship seaman mariner navigation navigator boat yacht fisherman whaler harbour
    port tide coast lighthouse weather customs plymouth portsmouth liverpool bristol
travel traveller traveler explorer voyage abroad tour india africa china egypt america continent diplomat
    consul railway train rail cab cabman timetable stationmaster telegraph bradshaw
engineering engineer mechanic machine machinery inventor clockmaker watchmaker clock railway telegraph steam
    mill mine mining architecture architect builder surveyor carpenter mason plumber
servant butler maid valet footman housekeeper housekeeping housemaid housewife domestic governess cook
    household laundress landlady
cookery cook cooking chef kitchen baker food gourmand gourmet glutton wine vintner brewer claret brandy
    innkeeper
gossip society social manners etiquette lady lord duke duchess earl countess baron baroness sir peer
    aristocrat hostess socialite spinster widow scandal nosy club mayfair journalist
country countryside rural farm farmer village squire estate gamekeeper horse ride rider hunt hunter groom
    shepherd
nature naturalist botany botanist garden gardening gardener flower rose orchid plant tree bird bee beekeeper
animal dog cat horse bird vet veterinary zoologist naturalist gamekeeper hound
art artist painter paint painting sculptor portrait colour gallery collector collecting collect connoisseur
    antique photography photographer
theatre theater actor actress stage playwright opera singer dancer conjuror magician disguise circus music
    musician violin piano drury
clothes clothing tailor tailoring dressmaker seamstress milliner fashion fashionable dandy draper dress hat
    jeweller
mathematics mathematician maths logic logician chess puzzle cipher number actuary gambling gambler card whist
    bet
child children teaching teacher teach governess schoolmaster schoolmistress tutor nanny nursery mother father
    family
psychology psychologist alienist mesmerist hypnotist mind dream asylum spiritualist medium philosopher
observation observant observe notice eye sharp keen curious inquisitive meticulous detail detective memory
"""
WALKS = [frozenset(walk.split()) for walk in WALKS_OF_LIFE.replace("\n    ", " ").strip().splitlines()]


def suits(cliche: str, topics: Iterable[str]) -> bool:
    said, wanted = (telling_words(text) for text in (cliche, " ".join(topics)))
    return bool(said & wanted) or any(walk & said and walk & wanted for walk in WALKS)


def telling_words(text: str) -> frozenset[str]:
    plain = content_words(text) - {"life"}
    return plain | {word for word in tidy_words(text) if any(word in walk for walk in WALKS)}


def unheard(case: Case, heard: Collection[int]) -> list[int]:
    """The faintest first."""
    return [number for number in range(len(case.clues)) if number not in heard]


def clue_for(cliche: str | None, case: Case, heard: Collection[int]) -> int:
    left = unheard(case, heard)
    return next((number for number in left if cliche and suits(cliche, case.clues[number].topics)), left[0])
