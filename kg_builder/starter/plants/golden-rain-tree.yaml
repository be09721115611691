name: golden rain tree
kind: plant
category: tree
scientific_name: Koelreuteria paniculata
facts:
  description: Golden rain tree is a tough tree, 9–12 m tall, with yellow summer flowers and papery pods. The tree self-seeds freely, and its seeds attract harmless red-shouldered bugs.
