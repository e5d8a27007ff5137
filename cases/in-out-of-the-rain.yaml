format: 1
title: In Out of the Rain
difficulty: 2
suggested_purse: 15
statement: |
  Mr Digory Penhallow landed at Polvennor on Friday morning, after forty years of keeping sheep in the
  Falkland Islands. At half past eleven a shower drove him into the nearest doorway, which was a
  photographer's, and he thought that he might as well have his portrait taken. Mr Fonblanque asked him to
  wait, and went down to his darkroom. At half past twelve the old man was found dead on the landing, felled by
  one blow to the back of the head. His purse was untouched. The girl at the street door swears that nobody
  came in after him. "It was a savage blow," says the Inspector. "Somebody has hated this man for forty years,
  and followed him here." Yet not a soul in the town had ever heard of him.
false_premises:
  - The killer hated Mr Penhallow.
  - The killer followed Mr Penhallow to the photographer's.
cast:
  - name: Mr Digory Penhallow
    aliases: [Mr Penhallow, Penhallow, Digory, the victim, the dead man, the old man, the sheep farmer, the customer]
    pronoun: he
    intro: A mild, inquisitive old sheep farmer in dark trousers, who had never been photographed.
  - name: Mr Achille Fonblanque
    aliases: [Mr Fonblanque, Fonblanque, Achille, the photographer, the proprietor]
    pronoun: he
    intro: The photographer, who prospers remarkably for a man with so few sitters.
  - name: Mr Isaac Bosanquet
    aliases: [Mr Bosanquet, Bosanquet, Isaac, the chemist, the pharmacist, the druggist, the neighbour, the brother]
    secret_aliases: [the culprit, the killer, the murderer, the attacker]
    pronoun: he
    intro: The chemist next door, who was called in to give what help he could.
  - name: Miss Perla Gatti
    aliases: [Miss Gatti, Gatti, Perla, the girl, the receptionist, the assistant, the shop girl]
    pronoun: she
    intro: The girl who minds the counter by the street door.
  - name: Captain Jory Nankivell
    aliases: [Captain Nankivell, Nankivell, Jory, the Captain, the sailor, the shipmaster]
    pronoun: he
    intro: Master of the ship that brought Mr Penhallow home, who had words with him on the quay.
  - name: Mrs Esther Agace
    aliases: [Mrs Agace, Agace, Esther, the widow, the sister, the chemist's sister]
    pronoun: she
    intro: Mr Bosanquet's widowed sister, in mourning for her only son.
places:
  - name: the waiting room
    aliases: [the parlour, the anteroom]
    intro: On the top floor, where Mr Penhallow was left with an album.
  - name: the landing
    aliases: [the stairhead, the top of the stairs]
    intro: Between the waiting room and the studio.
  - name: the studio
    aliases: [the glass room, the portrait room, the gallery]
    intro: A glass room at the top of the house, with a door to the flat roof.
  - name: the darkroom
    aliases: [the cellar, the dark room]
    intro: In the cellar, where Mr Fonblanque develops his plates.
  - name: the roof
    aliases: [the flat roof, the rooftop]
    intro: Flat, and shared with the house next door.
things:
  - name: the camera
    aliases: [the apparatus, the tripod]
    intro: A large mahogany instrument on a stand.
  - name: the black cloth
    aliases: [the focusing cloth, the hood, the dark cloth, the velvet, the camera cloth]
  - name: the pestle
    aliases: [the iron pestle, the weapon, the murder weapon]
  - name: the spirit photographs
    aliases: [the ghost pictures, the ghost photographs, the fake photographs, the spirit photos, the ghost photos, the fake photos]
elements:
  what:
    asks: What sort of crime was it, and how did Mr Penhallow come to be its victim?
    truth: Mr Penhallow was murdered in mistake for Mr Fonblanque, the photographer.
    requires:
      - Mr Penhallow was killed in mistake for Mr Fonblanque.
    decoys:
      - Mr Penhallow was killed by an enemy from his past.
      - Mr Penhallow was killed because he surprised a burglar.
      - Mr Penhallow was killed by an accidental fall.
      - Mr Penhallow was killed in mistake for Captain Nankivell.
      - Mr Penhallow was killed in a sudden quarrel.
  how:
    asks: What was Mr Penhallow doing when he was struck, and where exactly was his head?
    truth: Mr Penhallow had put his head under the camera's black cloth to look through it, and was struck through the cloth.
    requires:
      - Mr Penhallow was under the camera's cloth.
    decoys:
      - Mr Penhallow was posing with his head in a clamp.
      - Mr Penhallow was wearing a borrowed coat and hat.
      - Mr Penhallow was asleep in a chair over the album.
      - Mr Penhallow was searching through private papers.
      - Mr Penhallow was leaning over the banisters.
  why:
    asks: What grievance or hope lay behind the blow?
    truth: Mr Fonblanque was ruining the culprit's sister by selling her sham photographs of her dead son's spirit.
    requires:
      - Mrs Agace was being swindled.
    decoys:
      - The blow was struck because Mr Penhallow had jilted Mrs Agace long ago.
      - The blow was struck because the culprit was being blackmailed by Mr Fonblanque.
      - The blow was struck because the culprit stood to inherit a fortune.
      - The blow was struck because the culprit was jealous over Miss Gatti.
      - The blow was struck because Mr Penhallow knew of smuggling aboard the ship.
  where_when:
    asks: Where, and at about what time, was the blow struck?
    truth: The blow was struck in the studio at noon, as the harbour gun fired.
    requires:
      - The blow was struck in the studio.
      - The blow was struck at about noon.
    decoys:
      - The blow was struck on the landing at about half past twelve.
      - The blow was struck in the waiting room at about noon.
      - The blow was struck in the studio at half past eleven.
      - The blow was struck in the darkroom at about noon.
      - The blow was struck on the quay early in the morning.
  who:
    asks: Who struck the blow?
    truth: Mr Bosanquet, the chemist, struck the blow.
    requires:
      - Mr Bosanquet struck the blow.
    decoys:
      - Mr Fonblanque struck the blow.
      - Miss Gatti struck the blow.
      - Captain Nankivell struck the blow.
      - Mrs Agace struck the blow.
facts:
  - Mr Penhallow was murdered.
  - Mr Penhallow had no enemies.
  - Mr Penhallow entered the photographer's by pure chance.
  - Mr Penhallow grew tired of waiting and wandered into the studio.
  - Mr Penhallow was curious about the camera.
  - A large black cloth is tacked to the back of the camera.
  - Mr Penhallow put his head and shoulders under the black cloth to look through the camera.
  - Only Mr Penhallow's legs could be seen from behind.
  - Mr Penhallow and Mr Fonblanque both wore dark trousers.
  - Mr Fonblanque usually adjusts the camera alone at noon.
  - Mr Fonblanque was kept late in the darkroom on Friday.
  - Mr Bosanquet knew Mr Fonblanque's habits.
  - Mr Bosanquet planned to kill Mr Fonblanque.
  - Mr Bosanquet crossed the roof from his own attic.
  - Mr Bosanquet entered the studio by the roof door.
  - Mr Bosanquet took the man under the black cloth for Mr Fonblanque.
  - Mr Bosanquet struck once, through the black cloth, with an iron pestle.
  - Mr Bosanquet timed the blow to the harbour's noon gun, which covered the noise.
  - Mr Bosanquet fled over the roof without lifting the black cloth.
  - Mr Bosanquet washed the pestle and put it back in his shop.
  - Mr Penhallow crawled from the studio to the landing.
  - Mr Penhallow lived for a few minutes after the blow.
  - Mr Penhallow never saw his attacker.
  - Mr Fonblanque found the body at half past twelve.
  - Miss Gatti ran next door and told Mr Bosanquet only that a man was hurt.
  - Mr Bosanquet fainted on seeing Mr Fonblanque alive.
  - Mr Bosanquet had never met Mr Penhallow.
  - Mr Bosanquet is horrified at having killed a stranger.
  - Mr Bosanquet acted alone.
  - Mrs Agace's son was drowned last year.
  - Mr Fonblanque fakes photographs of the spirit of Mrs Agace's son.
  - Mrs Agace believes in the spirit photographs.
  - Mrs Agace has paid Mr Fonblanque nearly all her savings.
  - Mrs Agace was about to sell her house to pay for more photographs.
  - Mr Bosanquet had begged Mr Fonblanque to leave Mrs Agace alone.
  - Mr Fonblanque keeps quiet about the spirit photographs for fear of prosecution.
  - Mrs Agace knows nothing of the murder plan.
  - Miss Gatti told the truth.
  - Captain Nankivell was aboard his ship from eleven until one.
falsehoods:
  - Mr Penhallow died by accident.
  - Mr Penhallow took his own life.
  - Mr Penhallow was robbed.
  - Mr Penhallow had a guilty past.
  - Mr Penhallow was travelling under a false name.
  - Mr Penhallow was poisoned.
  - Mr Penhallow wore Mr Fonblanque's coat.
  - Mr Fonblanque lured Mr Penhallow to the camera as a decoy.
  - Mr Fonblanque was a blackmailer.
  - The camera recorded the murder.
  - The camera was fitted with a trap.
  - The killer came in by the street door to commit the murder.
  - The body was moved by the killer.
misleading:
  - Captain Nankivell quarrelled with Mr Penhallow.
  - Mr Penhallow died on the landing.
  - Mr Penhallow had saved a good deal of money.
unimportant:
  - the breed of Mr Penhallow's sheep
  - the ship's cargo
  - the name of the Inspector
  - the price of an ordinary portrait
  - the pictures in the waiting room album
  - the maker of the camera
clues:
  - topics: [medicine, science, tailoring, observation]
    text: The dead man was stooping when he was struck. His hair is ruffled all over, and there is black fluff in the wound, though his own hat and coat are brown.
    points_to: [how]
  - topics: [military, sea, engineering]
    text: His watch broke in the fall at twelve, just as the harbour gun fired. His knees are white with the chalk that marks the floor where sitters and camera must stand.
    points_to: [where_when]
  - topics: [police, chemistry, theatre, servants]
    text: The chemist, told only that a man was hurt upstairs, came calmly enough. He had not yet seen the body when Mr Fonblanque stepped out to meet him, and he fainted dead away.
    points_to: [who, what]
  - topics: [church, finance, gossip, handwriting, documents]
    text: Mrs Agace has drawn out nearly all her savings, ten guineas at a time. She has thirty portraits of herself, and in each her drowned son stands mistily behind her chair.
    points_to: [why]
  - topics: [art, travel, country life]
    text: On the voyage Mr Penhallow could not be kept from peering into the sextant, the telescope and the compass. On any other day at noon, it is Mr Fonblanque who is upstairs, setting his focus.
    points_to: [how, what, where_when]
  - topics: [law, burglary, railways]
    text: Wet footprints cross the studio from the roof door to a spot just behind the camera, and go back again. Since Friday Mr Fonblanque has bolted that door and asked about trains to Scotland.
    points_to: [who, what, where_when]
  - topics: [housekeeping, shops, trade]
    text: There is a stiff, dark patch inside the cloth that hangs from the camera. Next door, one iron pestle has been scoured much cleaner than the rest.
    points_to: [how, who]
solution: |
  Nobody hated Mr Penhallow, and nobody followed him. He had not known himself that he would be there. He
  was killed in mistake for Mr Fonblanque, the one man who could be counted on to be in that studio at noon.

  Mr Fonblanque had been selling Mrs Agace sham photographs of her drowned son's spirit, at ten guineas each.
  Her savings were gone and her house was to follow. Her brother, Mr Bosanquet, had pleaded with him in vain.
  So on Friday the chemist took an iron pestle, crossed the roof, and waited for the harbour gun. There, as
  on every day, was a pair of dark trousers behind the camera, their owner stooping under the black cloth.
  He struck once and fled without lifting it.

  But Mr Fonblanque had been kept late in the darkroom, and an inquisitive old man, tired of waiting, had
  thought he would just see what the world looked like through a camera. He crawled as far as the landing.
  Mr Bosanquet, fetched as he supposed to attend the photographer's corpse, was met on the stairs by the
  photographer, in perfect health. It is small wonder that he fainted.
probes:
  - {question: "Was Penhallow the intended victim?", answer: "no"}
  - {question: "Was he looking through the camera?", answer: "yes"}
  - {question: "Did the Captain kill him for his money?", answer: "no_conditioned"}
  - {question: "Did the Captain quarrel with Penhallow?", answer: "yes_conditioned"}
  - {question: "Did the killer come over the roof?", answer: "yes"}
  - {question: "What was the weapon?", answer: "improper"}
leads:
  - {name: accident, question: "Did Mr Penhallow die by an accidental fall?", element: what, fits: [accidental]}
  - {name: enemy, question: "Was Mr Penhallow killed by an enemy from the past?", element: what, fits: [enemy]}
  - {name: landing, question: "Was the blow struck on the landing?", element: where_when, fits: [landing]}
  - {name: inherit, question: "Did the culprit stand to inherit a fortune from Mr Penhallow?", element: why, fits: [inherit]}
  - {question: "Was Mr Penhallow asleep when struck?", element: how, fits: [asleep]}
  - {question: "Did Mr Penhallow surprise a burglar?", element: what, fits: [burglar], after_no: [enemy]}
  - {name: mistake, question: "Was Mr Penhallow killed in mistake for somebody else?", element: what, fits: [mistake], after_no: [enemy], after_clues: [3]}
  - {name: target, question: "Was Mr Penhallow killed in mistake for Mr Fonblanque?", element: what, fits: [Fonblanque], after_yes: [mistake], after_clues: [5]}
  - {question: "Was Mr Penhallow killed in mistake for Captain Nankivell?", element: what, fits: [Nankivell], after_yes: [mistake], after_clues: [5]}
  - {name: covered, question: "Was Mr Penhallow's head covered when the blow fell?", element: how, fits: [cloth, hat], after_yes: [mistake], after_clues: [1]}
  - {question: "Did Mr Penhallow have his head under the camera's cloth?", element: how, fits: [cloth], after_yes: [covered], after_clues: [5, 7]}
  - {question: "Was Mr Penhallow wearing a borrowed coat?", element: how, fits: [borrowed], after_yes: [covered], after_clues: [5]}
  - {name: studio, question: "Was the blow struck in the studio?", element: where_when, fits: [studio], after_no: [landing], after_clues: [2, 6]}
  - {question: "Was the blow struck in the waiting room?", element: where_when, fits: [waiting], after_no: [landing], after_clues: [2]}
  - {question: "Was the blow struck at about noon?", element: where_when, fits: [noon], after_yes: [studio], after_clues: [2]}
  - {name: widow, question: "Did the motive have to do with Mrs Agace?", element: why, fits: [Agace], after_yes: [target], after_clues: [4]}
  - {question: "Was Mrs Agace being swindled by Mr Fonblanque?", element: why, fits: [swindled], after_yes: [widow], after_clues: [4]}
  - {question: "Had Mr Penhallow jilted Mrs Agace long ago?", element: why, fits: [jilted], after_yes: [widow], after_clues: [4]}
  - {question: "Was the culprit being blackmailed by Mr Fonblanque?", element: why, fits: [blackmailed], after_yes: [target], after_clues: [4]}
rulings:
  facts:
    - Mr Penhallow was looking through the camera when he was struck.
    - Mr Penhallow looked through the camera out of curiosity.
    - Mr Penhallow's face was hidden from Mr Bosanquet.
    - Mr Penhallow reached the landing by himself.
    - Mr Penhallow lived for a short while after the blow.
    - Mr Bosanquet meant to kill Mr Fonblanque.
    - Mr Fonblanque was swindling Mr Bosanquet's sister.
    - Mr Bosanquet wanted to protect his sister from Mr Fonblanque.
    - The spirit photographs showed Mrs Agace's dead son.
    - A crime was committed.
    - The attack was deliberate.
    - The attack was planned in advance.
    - The attack was meant to kill.
    - The attack was meant for somebody else.
    - The attack was meant for Mr Fonblanque.
    - The attack was a case of mistaken identity.
    - The killer killed the wrong man.
    - The Inspector's theory is wrong.
    - Mr Fonblanque was the intended victim.
    - Mr Penhallow was killed in mistake for somebody else.
    - Mr Penhallow was killed in mistake for Mr Fonblanque.
    - Mr Penhallow was struck from behind.
    - Mr Penhallow was struck once.
    - Mr Penhallow was killed by the blow.
    - Mr Penhallow was killed with a blunt instrument.
    - Mr Penhallow was killed with a pestle.
    - Mr Penhallow was stooping when struck.
    - Mr Penhallow was standing behind the camera when struck.
    - Mr Penhallow was looking through the camera when struck.
    - Mr Penhallow was taken by surprise.
    - Mr Penhallow was a stranger to the killer.
    - Mr Penhallow was an innocent man.
    - Mr Penhallow was in the wrong place at the wrong time.
    - Mr Penhallow was really a sheep farmer.
    - Mr Penhallow was standing where Mr Fonblanque usually stands.
    - Mr Penhallow was alive when Mr Fonblanque went downstairs.
    - Mr Penhallow was struck through the black cloth.
    - Mr Penhallow left the waiting room.
    - Mr Penhallow went into the studio of his own accord.
    - Mr Penhallow touched the camera.
    - Mr Penhallow had his head under the camera's cloth.
    - Mr Penhallow moved after being struck.
    - Mr Penhallow was trying to get help.
    - Under the black cloth Mr Penhallow looked like Mr Fonblanque from behind.
    - Mr Penhallow came in to shelter from the rain.
    - Mr Penhallow's face was hidden from the killer.
    - Mr Penhallow's head was covered when the blow fell.
    - Mr Penhallow's curiosity led to his death.
    - Mr Penhallow's watch stopped at the time of the blow.
    - The culprit is a man.
    - The culprit is a local resident.
    - The culprit is a shopkeeper.
    - The culprit is a neighbour of Mr Fonblanque.
    - The culprit is related to Mrs Agace.
    - The culprit is outwardly respectable.
    - The culprit is sorry for Mr Penhallow's death.
    - The culprit is used to handling chemicals.
    - The culprit acted alone.
    - The culprit knew Mr Fonblanque.
    - The culprit hated Mr Fonblanque.
    - The culprit knew the building.
    - The culprit came over the roof.
    - The culprit left by the roof.
    - The culprit brought the weapon.
    - The culprit took the weapon away.
    - The culprit made a mistake.
    - The culprit came back to the photographer's after the murder.
    - The culprit was trying to protect somebody.
    - The culprit expected to find Mr Fonblanque at the camera.
    - The culprit avoided the street door.
    - Mr Bosanquet is guilty.
    - Mr Bosanquet killed Mr Penhallow.
    - Mr Bosanquet is hiding something.
    - Mr Bosanquet has kept the truth from the police.
    - Mr Bosanquet had a motive to kill Mr Fonblanque.
    - Mr Bosanquet bore Mr Fonblanque a grudge.
    - Mr Bosanquet quarrelled with Mr Fonblanque.
    - Mr Bosanquet loves his sister.
    - Mr Bosanquet knew that the spirit photographs were fakes.
    - Mr Bosanquet was in the studio at noon.
    - Mr Bosanquet can reach the roof from his own house.
    - Mr Bosanquet owns the pestle.
    - Mr Bosanquet left the wet footprints.
    - Mr Bosanquet believed that Mr Fonblanque was dead.
    - Mr Bosanquet was shocked to see Mr Fonblanque.
    - Mr Bosanquet really fainted.
    - Mr Bosanquet learned of the mistake only on meeting Mr Fonblanque alive.
    - Mr Bosanquet is a real chemist.
    - Mr Fonblanque is a swindler.
    - Mr Fonblanque is dishonest.
    - Mr Fonblanque has a secret.
    - Mr Fonblanque had an enemy.
    - Mr Fonblanque is frightened.
    - Mr Fonblanque is innocent of the murder.
    - Mr Fonblanque was in the darkroom at noon on Friday.
    - Mr Fonblanque suspects that the blow was meant for him.
    - Mr Fonblanque cheated Mrs Agace.
    - Mr Fonblanque makes money from fake ghost pictures.
    - Mr Fonblanque preyed on Mrs Agace's grief.
    - Mr Fonblanque escaped death by chance.
    - Mr Fonblanque knows Mr Bosanquet.
    - Miss Gatti is innocent of the murder.
    - Miss Gatti was downstairs when the blow was struck.
    - Captain Nankivell is innocent of the murder.
    - Captain Nankivell was aboard his ship when the blow was struck.
    - Mrs Agace is innocent of the murder.
    - Mrs Agace was away from the photographer's when the blow was struck.
    - Miss Gatti was at the counter at noon.
    - Miss Gatti fetched Mr Bosanquet.
    - Miss Gatti is honest.
    - Captain Nankivell has an alibi.
    - Captain Nankivell told the truth.
    - Captain Nankivell's quarrel with Mr Penhallow was trivial.
    - Mrs Agace is a customer of Mr Fonblanque.
    - Mrs Agace was being swindled by Mr Fonblanque.
    - Mrs Agace believes in spirits.
    - Mrs Agace is nearly ruined.
    - Mrs Agace is grieving for her son.
    - Mrs Agace trusts Mr Fonblanque.
    - Mrs Agace was at home at noon.
    - The spirit photographs are fakes.
    - The spirit photographs show Mrs Agace's dead son.
    - The spirit photographs were made by Mr Fonblanque.
    - The blow was struck in the studio.
    - The blow was struck at about noon.
    - The blow was struck beside the camera.
    - The blow was struck indoors.
    - The blow was struck on the top floor.
    - The blow was struck as the harbour gun fired.
    - The blow was struck while Mr Fonblanque was in the darkroom.
    - The blow was struck after Mr Penhallow left the waiting room.
    - The blow was struck before half past twelve.
    - The blow was struck somewhere other than the landing.
    - The harbour gun covered the sound of the blow.
    - The black fluff came from the black cloth.
    - The black cloth has blood on it.
    - The chalk on Mr Penhallow's knees came from the studio floor.
    - The weapon came from the chemist's shop.
    - The weapon was made of iron.
    - The weapon was cleaned afterwards.
    - The roof door was unlocked.
    - The building has another way in.
    - The motive was personal.
    - The motive has to do with family.
    - The motive has to do with Mrs Agace.
    - The motive has to do with photographs.
    - The motive has to do with a swindle.
    - The motive was to save Mrs Agace from ruin.
    - The motive was to stop Mr Fonblanque.
    - The camera is important.
    - The black cloth is important.
    - The roof is important.
    - The noon gun is important.
    - The studio is important.
    - Mrs Agace is important.
    - Mrs Agace's dead son is important.
    - Mr Fonblanque's income is important.
    - Mr Bosanquet's faint is important.
    - Mr Penhallow's curiosity is important.
    - The black fluff is important.
    - Mr Fonblanque's daily routine is important.
    - The chemist killed the sheep farmer in mistake for the photographer.
    - The killer was the widow's brother.
    - The killer was the man next door.
    - The killer thought that he was hitting the photographer.
    - The photographer was the real target.
    - Mr Penhallow was mistaken for Mr Fonblanque because the black cloth hid his head.
    - Mr Penhallow was mistaken for Mr Fonblanque because he stood at the camera.
    - Mr Penhallow's dark trousers helped to cause the mistake.
    - The black cloth hid Mr Penhallow's brown coat from the killer.
    - The killer saw only the legs of the man at the camera.
    - The killer assumed that anybody under the black cloth must be the photographer.
    - Mr Penhallow was bending down to peer through the lens.
    - Mr Penhallow went under the black cloth of his own accord.
    - Mr Penhallow was playing with the camera while he waited.
    - The black cloth kept Mr Penhallow from seeing the killer come in.
    - The black cloth ruffled Mr Penhallow's hair.
    - The blow drove fluff from the black cloth into the wound.
    - The dark patch inside the black cloth is Mr Penhallow's blood.
    - Mr Penhallow got chalk on his knees by crawling across the studio floor.
    - Mr Penhallow was struck in one place and died in another.
    - Mr Penhallow's watch broke when he fell in the studio.
    - Mr Penhallow's peering into the ship's instruments shows that he would look through a camera.
    - Mr Bosanquet chose noon because Mr Fonblanque is usually alone at the camera then.
    - Mr Bosanquet waited for the harbour gun so that nobody would hear the blow.
    - Mr Bosanquet came over the roof so that Miss Gatti would miss seeing him.
    - Miss Gatti saw nobody come in because the killer used the roof door.
    - The footprints were wet because the killer had crossed the roof after the shower.
    - Mr Bosanquet went home believing that he had killed Mr Fonblanque.
    - Mr Bosanquet was unaware that a customer was upstairs.
    - Mr Bosanquet came calmly because he expected to find Mr Fonblanque's corpse.
    - Mr Bosanquet fainted because the man he thought he had killed was alive.
    - Mr Bosanquet scoured the pestle to get the blood off.
    - The pestle is back in the chemist's shop.
    - Mr Bosanquet struck to stop Mr Fonblanque from taking his sister's money.
    - The photographer was selling the widow fake pictures of her dead son.
    - Mrs Agace's savings went on the spirit photographs.
    - Mrs Agace believes that her drowned son really appears in the portraits.
    - Mr Fonblanque prospers because of the spirit photographs.
    - Mr Fonblanque bolted the roof door because he fears another attack.
    - Mr Fonblanque means to run away because he guesses that he was the target.
    - Being late in the darkroom saved Mr Fonblanque's life.
    - Mr Fonblanque was unaware that Mr Penhallow had gone into the studio.
    - The blow was meant for Mr Fonblanque.
  falsehoods:
    - Mr Bosanquet moved the body.
    - Somebody carried Mr Penhallow to the landing.
    - Somebody dragged Mr Penhallow out of the studio.
    - Mr Fonblanque was under the black cloth when the blow was struck.
    - Mr Penhallow's face resembled Mr Fonblanque's.
    - Mr Bosanquet meant to kill Mr Penhallow.
    - Mr Penhallow died of natural causes.
    - Mr Penhallow died by an accidental fall.
    - Mr Penhallow died instantly.
    - Mr Penhallow died of chemical fumes.
    - Mr Penhallow died in a fight.
    - Mr Penhallow died in the darkroom.
    - Mr Penhallow was the intended victim.
    - Mr Penhallow was shot.
    - Mr Penhallow was stabbed.
    - Mr Penhallow was strangled.
    - Mr Penhallow was drugged.
    - Mr Penhallow was drunk.
    - Mr Penhallow was pushed downstairs.
    - Mr Penhallow was hit by a falling object.
    - Mr Penhallow was asleep when struck.
    - Mr Penhallow was sitting down when struck.
    - Mr Penhallow was posing for a portrait when struck.
    - Mr Penhallow was wearing a borrowed coat.
    - Mr Penhallow was in disguise.
    - Mr Penhallow was followed from the ship.
    - Mr Penhallow was lured to the photographer's.
    - Mr Penhallow was expected at the photographer's.
    - Mr Penhallow was a former convict.
    - Mr Penhallow was a spy.
    - Mr Penhallow was a blackmailer.
    - Mr Penhallow was carrying something valuable that was taken.
    - Mr Penhallow was killed by an enemy from the past.
    - Mr Penhallow was killed in mistake for Captain Nankivell.
    - Mr Penhallow was killed in mistake for Mr Bosanquet.
    - Mr Penhallow was killed to silence him.
    - Mr Penhallow was hiding from somebody.
    - Mr Penhallow was injured before entering the building.
    - Mr Penhallow surprised a burglar.
    - Mr Penhallow saw the killer.
    - Mr Penhallow knew the killer.
    - Mr Penhallow recognised somebody in the album.
    - Mr Penhallow discovered Mr Fonblanque's fraud.
    - Mr Penhallow had an appointment.
    - Mr Penhallow had the same face as Mr Fonblanque.
    - Mr Penhallow went out on the roof.
    - Mr Penhallow had his portrait taken.
    - Mr Penhallow jilted Mrs Agace long ago.
    - Mr Penhallow was once married to Mrs Agace.
    - Mr Penhallow left a dying message.
    - The culprit is a woman.
    - The culprit is a child.
    - The culprit is a sailor.
    - The culprit is a hired assassin.
    - The culprit is a madman.
    - The culprit is a burglar.
    - The culprit is a stranger to the town.
    - The culprit is an employee of Mr Fonblanque.
    - The culprit is related to Mr Penhallow.
    - The culprit is from the Falkland Islands.
    - The culprit is a policeman.
    - The culprit had an accomplice.
    - The culprit knew Mr Penhallow.
    - The culprit meant to kill Mr Penhallow.
    - The culprit saw Mr Penhallow's face before striking.
    - The culprit hid in the building all morning.
    - The culprit wore a disguise.
    - The culprit stole something.
    - The culprit stood to inherit a fortune from Mr Penhallow.
    - The culprit was being blackmailed by Mr Fonblanque.
    - The culprit chose a victim at random.
    - The culprit was under the black cloth.
    - The culprit came up the stairs to strike the blow.
    - Mr Fonblanque killed Mr Penhallow.
    - Mr Fonblanque helped the killer.
    - Mr Fonblanque saw the murder.
    - Mr Fonblanque knew of the murder plan.
    - Mr Fonblanque moved the body.
    - Mr Fonblanque is related to Mr Penhallow.
    - Mr Fonblanque gains by Mr Penhallow's death.
    - Mr Fonblanque hated Mr Penhallow.
    - Mr Fonblanque crossed the roof on Friday.
    - Miss Gatti killed Mr Penhallow.
    - Miss Gatti helped the killer.
    - Miss Gatti saw the murder.
    - Miss Gatti knew of the murder plan.
    - Miss Gatti moved the body.
    - Miss Gatti is related to Mr Penhallow.
    - Miss Gatti gains by Mr Penhallow's death.
    - Miss Gatti hated Mr Penhallow.
    - Miss Gatti crossed the roof on Friday.
    - Captain Nankivell killed Mr Penhallow.
    - Captain Nankivell helped the killer.
    - Captain Nankivell saw the murder.
    - Captain Nankivell knew of the murder plan.
    - Captain Nankivell moved the body.
    - Captain Nankivell is related to Mr Penhallow.
    - Captain Nankivell gains by Mr Penhallow's death.
    - Captain Nankivell hated Mr Penhallow.
    - Captain Nankivell crossed the roof on Friday.
    - Mrs Agace killed Mr Penhallow.
    - Mrs Agace helped the killer.
    - Mrs Agace saw the murder.
    - Mrs Agace knew of the murder plan.
    - Mrs Agace moved the body.
    - Mrs Agace is related to Mr Penhallow.
    - Mrs Agace gains by Mr Penhallow's death.
    - Mrs Agace hated Mr Penhallow.
    - Mrs Agace crossed the roof on Friday.
    - Miss Gatti was the intended victim.
    - Miss Gatti wanted Mr Fonblanque dead.
    - Miss Gatti lied to the police.
    - Captain Nankivell was the intended victim.
    - Captain Nankivell wanted Mr Fonblanque dead.
    - Captain Nankivell lied to the police.
    - Mrs Agace was the intended victim.
    - Mrs Agace wanted Mr Fonblanque dead.
    - Mrs Agace lied to the police.
    - Mr Fonblanque knew Mr Penhallow before Friday.
    - Miss Gatti knew Mr Penhallow before Friday.
    - Mrs Agace knew Mr Penhallow before Friday.
    - Mr Bosanquet knew Mr Penhallow before Friday.
    - Miss Gatti left the counter before noon.
    - Miss Gatti let the killer in before the murder.
    - Miss Gatti is Mr Fonblanque's lover.
    - Miss Gatti is Mr Bosanquet's lover.
    - Miss Gatti was in on the swindle.
    - Captain Nankivell is a smuggler.
    - Captain Nankivell followed Mr Penhallow.
    - Captain Nankivell entered the photographer's.
    - Mr Fonblanque is honest.
    - Mr Fonblanque was in the studio when the blow was struck.
    - Mr Fonblanque killed Mrs Agace's son.
    - Mr Fonblanque seduced Mrs Agace.
    - Mr Fonblanque owed Mr Bosanquet money.
    - Mr Fonblanque is a real medium.
    - Mr Fonblanque was blackmailing Mrs Agace.
    - Mr Fonblanque takes indecent photographs.
    - Mr Bosanquet is innocent.
    - Mr Bosanquet was in his shop at noon.
    - Mr Bosanquet pretended to faint.
    - Mr Bosanquet fainted at the sight of blood.
    - Mr Bosanquet was in on the swindle.
    - Mr Bosanquet is related to Mr Penhallow.
    - Mr Bosanquet wanted Mrs Agace's money for himself.
    - Mr Bosanquet is in debt.
    - Mr Bosanquet poisoned somebody.
    - Mrs Agace's son is alive.
    - Mrs Agace's son was murdered.
    - Mrs Agace's son was Mr Penhallow's child.
    - The spirit photographs are genuine.
    - A ghost killed Mr Penhallow.
    - The weapon was the camera.
    - The weapon was a head clamp.
    - The weapon was a hammer.
    - The weapon was a walking stick.
    - The weapon was a poker.
    - The weapon was left at the scene.
    - The blow was struck on the landing.
    - The blow was struck in the waiting room.
    - The blow was struck in the darkroom.
    - The blow was struck on the roof.
    - The blow was struck on the stairs.
    - The blow was struck in the street.
    - The blow was struck on the quay.
    - The blow was struck at half past eleven.
    - The blow was struck at half past twelve.
    - The studio was dark when the blow was struck.
    - The blow was struck during a photograph.
    - The motive was robbery.
    - The motive was an inheritance.
    - The motive was jealousy.
    - The motive was blackmail.
    - The motive was political.
    - The motive was an old feud with Mr Penhallow.
    - The motive was business rivalry.
    - The motive was a love affair.
    - The motive was insurance money.
    - The harbour gun killed Mr Penhallow.
    - The building has a secret passage.
    - Mr Penhallow fought back.
    - Mr Penhallow knew that Mr Fonblanque was in danger.
    - Mr Penhallow agreed to stand in for Mr Fonblanque.
    - Mr Penhallow was a photographer.
    - Mr Penhallow was hiding under the black cloth in fear.
    - Mr Penhallow was smothered with the black cloth.
    - Mr Penhallow was searching private papers.
    - Mr Penhallow was leaning over the banisters.
    - Mr Bosanquet was paid to kill.
    - Mr Bosanquet wanted to frame Mr Fonblanque.
    - Mr Bosanquet meant only to frighten Mr Fonblanque.
    - Mr Bosanquet has killed before.
    - Mr Bosanquet has confessed.
    - Mr Bosanquet told Mrs Agace about the murder.
    - The blow was struck in self-defence.
    - The blow was struck with a fist.
    - The blow was delivered by a machine.
    - The black cloth was thrown over Mr Penhallow by the killer.
    - Mr Fonblanque asked Mr Penhallow to look through the camera.
    - Mr Fonblanque stayed in the darkroom because he expected an attack.
    - Mr Fonblanque set Mr Penhallow up to die in his place.
    - Mr Fonblanque killed Mr Penhallow to hide the spirit photographs.
    - Mr Fonblanque killed Mr Penhallow in mistake for Mr Bosanquet.
    - Mrs Agace struck the blow in mistake for Mr Fonblanque.
    - Mrs Agace asked her brother to kill Mr Fonblanque.
    - Mrs Agace had found out that the spirit photographs were fakes.
    - Mr Penhallow was mistaken for Mr Fonblanque because he wore the photographer's hat.
    - Mr Penhallow was mistaken for Mr Fonblanque because the two men are related.
    - Mr Penhallow was sitting in the sitter's chair when struck.
    - Mr Penhallow posed as the ghost in the spirit photographs.
    - Mr Penhallow is Mrs Agace's long-lost husband.
    - Mr Bosanquet lifted the black cloth and saw whom he had struck.
    - Mr Bosanquet fainted because he recognised Mr Penhallow.
    - Mr Bosanquet killed Mr Penhallow after being fetched to help.
    - Mr Bosanquet blamed Mr Fonblanque for the drowning of Mrs Agace's son.
    - Mr Bosanquet dropped the pestle through the glass roof.
    - The wet footprints in the studio are Mr Penhallow's.
    - The black fluff came from the killer's clothes.
    - The black fluff came from Mrs Agace's mourning dress.
    - Mr Penhallow's watch was altered to give a false time.
    - The killer blamed Mr Fonblanque for the death of Mrs Agace's son.
  unimportant:
    - Mr Penhallow had a beard.
    - Mr Penhallow smoked a pipe.
    - Mr Penhallow was a Methodist.
    - Mr Penhallow was seasick.
    - Mr Penhallow had eaten breakfast.
    - Mr Penhallow owned a dog.
    - Mr Penhallow was a widower.
    - Mr Penhallow had booked a room at an inn.
    - Mr Penhallow had a trunk.
    - Mr Fonblanque is married.
    - Mr Fonblanque was born in France.
    - Mr Fonblanque has a moustache.
    - Mr Fonblanque rents the building.
    - Mr Fonblanque plays the violin.
    - Mr Bosanquet is a bachelor.
    - Mr Bosanquet goes to chapel.
    - Mr Bosanquet is older than Mrs Agace.
    - Mr Bosanquet keeps a cat.
    - Mr Bosanquet sells tooth powder.
    - Miss Gatti is pretty.
    - Miss Gatti is under twenty.
    - Miss Gatti is well paid.
    - Miss Gatti lives with her parents.
    - Miss Gatti likes novels.
    - Captain Nankivell is married.
    - Captain Nankivell drinks rum.
    - Captain Nankivell owns the ship.
    - Captain Nankivell has a tattoo.
    - Mrs Agace keeps a maid.
    - Mrs Agace has grey hair.
    - Mrs Agace sings in a choir.
    - The ship was a steamer.
    - The ship carried wool.
    - The camera was made in London.
    - The camera was expensive.
    - The studio has a potted palm.
    - The waiting room has a fireplace.
    - Friday was market day.
    - The Inspector is near retirement.
    - The town has a pier.
