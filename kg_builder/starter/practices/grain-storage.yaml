name: grain storage
kind: practice
category: post-harvest
aliases: [storing grain, stored grain, anaj bhandaran, अनाज भंडारण]
facts:
  description: Grain storage is keeping harvested grain dry, cool and safe from pests.
  uses: Good storage prevents losses to mould, insects and rats, and lets grain be sold when prices are better.
  storage:
    - Clean grain and dry it to about 12–13% moisture, or 8–9% for oilseeds, before putting it in a clean, sealed bin or bag.
    - Stack grain sacks on pallets away from walls, and never mix new grain with old.
    - Check stored grain every 2 weeks for heat, damp, smell and insects.
  control: Airtight bags or drums kill insects in dry grain without chemicals, and freezing for a week does so for small lots.
  temperature: Grain insects almost stop breeding below about 15 °C.
  toxicity:
    - Mouldy grain may hold aflatoxin and must not be eaten or fed to animals.
    - Grain fumigants can kill people, so leave them to licensed operators and never use them in a home.
