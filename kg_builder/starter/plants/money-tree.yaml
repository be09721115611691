name: money tree
kind: plant
category: houseplant
scientific_name: Pachira
aliases: [pachira, guiana chestnut]
facts:
  description: The money tree is a tropical houseplant with hand-shaped leaves, often sold with a braided trunk.
  family: Malvaceae
  light: Money trees like bright, indirect light.
  water: Water a money tree when the top half of the pot is dry, as wet soil rots the trunk.
  temperature: Keep a money tree at about 18–27 °C, away from cold draughts.
  toxicity: Money tree leaves are not toxic to dogs or cats.
  origin: Money tree comes from the wetlands of Central and South America.
  uses: Money tree is grown as a houseplant, often with plaited stems.
  planting_method:
    - Grow money tree in a pot with drainage holes, only a little wider than its roots, and move it up one size when they fill it.
    - To care for a money tree (Pachira), give it bright, indirect light and a small pot with drainage. Water thoroughly when the top half of the soil is dry. Cut it back in spring if it grows leggy; it resprouts readily.
  planting_time: Pot or repot money tree in spring or early summer, as new growth starts.
  soil: Money tree grows best in a loose, free-draining potting mix.
  fertilizer:
    - Feed money tree about monthly in spring and summer with a weak liquid houseplant fertiliser, and not in winter.
    - Any general houseplant fertiliser, including Miracle-Gro, suits a money tree. Use it at half strength about monthly in spring and summer, and not in winter.
  height: 1–2.5 m indoors
  lifespan: Money tree is an evergreen perennial that lives for many years if kept from frost.
  pests: The main pests of money tree are mealybugs, scale insects and spider mites.
  diseases: The main disease of money tree is root rot, which follows overwatering or poor drainage.
  propagation: Propagate money tree from stem cuttings in spring or summer, or from seed.
  pruning:
    - Prune money tree in spring, cutting just above a leaf joint to keep it compact.
    - You can keep braiding a money tree wherever the stems are still green and flexible. Braid loosely and tie the top with soft string for a few months. Woody stems snap, so cut those back in spring and braid the new shoots.
  symptoms: A money tree with yellowing, dropping leaves is usually overwatered or adjusting to a move. Give bright, indirect light and water only when the top half of the soil is dry. If one braided trunk turns brown and soft, it is dead; remove it, along with any band hidden at the base.
