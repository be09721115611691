name: Sussex chicken
kind: livestock
category: poultry
aliases: [Light Sussex, Speckled Sussex]
facts:
  description:
    - The Sussex is a calm chicken that forages well.
    - Sussex hens are curious, friendly and good foragers, and start laying cream eggs at about 20–24 weeks. They lay fairly well in winter and sometimes sit.
  origin: The Sussex chicken comes from south-east England.
  uses: Sussex chickens are kept for cream or light brown eggs and meat.
  egg_yield: 180–250
  weight: 3.2–4.1 kg
relations:
  is_a: [chicken]
