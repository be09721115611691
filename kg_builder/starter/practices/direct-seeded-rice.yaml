name: direct-seeded rice
kind: practice
category: planting
aliases: [DSR, direct seeding of rice]
facts:
  description: Direct-seeded rice is sown straight into the field instead of being transplanted.
  uses: Direct seeding saves labour and water, and the rice matures about 7–10 days sooner.
  planting_method:
    - Drill about 20–25 kg of rice seed per hectare, 2–4 cm deep, in rows 20 cm apart on level, moist, medium or heavy soil.
    - {text: "For direct-seeded rice (DSR) in north India, laser-level a medium or heavy soil, irrigate, and drill treated seed 3–4 cm deep in rows 20 cm apart in the first half of June. Spray pendimethalin straight after sowing, following the label. Avoid sandy soils, where iron deficiency is severe.", conditions: [South Asia]}
    - The seed rate for direct-seeded rice (DSR) is 8–10 kg per acre (20–25 kg per hectare) with an inclined-plate drill, and 6–8 kg per acre for basmati and hybrids.
  weeds:
    - Weeds are the main risk in direct-seeded rice, so use a stale seedbed and control them through the first six weeks.
    - For weed control in direct-seeded rice, spray pendimethalin on moist soil within a day of sowing. At 15–25 days use bispyribac-sodium for barnyard grass and sedges, fenoxaprop with safener for other grasses, or metsulfuron plus chlorimuron for broadleaf weeds, following the label. Hand-weed the survivors.
  varieties: {text: "Short- and medium-duration varieties suit direct-seeded rice (DSR): PR 126 and Pusa Basmati 1509, 1121 and 1718 in north-west India, and MTU 1010, Sahbhagi Dhan and early hybrids elsewhere. Pusa Basmati 1979 and 1985 are herbicide-tolerant varieties bred for DSR.", conditions: [South Asia]}
  water: When rice is drilled into moist soil after a pre-sowing irrigation, delay the first irrigation to about 21 days, then water every 5–7 days. When it is drilled dry, irrigate at once and again after four or five days. Never let it go short at flowering.
  fertilizer: {text: "Direct-seeded rice in north India gets about 130 kg urea per acre in three equal splits at four, six and nine weeks after sowing; basmati gets less than half that. Drill any phosphorus and potash at sowing. Extra nitrogen makes the crop lodge.", conditions: [South Asia]}
  symptoms: Yellow or white young leaves in direct-seeded rice are nearly always iron deficiency, because the soil is not flooded. Irrigate more often and spray 1% ferrous sulphate two or three times a week apart. If plants stay stunted, check the roots for nematode galls.
