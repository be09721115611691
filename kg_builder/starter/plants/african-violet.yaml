name: african violet
kind: plant
category: houseplant
scientific_name: Streptocarpus ionanthus
synonyms: [Saintpaulia ionantha]
aliases: [saintpaulia]
facts:
  description: African violets are small houseplants with furry leaves that flower for most of the year.
  family: Gesneriaceae
  light: African violets need bright, indirect light.
  water: Water African violets from below with tepid water, as cold drops mark the leaves.
  propagation:
    - African violets grow from a leaf with its stalk set in damp mix.
    - To propagate an African violet, cut a healthy leaf with 3 cm (1 in) of stalk, push it into damp, light mix and cover it with a bag. Plantlets appear in two or three months. A plant with a long, bare neck can be repotted deeper.
  toxicity: African violets are not toxic to dogs or cats.
  origin: African violet comes from the mountains of Tanzania and Kenya.
  uses: African violet is grown as a small flowering houseplant.
  varieties: Well-known kinds of African violet include standard, miniature and trailing types.
  planting_method:
    - Plant African violet in a small, shallow pot with the crown just above the mix.
    - To care for an African violet, give it bright, indirect light and water from below with tepid water when the surface is dry. Keep it in a small pot, a third of the plant's width and rarely over 10–15 cm (4–6 in). If it seems too big, remove suckers and outer leaves instead of potting up.
  planting_time: Pot or repot African violet in spring or early summer, as new growth starts.
  soil: African violet grows best in a loose, free-draining potting mix.
  optimal_ph: 6–6.5
  optimal_temperature: 18–26 °C
  fertilizer: Feed African violet every two to four weeks with a weak, balanced liquid fertiliser.
  height: 0.1–0.15 m
  lifespan: African violet is an evergreen perennial that lives for many years if kept from frost.
  pests: The main pests of African violet are mealybugs, cyclamen mites and thrips.
  diseases: The main diseases of African violet are crown rot, powdery mildew and grey mould.
  pruning: Prune African violet by removing spent flowers, old outer leaves and side shoots.
  symptoms: An African violet that is limp in wet soil has crown or root rot; root a healthy leaf to save it. Pale rings come from cold water on the leaves, and no flowers means too little light.
  frost_tolerance: African violet is frost tender, so protect it or bring it under cover where winters freeze.
