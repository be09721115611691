name: peperomia
kind: plant
category: houseplant
scientific_name: Peperomia
facts:
  description: Peperomias are small, pet-safe houseplants for medium to bright, indirect light. Let the soil dry well between waterings, as black, mushy stems come from overwatering. Leaf and stem cuttings root easily.
  symptoms: A peperomia that drops leaves or has black, mushy stems is overwatered. Let the mix dry at least halfway, and keep it in a small pot. Soft, thin leaves in dry soil mean thirst, and long stalks too little light.
  propagation: Propagate peperomia from a stem tip or a leaf with its stalk, set in damp, airy mix. Plantlets show in one or two months. Use stem cuttings for variegated kinds, to keep the pattern.
