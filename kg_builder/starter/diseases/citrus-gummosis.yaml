name: citrus gummosis
kind: disease
category: oomycete
aliases: [gummosis, foot rot, phytophthora gummosis, collar rot]
hosts: [citrus]
facts:
  description: Gummosis, or foot rot, is a bark disease of citrus trunks that stay wet.
  symptoms:
    - Amber gum oozes from dark, cracked bark near the base of the trunk.
    - The bark dries and peels away.
    - Leaves turn pale, with yellow veins, and branches die back.
    - The bark first looks water-soaked, and the wood beneath is stained brown.
    - The canker can girdle the trunk, and low fruit may get a leathery brown rot with a sharp smell.
  cause: Citrus gummosis is caused by Phytophthora water moulds that splash up from wet soil.
  prevention: Use a resistant rootstock, keep the graft well above the soil and keep water and mulch off the trunk.
  treatment:
    - Cut away the dead bark, let the wound dry and treat it with a locally approved fungicide, following its label.
    - To treat gummosis in orange or sweet lime, scrape off the dead bark and paint the wound with Bordeaux paste. Drench the basin with metalaxyl-mancozeb, following the label. Use ring basins or drip so water never touches the trunk.
relations:
  caused_by: [Phytophthora nicotianae, Phytophthora citrophthora]
  controlled_by: [drainage, resistant varieties, copper fungicide]
