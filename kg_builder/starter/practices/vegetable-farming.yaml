name: vegetable farming
kind: practice
category: growing system
aliases: [vegetable cultivation, seasonal vegetables, vegetable crops, sabzi]
facts:
  description: Vegetable farming pays best on irrigated, well-drained land near a market, with several crops sown in turn to spread the price risk.
  planting_time:
    - {text: "Vegetables by season in the Indian plains: in June–July sow okra, gourds, cowpea, brinjal and chilli; in September–November, cabbage, cauliflower, pea, carrot, radish, onion, potato, tomato and greens; in February–March, okra, cucumber, melons, gourds and amaranth.", conditions: [South Asia]}
    - {text: "In Meghalaya and the north-eastern hills of India, sow potato, tomato, capsicum, French bean, cucumber and pumpkin in February–April; beans, radish and cabbage in July–August; and pea, cabbage, cauliflower, broccoli, carrot and mustard greens in September–November.", conditions: [South Asia]}
    - {text: "In high, cold parts of India such as Bomdila and Tawang, sow potato, cabbage, cauliflower, pea, carrot and radish in March–May, and beans and tomato once frost ends. Sow leafy greens, radish and garlic in August–October. Winter crops need a polyhouse.", conditions: [South Asia]}
    - {text: "In Tamil Nadu and south India, the main vegetable sowing seasons are June–July (Adi pattam) and January–February (Thai pattam), for tomato, brinjal, chilli, okra and gourds. Greens grow all year, and beetroot, cabbage and carrot in the cool months or hills.", conditions: [South Asia]}
    - {text: "Summer (zaid) vegetables for north India, sown in February–March, are okra, bottle gourd, bitter gourd, sponge gourd, tinda, pumpkin, cucumber, muskmelon, watermelon, cowpea and cluster bean.", conditions: [South Asia]}
    - {text: "Rainy-season (kharif) vegetables in India are okra, brinjal, chilli, cowpea, lablab, gourds on bowers, colocasia and early cauliflower. Grow them on ridges or raised beds so that water drains quickly.", conditions: [South Asia]}
    - {text: "Winter (rabi) vegetables in India are potato, pea, cauliflower, cabbage, broccoli, knol khol, carrot, radish, turnip, beetroot, onion, garlic, palak, methi and coriander, sown from September to November.", conditions: [South Asia]}
    - {text: "In Kerala, India, sow okra, cowpea and brinjal in May–June; gourds, amaranthus and chilli in September–October or January–February; and cabbage and cauliflower in October–November. A rain shelter allows cropping through the monsoon.", conditions: [South Asia]}
    - {text: "In Assam and the north-eastern plains of India, grow cole crops, tomato, potato, pea and radish from October to February, and okra, gourds, cowpea and colocasia from February–March into the rains.", conditions: [South Asia]}
  planting_method:
    - The basic cultural practices for vegetables are to plough to a fine tilth with 20–25 t/ha of manure, sow treated seed or healthy seedlings on ridges, and irrigate lightly and regularly. Weed, top-dress and earth up at about a month, check for pests weekly and rotate crop families.
    - To spray vegetables properly, measure the product exactly as its label says, premix it in a little water and top up the tank with clean water. Wear gloves and a mask, spray both leaf surfaces in calm, cool weather, and pick ripe produce first.
    - {text: "In India, buy vegetable seed in sealed, labelled packets from the National Seeds Corporation, state seed agencies, agricultural universities or licensed dealers. Check the expiry date and keep the bill and packet. Do not save seed from hybrids.", conditions: [South Asia]}
  fertilizer:
    - For top dressing vegetables, give half the nitrogen at planting with all the phosphate and potash, and the rest as urea at about 30 and 50 days. Weed first, place it 5–10 cm from the stems in moist soil, cover it and water lightly.
    - For foliar feeding of vegetables, use 19:19:19 during early growth, 0:52:34 around flowering and 13:0:45 or 0:0:50 as fruit swells. Spray in the cool of the day at the label's strength. It supplements soil fertiliser and cannot replace it.
  harvest: Quick vegetables for fast returns are amaranth, palak, methi and coriander at 25–40 days, radish at 35–50 days, and okra, cucumber, cowpea and French bean at 45–60 days.
  prevention: To protect vegetables in long spells of fog, irrigate lightly against cold but keep leaves dry, cover nurseries at night and hold back urea. Fog favours blight, downy mildew and aphids, so inspect often and spray mancozeb on potato and tomato beforehand, following the label.
  treatment:
    - After heavy rain or flooding in a vegetable field, drain the water within a day, remove rotten plants and fruit, and hoe once the soil dries. Then top-dress lightly with nitrogen and spray mancozeb or copper oxychloride, following the label.
    - After hail on vegetables or fruit trees, remove broken shoots and damaged fruit and spray copper oxychloride or mancozeb to protect the wounds, following the label. Feed lightly for regrowth, and report insured losses at once.
  water: To protect vegetables in a heat wave, irrigate lightly in the evening or early morning, mulch with straw and shade nurseries. Grow a maize or sorghum windbreak, and do not spray or top-dress at midday.
  storage: To keep vegetables fresh for market, pick in the cool of the morning, sort out damaged ones, and carry them in shaded, ventilated crates instead of sacks. A wet-brick evaporative cool chamber adds several days in dry weather.
  pests:
    - For sucking pests in any vegetable crop, hang yellow and blue sticky traps, grow a maize border, avoid excess urea and spray neem oil under the leaves early. Use a chemical insecticide only if numbers keep rising, just after a picking and following the label.
    - To grow vegetables organically, rotate crops, use resistant varieties, compost and Trichoderma, and raise seedlings under net. Rely on traps, hand-picking and flowering borders, with neem, Bt or Beauveria sprays when needed, following the label.
  diseases:
    - To prevent wilts and root rots in vegetable fields, plough deep in summer, plant on ridges, apply Trichoderma-enriched manure and rotate with cereals. Remove sick plants early, since drenches protect neighbours but rarely cure.
    - Virus diseases of vegetables, such as mosaic and leaf curl, cannot be cured by any spray. Use resistant varieties and netted seedlings, uproot infected plants in the first six weeks, and control whitefly, aphids and thrips.
  weeds: For weed control in vegetable fields, irrigate and kill the first flush before planting, then hoe at about 20 and 40 days or use mulch. Herbicides are crop-specific, so use only one labelled for that vegetable.
  companions:
    - Rotate vegetables by family, never following tomato, brinjal, chilli or potato with each other. Good yearly sequences are okra, then pea, then bottle gourd; or rice, then potato, then cowpea.
    - Good vegetables to follow rice are potato, pea, tomato, cabbage, French bean and onion. Drain the field early and make raised beds; the flooded rice crop leaves less wilt and fewer nematodes.
  light: Vegetables and spices that tolerate the part shade of orchards are ginger, turmeric, colocasia, elephant foot yam and leafy greens. Tomato, okra, onion and gourds need full sun.
  soil: On acid hill soil, vegetables respond to lime worked in two or three weeks before planting. Putting 250–500 kg/ha in the furrows each season costs less than liming the whole field.
