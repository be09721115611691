name: water hemlock
kind: weed
category: broadleaf weed
scientific_name: Cicuta
aliases: [cowbane]
facts:
  description: Water hemlock is a perennial of ditches and wet meadows, and one of the most poisonous plants known.
  symptoms: Water hemlock has umbrellas of white flowers, toothed leaflets and thick, chambered roots that ooze a yellow oil.
  control: Fence stock away from water hemlock, above all after ditch clearing exposes its roots. Dig it out wearing gloves and dispose of every piece.
  toxicity: A small piece of water hemlock root can kill a cow, horse or person within hours, with frothing and violent fits. Get emergency help at once.
