name: blackleg of cattle
kind: disease
category: bacterium
aliases: [blackleg, black quarter, BQ, langda bukhar, quarter evil, quarter ill]
hosts: [cattle, buffalo, sheep]
facts:
  description: Blackleg is a deadly muscle infection, mostly of well-grown cattle aged 6–24 months.
  symptoms:
    - A swelling on the hip or shoulder crackles when pressed.
    - The animal is suddenly lame, dull and feverish.
    - The animal dies within 12–48 hours, and is often just found dead.
    - A well-grown young animal has a hot, swollen thigh that turns cold, with dry, dark skin and gas beneath.
  cause: Blackleg is caused by Clostridium chauvoei, whose spores last for years in soil.
  prevention: Vaccinate calves against blackleg from about 3–6 months, with boosters as your vet advises.
  treatment: Call a vet at once for blackleg, which is notifiable in some countries, and do not open the carcass.
  toxicity: "People do not catch blackleg, and it does not pass directly between animals: cattle and sheep pick up the spores from soil. Do not eat or open the carcass, since anthrax looks similar; burn it or bury it deep."
relations:
  caused_by: [Clostridium chauvoei]
  controlled_by: [vaccination]
