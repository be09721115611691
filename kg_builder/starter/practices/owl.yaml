name: owl
kind: input
category: beneficial
aliases: [barn owl]
facts:
  description: A family of barn owls eats a thousand or more rodents a year. Put a nest box 3–5 m up, facing open grassland and away from busy roads, and stop using rat poison. Large owls take poultry left out at night.
