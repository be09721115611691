name: urea
kind: input
category: fertilizer
aliases: [46-0-0, यूरिया, 尿素, uria, yuria, urea karaisal]
facts:
  description: Urea is a white, soluble fertiliser with 46% nitrogen.
  uses:
    - Urea is a cheap source of nitrogen for leafy growth.
    - To prepare urea solution (urea karaisal) for a leaf spray, dissolve 10–20 g of urea in each litre of clean water, or 2–4 kg in 200 litres for an acre. Spray in the cool of the morning or evening. Use the weaker strength on vegetables and young plants.
  fertilizer:
    - Apply urea in 2–3 split doses and work or water it in at once, as it loses nitrogen to the air on the surface.
    - About 2.2 kg of urea supplies 1 kg of nitrogen, so a cereal needing 100–120 kg per hectare gets about 220–260 kg; go by a soil test.
    - In rice, broadcast urea on drained, moist soil and flood again a day or so later.
    - Keep urea from touching seed or wet leaves, which it burns.
    - To spray urea on a field crop, dissolve 2 kg in 100 litres of water (2%) and spray in the morning or evening on dry leaves. Use half that strength on young or tender crops. Stronger solutions and midday sun scorch the leaves.
    - Too much urea gives dark, soft, leafy crops that lodge, ripen late and attract sucking pests, blast and rust, and the surplus pollutes groundwater. If you have over-applied it, skip the next dose and make sure that the crop has enough potash.
    - {text: "Urea in India is neem-coated, which slows its loss from the soil. A 45 kg bag holds about 21 kg of nitrogen, so a recommendation of 50 kg nitrogen per acre means a little under two and a half bags, less whatever DAP supplies.", conditions: [South Asia]}
    - Urea can be mixed with potash, DAP or zinc sulphate just before spreading, but the mixture turns damp if kept. Do not drill urea in contact with seed, and do not spread it before heavy rain or into deep or flowing water.
    - Top-dress urea in the late afternoon, on moist soil and dry leaves, and follow with a light irrigation or hoeing. On dry, hot or alkaline soil much of it is lost to the air within days.
  ph: Long use of urea makes soil more acid.
  storage: Keep urea sealed and off the floor, as it absorbs moisture and cakes.
  toxicity: Urea fertiliser can quickly kill cattle, sheep and goats that eat it.
  process_steps:
    - Urea is spread on the soil and dissolves in soil water.
    - Soil enzymes turn the urea into ammonium within days.
    - Some ammonium escapes into the air as ammonia if the urea lies on the surface.
    - Bacteria turn the ammonium into nitrate over a few weeks.
    - Roots take up the nitrate, or rain washes it into the subsoil.
relations:
  is_a: [fertilizer]
