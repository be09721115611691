name: cocoa swollen shoot
kind: disease
category: virus
aliases: [swollen shoot, cssvd]
hosts: [cocoa]
facts:
  description: Cocoa swollen shoot is a virus spread by mealybugs in West Africa.
  symptoms:
    - Swollen shoot causes red veins on young cocoa leaves, swollen stems, small round pods and death within a few years.
    - Shoots and suckers bulge at the joints or tips, and leaves show a yellow, fern-like pattern along the veins.
  treatment: Cocoa swollen shoot has no cure. Report it to the cocoa extension service, cut out sick trees and their neighbours, and replant tolerant hybrids behind a barrier of citrus or oil palm.
