name: blackhead disease
kind: disease
category: protozoan
aliases: [histomoniasis]
hosts: [turkey, chicken]
facts:
  description: Blackhead is a gut and liver disease that kills turkeys but is usually mild in chickens.
  symptoms:
    - Turkeys pass sulphur-yellow droppings.
    - The birds stand drowsily with drooping wings and lose weight.
    - Many young turkeys die, and the head only sometimes darkens.
  cause: Blackhead is caused by a parasite carried in the eggs of chickens' caecal worms and in earthworms.
  prevention: To prevent blackhead, keep turkeys away from chickens and their ground, and control worms.
  treatment: Most countries have no approved drug for blackhead, so call a vet and move healthy birds to clean, dry ground.
  toxicity: Blackhead does not infect people. It kills turkeys and peafowl, while chickens and pheasants often carry it without signs.
relations:
  caused_by: [Histomonas meleagridis]
