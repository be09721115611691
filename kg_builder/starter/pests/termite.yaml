name: termite
kind: pest
category: insect
aliases: [white ant, deemak, dimak, दीमक, termita, 白蚁, demak, termit, siunk, udai, seonk, tarmite, karaiyan, mchwa, muchenje, chiswe]
hosts: [wheat, sugarcane, cotton, maize, peanut, chickpea, rice, chili pepper, mango, coconut, tea, eucalyptus, cassava, sorghum, barley, citrus, guava, pomegranate, cocoa, rose, yam, eggplant]
facts:
  description: Termites are pale, colony-living insects that eat roots and stems, mostly in dry, light soil.
  symptoms:
    - Plants wilt and dry in patches and pull up easily, with roots eaten and stems hollow and filled with soil.
    - Mud tubes or sheets cover stems and trunks.
    - Soft, creamy, ant-like insects are found beneath.
    - Bark is eaten away under a crust of earth on the trunk, and sugarcane setts are hollowed and fail to sprout.
  prevention:
    - Use only well-rotted manure, clear stubble and dead wood, and irrigate regularly.
    - Where termites are a regular problem, treat seed or setts with a locally approved insecticide, following its label.
  treatment:
    - Irrigate, scrape mud tubes off trunks and treat only the affected patches with a locally approved insecticide, following its label.
    - To control termites in paddy, keep the field flooded, as they attack only when the soil dries, in upland, direct-seeded or sandy fields. Treat damaged patches with fipronil granules on wet soil, following the label. Use only well-rotted manure and clear old stubble.
    - To control termites (deemak) in standing wheat, broadcast fipronil granules, or fipronil mixed with moist sand, over the affected area and irrigate straight away, following the label. Keep the soil from drying out. Next season treat the seed with fipronil or thiamethoxam and avoid raw dung.
    - To control termites in cotton, clear old stubble, use only rotted manure and sow seed treated with imidacloprid. Drench patches of dying plants with fipronil or imidacloprid and irrigate, following the label.
    - To control termites in sugarcane, treat the setts in the furrow with fipronil, imidacloprid or bifenthrin before covering them. In a standing crop, drench along the rows and irrigate, following the label. Avoid raw dung and remove old stubble.
    - To control termites in gram, groundnut and other dryland crops, clear stubble, use only rotted manure and treat the seed with fipronil or imidacloprid, following the label. In the standing crop, irrigate if you can and treat only the dying patches.
    - To control termites in maize, clear old stalks, avoid raw dung and keep the soil moist. Apply fipronil granules at the base of plants in the affected patches and irrigate lightly, following the label.
    - To control termites in field crops without chemicals, remove stubble and raw dung, dig out nearby mounds, work in neem cake and apply Metarhizium or Beauveria with compost. Regular irrigation and hoeing keep them off the roots.
  life_cycle:
    - Winged adults swarm from the nest after rain.
    - Each pair sheds its wings and starts a nest in soil or wood.
    - The queen's eggs become workers and soldiers.
    - Mature colonies release new swarms.
  cause: Termites are drawn by dead wood, stubble and unrotted manure, and attack crops most in dry, light soil.
  control: Termites in mulch, stumps or the timber of a raised bed are feeding on dead wood, and in temperate gardens rarely harm live plants. Remove the infested wood, keep mulch away from the house and have the building inspected if they are close to it.
relations:
  controlled_by: [watering, seed treatment, sanitation]
