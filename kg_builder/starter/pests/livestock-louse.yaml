name: livestock louse
kind: pest
category: parasite
aliases: [cattle lice, goat lice, hog louse, pig lice, pissu]
hosts: [cattle, buffalo, goat, pig, sheep, horse]
facts:
  description: Livestock lice are small wingless insects that live in the coat, worst in cold weather on thin or crowded animals. Each kind keeps to its own host, and none lives on people.
  symptoms:
    - Animals with lice rub, bite themselves and lose hair on the neck, back and tail, with nits stuck to the hairs. Young ones may become anaemic.
    - Small, flat, brown or bluish insects crawl in the parted coat, which is rough and scurfy, most in winter.
  treatment:
    - Treat lice on all animals of the group together with a pyrethroid pour-on, spray or dust licensed for that species, following the label. Repeat as directed, since eggs survive, and replace the bedding.
    - For an attack of lice on cattle, buffalo, goats or pigs, treat every animal with a veterinary pyrethroid wash or pour-on, following the label, and repeat as it directs to kill newly hatched lice. Change the bedding and clip long hair.
