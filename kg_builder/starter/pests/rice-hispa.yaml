name: rice hispa
kind: pest
category: insect
scientific_name: Dicladispa armigera
aliases: [hispa, black hispa, spiny beetle]
hosts: [rice]
facts:
  description: Rice hispa is a small, spiny beetle that scrapes and mines rice leaves.
  symptoms:
    - Leaves have white parallel streaks, with spiny blue-black beetles about 5 mm long on them.
    - Grubs make blister-like mines near the tips.
    - Fields look whitish and dried.
    - Adults scrape the upper leaf surface, and the flat, pale yellow grubs pupate inside their mines.
  prevention: Clip seedling tips before transplanting, clear grassy weeds and avoid excess nitrogen.
  treatment:
    - Sweep up the beetles with a net and remove mined tips; for heavy attacks use a locally approved insecticide, following its label.
    - To control rice hispa, clip and destroy mined leaf tips, sweep up the spiny black beetles with a net in the morning and hold back urea. At one or two beetles or damaged leaves a hill, spray lambda-cyhalothrin or quinalphos, following the label.
    - For organic management of rice hispa, clip seedling tips before planting, net the beetles, bury mined leaves and clear grasses from the bunds. Spray Beauveria bassiana or neem seed kernel extract in the evening, following the label.
  cause: Rice hispa is favoured by humid, rainy weather, close planting, heavy nitrogen and grassy weeds.
relations:
  controlled_by: [hand weeding, neem oil]
