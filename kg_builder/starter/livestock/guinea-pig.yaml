name: guinea pig
kind: livestock
category: small animal
scientific_name: Cavia porcellus
aliases: [cavy, cuy]
facts:
  description:
    - The guinea pig is a small, sociable Andean rodent kept as a pet and, in South America and parts of Africa, for meat. It lives 5–7 years, and its young are born furred after about 65 days.
    - A male guinea pig is a boar, a female a sow and a baby a pup, born furred and with open eyes. Guinea pigs are neither pigs nor from Guinea, and are also called cavies.
  housing: To keep guinea pigs, house two or more in a dry, solid-floored, predator-proof pen of at least 0.7 m² at about 18–24 °C. Feed unlimited hay or grass, and fresh greens daily for vitamin C. They will mow a lawn from a movable run, and their droppings compost well.
  gestation: 59–72 days
