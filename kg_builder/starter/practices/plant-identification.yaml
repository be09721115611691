name: plant identification
kind: practice
category: crop care
aliases: [identifying plants, plant id, mystery plant, unknown plant, volunteer plant]
facts:
  description:
    - To identify an unknown plant, take clear photos of the whole plant, a leaf on its stem and any flowers or fruit. Try an app such as iNaturalist or Pl@ntNet, then confirm the name with an extension service, nursery or field guide. Seedlings often cannot be named until they are bigger.
    - Mystery sprouts in pots and beds usually come from bird seed, home compost, last year's flowers, or nuts buried by squirrels. Pull them if they crowd your plants, or pot one up to see what it becomes.
    - To care for a houseplant whose name you do not know, judge by its leaves. Thick, fleshy ones want sun and soil that dries fully; thin, broad ones want bright shade and water when the top is dry; and ferny ones want constant moisture.
    - Grasses have round, hollow, jointed stems, sedges have solid, three-sided stems, and rushes have round, pithy ones without joints. A grass-like weed thriving in wet parts of a lawn is usually a sedge or rush.
    - A plant with square stems and opposite, scented leaves is probably in the mint family. Four petals in a cross mark the cabbage family, and umbrella-shaped flower heads the carrot family, which includes deadly hemlocks.
    - In a garden you have just taken over, wait through one growing season before digging things out. Many perennials and bulbs look like weeds or grass in spring. Photograph the beds monthly, and remove only weeds that you are sure of.
    - To find out whether a plant is invasive, identify it to species and look it up on your state's or country's invasive plant list. Warning signs are many seedlings, long runners and spread into wild ground.
  toxicity: Never eat, brew or smoke a plant identified only from an app, a photo or a forum, as several deadly plants resemble edible ones. Have it confirmed in person by an expert.
