name: feather pecking
kind: disease
category: disorder
aliases: [feather picking, feather plucking, vent pecking, cannibalism]
hosts: [chicken, turkey, quail]
facts:
  description: Feather pecking is a habit in which birds pull out each other's feathers, and it can lead to cannibalism.
  symptoms:
    - Bald patches and broken feathers appear on the back, tail base or vent, and do not regrow.
    - Birds are seen pecking or bullying flock mates.
    - Bare skin is red or bleeding.
    - Crowded or bored hens pull out and eat each other's feathers, leaving bloody rumps and vents.
  cause:
    - Feather pecking comes from crowding, boredom, bright light, too little protein or mites.
    - Hens with bare backs and heads may instead be over-mated by a rooster.
  prevention: To prevent feather pecking, give more space, extra feeders, litter to scratch in, a dust bath and a complete feed.
  treatment: Separate any bleeding bird until it heals, and take the bully or a rough rooster out of the flock for a week or more.
