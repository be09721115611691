name: urea
kind: input
category: fertilizer
aliases: [46-0-0, यूरिया, 尿素]
facts:
  description: Urea is a white, soluble fertiliser with 46% nitrogen.
  uses: Urea is a cheap source of nitrogen for leafy growth.
  fertilizer:
    - Apply urea in 2–3 split doses and work or water it in at once, as it loses nitrogen to the air on the surface.
    - About 2.2 kg of urea supplies 1 kg of nitrogen, so a cereal needing 100–120 kg per hectare gets about 220–260 kg; go by a soil test.
    - In rice, broadcast urea on drained, moist soil and flood again a day or so later.
    - Keep urea from touching seed or wet leaves, which it burns.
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
