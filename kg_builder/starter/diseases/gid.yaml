name: gid
kind: disease
category: disorder
aliases: [coenurosis]
hosts: [sheep, goat]
facts:
  description: Gid is a cyst in the brain of a sheep or goat, caused by the larva of a dog tapeworm.
  symptoms:
    - An animal with gid slowly starts to circle, goes blind in one eye and may have a soft spot on the skull.
    - A sheep or goat holds its head to one side, stumbles and strays from the flock, worsening over weeks.
  control: A vet can sometimes remove a gid cyst. Prevent it by deworming dogs regularly, following the label, and never letting them eat sheep or goat heads.
