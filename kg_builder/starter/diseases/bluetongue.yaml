name: bluetongue
kind: disease
category: virus
aliases: [blue tongue]
hosts: [sheep, cattle, goat]
facts:
  description: Bluetongue is a viral disease of ruminants that is spread by midges and is worst in sheep.
  symptoms:
    - The face, lips and tongue swell, and the tongue sometimes turns blue.
    - The animal has a fever, mouth ulcers, drooling and a crusty nose.
    - The animal walks stiffly, with a red band above the hooves.
    - Sheep in the midge season froth at the mouth, have puffy ears and are too footsore to stand.
  cause: Bluetongue virus is carried by biting Culicoides midges in warm weather.
  prevention: Vaccinate against the local type of bluetongue before the midge season.
  treatment: Bluetongue is notifiable, so call a vet at once and give the animal shade, water and soft feed.
  toxicity: Bluetongue does not infect people or make meat and milk unsafe. Midges carry it among sheep, cattle, goats, deer and camelids, and sheep suffer most.
relations:
  caused_by: [Bluetongue virus]
  controlled_by: [vaccination]
