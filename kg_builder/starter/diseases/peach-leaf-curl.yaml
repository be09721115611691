name: peach leaf curl
kind: disease
category: fungus
aliases: [leaf curl, curly leaf]
hosts: [peach, almond]
facts:
  description: Peach leaf curl is a fungal disease of peaches and nectarines after cool, wet springs.
  symptoms:
    - New spring leaves are thick, puckered and curled, with red or pink blisters.
    - The curled leaves get a whitish bloom, then yellow and drop.
    - A second flush of leaves is usually healthy.
    - Leaves carry swollen, blistered, bumpy growths, pale green, yellow or red, that twist them out of shape.
    - Young shoots may be swollen and stunted, and fruit sometimes has raised, reddish, warty patches.
  cause: Peach leaf curl is caused by the fungus Taphrina deformans, which overwinters on bark and infects swelling buds in rain.
  prevention: After leaf fall or before the buds swell, spray the bare tree with a locally approved copper fungicide, following its label.
  treatment: Spraying does nothing once leaves have curled, so water the tree, thin its fruit and treat it when next dormant.
  life_cycle:
    - Spores overwinter on the bark and bud scales.
    - Rain washes the spores into the opening buds in early spring.
    - The fungus grows in the young leaves, which thicken and curl.
    - New spores form on the curled leaves in late spring.
    - The spores blow onto the bark.
relations:
  caused_by: [Taphrina deformans]
  controlled_by: [copper fungicide, resistant varieties]
