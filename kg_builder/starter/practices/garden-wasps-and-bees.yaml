name: garden wasps and bees
kind: practice
category: crop protection
aliases: [paper wasp, ground bees]
facts:
  description: Bees and wasps feeding on flowers rarely sting, as they defend only their nests. Move slowly, do not swat, wear shoes and gloves, and garden early or late when fewer fly. Wasps also eat many caterpillars. Long-tailed ichneumon wasps look alarming but are harmless.
  control:
    - Many small separate holes in bare soil in spring, each with one bee, belong to solitary ground bees, which are gentle pollinators and gone in about a month, so leave them. Heavy traffic through a single hole in summer means yellow jackets; keep away, and call a professional if it is near a path.
    - To keep wasps off a balcony or patio, cover food and sweet drinks, shut bins, seal gaps and check the eaves in spring for new nests. Put traps well away from where you sit. Plants and fake nests do not repel them reliably.
    - Carpenter bees bore round holes in bare softwood, and a bee house will not draw them away from your home. Paint exposed timber, and plug old holes in autumn once they have left. Woodpeckers may tear the wood open to reach the larvae.
  toxicity: Get emergency help at once if a bee or wasp sting causes swelling of the face or throat, wheezing or faintness.
