name: bird of paradise
kind: plant
category: flower
scientific_name: Strelitzia
aliases: [strelitzia, giant bird of paradise]
facts:
  description:
    - Bird of paradise is a South African plant with paddle-shaped leaves and crested, bird-like flowers.
    - A bird of paradise naturally grows its leaves in one flat fan, each new leaf emerging from the stalk of the last. With age it sends up more fans from the base and forms a clump.
  family: Strelitziaceae
  hardiness_zone: 10–12
  light: Bird of paradise needs several hours of direct sun to flower.
  water: Water bird of paradise when the top 5 cm of soil is dry, and less in winter.
  flowering:
    - Bird of paradise usually flowers only once it is four to six years old.
    - A bird of paradise flowers only when four or five years old, crowded in its pot and given six hours of sun. The giant white kind sold as a houseplant almost never blooms indoors.
  toxicity: Bird of paradise, mainly its fruit and seeds, upsets the stomachs of dogs and cats.
  origin: Bird of paradise comes from South Africa.
  uses: Bird of paradise is grown for its bold leaves and bird-like flowers.
  varieties: Well-known kinds of bird of paradise include the orange Strelitzia reginae and the giant white Strelitzia nicolai.
  planting_method: Plant bird of paradise at the depth it grew before, as deep planting delays flowering.
  planting_time: Pot or repot bird of paradise in spring or early summer, as new growth starts.
  soil: Bird of paradise grows best in moist but well-drained soil rich in organic matter.
  fertilizer: Feed bird of paradise about monthly in spring and summer with a weak liquid houseplant fertiliser, and not in winter.
  height: 1–2 m for the orange kind
  lifespan: Bird of paradise is an evergreen perennial that lives for many years if kept from frost.
  pests: The main pests of bird of paradise are mealybugs, scale insects and spider mites.
  diseases: The main disease of bird of paradise is root rot, which follows overwatering or poor drainage.
  propagation:
    - Propagate bird of paradise by dividing large clumps in spring.
    - A bird of paradise leaf cannot root, though it lasts a week or two in a vase. New plants come only from divisions with roots, or from seed.
  pruning: Prune bird of paradise by cutting dead leaves and spent flower stalks off at the base.
  symptoms: Split leaves are natural on a bird of paradise. To keep it looking good, cut old, brown leaves and stalks off at the base, give it as much sun as possible, and feed in summer. Curled leaves mean thirst.
  reproduction: The bird of paradise flower is pollinated by birds. When one perches on the blue petals to drink nectar, they open and dust its feet with pollen.
