name: thrips
kind: pest
category: insect
aliases: [thrip, thunderfly, onion thrips, chilli thrips, western flower thrips, sucking pest, थ्रिप्स, 蓟马, churda, thirps, trips insect]
hosts: [onion, garlic, chili pepper, bell pepper, cotton, tomato, cucumber, watermelon, rice, pea, mung bean, cluster bean, peanut, grape, mango, avocado, citrus, cardamom, rose, gladiolus, monstera, african violet, allium, banana, begonia, black gram, chamomile, chrysanthemum, cowpea, cumin, daylily, gerbera, impatiens, marigold, mulberry, pepper, pomegranate, privet, snapdragon, tea, turmeric, philodendron, pothos, peace lily, orchid, anthurium, dracaena, rubber plant, cyclamen, dahlia, petunia, hibiscus, gardenia, peony, amaryllis, basil, cashew, hemp, strawberry, eggplant, bean, potato, cabbage, melon, okra, soybean, tobacco, calathea, alocasia]
facts:
  description: Thrips are slender insects 1–2 mm long that scrape and suck leaves and flowers.
  symptoms:
    - Leaves have silvery streaks or patches dotted with tiny black specks.
    - Thin yellow, brown or black insects like splinters hide in flowers and leaf folds.
    - Young leaves curl upwards, buds are deformed and fruit is scarred.
    - Adults are 1–2 mm long with narrow, fringed wings, and the pale, wingless larvae fall out when a flower is tapped over paper.
    - Feeding leaves coarse stippling and black droppings (frass), and egg laying leaves small dimples with white halos on tomatoes.
    - Avocado and citrus fruit get leathery brown or silvery scars that spread from the stalk end.
  prevention: Check new plants, clear weeds, use reflective mulch and keep crops from drought.
  treatment:
    - Rinse plants, hang blue or yellow sticky traps and spray a locally approved soap, neem or spinosad product, following its label.
    - To control thrips in chilli or capsicum, hang blue sticky traps, avoid water stress and excess nitrogen, and spray neem early. Rotate spinosad, spinetoram and cyantraniliprole when leaves curl upwards or flowers are infested, following the label.
    - To control thrips in onion and garlic, keep the crop watered, use blue sticky traps and grow a maize border. When silvery streaks appear, spray neem, spinosad, fipronil or lambda-cyhalothrin with a sticker into the leaf bases, changing product each time and following the label.
    - To control thrips in pea, keep the soil moist, hang blue sticky traps and spray neem oil when flowers and pods show silvery scars. For heavy attacks use spinosad or thiamethoxam in the evening, following the label.
    - For thrips and lace wing bugs on banana, turmeric, coconut seedlings or brinjal, remove the worst leaves and spray the undersides with neem oil and soap. Use imidacloprid or thiamethoxam outside flowering only if damage spreads, following the label.
    - For thrips in cardamom, which scab the capsules, strip dry leaf sheaths before flowering and regulate shade. Spray the panicles with spinosad or another approved insecticide in dry months, when bees are not flying, following the label.
    - For thrips on grape, pomegranate or mango, which scar young fruit, tap shoots over white paper to check numbers. Spray spinosad, spinetoram or cyantraniliprole on the new flush and at fruit set, following the label.
    - For thrips on rose, gerbera or chrysanthemum, remove distorted buds and open flowers, and hang blue sticky traps. Alternate neem, spinosad and fipronil sprays into the buds, following the label.
    - Thrips in paddy roll the leaf tips into dry needles, mostly in nurseries during dry weather. Submerge the seedlings for a day or drag a wet cloth over them; rain often ends the attack. If it persists, spray thiamethoxam, following the label.
    - To control thrips in cotton, irrigate a dry crop and spray neem first, as rain and vigorous growth often end the attack. At 10–12 thrips a leaf, with silvery undersides and upward cupping, spray spinetoram, fipronil, diafenthiuron or profenofos, following the label.
    - To control thrips in summer moong, which make the flowers drop without podding, keep the crop irrigated and tap some flowers over paper to check. Spray thiamethoxam, spinosad or dimethoate at budding, following the label.
  life_cycle:
    - Females lay eggs inside leaves and petals.
    - The eggs hatch into larvae, which feed for about a week.
    - Most larvae drop to the soil or litter.
    - The larvae pupate in the soil.
    - Adults emerge from the pupae, and a generation takes 2–3 weeks in warm weather.
  cause: Thrips multiply in hot, dry weather, and arrive on new plants or from drying weeds and crops nearby.
  control: To control thrips on houseplants, isolate and shower the plant, remove the worst leaves and any flowers, and use spinosad or insecticidal soap, following the label. Repeat for several weeks, as the eggs are hidden inside the leaves. Sticky traps show whether they persist.
relations:
  controlled_by: [sticky trap, neem oil, insecticidal soap, integrated pest management]
