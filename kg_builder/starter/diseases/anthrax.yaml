name: anthrax
kind: disease
category: bacterium
hosts: [cattle, sheep, goat, buffalo, horse, pig]
facts:
  description: Anthrax is a soil-borne bacterial disease that kills grazing animals suddenly and also infects people.
  symptoms:
    - An animal is found dead with dark, unclotted blood oozing from the nose, mouth or anus.
    - The carcass bloats quickly and does not stiffen.
    - Animals seen alive have a high fever, tremble and struggle to breathe.
  cause: Anthrax is caused by the bacterium Bacillus anthracis, whose spores are swallowed while grazing and survive for decades in soil.
  prevention: Vaccinate yearly in districts where anthrax occurs, and keep stock off old burial sites.
  treatment: Anthrax is notifiable, so call a vet at once and do not touch, open, skin or move the carcass.
  toxicity:
    - Anthrax can kill people who handle or eat an infected carcass, so see a doctor at once after any contact.
    - Anthrax infects cattle, sheep, goats, horses and wildlife from soil, and pigs and dogs that eat carcasses. Never eat meat from an animal that died suddenly, as cooking does not make it safe. Anyone who handled or ate it should see a doctor at once.
relations:
  caused_by: [Bacillus anthracis]
  controlled_by: [vaccination]
