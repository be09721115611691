name: girdle beetle
kind: pest
category: insect
scientific_name: Obereopsis brevis
synonyms: [Oberea brevis]
aliases: [soybean girdle beetle, chakra bhring]
hosts: [soybean]
facts:
  description: The girdle beetle is a stem-boring pest of soybean in India.
  symptoms:
    - Two rings are cut around a stem or leaf stalk, and the part above wilts.
    - A yellow grub tunnels inside the stem.
    - Plants later break off.
    - Single soybean leaves or tops hang dry in an otherwise green crop.
  prevention: Plough deeply in summer and avoid dense sowing and excess nitrogen.
  treatment:
    - Pick off wilted parts below the rings, and if damage spreads use a locally approved insecticide, following its label.
    - To control girdle beetle in soybean, pluck drooping leaves and shoots below the two ring cuts and destroy them. If the attack is spreading, spray thiacloprid, chlorantraniliprole or tetraniliprole, following the label. Avoid thick sowing and nitrogen top dressing, and destroy crop residues.
  cause: Girdle beetle carries over in soybean stems left in the field, and is favoured by dense crops in wet monsoon weather.
relations:
  controlled_by: [sanitation, tillage]
