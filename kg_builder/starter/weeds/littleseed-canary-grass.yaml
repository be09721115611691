name: littleseed canary grass
kind: weed
category: grass weed
scientific_name: Phalaris minor
aliases: [phalaris, gulli danda, gullidanda, mandusi, gehun ka mama, गुल्ली डंडा, phalaris minor, guli danda, gehunsa, mandoosi]
hosts: [wheat, barley]
facts:
  description: Littleseed canary grass, or gulli danda, is the worst weed of wheat in the rice–wheat belt of South Asia.
  symptoms:
    - The plant looks like wheat, but seedlings have a pinkish base that bleeds red sap when broken.
    - The leaves have a long, papery ligule and no clasping auricles.
    - Seed heads are short, dense and oval.
  prevention: Sow clean wheat seed early with zero tillage, and rotate with berseem, potato or mustard.
  treatment:
    - Treat it at the 2–3 leaf stage with a locally approved herbicide, following its label, changing herbicide groups because resistance is common, and pull survivors before they seed.
    - To control Phalaris minor (gulli danda, mandusi) in wheat, apply pyroxasulfone or pendimethalin just after sowing, then spray any survivors at 30–35 days with pinoxaden, clodinafop, sulfosulfuron or mesosulfuron plus iodosulfuron, following the label. Resistance is widespread, so change the herbicide group yearly and rotate with berseem or potato.
  life_cycle:
    - Seed germinates as the soil cools in the rabi season.
    - Plants tiller alongside the wheat.
    - They shed seed before the wheat harvest.
relations:
  controlled_by: [crop rotation, no-till, hand weeding]
