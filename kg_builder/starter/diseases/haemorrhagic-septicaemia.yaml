name: haemorrhagic septicaemia
kind: disease
category: bacterium
aliases: [hemorrhagic septicemia, HS disease, galghotu, गलघोंटू]
hosts: [buffalo, cattle, yak]
facts:
  description: Haemorrhagic septicaemia is a fast-killing bacterial disease of buffalo and cattle, worst in the monsoon.
  symptoms:
    - A hot, painful swelling spreads from the throat to the brisket.
    - Breathing is loud and laboured, with drooling and high fever.
    - The animal often dies within a day or two.
    - A buffalo or cow in the monsoon has a swollen neck, snores and stands with its tongue out.
  cause: Haemorrhagic septicaemia is caused by Pasteurella multocida, which spreads from carriers when animals are wet, crowded or stressed.
  prevention: Vaccinate against haemorrhagic septicaemia every year before the rains.
  treatment: Haemorrhagic septicaemia is notifiable in many countries; call a vet at once, as treatment works only in the first hours.
  toxicity: Haemorrhagic septicaemia mainly kills buffaloes and cattle, and occasionally pigs, goats and camels. It is not known to spread to people, but do not eat dead animals; bury them deep.
relations:
  caused_by: [Pasteurella multocida]
  controlled_by: [vaccination]
