name: houseplant care
kind: practice
category: crop care
aliases: [houseplant, indoor plant, indoor garden, indoor gardening]
facts:
  description: To care for most houseplants, keep them near a bright window, in a pot with drainage holes. Water thoroughly only when the top 3–5 cm (1–2 in) is dry, and empty the saucer. Feed monthly in spring and summer, and keep them away from radiators and cold draughts. Overwatering kills more than anything else.
  varieties:
    - The best houseplants for low light are ZZ plant, snake plant, pothos, heartleaf philodendron, cast iron plant, Chinese evergreen and parlour palm. None needs direct sun, but no plant lives with no light at all, so a windowless room needs a lamp on for about 12 hours a day.
    - Easy, hardy houseplants for beginners are pothos, snake plant, spider plant, ZZ plant and philodendron. For tiny pots choose haworthia, small cacti, peperomia, baby spider plants or an air plant.
    - Fragrant plants to grow indoors include jasmine, hoya, citrus, scented-leaf geraniums, gardenia and stephanotis, with hyacinths and paperwhites in winter. Nearly all need a sunny window.
    - For a humid bathroom with a window, choose ferns, pothos, philodendron, spider plant, calathea or moth orchid. For a hot, sunny window, choose cacti, jade, aloe, geraniums, croton or citrus.
    - The easiest flowers for a beginner to grow indoors are African violet, kalanchoe, peace lily, moth orchid, Christmas cactus and anthurium, with amaryllis and paperwhites from bulbs. Give them a bright window and let the surface dry between waterings.
  light:
    - Bright indirect light, or no direct sunlight, means a place near a window where the plant sees plenty of sky but strong sun does not fall on its leaves. An east window, a sheer curtain or about 1 m (3 ft) back from a sunny one is right. Most foliage plants thrive there; cacti, herbs and vegetables need direct sun.
    - North of the equator, a south window gives the strongest light, for succulents, herbs and citrus; east and west windows suit most tropical houseplants; and a north window suits pothos, ferns and snake plants. Light drops sharply 2 m (6 ft) into a room.
    - Hardy trees and shrubs such as willow, maple, oak and juniper do not last indoors, since they need full sun and a cold winter rest. Grow them in pots outside. For an indoor tree choose a weeping fig, rubber plant, schefflera or money tree.
    - No plant lives for long in a room without windows unless it has a lamp. A small LED grow bulb for 10–12 hours a day will keep pothos, ZZ plant or snake plant going.
  control: To keep a cat away from houseplants, hang them or shut them in a room, use heavy pots, cover the soil with large stones and offer cat grass. Never use tea tree or other essential oils as a repellent, as they are poisonous to cats.
  pests:
    - If a houseplant has bugs, isolate it, shower it and wipe the leaves. Then spray all surfaces with insecticidal soap or horticultural oil, following the label, repeating until none are left. Dab mealybugs and scale with rubbing alcohol. Discard only badly infested plants.
    - Keep new houseplants apart from the others for two to four weeks, and inspect the leaf undersides and joints. Fine webs mean spider mites, white fluff mealybugs, brown bumps scale, and thin, dark or pale slivers thrips.
    - Before bringing plants indoors for winter, hose both sides of the leaves, check under the pots, and soak the root balls for 15 minutes to flush out ants and slugs. Keep them apart from other plants for three weeks.
  symptoms:
    - A new houseplant often droops or drops a few leaves in its first weeks while it adjusts. Put it in good light, check that it is not standing in water inside its sleeve, and wait a few weeks before repotting or feeding.
    - Yellow leaves on a houseplant usually mean that the soil has stayed wet too long, especially in winter or low light. Check that the pot drains, and wait until the top 5 cm (2 in) is dry before watering. Yellow leaves will not turn green again, and losing an old one now and then is normal.
    - Brown tips on houseplant leaves come from dry air, letting the soil get too dry, or a build-up of salts from feed and tap water. Water thoroughly each time, flush the pot every few months and move it away from heaters. Trim the tips if you like.
    - A houseplant that is leggy, leaning or making small, pale leaves needs more light. Move it closer to a window or add a grow light, turn the pot weekly, and cut the stretched stems back in spring to make it bushy.
    - To save an overwatered houseplant, slide it out of the pot. If the roots are firm, let the root ball dry on newspaper and put it back. If they are brown and mushy, cut those off and repot in a smaller pot of fresh, airy mix. Keep it bright, and do not feed.
    - A houseplant left out in the cold, or touching a freezing window, gets limp, dark or glassy leaves. Bring it into ordinary room warmth, water sparingly and wait a week before cutting off the mush. If the stems or roots are firm, it often resprouts.
    - Many houseplants stop growing in winter and drop a few leaves, which is normal. Move them nearer a window, water less, stop feeding and wait for spring before repotting.
    - New houseplant leaves that come out torn, stuck or misshapen were usually damaged while still rolled up, by dry air, uneven watering or a knock. Do not pull them open. If every new leaf is distorted, look closely for thrips or mites.
    - White fuzz on houseplant soil is a harmless mould, and a hard white crust is mineral salt. Scrape either off, let the surface dry between waterings and improve the airflow. Flush the pot now and then for salts.
    - Small yellow mushrooms in a houseplant pot do not harm the plant but are poisonous if eaten. Pick them out if you have pets or children, and let the soil dry more.
    - Houseplant soil that smells sour or of rotten eggs is waterlogged. Unpot the plant, cut off brown, soft roots, and replant it in fresh, airy mix in a pot with a hole.
    - A top-heavy houseplant that tips over needs a heavier pot, a stake or cutting back. Turn it a quarter each week to stop it leaning to the light. Split it only if it has separate stems, each with its own roots.
    - A houseplant that has lost every leaf may regrow if its stems are firm and green under the skin. Cut back dead parts, keep it warm, bright and only just moist, and allow two months. Do not feed it.
  water:
    - Misting does little to raise humidity for houseplants. Group them, keep them away from heaters or run a humidifier; 40–60% suits most. Water less in winter, when growth slows, and always by feel, not by the calendar.
    - Do not water houseplants with ice cubes or small daily sips, which wet only part of the roots. Give room-temperature water until it drains out, then wait until the soil has partly dried. Most tap water is fine.
    - If water runs straight through a houseplant pot, the mix has dried hard or is all roots. Stand the pot in water for 30 minutes, let it drain, and repot if it happens again.
    - Most houseplants manage a fortnight's holiday if watered well and moved away from sunny windows. For thirsty ones, run a cotton wick from a jug of water into the pot. Leave succulents dry.
    - Tap water suits most houseplants. Calatheas, dracaenas, spider plants and carnivorous plants do better on rain or distilled water. Avoid softened water, which holds sodium. Aquarium water from a freshwater tank is fine.
  planting_method:
    - Houseplants can spend summer outdoors once nights stay above about 13 °C (55 °F). Start them in full shade, as even sun lovers burn at first. Hardy garden plants and wild natives seldom thrive indoors, as they need strong light and a cold winter.
    - Pothos, philodendron, lucky bamboo and spider plants can live in water for years. Change the water every week or two, add a very weak complete fertiliser, and use an opaque jar to limit algae.
    - A moss pole helps climbing houseplants such as monstera, pothos and philodendron to make larger leaves. Push it to the bottom of the pot, tie the stems on with the rooting side against it, and keep the moss damp.
    - To move house with plants, water them two days before, box them with paper round the pots, and carry them in the heated part of the car. Never leave them in a hot or freezing vehicle, and check plant import rules at borders.
  pruning:
    - To clean dusty houseplant leaves, wipe them with a damp cloth or give a lukewarm shower; use a soft brush on furry leaves. Do not use leaf shine, oil, milk or mayonnaise.
    - To make a trailing houseplant fuller, cut the long vines back just above a leaf, root the pieces and plant them into the same pot. Make sure that light reaches the top of the pot, or it goes bald there.
  fertilizer: Feed houseplants with any balanced liquid fertiliser at half strength, about monthly while they are making new leaves. Skip it in winter and for a couple of months after repotting. Too much causes brown tips and a white crust.
  uses: Houseplants do not measurably clean the air in an ordinary home, and they are perfectly safe in a bedroom at night. Grow them for pleasure, and ventilate for air quality.
  temperature: Move houseplants outside once nights stay above 13 °C (55 °F), and bring them in before they fall to 10 °C (50 °F). Calatheas and other very tender kinds want 15 °C or more. Start in full shade for a week or two, as indoor leaves scorch.
  toxicity: Houseplants that are safe for cats and dogs include spider plant, Boston fern, parlour palm, calathea, peperomia, African violet, moth orchid, haworthia and echeveria. Lilies and sago palm can kill, and kalanchoe can upset the heart; pothos, philodendron, monstera, peace lily, aloe and jade cause mouth pain or sickness.
