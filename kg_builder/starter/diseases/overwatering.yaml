name: overwatering
kind: disease
category: disorder
aliases: [over watering, overwatered, waterlogging, water logging, too much water, wet feet]
hosts: [plants]
facts:
  description: Overwatering keeps the soil so wet that roots run short of air.
  symptoms:
    - Leaves turn yellow, soft and limp, lower ones first, while the soil is still wet.
    - Leaves drop, and succulents go mushy or translucent.
    - The soil smells sour or has algae and small flies, and the roots turn brown.
    - A houseplant droops in soggy compost, with soft brown or black leaf patches edged in yellow.
    - Crops in low spots turn yellow, stop growing and wilt after days of rain or standing water.
  cause: Overwatering comes from watering too often, pots without holes, oversized pots or badly drained ground.
  prevention: Water only when the top 2–5 cm of soil is dry, use pots with drainage holes and empty the saucers.
  treatment:
    - Stop watering until the soil has partly dried, and repot in fresh mix if the roots are rotting.
    - Drain a waterlogged field quickly and top-dress with nitrogen once growth restarts.
    - An overwatered plant usually recovers in one to three weeks if its roots are still firm. Move it somewhere bright and airy, empty the saucer and do not water until the top third of the soil is dry. Overwatering means too often, not too much at once.
relations:
  controlled_by: [drainage, raised bed, perlite]
