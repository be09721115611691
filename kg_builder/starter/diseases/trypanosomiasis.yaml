name: trypanosomiasis
kind: disease
category: protozoan
aliases: [nagana, surra, trypanosomosis, tryps]
hosts: [cattle, camel, horse, buffalo, goat, pig, donkey]
facts:
  description: Trypanosomiasis is a wasting blood disease of livestock, called nagana where tsetse flies spread it in Africa and surra where horseflies spread it in Asia. People get the related sleeping sickness from tsetse bites, not from touching animals.
  symptoms:
    - Trypanosomiasis causes fever that comes and goes, pale gums, swollen glands, a rough coat, weeping eyes, abortion and steady weight loss despite eating.
    - An animal becomes thin, weak and anaemic over weeks, sometimes with swelling under the belly.
  treatment: Have a vet confirm trypanosomiasis on a blood smear and treat it with a drug suited to the species, such as diminazene or isometamidium for cattle. Use pyrethroid pour-ons following the label, set fly traps and avoid riverside thickets.
