name: henna
kind: crop
category: herb
scientific_name: Lawsonia inermis
aliases: [mehndi, mehandi, maruthani]
facts:
  description: Henna is a drought-hardy shrub grown for the dye in its leaves.
  planting_method: To grow henna, transplant seedlings at about 45 × 30 cm with the monsoon in a hot, dry area. Cut the shoots once or twice a year in dry weather and beat off the dried leaves. A planting lasts 20 years or more.
  drought_tolerance: Henna is drought tolerant once established, but yields more with water in long dry spells.
  uses: Henna (mehndi) is made from the dried, powdered leaves, whose pigment lawsone stains skin and hair reddish-brown. So-called black henna contains an added dye that can burn the skin.
  origin: Rajasthan, around Sojat in Pali district, grows most of India's henna.
