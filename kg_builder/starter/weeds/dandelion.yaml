name: dandelion
kind: weed
category: broadleaf weed
scientific_name: Taraxacum officinale
aliases: [diente de león, 蒲公英]
hosts: [lawn grass, alfalfa, strawberry]
facts:
  description:
    - Dandelion is a perennial lawn weed with a deep taproot and wind-blown seed.
    - The name dandelion comes from the French dent de lion, lion's tooth, after the jagged leaves. Each yellow head is made of 100–200 tiny florets, and turns into a puffball, or clock, in about two weeks.
  symptoms:
    - Single yellow flowers on hollow stalks turn into white puffballs.
    - Jagged leaves form a flat rosette.
    - All parts bleed milky sap.
  prevention: Keep the lawn dense, mow high and remove flowers before they seed.
  treatment: Lever out the whole taproot when the soil is moist, or spot-treat in autumn with a locally approved herbicide, following its label.
  uses: Dandelion flowers feed bees, and young leaves from unsprayed ground are edible.
  toxicity: Dandelion is not poisonous to people, pets or livestock, but do not eat it from sprayed ground; the look-alike cat's ear can cause stringhalt in horses.
  control: To get rid of dandelions in a small yard, lever out the whole taproot with a weeding tool when the soil is moist. Otherwise spot-spray with a ready-to-use selective lawn weedkiller, following the label; autumn treatment works best. Reseed the gaps.
  reproduction: Dandelions set seed without being pollinated, and each head releases up to about 200 seeds on parachutes that blow away. The plant also regrows from pieces of its taproot.
relations:
  controlled_by: [hand weeding, mulch]
