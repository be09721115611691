name: peperomia
kind: plant
category: houseplant
scientific_name: Peperomia
facts:
  description: Peperomias are small, pet-safe houseplants for medium to bright, indirect light. Let the soil dry well between waterings, as black, mushy stems come from overwatering. Leaf and stem cuttings root easily.
