name: East Coast fever
kind: disease
category: protozoan
aliases: [ECF, corridor disease, ndigana]
hosts: [cattle]
facts:
  description: East Coast fever is a deadly disease of cattle in eastern, central and southern Africa, carried by the brown ear tick. Exotic breeds and calves suffer most. People, goats and sheep do not fall ill with it.
  symptoms:
    - East Coast fever starts with swollen glands below the ear and before the shoulder and a high fever, then cloudy, weeping eyes, coughing and froth from the nose, and death in two to three weeks.
    - An animal with brown ticks in its ears has enlarged lymph nodes, stops grazing and struggles to breathe.
  treatment: East Coast fever can be cured with buparvaquone only if caught early, so call a vet on the first day of fever and swollen glands. Rest the animal in shade with water and soft feed.
  prevention: Prevent East Coast fever by dipping or spraying weekly in the tick season, with tick grease in the ears and under the tail, following the label. A one-off infection-and-treatment immunisation is available in several countries.
relations:
  caused_by: [Theileria parva]
  spread_by: [livestock tick]
