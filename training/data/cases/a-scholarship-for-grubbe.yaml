format: 1
title: A Scholarship for Grubbe
difficulty: 3
statement: |
  Each year one boy from Thornleck School wins a place at a naval college four hundred miles away. Dr
  Ambrose Quillfeather sets the paper himself. On Monday afternoon, alone in his locked study, he wrote it in
  violet ink, took twelve copies off a tray of copying jelly, burnt the original and put the twelve in his
  safe. He sent out nothing but his tea things and the dirty tray. On Friday the safe was sound and all
  twelve copies were there. Yet Hector Grubbe, the stupidest and most hated boy in the school, wrote perfect
  answers, including one to a question that the Doctor had struck out of every copy on Thursday. Grubbe has
  no money and not a friend in the world.
cast:
  - {name: Dr Ambrose Quillfeather, aliases: [Quillfeather, the Doctor, the headmaster, the head], pronoun: he, intro: "The headmaster, who wears the safe key round his neck."}
  - {name: Hector Grubbe, aliases: [Grubbe, Hector, the bully, the dunce], pronoun: he, intro: "A very large boy, with three more years to stay."}
  - {name: Mrs Thirza Noakley, aliases: [Mrs Noakley, Thirza, the cook], secret_aliases: [the culprit, the leaker], pronoun: she, intro: "The cook, who has twice asked for Grubbe to be expelled."}
  - {name: Davy Noakley, aliases: [Davy, the boot boy, the cook's son], pronoun: he, intro: "The cook's son, aged nine, who cleans the boots."}
  - {name: Mr Crispin Ferrule, aliases: [Ferrule, the usher, the tutor], pronoun: he, intro: "The usher, who gets five guineas if one of his pupils wins."}
  - {name: Miss Averil Stroud, aliases: [Miss Stroud, the matron], pronoun: she, intro: "The matron, who has a key to every room."}
places:
  - {name: the study, aliases: [the head's office], intro: Where the safe stands.}
  - {name: the scullery, aliases: [the back kitchen], intro: Where the washing-up is done.}
  - {name: the dormitory, aliases: [the dorm], intro: Where the boys sleep.}
things:
  - {name: the jelly tray, aliases: [the tray, the hectograph, the copier, the gelatine], intro: A shallow tin of gelatine for duplicating.}
  - {name: the safe, aliases: [the strongbox], intro: An iron safe with one key.}
elements:
  what:
    asks: How did Grubbe come to do so well?
    truth: The questions were leaked to Grubbe beforehand.
    decoys: [Grubbe won by honest study., Another boy sat the paper for Grubbe., The marks were falsified., Grubbe copied from a neighbour.]
  how:
    asks: How did the secret get out?
    truth: A thirteenth print was taken from the ink left in the jelly, and slipped to Grubbe in his boot.
    requires:
      - An extra copy was taken from the used jelly.
      - The copy was delivered in Grubbe's boot.
    decoys: [The safe was opened with a false key., The ashes of the original were pieced together., The blotter was read in a mirror., The Doctor was watched through a telescope.]
  why:
    asks: Why was it done?
    truth: Grubbe was tormenting Davy, and Mrs Noakley wanted him sent far away.
    requires:
      - The deed was done to get Grubbe out of the school.
      - Grubbe had been ill-treating Davy.
    decoys: [It was done for a bribe., It was done for the five guineas., It was done out of love for Grubbe., It was done to disgrace the Doctor.]
  where_when:
    asks: Where and when was the secret obtained?
    truth: The secret was obtained in the scullery on Monday evening.
    requires:
      - The secret was obtained in the scullery.
      - The secret was obtained on Monday.
    decoys: [The secret was obtained in the study on Monday., The secret was obtained in the study on Thursday night., The secret was obtained in the scullery on Wednesday., The secret was obtained in the schoolroom on Friday.]
  who:
    asks: Who gave the secret away?
    truth: Mrs Noakley did it.
    decoys: [Mr Ferrule did it., Miss Stroud did it., Davy did it., Dr Quillfeather did it.]
facts:
  - Grubbe had the questions three days early.
  - The safe was opened only by the Doctor.
  - Nobody broke into the study.
  - Copying jelly keeps its ink for some hours.
  - The Doctor did not wipe the jelly.
  - The tray went down to the scullery with the tea things.
  - Mrs Noakley makes and cleans the copying jelly.
  - Mrs Noakley pressed a sheet of kitchen paper on the jelly.
  - Mrs Noakley took the print at six on Monday evening.
  - The print was faint but legible.
  - Mrs Noakley melted the jelly down afterwards.
  - Mrs Noakley can read.
  - Mrs Noakley put the print in Grubbe's boot while Davy slept.
  - Grubbe found the print on Tuesday morning.
  - Grubbe does not know who sent the print.
  - Grubbe copied answers out of library books.
  - Grubbe learnt the answers by rote.
  - Grubbe knew that he was cheating.
  - The print included the question that was later struck out.
  - Grubbe wrote out his answers without reading Friday's paper.
  - Grubbe beat Davy almost daily.
  - Grubbe broke Davy's finger in the spring.
  - The Doctor refused to expel Grubbe.
  - The winner must leave for the college at once.
  - Mrs Noakley hates Grubbe.
  - Mrs Noakley wanted to protect Davy.
  - Mrs Noakley could not afford to give up her place.
  - Mrs Noakley acted alone.
  - Mrs Noakley was paid nothing.
  - Davy knew nothing of the plan.
  - The Doctor told the truth.
  - Mr Ferrule and Miss Stroud are innocent.
falsehoods:
  - One of the twelve copies was borrowed.
  - The original survived the fire.
  - Grubbe is secretly clever.
  - Grubbe threatened Mrs Noakley.
  - Grubbe is related to Mrs Noakley.
  - The Doctor was drugged.
  - Mrs Noakley wanted Grubbe to be caught.
  - The Doctor talks in his sleep.
misleading: [Mr Ferrule gains by Grubbe's success., Miss Stroud has a key to the study.]
unimportant: [the weather, the maker of the safe, the Doctor's degree, the school's cricket record, the names of the other candidates]
clues:
  - {topics: [logic, documents], text: "Whatever Grubbe saw was made before Thursday."}
  - {topics: [medicine, physician], text: "The boot boy has bruises of every age and a crooked finger."}
  - {topics: [chemistry, printing], text: "The maker of the jelly promises forty impressions from one writing."}
  - {topics: [clothes, laundry], text: "One of Grubbe's socks has a violet toe."}
  - {topics: [servants, housekeeping], text: "There is a violet smear on the scullery rolling pin."}
  - {topics: [gossip, travel], text: "Somebody below stairs asked whether naval cadets ever come back to visit."}
solution: |
  The Doctor guarded his twelve copies and forgot the thing that had printed them. Copying jelly holds its
  ink for hours, and he sent the tray down to be washed with the teacups. In the scullery that Monday
  evening Mrs Noakley laid a sheet of kitchen paper on it, ran the rolling pin over it and peeled off a
  thirteenth copy, complete with the question that was afterwards struck out. That night she pushed it into
  the toe of Grubbe's boot. He asked no questions, and got the answers by rote.

  Everybody looked for Grubbe's friend, and should have looked for his worst enemy. He had beaten her little
  Davy for a year, and had three more years to do it in. The Doctor would not expel him, and she could not
  afford to leave. If the brute could not be sent away in disgrace, he should be sent away in glory, four
  hundred miles, and afterwards to sea.
