name: vegetable nursery
kind: practice
category: planting
aliases: [nursery bed, pro tray]
facts:
  description: A vegetable nursery is a small, protected bed or set of trays in which seedlings are raised for transplanting.
  planting_method:
    - When preparing a nursery bed, choose a sunny, drained site near water and change it yearly. Make beds 1 m wide and 15 cm high, solarise them, and mix in fine rotted manure with Trichoderma. Sow treated seed thinly in lines 5–10 cm apart, mulch until it sprouts, and cover with insect net.
    - To raise vegetable seedlings in pro-trays, fill 98-cell trays with washed cocopeat, sow one seed a cell and stack them under polythene until sprouting starts. Spread them in a net house, water daily and feed weak 19:19:19 after two weeks.
    - Transplant tomato seedlings at 25–30 days, cabbage and cauliflower at 28–35, brinjal at 30–40, chilli and capsicum at 35–45, and onion at 45–55 days. Water less in the last week to harden them, and plant out in the evening.
    - A hectare of tomato, brinjal, chilli or cabbage needs about 100–200 square metres of nursery beds, and a hectare of onion about 500.
    - In the monsoon, raise vegetable seedlings on high beds or trays under a clear plastic roof with open sides. In winter use a low plastic tunnel, and in summer a half-shade net.
    - To get early gourds and melons, sow them in small polybags under a plastic tunnel about a month before the cold ends. Transplant at two to four true leaves without disturbing the roots.
  symptoms: Yellow, slow seedlings in a vegetable nursery are usually overwatered, crowded or hungry. Thin them, let the surface dry between waterings and give weak 19:19:19. Seedlings toppling at soil level have damping off.
  pests: To protect a vegetable nursery from ants, crickets and cutworms, clear weeds around it, mix neem cake into the beds and ring them with ash. Cover with fine insect net from sowing.
  weeds: To keep weeds out of a vegetable nursery, water the beds and cover them with clear plastic for four to six weeks in hot weather before sowing. Use only rotted manure and hand-weed; herbicides injure seedlings.
  soil: For treatment of a raised nursery bed, water it and cover it with clear plastic for four to six weeks in summer. Then mix in rotted manure enriched with Trichoderma, and some neem cake. If seedlings still damp off, drench with copper oxychloride or captan, following the label.
