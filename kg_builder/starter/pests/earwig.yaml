name: earwig
kind: pest
category: insect
scientific_name: Forficula auricularia
aliases: [pincher bug, pincer bug]
hosts: [dahlia, lettuce, basil, zinnia, clematis, strawberry, apricot, artichoke, shasta daisy, chrysanthemum, marigold, chard, peach, sweet corn, rose, hosta]
facts:
  description: Earwigs are night-feeding insects that nibble soft growth but also eat aphids.
  symptoms:
    - Brown insects with pincers on the tail hide in flowers and under pots.
    - Petals and young leaves get ragged holes overnight.
    - There are no slime trails.
    - Seedlings and basil are chewed to lace at night, and ripe stone fruit has shallow pits.
  prevention: Clear damp hiding places around seedlings.
  treatment: Trap earwigs in rolled damp newspaper or shallow tins of oil and empty them each morning.
  cause: Earwigs gather where mulch, boards and dense growth give damp, dark shelter by day.
  control: Earwigs eat aphids as well as petals and seedlings, so control them only where they do damage. Trap them in rolled damp newspaper, straw-filled pots or sunken tins of vegetable oil, and empty these each morning. Clear damp debris from planters.
relations:
  controlled_by: [sanitation]
