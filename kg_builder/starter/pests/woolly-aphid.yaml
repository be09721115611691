name: woolly aphid
kind: pest
category: insect
aliases: [wooly aphid, woolly apple aphid]
hosts: [apple, crabapple, beech, elm, hawthorn, maple, alder, hackberry, ash, pyracantha, cotoneaster]
facts:
  description: Woolly aphids are sap suckers that cover themselves in white, cottony wax.
  symptoms:
    - Woolly aphids look like tufts of cotton wool or white threads on bark, pruning wounds or leaves, with sticky honeydew beneath.
    - White fluff on branches leaves a reddish stain when squashed, and the twigs develop knobbly swellings.
  control: To control woolly aphids organically, scrub colonies off with a stiff brush or a hard jet of water, prune out the worst shoots and spray horticultural oil or insecticidal soap, following the label. Large trees need no treatment.
