name: black gram
kind: crop
category: legume
scientific_name: Vigna mungo
synonyms: [Phaseolus mungo]
aliases: [urad, urd, udad, urd bean, blackgram, ulundu, उड़द, uzhunnu]
facts:
  description: Black gram is a low, hairy, warm-season pulse with black seeds that are white inside.
  family: Fabaceae
  sowing_depth: 3–5 cm
  seed_rate:
    - 12–20 kg/ha in kharif
    - 20–30 kg/ha in summer
  germination_time: 4–7 days
  plant_spacing: 8–10 cm
  row_spacing: 25–45 cm
  optimal_ph: {text: 5.5–6.5, credit: FAO EcoCrop}
  optimal_temperature: {text: 22–35 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 8–40 °C, credit: FAO EcoCrop}
  time_to_harvest: 65–95 days
  crop_cycle: {text: 60–130 days, credit: FAO EcoCrop}
  crop_yield: 0.6–1.5 t/ha
  height: 0.3–0.9 m
  origin:
    - Black gram comes from India.
    - Most of the world's black gram crop is grown in India.
  uses:
    - Black gram is used for dal, idli, dosa and papad.
    - Black gram (urad) is about 25% protein and supplies iron and fibre. Its sticky proteins and gums trap gas, which makes idli and dosa batter rise.
  varieties:
    - Indian black grams include T 9, Pant U 31, IPU 2-43, LBG 752 and VBN 8.
    - {text: "Urad varieties for India with resistance or tolerance to yellow mosaic include Pant U 31, IPU 2-43, Pratap Urd 1, Shekhar 2 and Mash 114 in the north and centre, and VBN 6, VBN 8, VBN 11 and TBG 104 in the south.", conditions: [South Asia]}
  planting_method:
    - Coat black gram seed with Rhizobium and drill it, or broadcast it into moist rice fallows.
    - For seed treatment of black gram, use a locally approved Trichoderma or fungicide dressing, following its label, then coat the seed with the matching Rhizobium just before sowing.
    - To grow urad (black gram), drill 6–8 kg of treated, inoculated seed per acre, or 10–12 kg in summer, in rows 30 cm apart on well-drained soil. Weed at three weeks, keep whitefly down and harvest at 70–90 days, when most pods are black.
    - {text: "For rice-fallow urad in south India, broadcast 12–16 kg of seed per acre into the standing paddy a few days before harvest, while the soil is still waxy. The crop grows on the remaining moisture.", conditions: [South Asia]}
    - The seed rate of urad is 6–8 kg per acre in kharif, 10–12 kg in spring or summer and 12–16 kg when broadcast in rice fallows.
  planting_time:
    - Sow black gram at the start of the monsoon, in spring with irrigation, or in rabi where winters are warm.
    - {text: "In India, sow kharif urad from late June to mid-July, spring urad from mid-February to March, and rabi urad in the south from October to November, or until January in rice fallows.", conditions: [South Asia]}
  water:
    - In dry weather, water black gram every 10–15 days, especially at flowering and pod filling.
    - Irrigate urad at flowering and pod filling if rain fails, and every 10–15 days in summer. Drain standing water at once.
  optimal_rainfall: {text: 650–900 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 530–2430 mm, credit: FAO EcoCrop}
  soil:
    - Black gram likes moisture-holding but drained loam or black soil.
    - For field preparation for urd (black gram), plough twice to a fairly fine tilth, add about 5 tonnes of farmyard manure per hectare and form beds with drains. As a rice-fallow crop it needs no tillage.
  frost_tolerance: Black gram is killed by frost.
  fertilizer:
    - Black gram typically gets 20 kg N, 40 kg P2O5 and 20 kg K2O per hectare at sowing; go by a soil test.
    - Urad needs about 35–40 kg DAP, 15 kg muriate of potash and 8 kg sulphur per acre at sowing. Spray 2% DAP at flowering and again 15 days later for more pods, above all in rice fallows.
    - To improve growth and pod set in black gram, weed by 20–25 days and spray 2% DAP or urea at first flowering and again 15 days later. Keep the soil moist at flowering, but never waterlogged.
  harvest: Harvest black gram when about 80% of the pods are black.
  pests:
    - The main pests of black gram are whitefly, pod borers, thrips and hairy caterpillars.
    - For pest control in urad, treat the seed with imidacloprid against whitefly and stem fly. Pick off clusters of hairy caterpillars, and spray thiamethoxam for sucking pests or chlorantraniliprole for pod borers, following the label.
    - To control sucking pests in urd (whitefly, jassid and aphid), sow seed treated with imidacloprid or thiamethoxam, keep down weeds and use yellow sticky traps. Spray neem at first sight and thiamethoxam or dimethoate if they build up, following the label. Whitefly matters most, as it spreads yellow mosaic.
  diseases:
    - The main diseases of black gram are yellow mosaic, leaf crinkle, powdery mildew and leaf spot.
    - For disease control in urad, sow clean, treated seed of a resistant variety, and pull out plants with yellow mosaic or crinkled leaves. Spray carbendazim plus mancozeb for leaf spots and hexaconazole or sulphur for powdery mildew, following the label.
    - Root rot of black gram dries plants in patches, with dark, shredded roots, mostly in hot, dry soil. Treat seed with Trichoderma, add neem cake and avoid moisture stress. Remove dead plants and drench around them with carbendazim, following the label.
  weeds:
    - Weed black gram at about 20 and 40 days.
    - For weed control in urad, spray pendimethalin within two days of sowing, or imazethapyr at 15–20 days, with quizalofop for grasses, following the label. Or hoe at 20 and 40 days.
  propagation: Black gram is grown from seed.
  light: Black gram needs full sun.
  lifespan: Black gram is an annual.
  toxicity: Black gram is safe to eat cooked, and its haulms make good fodder.
  storage: Dry black gram seed to about 9–10% moisture and store it in clean, airtight containers to keep out pulse beetles.
  companions: Rotate black gram with rice, wheat or maize; it is often sown into rice stubble.
  pollination: Black gram is mainly self-pollinating.
  symptoms:
    - "Yellow patches on urad leaves are yellow mosaic, and large, puckered leaves with bushy flower heads are leaf crinkle virus. Neither can be cured: pull the plants, control whitefly and aphids, and do not save the seed. Even yellowing after rain is waterlogging."
    - Flower drop and poor podding in urad follow drought, waterlogging, heat or spotted pod borer in the buds. Open some webbed flowers to check, irrigate lightly if the soil is dry and spray DAP solution at flowering.
  yield: {text: "In India, urad yields about 4–6 quintals per acre, and 2–4 in rice fallows. A mosaic-resistant variety and early weeding add most.", conditions: [South Asia]}
