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
  light: Bright indirect light, or no direct sunlight, means a place near a window where the plant sees plenty of sky but strong sun does not fall on its leaves. An east window, a sheer curtain or about 1 m (3 ft) back from a sunny one is right. Most foliage plants thrive there; cacti, herbs and vegetables need direct sun.
  toxicity: Houseplants that are safe for cats and dogs include spider plant, Boston fern, parlour palm, calathea, peperomia, African violet, moth orchid, haworthia and echeveria. Lilies and sago palm can kill; pothos, philodendron, monstera, peace lily, aloe, jade and kalanchoe cause mouth pain or sickness.
  control: To keep a cat away from houseplants, hang them or shut them in a room, use heavy pots, cover the soil with large stones and offer cat grass. Never use tea tree or other essential oils as a repellent, as they are poisonous to cats.
  pests: If a houseplant has bugs, isolate it, shower it and wipe the leaves. Then spray all surfaces with insecticidal soap or horticultural oil, following the label, repeating until none are left. Dab mealybugs and scale with rubbing alcohol. Discard only badly infested plants.
  symptoms: A new houseplant often droops or drops a few leaves in its first weeks while it adjusts. Put it in good light, check that it is not standing in water inside its sleeve, and wait a few weeks before repotting or feeding.
  water: Misting does little to raise humidity for houseplants. Group them, keep them away from heaters or run a humidifier; 40–60% suits most. Water less in winter, when growth slows, and always by feel, not by the calendar.
  planting_method: Houseplants can spend summer outdoors once nights stay above about 13 °C (55 °F). Start them in full shade, as even sun lovers burn at first. Hardy garden plants and wild natives seldom thrive indoors, as they need strong light and a cold winter.
