name: christmas cactus
kind: plant
category: houseplant
scientific_name: Schlumbergera
aliases: [thanksgiving cactus, holiday cactus, easter cactus]
facts:
  description: Christmas, Thanksgiving and Easter cacti are forest plants that want bright, indirect light, an airy mix, and water when the top third of the soil is dry.
  symptoms: A limp, shrivelled Christmas or Easter cactus is either very dry or has rotten roots; black, soft patches are rot. Cut off the bad parts, repot in a small pot of airy mix and water sparingly. Root some healthy pieces of two or three segments as a backup.
  flowering: To make a Christmas cactus bloom, give it about six weeks of long, dark nights, or nights of 10–15 °C (50–60 °F), in autumn. Buds drop if it is moved or dries out.
  origin: The Christmas cactus comes from the coastal mountain forests of south-eastern Brazil, where it grows on trees and rocks.
  propagation: To propagate a Christmas cactus, twist off pieces of two or three segments, dry them for a day and push them into barely moist mix. Roots form in three to six weeks. Red or purple segments mean too much sun.
  toxicity: Christmas cactus is not poisonous to cats, dogs or children, though eating a lot may cause mild vomiting.
  pruning: Prune a Christmas cactus about a month after flowering by twisting off one or two segments from each stem, which makes it branch. Root the pieces in barely moist mix.
