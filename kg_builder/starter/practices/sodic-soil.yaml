name: sodic soil
kind: input
category: soil type
aliases: [kallar, alkali soil, usar land, reh]
facts:
  description: Sodic (usar, kallar) soil has excess sodium and a pH above about 8.5. Water stands on it when wet, and it sets hard when dry.
  treatment: To reclaim sodic (usar) land, level and bund it, mix gypsum into the top 10 cm at the rate given by a soil test and pond good water for 10–15 days. Then transplant a tolerant rice with zinc sulphate and extra nitrogen, follow with wheat or barley, and grow dhaincha in summer.
  soil: "To tell saline from sodic land: saline soil has a white crust, stays crumbly and drains, while sodic soil is hard, holds muddy water for days and may show black stains. Saline soil needs leaching; sodic soil needs gypsum first. A soil test settles it."
