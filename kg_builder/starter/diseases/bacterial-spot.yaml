name: bacterial spot
kind: disease
category: bacterium
aliases: [bacterial leaf spot, leaf spot]
hosts: [tomato, pepper]
facts:
  description: Bacterial spot is a seed-borne disease of tomato and pepper leaves and fruit in warm, rainy weather.
  symptoms:
    - Small, dark, water-soaked spots under 3 mm across form on the leaves, often with a yellow halo, and their centres may fall out.
    - Green fruit gets raised, rough, scabby brown spots.
    - Leaves turn yellow and drop, especially on peppers.
    - Leaf lesions are round to angular and look greasy when wet, then turn brown-black and merge until the foliage is ragged and blighted.
    - Fruit spots begin as tiny blisters, sometimes with a pale halo, and grow to 3–6 mm with a sunken, cracked centre.
    - Dark, elongated lesions form on stems, leaf stalks and flower stalks, and blossoms may drop.
  cause: Bacterial spot is caused by Xanthomonas bacteria, which arrive on seed or transplants and spread in splashing water at 24–30 °C.
  prevention: Use clean seed and transplants, rotate for 2–3 years, avoid overhead watering and do not handle wet plants.
  treatment:
    - Bacterial spot has no cure, so remove badly spotted plants and slow its spread with a locally approved copper spray, following its label.
    - To control bacterial spot and canker in tomato or chilli fields, use clean, hot-water-treated seed, remove infected plants and do not work among wet ones. Spray copper oxychloride or copper hydroxide early, following the label. Rotate for two or three years.
relations:
  caused_by: [Xanthomonas euvesicatoria, Xanthomonas vesicatoria]
  controlled_by: [seed treatment, crop rotation, copper fungicide, sanitation, resistant varieties]
