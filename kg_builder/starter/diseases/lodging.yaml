name: lodging
kind: disease
category: disorder
aliases: [crop lodging, crop falling]
hosts: [rice, wheat, sugarcane, maize, barley, oat, sorghum, rye, basmati rice]
facts:
  description: Lodging is the falling over of a standing crop, caused by wind and rain on tall, crowded or overfed plants in soft soil.
  symptoms:
    - A lodged crop lies flat in patches, fills its grain poorly and may sprout or rot.
    - Tall, lush plants bend or fall over after wind, rain or irrigation near heading.
  treatment: To prevent lodging, grow a short, stiff variety at the right seed rate, split and limit nitrogen, give potash and avoid irrigating in wind. After lodging, drain the field, tie paddy or cane in bundles and harvest as soon as ripe.
