name: pomegranate wilt
kind: disease
category: fungus
hosts: [pomegranate]
facts:
  description: Pomegranate wilt is a soil-borne fungal disease of roots and wood.
  symptoms: One branch yellows and then the whole bush dries, with grey-brown or purplish streaks in the split stem base.
  treatment: Remove dead bushes with their roots, improve drainage and disinfect tools. Drench neighbours with propiconazole, following the label.
