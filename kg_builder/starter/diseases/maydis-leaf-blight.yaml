name: maydis leaf blight
kind: disease
category: fungus
aliases: [southern corn leaf blight]
hosts: [maize]
facts:
  description: Maydis leaf blight is a fungal disease of maize in warm, humid weather.
  symptoms:
    - Many small, long tan spots with brown edges lie between the veins, starting on the lower leaves.
    - Spindle-shaped to oblong lesions up to about 2.5 cm merge until whole leaves look scorched.
  treatment: Grow resistant hybrids, bury debris and spray mancozeb or propiconazole early, following the label.
