name: rabies
kind: disease
category: virus
aliases: [रेबीज, rabia, 狂犬病]
hosts: [cattle, buffalo, horse, sheep, goat, pig]
facts:
  description: Rabies is a notifiable, fatal viral disease of the brain in mammals, including people; call a vet at once if you suspect it.
  symptoms:
    - An animal changes its behaviour, drools, bellows, seems to choke, and becomes aggressive or paralysed.
    - Weeks after a dog or wild animal bite, an animal cannot drink, salivates, attacks objects and grows weak behind.
  cause: Rabies is caused by a virus in the saliva of an infected dog, bat or wild animal, usually passed by a bite.
  prevention: Vaccinate dogs and cats against rabies, and livestock where the risk is high; call a vet the same day for any bitten animal.
  treatment:
    - Rabies is notifiable and cannot be cured once signs appear, so call a vet at once, keep away and never put a hand in the animal's mouth.
    - If a dog or wild animal bites a cow, buffalo or goat, put on gloves, wash the wound with soap and running water for 15 minutes and call a vet the same day about rabies vaccination. Once signs appear there is no cure. Poultry do not get rabies.
  toxicity: Anyone bitten, scratched or touched by the saliva of a suspect animal must wash with soap and water for 15 minutes and get medical care at once.
relations:
  caused_by: [Rabies virus]
  controlled_by: [vaccination]
