name: mother of thousands
kind: plant
category: houseplant
scientific_name: Kalanchoe daigremontiana
aliases: [mother of millions]
facts:
  description: Mother of thousands is a succulent that drops plantlets from its leaf edges into every nearby pot. Give it sun and little water. The plant is poisonous to pets and livestock, and invasive in frost-free areas.
  reproduction: Mother of thousands (bryophyllum) reproduces asexually by vegetative propagation. Buds in the notches of the leaf edges grow into plantlets, which fall and root as clones of the parent.
