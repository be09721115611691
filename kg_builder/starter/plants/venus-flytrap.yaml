name: venus flytrap
kind: plant
category: houseplant
scientific_name: Dionaea muscipula
facts:
  description:
    - A Venus flytrap needs six hours of direct sun, only rain or distilled water, and unfertilised peat or sphagnum with perlite, standing in a shallow tray. Never give fertiliser or meat. The plant needs a cold winter rest, and old traps blackening is normal.
    - A Venus flytrap snaps shut when an insect touches its trigger hairs twice within about 20 seconds, then digests it over 5–12 days. The plant catches insects for nitrogen, which its boggy soil lacks, but still makes its food by photosynthesis.
  origin: The Venus flytrap grows wild only in the boggy pine savannas of North and South Carolina.
  symptoms: Venus flytrap traps turn black after a few meals or with age, which is normal; snip them off. A whole plant declining is usually due to tap water, fertilised soil or weak light. Dying back in winter is dormancy.
  fertilizer: A Venus flytrap outdoors catches its own food. Indoors, give one trap a small insect every two to four weeks. Never give it meat or soil fertiliser, and do not trigger the traps for fun.
  temperature: A Venus flytrap needs three or four months of winter dormancy at about 2–10 °C, in an unheated porch or garage window. Keep it just damp, and return it to full sun in spring.
  pruning: Cut off a Venus flytrap's flower stalk as soon as it appears if the plant is small or weak, since flowering slows trap growth. Snip off leaves only when wholly black.
