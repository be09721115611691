name: mushrooms in the garden
kind: practice
category: soil care
aliases: [toadstools, mushrooms in soil, mushrooms in pots, mushrooms in lawn, garden mushrooms]
facts:
  description:
    - Mushrooms popping up in a garden bed or mulch after rain are harmless to plants and a sign of soil rich in organic matter. The fungus is rotting wood and releasing nutrients, and the caps vanish in days. Leave them, or pick and bin them if children or pets might eat them.
    - Mushrooms in a flowerpot, often small yellow or white ones, come from spores in the potting mix and do not hurt the plant. Pull them out, as some are poisonous if eaten, and let the soil dry more between waterings.
    - White, fuzzy mould on top of the soil in a pot is a harmless fungus that feeds on damp compost. There is no need to throw the plant out. Scrape it off, remove dead leaves, water less often and give more light and air.
    - Tiny cups holding little eggs on mulch are bird's nest fungi, foul-smelling spikes are stinkhorns, and soft balls that puff brown dust are puffballs. All just rot dead matter and need no treatment. Keep dogs from eating or sniffing them.
  control: Mushrooms in a lawn grow from buried roots, wood or thatch and do not harm the grass. Fungicides do not stop them. Pick or rake them up, water less, and aerate the soil; they end when the buried wood has rotted.
  toxicity: Never eat a mushroom from the garden on the strength of a photo or an app, as deadly kinds resemble edible ones. If a child or pet has eaten one, call a poison line or vet at once and keep a sample.
