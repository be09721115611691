name: splayed leg
kind: disease
category: disorder
aliases: [spraddle leg, splay leg]
hosts: [chicken, duck, quail, turkey]
facts:
  description: Splayed leg is a weakness of newly hatched chicks whose legs slide out sideways.
  symptoms:
    - A baby chick cannot stand or walk, as its legs spread out to the sides.
    - The bird shuffles on its belly.
    - The bird cannot reach feed or water.
  cause: Splayed leg comes from a slippery floor, such as newspaper, or from faulty incubation.
  prevention: To prevent splayed leg, line the hatcher and brooder with a non-slip surface.
  treatment: Hobble the chick's legs at their normal width with soft bandage for a few days, refit it daily and help the chick drink.
