name: money tree
kind: plant
category: houseplant
scientific_name: Pachira
aliases: [pachira, guiana chestnut]
facts:
  description: The money tree is a tropical houseplant with hand-shaped leaves, often sold with a braided trunk.
  family: Malvaceae
  light: Money trees like bright, indirect light.
  water: Water a money tree when the top half of the pot is dry, as wet soil rots the trunk.
  temperature: Keep a money tree at about 18–27 °C, away from cold draughts.
  toxicity: Money tree leaves are not toxic to dogs or cats.
