name: schefflera
kind: plant
category: houseplant
scientific_name: Heptapleurum arboricola
aliases: [umbrella tree, umbrella plant]
facts:
  description: Schefflera, or umbrella tree, is a houseplant for bright, indirect light, and is toxic to pets.
  pruning: An umbrella tree can be cut back hard in spring, just above a leaf joint, and resprouts even from bare trunks. Root 15 cm (6 in) tip cuttings in damp mix under a bag; thick trunks are more reliably air layered before cutting.
  symptoms: Schefflera leaves that turn brown or black and drop are usually overwatered or cold. The white parts of variegated leaves brown first, from sun or dryness. Let the top half of the soil dry, and keep it warm and bright.
  propagation: Root schefflera from 10–15 cm stem tips in water or moist mix in 4–6 weeks. A leaf alone may root but will not grow. Keep it from pets, as chewing it irritates the mouth.
