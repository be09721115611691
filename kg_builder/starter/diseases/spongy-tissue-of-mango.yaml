name: spongy tissue of mango
kind: disease
category: disorder
hosts: [mango]
facts:
  description: Spongy tissue is a heat-related ripening disorder, commonest in Alphonso mangoes.
  symptoms: Fruit looks sound but has a pale, sour, spongy patch in the ripe flesh.
  treatment: Pick at about three-quarters maturity, keep picked fruit shaded, and mulch or grass the orchard floor.
