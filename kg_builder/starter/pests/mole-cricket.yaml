name: mole cricket
kind: pest
category: insect
hosts: [lawn grass, rice, potato, tobacco]
facts:
  description: Mole crickets are burrowing insects that cut roots and uproot seedlings.
  symptoms:
    - Narrow, raised tunnels wind through the soil surface.
    - Brown crickets with spade-like front legs come out at night.
    - Grass and seedlings dry out in patches.
  prevention: Keep paddy fields level and flooded, and lawns healthy.
  treatment: Treat the young with insect-killing nematodes or a locally approved bait, following its label.
  cause: Mole crickets favour warm, moist, sandy soil, and the adults fly to lights in spring.
relations:
  controlled_by: [integrated pest management, tillage]
