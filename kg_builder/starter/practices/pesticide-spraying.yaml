name: pesticide spraying
kind: practice
category: crop protection
aliases: [sprey, chhidkav, pesticide application, tank mix]
facts:
  description: Pesticide spraying works only when the right product reaches the pest at the right time. Identify the problem first, use a product labelled for that crop and pest, and measure it exactly as the label says.
  uses:
    - The best time to spray a crop is a calm, dry morning after the dew has gone, or late afternoon, with no rain expected for about six hours. Avoid midday heat, wind and wilting crops. On a flowering crop spray in the evening, when bees have left.
    - You can spray in cloudy or gloomy weather if the leaves are dry, the wind is light and no rain is due for about six hours. Put it off in fog, drizzle or heavy dew. Weedicides and nutrient sprays work more slowly in cold, dull spells and may scorch the crop, so wait for sun.
    - If it rains within an hour or two of spraying, much of the spray is lost; systemic products are mostly absorbed after four to six dry hours. Check the pest again after a few days before repeating, and never repeat a weedicide without advice.
    - Before mixing two pesticides, or a pesticide and a fertiliser, check both labels and try them in a jar; if the mix curdles, heats or separates, do not use it. Add powders to the water first, then liquids. Keep weedicides, copper and sulphur out of home-made mixes.
    - For good spray cover, use clean water, a hollow-cone nozzle for insecticides and fungicides, and a flat-fan or flood-jet nozzle for weedicides. Too little water is a common cause of failure, so use the volume on the label and walk at an even pace.
    - To calibrate a knapsack sprayer, fill it with plain water, spray at your normal pace until it is empty and measure the area covered. Work out how many tankfuls the field takes, and divide the label's amount for that area equally between them.
    - When an insecticide does not work, the usual reasons are a wrongly identified pest, larvae too big or hidden, poor cover, rain, a fake product or resistance. Do not raise the dose or mix several products. Change to another chemical group, and buy sealed packs with a bill.
    - A sticker or spreader, such as APSA-80 or a silicone adjuvant, helps a spray wet and cling to waxy leaves. Such products are neither pesticides nor fertilisers and do not by themselves raise yield. Add one only where the pesticide's label allows.
    - To clean a sprayer after weedicide, rinse it three times, soak the tank, hose and nozzle overnight with washing soda or detergent, and rinse again, away from wells and ponds. Traces of 2,4-D still harm cotton and vegetables, so keep a separate sprayer for it.
    - Apply granular insecticide in paddy by broadcasting it evenly, with gloves, into shallow standing water, and keep the water in the field for several days, following the label. Mixing with dry sand helps to spread it. Keep ducks, fish and cattle out.
    - Drone spraying covers a field in minutes with little water and keeps the operator out of the spray. Hire a licensed pilot, use only products cleared for drones, following the label, and fly only in calm weather, away from houses, water and sensitive crops.
    - Leave at least the interval on the label between two sprays, and spray again only if live pests or fresh spots are still increasing. Old damage never disappears, so judge by the new growth.
    - Muddy, salty or very alkaline water weakens many sprays, above all glyphosate. Use clean canal or rain water, and spray the mixture on the day that it is made.
    - To check whether two pesticides can be mixed, read both labels, then stir a little of each into a jar of the spray water. If the mix curdles, heats or separates, spray them apart. Mix only what you will use at once, and never more than two products.
    - Most insecticides can be sprayed together with mancozeb or carbendazim if both labels allow it. Do not mix anything with Bordeaux mixture or lime sulphur, sulphur with oil, or a herbicide with an insecticide.
    - If rain falls soon after spraying, a contact product is mostly washed off, while a systemic one that has dried for a few hours usually still works. Check the crop before repeating, and keep within the label's limit on sprays.
    - For herbicides use a flat-fan or flood-jet nozzle, and for insecticides and fungicides a hollow-cone nozzle. Spray in still air in the morning or evening, once the dew has dried.
  toxicity:
    - When spraying pesticide, wear gloves, a mask, eye protection and full clothing, keep the wind at your back or side, and do not eat or smoke. Never blow through a nozzle. Bathe afterwards, and take anyone who feels dizzy, sweaty or sick to hospital at once with the container.
    - {text: "On Indian pesticide packs, the coloured triangle shows the hazard: red is extremely toxic, yellow highly toxic, blue moderately toxic and green slightly toxic. Choose blue or green where you can, and keep to the waiting period on the leaflet before harvest or feeding.", conditions: [South Asia]}
    - Do not feed cattle on a sprayed crop, or on weeds cut from it, until the waiting period on the label has passed. If the label gives none for fodder, do not feed it. Call a vet at once if an animal drools, trembles or staggers.
    - Endosulfan is banned in India and most other countries because it poisons people and persists. Do not use old stock; ask the agriculture office how to hand it in, and choose a product labelled for your crop and pest.
    - {text: "Buy pesticides only in sealed, labelled containers from a registered dealer, never decanted into drink bottles. Lock them away from food and children, and never reuse the empties for water: rinse three times and puncture them.", conditions: [Africa]}
  storage: Keep pesticides locked away in their own containers, apart from food, feed and seed. Do not use expired stock. Rinse empty containers three times into the spray tank, puncture them and never reuse them.
