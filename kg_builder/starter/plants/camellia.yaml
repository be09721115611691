name: camellia
kind: plant
category: shrub
scientific_name: Camellia japonica
aliases: [japanese camellia, camelia]
facts:
  description:
    - Camellia is a glossy evergreen East Asian shrub with rose-like flowers.
    - The camellia is the state flower of Alabama and a close relative of the tea plant. Seeds of some kinds are pressed for cooking and hair oil.
  family: Theaceae
  flowering:
    - Japanese camellias flower from late winter to spring, and sasanqua camellias in autumn.
    - Camellia buds drop mainly because the plant was dry in late summer, when they formed. Water and mulch then. Brown flowers come from frost followed by morning sun, or from petal blight.
  propagation: Camellias are grown from semi-ripe cuttings or air layers.
  planting_time: Plant camellias in autumn or spring, no deeper than in the pot.
  plant_spacing: 1.5–3 m
  optimal_ph: 5.5–6.5
  hardiness_zone: 7–9
  height: 2–5 m
  light: Camellias like partial shade, away from early sun on frosty mornings.
  water: Keep camellias moist in late summer, or the buds drop later.
  soil: Camellias need acid, humus-rich, well-drained soil.
  fertilizer: Feed camellias after flowering with a fertiliser for acid-loving plants.
  pruning:
    - Prune camellias just after flowering.
    - Prune camellias just after they finish flowering, thinning crowded branches and shortening long ones to a side shoot. Overgrown bushes can be cut back hard in spring and regrow well, but will not flower for a year or two.
  pests: Scale insects and vine weevil attack camellias.
  diseases: Camellias get petal blight, leaf gall, dieback and root rot.
  toxicity: Ornamental camellias are not toxic to dogs or cats.
  origin: Camellia comes from China, Japan and Korea.
  uses: Camellia is grown for its flowers from autumn to spring.
  varieties: Well-known kinds of camellia include spring-flowering japonicas, autumn-flowering sasanquas and williamsii hybrids such as Donation.
  planting_method:
    - Plant camellia in acid soil with the top of the root ball slightly high, sheltered from morning sun, and mulch it.
    - To grow camellias, plant them shallowly in acid, well-drained soil, in part shade out of early morning sun and cold wind. Mulch, water through late summer, and give ericaceous feed after flowering. In limy soil, use a pot of ericaceous compost.
  lifespan: Camellia is an evergreen shrub that can live for over a century.
  symptoms:
    - Black coating on camellia leaves that wipes off is sooty mould from scale insects underneath; treat those with horticultural oil, following the label. Fixed dark spots are leaf blight or cold and sun damage, so pick off the worst and improve airflow.
    - Camellias shed some yellow old leaves in spring. General yellowing with green veins means alkaline soil or hard water, and yellow mottling with white fuzz beneath is tea scale. Thick, fleshy new leaves are leaf gall and can be picked off.
  drought_tolerance: Camellia is sensitive to drought, so keep its soil moist in dry weather.
  shade_tolerance: Camellia tolerates shade, and suits a spot that gets only a few hours of sun.
