name: pasty butt
kind: disease
category: disorder
aliases: [pasty vent, pasting up, pasty bum]
hosts: [chicken, turkey, quail]
facts:
  description: Pasty butt is a blockage of a young chick's vent by dried droppings, which kills if left.
  symptoms:
    - Dried droppings are stuck over the vent of a chick in its first week or two.
    - The chick strains and cheeps.
    - The bird becomes listless and stops eating.
  cause: Pasty butt follows chilling, overheating or the stress of transport.
  prevention: To prevent pasty butt, keep the brooder at the right temperature and feed only chick starter.
  treatment:
    - Soften the plug with warm water, ease it off without pulling, dry and warm the chick, and check it daily.
    - To clear pasty butt in a chick, soften the dried droppings with warm water, ease them off without pulling, dry the chick and dab on a little petroleum jelly. Do not mistake the navel scab for it. Check that the brooder is not too hot or cold.
