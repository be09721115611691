name: comfrey
kind: crop
category: herb
scientific_name: Symphytum
synonyms: [Symphytum officinale]
aliases: [russian comfrey, knitbone, bocking 14, consuelda]
facts:
  description: Comfrey is a deep-rooted perennial with large, hairy, potash-rich leaves.
  family: Boraginaceae
  plant_spacing: 60–90 cm
  optimal_ph: 6–7
  height: 0.6–1.5 m
  hardiness_zone: 4–9
  uses: Comfrey leaves are used for mulch, compost and liquid plant feed.
  varieties: Bocking 14 is a sterile comfrey that does not spread by seed.
  planting_method: Plant comfrey root pieces 5 cm deep in a permanent spot, as any root left behind regrows.
  planting_time: Plant comfrey in spring or autumn.
  light: Comfrey grows in sun or part shade.
  soil: Comfrey likes deep, moist, fertile soil.
  harvest: From its second year, cut comfrey to 5 cm three or four times a season, wearing gloves.
  toxicity: Comfrey can damage the liver of people and animals, so do not eat it or drink it as tea.
  origin: Comfrey comes from Europe and western Asia.
  water: Water comfrey whenever the top few centimetres of soil are dry, without leaving it waterlogged.
  fertilizer: Feed comfrey with manure or compost in spring.
  lifespan: Comfrey is a long-lived perennial that is hard to dig out.
  pests: The main pests of comfrey are slugs and snails.
  diseases: The main diseases of comfrey are rust and powdery mildew.
  propagation: Propagate comfrey from root cuttings or by division.
  pruning: Prune comfrey to about 5 cm three or four times a season.
  companions: Comfrey is traditionally planted near fruit trees and cut as mulch.
  pollination: Comfrey is pollinated by bumblebees.
  frost_tolerance: Comfrey is frost hardy once established.
  shade_tolerance: Comfrey tolerates part shade, and crops with about four hours of sun a day.
