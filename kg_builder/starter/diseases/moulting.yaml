name: moulting
kind: disease
category: disorder
aliases: [molting, molt, moult]
hosts: [chicken, duck, turkey, quail]
facts:
  description: Moulting is the normal yearly replacement of feathers, usually in autumn from about 18 months of age in hens.
  symptoms:
    - The bird loses feathers from the head and neck backwards, and new pin feathers soon show in the bald patches.
    - A hen stops laying for about 2–4 months and her comb pales.
    - The bird looks ragged but still eats and moves normally.
    - Feathers pile up in the coop in late summer or autumn, and hens look half plucked but have no sores or mites.
  cause: Moulting is triggered by shortening days, and sometimes by stress or broodiness.
  prevention: The yearly moult cannot be prevented, but steady feed, water and lighting avoid extra moults.
  treatment: Give moulting birds a feed of 18–20% protein and shelter from cold, and handle them little, as pin feathers are tender.
