name: garden pond
kind: practice
category: growing system
aliases: [water garden, container pond]
facts:
  description: A small garden or container pond needs about half a day of sun, some submerged plants, a dwarf water lily and a ramp for wildlife. Fill it with rainwater, and fence or cover it where there are small children.
  control: Green water in a garden pond is algae fed by sun and nutrients. Cover about half the surface with plants, scoop out leaves and blanket weed, feed fish less and avoid changing the water. New ponds usually clear by themselves.
