name: spring leaf shed of evergreens
kind: disease
category: normal
hosts: [holly, magnolia, camellia, gardenia, rhododendron, avocado, cherry laurel, photinia, euonymus, star jasmine]
facts:
  description: Broadleaved evergreens normally shed their oldest leaves as the new ones open.
  symptoms:
    - Older inner leaves turn yellow and drop in spring or early summer, just as healthy new shoots appear.
    - Many old leaves fall around flowering, but twigs are green and buds are swelling.
  treatment: Shedding old leaves in spring is normal for evergreens and needs nothing beyond water in dry weather.
