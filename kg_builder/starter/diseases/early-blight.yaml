name: early blight
kind: disease
category: fungus
aliases: [blight, alternaria blight, ageti jhulsa, jhulsa, अगेती झुलसा, tizón temprano, 早疫病]
hosts: [tomato, {text: potato, credit: Plant Stress Ontology}, eggplant]
facts:
  description: Early blight is a fungal disease of tomato and potato that strips the leaves from the bottom up in warm, humid weather.
  symptoms:
    - Brown spots up to about 1 cm across, with rings like a target and a yellow halo, appear on the lower, older leaves first.
    - Spotted leaves turn yellow, dry up and drop, and the damage climbs the plant.
    - Stems get dark, sunken oval patches, and tomatoes get a leathery black rot at the stalk end.
    - Lesions start as small brown-black flecks and grow into dry, round or angular bull's-eye spots with concentric ridges, often bounded by veins.
    - Seedlings get a dark collar rot that girdles the stem at the soil line.
    - Potato tubers have dark, sunken lesions with raised purplish borders, over dry, corky brown flesh.
  cause: Early blight is caused by Alternaria fungi, which survive in crop debris and splash onto wet leaves, fastest at 24–29 °C.
  prevention: Rotate away from tomato and potato for 2–3 years, mulch, stake plants, water at the base and keep them well fed.
  treatment:
    - Remove spotted lower leaves, and if early blight keeps spreading protect the rest with a locally approved fungicide, following its label.
    - Sound tomatoes from a plant with early blight are fine to eat.
    - To control early blight (Alternaria) in tomato and potato fields, remove spotted lower leaves, keep the crop well fed and destroy crop debris. Spray mancozeb or chlorothalonil at the first ringed spots, alternating with azoxystrobin or difenoconazole, following the label. Rotate for two or three years.
  life_cycle:
    - The fungus survives between crops in debris, seed and tubers.
    - Spores form on the debris in warm, damp weather.
    - The spores splash or blow onto damp lower leaves.
    - Spots appear on the leaves within about a week.
    - New spores form on the spots and spread up the plant.
relations:
  caused_by: [{text: Alternaria solani, credit: Plant Stress Ontology}, Alternaria linariae]
  controlled_by: [crop rotation, mulch, staking, sanitation, copper fungicide]
