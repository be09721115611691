name: classical swine fever
kind: disease
category: virus
aliases: [hog cholera, swine fever]
hosts: [pig]
facts:
  description: Classical swine fever is a contagious viral disease of pigs that only a laboratory can tell from African swine fever.
  symptoms:
    - Feverish pigs have gummed-up red eyes, a staggering walk and purple skin blotches.
    - Constipation is followed by diarrhoea.
    - Many young pigs die, and sows abort or bear trembling piglets.
  cause: Classical swine fever is caused by a virus that spreads by contact with infected pigs, pork scraps and equipment.
  prevention: Vaccinate against classical swine fever where it is allowed, feed no swill and quarantine new pigs.
  treatment: Classical swine fever is notifiable and has no cure, so call a vet at once and move no pigs.
  toxicity: People cannot catch classical swine fever, which affects only pigs and wild boar. They can carry it between farms on boots, vehicles and pork.
relations:
  caused_by: [Classical swine fever virus]
  controlled_by: [vaccination, biosecurity]
