name: chigger
kind: pest
category: mite
scientific_name: Trombiculidae
facts:
  description: Chiggers or harvest mites are almost invisible larvae that wait in long, damp grass.
  symptoms: Chigger bites are very itchy red bumps round the ankles and waist. The mites do not burrow into skin.
  control: To avoid chiggers, mow short, clear brush, tuck trousers into socks, wear repellent and shower soon after gardening.
