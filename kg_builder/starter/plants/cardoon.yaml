name: cardoon
kind: crop
category: vegetable
facts:
  description: Cardoon is a close relative of the globe artichoke, grown for its leaf stalks. Space plants 1 m apart in sun, and wrap the stalks for three or four weeks in autumn to blanch them before cooking.
