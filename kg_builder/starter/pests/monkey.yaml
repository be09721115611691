name: monkey
kind: pest
category: mammal
aliases: [langur, macaque]
hosts: [maize, sugarcane, peanut]
facts:
  description: Monkeys raid field crops and orchards in troops by day.
  symptoms: Monkeys pull cobs, pods and fruit and drop far more than they eat.
  treatment: To protect crops from monkeys, use a net fence topped with solar-powered wires, or guard with dogs and noise, changing the method often. Near forest, grow crops that they dislike, such as turmeric, ginger or lemongrass. Never feed or harm them; ask the forest department for help.
