name: broad mite
kind: pest
category: mite
scientific_name: Polyphagotarsonemus latus
aliases: [yellow mite, chilli mite, mite]
hosts: [chili pepper, bell pepper, eggplant, tomato, potato, jute, citrus, begonia, african violet, gerbera, cyclamen, impatiens, hemp, tea, avocado]
facts:
  description: The broad mite is a microscopic pest of growing tips in warm, humid weather.
  symptoms:
    - Young leaves curl downwards like an upturned boat and turn narrow, brittle and bronzed beneath.
    - Tips are stunted and flowers drop, with no webbing or visible insects.
    - Fruit is russeted and corky.
    - The translucent mites are about 0.2 mm long, and a strong lens shows oval eggs studded with white dots under the youngest leaves.
    - The twisted, hardened growing points look like herbicide or virus damage.
  prevention: Start with clean transplants and remove the first distorted plants.
  treatment: Cut off damaged tips and spray new growth with a locally approved miticide, following its label.
  cause: Broad mites thrive in warm, humid conditions, and spread on new plants, on hands and on whiteflies.
relations:
  controlled_by: [sulphur, horticultural oil, sanitation]
