name: hoya
kind: plant
category: houseplant
scientific_name: Hoya carnosa
aliases: [wax plant]
facts:
  description: Hoya is a pet-safe vine for bright light, a snug pot and drying out between waterings. Leave the bare tendrils and old flower spurs on, as it blooms from them again.
  symptoms:
    - Wrinkled, limp hoya leaves mean thirst if the mix is dry, or rotted roots if it is wet. Yellow, dropping leaves usually mean overwatering or cold. Use a chunky bark mix and let it dry between soakings.
    - A hoya that will not flower is too young or short of light. Most need two or three years, a bright window with some gentle sun, a snug pot and light summer feeding. Never cut off the old flower spurs.
  propagation: Propagate hoya from a stem cutting with two nodes, rooted in water or damp moss in 3–6 weeks. A single leaf, like the heart-shaped ones sold in pots, may root but almost never grows a vine.
  toxicity: Hoyas are not poisonous to cats or dogs, although the milky sap can irritate sensitive skin.
