name: tamarind
kind: crop
category: fruit
scientific_name: Tamarindus indica
aliases: [imli, इमली, tamarindo]
facts:
  description: Tamarind is a large, long-lived tropical tree whose pods hold a sour, sticky pulp.
  family: Fabaceae
  plant_spacing: 8–12 m
  time_to_bearing:
    - 3–5 years for grafted trees
    - 7–12 years for seedlings
  water: Established tamarind stands drought, and needs a dry season to ripen its pods.
  harvest: Pick tamarind when the shells are brown and brittle.
