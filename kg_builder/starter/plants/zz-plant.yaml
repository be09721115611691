name: ZZ plant
kind: plant
category: houseplant
scientific_name: Zamioculcas zamiifolia
aliases: [zanzibar gem]
facts:
  description: The ZZ plant is a tough houseplant with glossy leaves and water-storing rhizomes.
  family: Araceae
  light: ZZ plants grow in low to bright, indirect light.
  water: Water a ZZ plant only when the soil is completely dry, about every two to four weeks.
  toxicity: Chewing ZZ plant irritates the mouth and stomach of people, dogs and cats.
  origin: ZZ plant comes from eastern Africa.
  uses: ZZ plant is grown as a tough houseplant for low light.
  varieties: Well-known kinds of ZZ plant include the black-leaved Raven and the compact Zenzi.
  planting_method:
    - Grow ZZ plant in a pot with drainage holes, only a little wider than its roots, and move it up one size when they fill it.
    - To care for a ZZ plant, give it low to bright, indirect light and very little water. The plant grows in spurts, with months of nothing between. The potato-like lumps in the soil are its water stores.
  planting_time: Pot or repot ZZ plant in spring or early summer, as new growth starts.
  soil: ZZ plant grows best in a loose, free-draining potting mix.
  frost_tolerance: ZZ plant is frost tender, so keep it above about 10 °C.
  fertilizer: Feed ZZ plant two or three times in spring and summer with a weak houseplant fertiliser.
  height: 0.4–1 m
  lifespan: ZZ plant is an evergreen perennial that lives for many years if kept from frost.
  pests: The main pests of ZZ plant are mealybugs, scale insects and spider mites.
  diseases: The main disease of ZZ plant is root rot, which follows overwatering or poor drainage.
  propagation: Propagate ZZ plant by division, or slowly from leaf cuttings.
  pruning: Prune ZZ plant by cutting yellow or stray stalks off at the base.
  symptoms: Yellow or mushy ZZ plant stalks nearly always mean overwatering. Cut away soft rhizomes, repot in dry, gritty mix and water about monthly. Dark blotches on firm stalks are natural, and long, leaning ones need more light.
  drought_tolerance: ZZ plant is drought tolerant, and is harmed more by too much water than by too little.
