name: thrips
kind: pest
category: insect
aliases: [thrip, thunderfly, onion thrips, chilli thrips, western flower thrips, sucking pest, थ्रिप्स, 蓟马]
hosts: [onion, garlic, chili pepper, bell pepper, cotton, tomato, cucumber, watermelon, rice, pea, mung bean, cluster bean, peanut, grape, mango, avocado, citrus, cardamom, rose, gladiolus, monstera, african violet, allium, banana, begonia, black gram, chamomile, chrysanthemum, cowpea, cumin, daylily, gerbera, impatiens, marigold, mulberry, pepper, pomegranate, privet, snapdragon, tea, turmeric, philodendron, pothos, peace lily, orchid, anthurium, dracaena, rubber plant, cyclamen, dahlia, petunia, hibiscus, gardenia, peony, amaryllis, basil, cashew, hemp, strawberry]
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
  treatment: Rinse plants, hang blue or yellow sticky traps and spray a locally approved soap, neem or spinosad product, following its label.
  life_cycle:
    - Females lay eggs inside leaves and petals.
    - The eggs hatch into larvae, which feed for about a week.
    - Most larvae drop to the soil or litter.
    - The larvae pupate in the soil.
    - Adults emerge from the pupae, and a generation takes 2–3 weeks in warm weather.
  cause: Thrips multiply in hot, dry weather, and arrive on new plants or from drying weeds and crops nearby.
relations:
  controlled_by: [sticky trap, neem oil, insecticidal soap, integrated pest management]
