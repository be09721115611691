name: jicama
kind: crop
category: root
scientific_name: Pachyrhizus erosus
aliases: [singkamas, mexican yam bean]
facts:
  description: Jicama is a tropical climbing legume grown for its crisp, sweet root.
  family: Fabaceae
  plant_spacing: 20–30 cm
  time_to_harvest: 5–9 months
  frost_tolerance: Jicama is killed by frost.
  toxicity: Only the peeled root of jicama is eaten; the seeds, pods and leaves are poisonous to people and animals.
