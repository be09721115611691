name: elephant foot yam
kind: crop
category: root
scientific_name: Amorphophallus paeoniifolius
aliases: [suran, jimikand, zimikand, senai kizhangu]
facts:
  description: Elephant foot yam is a tropical aroid grown for its single large corm, which is cooked as a vegetable.
  diseases: For collar rot in elephant foot yam, improve drainage, dip seed corms in a Trichoderma and cow-dung slurry, and drench around affected plants with a fungicide such as captan, following the label.
  planting_method: {text: "To grow elephant foot yam in India, plant 500–750 g corm pieces, each with part of the central bud, in manured pits 75–90 cm apart in February–April. Mulch, work in about 100:50:150 kg/ha NPK and dig after 8–9 months. Gajendra and Sree Padma are non-acrid varieties.", conditions: [South Asia]}
  uses: Elephant foot yam, native to tropical Asia, is grown for its large corm, which is cooked in curries and pickles. Raw or undercooked corm makes the throat itch.
  yield: Elephant foot yam yields about 30–50 t/ha, each corm weighing four to six times the piece planted. Seed corms keep for several months in a cool, airy shed.
  storage: To store seed corms of elephant foot yam, cure them in shade, coat them with Trichoderma in cow-dung slurry and keep them in one layer in an airy shed. Check for mealybugs and rot.
