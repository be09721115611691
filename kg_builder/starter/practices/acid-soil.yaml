name: acid soil
kind: input
category: soil type
aliases: [acidic soil, sour soil, soil acidity, अम्लीय मिट्टी]
facts:
  description: Acid soil has a pH below 7, and most crops begin to suffer below about 5.5.
  uses: Acid soil suits blueberries, azaleas, rhododendrons, camellias, tea, pineapple and potatoes.
  ph:
    - To raise the pH of acid soil, mix in ground limestone at the rate given by a soil test.
    - To make soil more acid, use elemental sulphur, as coffee grounds and pine needles have little effect.
  cause: Soil turns acid through heavy rainfall and long use of ammonium fertilisers and urea.
  symptoms: In very acid soil, roots are stubby and plants run short of phosphorus, calcium and magnesium.
  fertilizer: {text: "For field crops on the acid soils of eastern and north-east India, apply 2–4 quintals of lime per hectare in the furrows at sowing each season, along with manure. This is much cheaper than liming the whole field. Maize, pulses and groundnut respond well; flooded rice seldom needs it.", conditions: [South Asia]}
