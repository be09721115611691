name: swedish ivy
kind: plant
category: houseplant
scientific_name: Plectranthus verticillatus
facts:
  description: Swedish ivy is an easy, pet-safe trailing plant of the mint family. Give it bright, indirect light, water when the surface dries and pinch it often. Cuttings root in water in two weeks.
