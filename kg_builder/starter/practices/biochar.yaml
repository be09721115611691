name: biochar
kind: input
category: amendment
aliases: [bio char, horticultural charcoal, terra preta]
facts:
  description:
    - Biochar is charcoal made from wood or crop waste for use in soil.
    - Terra preta is the fertile black earth made by Amazonian peoples over centuries from charcoal, bones, pottery and household waste. Biochar mixed with compost imitates it, and raises yields most on acid, worn-out tropical soils.
  uses: Biochar stores carbon and helps poor, sandy or acid soil hold water and nutrients, but does little for fertile soil.
  soil: Mix about 0.5–2 kg of crushed, damp biochar per m² into the topsoil.
  fertilizer: Mix biochar with compost or manure for a few weeks before use, as fresh char soaks up nutrients.
  ph: Most biochar is alkaline and raises soil pH.
  toxicity: Do not use barbecue briquettes as biochar, since they contain additives.
  process_steps:
    - Dry wood or crop waste is loaded into a kiln.
    - The wood is heated with very little air.
    - The heat drives gases out of the wood, and the gases burn.
    - The wood turns into biochar.
    - The biochar is quenched with water, mixed with compost and dug into the soil.
