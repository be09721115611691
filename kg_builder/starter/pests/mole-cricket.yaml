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
    - Turf feels spongy and is uprooted, with small mounds of loose soil after warm, wet nights.
  prevention: Keep paddy fields level and flooded, and lawns healthy.
  treatment:
    - Treat the young with insect-killing nematodes or a locally approved bait, following its label.
    - To control mole crickets in paddy, level the field and keep it under 3–5 cm of water, since they cut plants only where the soil is exposed. Replaster the bunds to destroy eggs and fill gaps. In upland rice or nurseries, treat bad patches with fipronil granules, following the label.
  cause: Mole crickets favour warm, moist, sandy soil, and the adults fly to lights in spring.
relations:
  controlled_by: [integrated pest management, tillage]
