name: blackleg of cattle
kind: disease
category: bacterium
aliases: [blackleg, black quarter, BQ, langda bukhar]
hosts: [cattle, buffalo, sheep]
facts:
  description: Blackleg is a deadly muscle infection, mostly of well-grown cattle aged 6–24 months.
  symptoms:
    - A swelling on the hip or shoulder crackles when pressed.
    - The animal is suddenly lame, dull and feverish.
    - The animal dies within 12–48 hours, and is often just found dead.
  cause: Blackleg is caused by Clostridium chauvoei, whose spores last for years in soil.
  prevention: Vaccinate calves against blackleg from about 3–6 months, with boosters as your vet advises.
  treatment: Call a vet at once for blackleg, which is notifiable in some countries, and do not open the carcass.
relations:
  caused_by: [Clostridium chauvoei]
  controlled_by: [vaccination]
