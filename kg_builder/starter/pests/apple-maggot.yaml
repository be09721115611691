name: apple maggot
kind: pest
category: insect
scientific_name: Rhagoletis pomonella
aliases: [apple maggot fly, railroad worm]
hosts: [apple, crabapple]
facts:
  description: The apple maggot is a North American fruit fly whose larvae tunnel through apples.
  symptoms:
    - Thin brown trails wind through the flesh.
    - The skin is dimpled with pinpricks.
    - Fruit is lumpy and drops early.
    - The cream, legless maggots reach 8 mm, and the black fly has dark zigzag bands on its wings and a white spot on its back.
  prevention: Bag fruit in early summer and pick up windfalls every few days.
  treatment: Hang red sticky spheres from early summer, and if many flies are caught use a locally approved insecticide, following its label.
  cause: Apple maggot flies emerge in summer from soil under fallen fruit, often from neglected apples or hawthorns nearby.
  life_cycle:
    - Flies emerge from the soil from early summer.
    - The females lay eggs under the skin of the fruit.
    - The eggs hatch into maggots, which tunnel through the flesh for 3–4 weeks.
    - The maggots leave the fallen fruit and burrow into the soil.
    - The maggots turn into pupae, which overwinter in the soil.
relations:
  controlled_by: [sticky trap, sanitation]
