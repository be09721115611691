name: garden pond
kind: practice
category: growing system
aliases: [water garden, container pond]
facts:
  description: A small garden or container pond needs about half a day of sun, some submerged plants, a dwarf water lily and a ramp for wildlife. Fill it with rainwater, and fence or cover it where there are small children.
  control:
    - Green water in a garden pond is algae fed by sun and nutrients. Cover about half the surface with plants, scoop out leaves and blanket weed, feed fish less and avoid changing the water. New ponds usually clear by themselves.
    - To keep mosquitoes out of a pond or water butt, keep the water moving, add small fish, or use Bti dunks, following the label. Bti is harmless to frogs, pets and plants.
    - Remove stringy blanketweed by twirling it on a stick, and leave it at the edge overnight so that creatures can crawl back. Shade half the surface with plants, feed fish less, and top up with rainwater.
  temperature: In winter, keep a small hole open in pond ice with a floating heater or a pan of hot water, and never smash it. Stop feeding fish below about 10 °C. Goldfish overwinter where part of the pond stays unfrozen, usually 60 cm or more deep.
  symptoms:
    - Pond fish gasping at the surface, especially at dawn in hot weather, are short of oxygen. Run a fountain or air pump at once, stop feeding, and change some water for dechlorinated. Test for ammonia if it continues.
    - "A pond that drops 2–5 cm a week in summer is only evaporating. If it falls faster, turn off the pump: loss that stops is in the waterfall or pipes, and loss that continues will halt at the level of the hole in the liner."
  pests: To keep herons and raccoons from pond fish, stretch a net 30 cm above the water, make the sides steep, and sink pipes for the fish to hide in. Plastic herons rarely work for long.
  varieties: Plant a garden pond with submerged hornwort for oxygen, a water lily for shade, and marginals such as marsh marigold, iris and pickerelweed in baskets. Avoid invasive parrot's feather and floating pennywort.
