name: take-all
kind: disease
category: fungus
hosts: [wheat, barley]
facts:
  description: Take-all is a fungal root rot that builds up under repeated cereals.
  symptoms:
    - Patches of stunted plants ripen early with empty white ears, and have black roots and stem bases.
    - Bleached plants pull up easily, as their roots are short and rotten.
  treatment: Take-all cannot be cured in the crop. Grow a broadleaved break crop and control grass weeds.
