name: monocarpic dieback
kind: disease
category: normal
hosts: [bromeliad, agave, houseleek, air plant, banana, aeonium]
facts:
  description: Some plants flower once on each rosette or stem, which then dies.
  symptoms: The main rosette or stem slowly browns and dies after flowering, while small pups grow at its base.
  treatment: Dying after flowering is normal for these plants. Remove the old part and grow on the offsets.
