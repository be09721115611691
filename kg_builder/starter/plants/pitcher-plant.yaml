name: pitcher plant
kind: plant
category: houseplant
aliases: [nepenthes, sarracenia]
facts:
  description:
    - Pitcher plants need rain or distilled water and an unfertilised mix of sphagnum and perlite. Sarracenia wants full sun outdoors, wet feet and a cold winter; tropical Nepenthes wants bright light and humidity, and stops making pitchers without them.
    - A pitcher plant's trap is a modified leaf. Insects drawn by nectar slip off the rim, drown and are digested, giving the plant the nitrogen that its soil lacks.
  symptoms: Old pitchers brown and die naturally, and can be cut off. A tropical pitcher plant that makes no new ones needs more light and humidity. Use only rain or distilled water and unfertilised moss or peat.
  temperature: North American pitcher plants (Sarracenia) need full sun outdoors and a cold winter rest. Tropical hanging kinds (Nepenthes) have no dormancy and must be kept above about 13–15 °C.
