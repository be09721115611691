name: monochoria
kind: weed
category: broadleaf weed
scientific_name: Pontederia vaginalis
aliases: [pickerel weed of rice]
hosts: [rice]
facts:
  description: Monochoria is a fleshy water weed of flooded paddy that takes much of the nitrogen.
  symptoms: Monochoria has glossy, heart-shaped leaves on spongy stalks and blue flowers.
  treatment: To control monochoria in paddy, apply bensulfuron plus pretilachlor soon after transplanting, or spray 2,4-D or metsulfuron plus chlorimuron at 20–25 days, following the label. Deep water does not suppress it.
