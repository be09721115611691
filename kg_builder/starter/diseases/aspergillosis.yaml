name: aspergillosis
kind: disease
category: fungus
aliases: [brooder pneumonia]
hosts: [chicken, duck, turkey, poultry]
facts:
  description: Aspergillosis or brooder pneumonia is a lung infection from breathing the spores of mouldy litter or feed. It does not pass from bird to bird or to people.
  symptoms:
    - Chicks with aspergillosis gasp silently with outstretched necks, grow sleepy and die, mostly in their first three weeks.
    - Birds on mouldy litter or feed breathe fast with open beaks, without rattling, and lose weight.
  control: Aspergillosis has no practical cure. Remove mouldy litter and feed, clean the brooder and use only dry, fresh bedding.
