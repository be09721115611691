name: daylily
kind: plant
category: flower
scientific_name: Hemerocallis
aliases: [day lily, ditch lily]
facts:
  description: Daylily is a tough, clump-forming perennial whose flowers each last a day.
  family: Asphodelaceae
  flowering:
    - Daylilies flower in summer, and some rebloom into autumn.
    - Each daylily flower lasts one day. Clumps that bloom poorly need more sun or dividing. Pull out brown leaves and stalks, or shear the plant after flowering for fresh foliage.
  planting_method: Plant daylilies with the crown no more than 2–3 cm deep.
  propagation: Divide daylilies every three to five years, in spring or after flowering.
  planting_time: Plant daylilies in spring or early autumn.
  plant_spacing: 45–60 cm
  optimal_ph: 6–7
  hardiness_zone: 3–9
  height: 0.3–1.2 m
  light: Daylilies flower best with six hours of sun.
  water: Water daylilies weekly in dry weather.
  soil: Daylilies grow in most drained soils.
  pruning: Cut off finished daylily stalks and clear dead leaves by spring.
  pests: Daylily pests include aphids, thrips, gall midge and deer.
  diseases: Daylilies get rust and leaf streak.
  toxicity: All parts of daylilies can cause fatal kidney failure in cats; call a vet at once.
  origin: Daylily comes from China, Korea and Japan.
  uses: Daylily is grown for its summer flowers, in borders and on banks.
  varieties: Well-known kinds of daylily include Stella de Oro, Happy Returns, Hyperion and Pardon Me.
  fertilizer: Feed daylily once in spring with compost or a light dressing of balanced fertiliser.
  lifespan: Daylily is a long-lived perennial whose flowers each last one day.
  transplanting: Daylilies can be dug up and replanted at almost any time that the ground is workable, though early spring and just after flowering are best. Cut the leaves to 15–20 cm (6–8 in), set the crown 2–3 cm (1 in) deep and water well.
  symptoms: Yellow streaks and brown tips on daylily leaves are leaf streak or drought, and orange powder is rust. Cut the foliage down, water at the base and it regrows. Swollen buds that do not open hold gall midge larvae, so pick them off.
  frost_tolerance: Daylily is frost hardy once established.
