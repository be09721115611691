name: Silkie
kind: livestock
category: poultry
aliases: [silky chicken]
facts:
  description: The Silkie is a small, tame chicken with fur-like feathers, black skin and five toes, and must be kept dry.
  origin: The Silkie comes from East Asia, probably China.
  uses: Silkies are kept as pets and as broody hens to hatch other birds' eggs.
  egg_yield: 80–120
  weight: 0.5–1.8 kg
  breeding_age: 7–9 months
  height: 0.2–0.35 m
  housing: Silkies cannot fly, see poorly past their crests and get soaked in rain, so give them a covered run, low perches and gentle companions. They go broody very often, and are hard to sex until they crow or lay.
relations:
  is_a: [chicken]
