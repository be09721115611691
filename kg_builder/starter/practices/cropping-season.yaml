name: cropping season
kind: practice
category: planting
aliases: [kharif, rabi, zaid, kharif crop, rabi crop, crop calendar]
facts:
  description: {text: "India has three cropping seasons: kharif, sown with the monsoon in June–July; rabi, sown in October–November; and zaid, the short irrigated summer season from February or March to June.", conditions: [South Asia]}
  planting_time:
    - {text: "Kharif crops, sown in India in June and July, include paddy, maize, bajra, jowar, ragi, cotton, soybean, groundnut, sesame, arhar, moong, urad and guar.", conditions: [South Asia]}
    - {text: "Rabi crops, sown in India in October and November, include wheat, barley, gram, lentil, pea, mustard, linseed, potato, berseem, oats and winter maize.", conditions: [South Asia]}
    - {text: "Crops that can be sown in January in India's plains include sunflower, spring maize and onion transplants in the north, boro paddy in the east, and summer groundnut, sesame and sugarcane in the south and west.", conditions: [South Asia]}
    - {text: "Crops that can be sown in February in India include spring maize, sunflower, sugarcane, summer groundnut, okra, cucumber, gourds and melons. In the north-eastern hills, February is the time for potato, French bean and nurseries of tomato and chilli.", conditions: [South Asia]}
    - {text: "Crops that can be sown in March and April in India's plains, with irrigation, include summer moong, urad, cowpea, fodder maize, sorghum and bajra, okra and gourds. Cotton is sown from April in the north-west, and jute in the east.", conditions: [South Asia]}
    - {text: "In the hills of Meghalaya and north-east India, crops for April include maize, ginger, turmeric, colocasia, upland rice, French bean, okra, pumpkin, cucumber, chilli and brinjal. Sow with the first showers, on raised beds or terraces.", conditions: [South Asia]}
    - {text: "In May in north India, finish sowing cotton, sow dhaincha for green manure and fodder sorghum, plant turmeric and start paddy nurseries late in the month. Plough empty fields deeply and send soil for testing.", conditions: [South Asia]}
    - {text: "If the monsoon is late or the first sowing fails in India, crops for late July and August include short-duration bajra, moong, urad, cowpea, horse gram, castor and fodder sorghum. Use closer rows and a fifth more seed.", conditions: [South Asia]}
    - {text: "Crops that can be sown in September in north India include toria, early potato, early pea, radish and carrot, with berseem, mustard and autumn sugarcane at the end of the month. Rabi jowar is sown then on the Deccan.", conditions: [South Asia]}
    - {text: "Crops that can still be sown in December in north India include late wheat, barley and onion transplants; in the east, boro paddy nurseries are sown. December is too late for a good crop of mustard.", conditions: [South Asia]}
    - {text: "Crops that can be sown in June and July in India are the kharif crops: paddy where water is plentiful; cotton, soybean, maize and arhar on well-drained heavier soil; and bajra, groundnut, guar, moong and sesame on light soil. Wait until the rain has wet the soil about 15 cm deep.", conditions: [South Asia]}
    - {text: "In October in north India, sow mustard, gram, lentil, pea, potato, berseem and autumn sugarcane, and start wheat in the last week. November is the main month for wheat, barley and oats.", conditions: [South Asia]}
    - {text: "Crops for each season in India: in kharif (June–July) sow paddy, maize, bajra, cotton, soybean, arhar and groundnut; in rabi (October–November) wheat, gram, mustard, peas and potato; in zaid (February–April) moong, urd, melons, gourds and fodder.", conditions: [South Asia]}
    - {text: "In Tamil Nadu, Adi pattam (July–August) suits millets, pulses and vegetables; Purattasi pattam (September–October) rainfed maize, sorghum and cotton; Karthigai pattam (November–December) groundnut and sunflower; and Thai and Masi pattam (January–March) irrigated sesame, pulses and vegetables.", conditions: [South Asia]}
