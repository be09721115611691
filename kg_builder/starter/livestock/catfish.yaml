name: catfish
kind: livestock
category: fish
aliases: [channel catfish, African catfish, magur, pangasius, bagre, 鲶鱼]
facts:
  description: Catfish are whiskered, scaleless freshwater fish that grow fast and stand crowding.
  origin: Channel catfish come from North America, African catfish from Africa, and pangasius and magur from Asia.
  varieties: The main farmed catfish are channel catfish, African catfish, pangasius and magur; farming African catfish is banned in India.
  feed:
    - Feed catfish floating pellets of 28–40% protein, at about 2–3% of body weight a day.
    - Catfish fry need a fine feed of 45–50% protein several times a day.
    - Feed catfish fingerlings about 5% of their weight a day in three meals, falling to 2% near harvest, and stop as soon as they slow down. Allow about 1.2–1.5 kg of good pellets for each kilogram of fish.
  housing:
    - Rear catfish in ponds or tanks, and sort the young by size so that large ones do not eat small ones.
    - To keep African catfish, stock about 5–10 fingerlings per m² in an earth pond, or more in tanks with frequent water changes, and feed 35–42% protein pellets. Grade them by size every few weeks, as big ones eat small ones. They reach about 1 kg in 6–8 months.
  temperature: Catfish grow best at 26–30 °C.
  reproduction: Channel catfish spawn in containers sunk in ponds, while African catfish and pangasius are induced to spawn in hatcheries.
  incubation:
    - 1–2 days for African catfish
    - 5–10 days for channel catfish
  weight: 0.5–1.5 kg at harvest
  yield: Channel catfish ponds give about 4–8 tonnes per hectare a year, and air-breathing catfish far more.
  harvest: African catfish and pangasius reach about 1 kg in 6–8 months, and channel catfish are ready at 18–24 months.
  diseases:
    - The main diseases of catfish are enteric septicaemia, columnaris and white spot.
    - Several fish diseases are notifiable, so call a vet or fish health inspector at once if many fish die or develop ulcers.
relations:
  is_a: [fish]
