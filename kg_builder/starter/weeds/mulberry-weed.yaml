name: mulberry weed
kind: weed
category: broadleaf weed
scientific_name: Fatoua villosa
facts:
  description: Mulberry weed is an Asian summer annual like a mulberry seedling, but with hairy stems and purplish flower clusters in the leaf joints. The plant has no garden use and often arrives in nursery pots.
  symptoms: Mulberry weed springs up thickly in moist, shady beds and seeds when only a few centimetres tall.
  control: Pull mulberry weed every week or two, bin it, and mulch 5–8 cm deep, since its seed needs light.
