name: brussels sprout
kind: crop
category: vegetable
scientific_name: Brassica oleracea var. gemmifera
aliases: [brussel sprout, col de bruselas]
facts:
  description:
    - Brussels sprout is a slow, hardy brassica that bears small, cabbage-like buds up a tall stem.
    - Brussels sprouts are side buds that grow up a tall stalk, about 50 or more to a plant. They are a form of cabbage, named after the Belgian city.
  optimal_rainfall: {text: 900–1600 mm, credit: FAO EcoCrop}
  absolute_rainfall: {text: 500–3000 mm, credit: FAO EcoCrop}
  optimal_ph: {text: 6–7, credit: FAO EcoCrop}
  absolute_ph: {text: 4.5–7.8, credit: FAO EcoCrop}
  plant_spacing: 50–60 cm
  row_spacing: 60–90 cm
  optimal_temperature: {text: 12–20 °C, credit: FAO EcoCrop}
  absolute_temperature: {text: 7–25 °C, credit: FAO EcoCrop}
  time_to_harvest: 90–180 days from transplanting
  crop_cycle: {text: 100–130 days, credit: FAO EcoCrop}
  crop_yield: 10–20 t/ha
  height: 0.6–1 m
  origin:
    - Brussels sprouts were developed in what is now Belgium.
    - The Netherlands, Belgium, Britain and Mexico are major growers of Brussels sprouts, and coastal California grows most of the United States crop.
  uses:
    - Brussels sprouts are roasted, steamed or fried.
    - Brussels sprouts have about 43 calories and 4 g of fibre per 100 g, and are rich in vitamins C and K. Their bitterness comes from sulphur compounds, and overcooking makes them smell.
  planting_method:
    - Transplant Brussels sprouts deep into firm soil and stake them in windy places.
    - To grow Brussels sprouts, plant in late spring, 60 cm apart in very firm, rich soil, and net and stake them. They need five or six months. Pick from the bottom up when firm and 2–3 cm wide, ideally after frost.
  planting_time: Plant Brussels sprouts in late spring or early summer to mature in autumn and winter.
  frost_tolerance: Brussels sprouts stand about -10 °C and taste sweeter after frost.
  pruning: Remove yellow leaves from Brussels sprouts, and pinch out the top a month before harvest for an even crop.
  harvest: Pick Brussels sprouts from the bottom up when firm and 2–4 cm across.
  storage: Brussels sprouts keep one to three weeks in a fridge.
  varieties: Well-known kinds of Brussels sprout include Long Island Improved, Jade Cross, Diablo and the red Rubine.
  lifespan: Brussels sprout is a biennial that is grown as an annual.
  toxicity: Brussels sprouts are safe for people, but large amounts give dogs wind and stomach upsets.
  symptoms:
    - Loose, leafy or blown Brussels sprouts come from warm weather, loose soil or too much nitrogen. Remove them, as higher ones form better in the cold. Pinch out the top a month before harvest to swell small sprouts.
    - Brussels sprouts that stay pea-sized need more time and cool weather, or were crowded or hungry. They swell in autumn. Remove yellow lower leaves, water, and cut out the growing tip about a month before you want them.
    - The lowest leaves of Brussels sprouts naturally droop, yellow and die as the stem grows, so just snap them off. If it climbs quickly up the plant, feed nitrogen and water deeply, and check the roots for clubroot or maggots.
  pests: For pest control in Brussels sprouts, net against pigeons and butterflies all season, and hose grey aphids off before they get inside the buttons. Remove yellow leaves, which shelter whitefly.
  drought_tolerance: Brussels sprout is sensitive to drought and needs steady moisture to crop well.
relations:
  is_a: [brassica]
